# Builds and tests on each system. For a tag, it attaches the three packages to a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RAPID_SEED: "1"

jobs:
  linux:
    runs-on: ubuntu-latest
    # The program needs a C library as new as the one that it was built on.
    container: golang:1.26-bookworm
    env:
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v4
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: grep -x "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: sh .ci/run
      - run: make package SYSTEMS=linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*.tar.gz
          if-no-files-found: error

  others:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, package: "*.exe" }
          - { system: darwin, runner: macos-latest, package: "*.zip" }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: 1.26.x
      - run: go test -timeout 40m ./...
      - run: sh cmd/rangerbook/packaging/package.sh ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/${{ matrix.package }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Rangerbook ${GITHUB_REF_NAME#v}" --notes "CHANGELOG.md lists what is new."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
