version: "2"

run:
  build-tags: [ci]
  allow-parallel-runners: true

formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      module-path: rangerbook

linters:
  default: standard
  enable: [cyclop, depguard, errorlint, forbidigo, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        text: core has no clock
        path-except: ^core/
      - linters: [forbidigo]
        text: screens take view models
        path-except: ^ui/
      - linters: [forbidigo]
        text: screens take view models
        path: _test\.go$|/screentest/
  settings:
    cyclop:
      max-complexity: 15
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^ledger\.Ledger\.Campaign$
          msg: screens take view models; use View
        - pattern: ^time\.(Now|Since|Sleep)$
          msg: core has no clock; pass the time in
    depguard:
      rules:
        core:
          files: ["**/core/**", "!$test"]
          deny:
            - { pkg: fyne.io, desc: core knows no toolkit }
            - { pkg: database/sql, desc: core knows no storage }
            - { pkg: math/rand, desc: dice come from the campaign's own generator }
            - { pkg: crypto/rand, desc: dice come from the campaign's own generator }
            - { pkg: rangerbook/resources, desc: content is passed in }
            - { pkg: rangerbook/persistence, desc: imports point down }
            - { pkg: rangerbook/pdf, desc: imports point down }
        below-ledger:
          files: ["**/core/campaign/*.go", "**/core/pack/*.go", "!$test"]
          deny:
            - { pkg: rangerbook/core/ledger, desc: imports point down }
        rangers:
          files: ["**/core/rangers/**", "!$test"]
          deny:
            - { pkg: rangerbook/core/warband, desc: the games never import each other }
        combat:
          files: ["**/core/rangers/combat/**", "!$test"]
          list-mode: strict
          allow: [$gostd, rangerbook/core/slice, rangerbook/core/dice, rangerbook/core/geom, rangerbook/core/stat, rangerbook/core/sheet, rangerbook/core/rangers/catalog]
        warband:
          files: ["**/core/warband/**", "!$test"]
          deny:
            - { pkg: rangerbook/core/rangers, desc: the games never import each other }
        screens:
          files: ["**/ui/**", "!$test"]
          deny:
            - { pkg: rangerbook/core/scenario, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/script, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/rangers$, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/rangers/company$, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/warband$, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/warband/catalog, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/warband/season, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/warband/roster, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/warband/battle, desc: screens take view models and send commands }
            - { pkg: rangerbook/core/warband/scoring, desc: screens take view models and send commands }
        runner:
          files: ["**/core/scenario/*.go", "**/core/script/*.go", "**/core/text/*.go", "**/core/dice/*.go", "**/core/geom/*.go", "**/core/stat/*.go", "**/core/sheet/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/text, rangerbook/core/slice, rangerbook/core/text, rangerbook/core/dice, rangerbook/core/geom, rangerbook/core/emblem, rangerbook/core/stat, rangerbook/core/script, rangerbook/core/sheet, rangerbook/core/scenario/internal]
        no-toolkit:
          files: ["**/cmd/rangerbook/cli/**", "**/pdf/**", "**/persistence/**", "**/resources/**"]
          list-mode: lax
          allow: [rangerbook/ui/phone]
          deny:
            - { pkg: fyne.io, desc: only the window imports Fyne }
            - { pkg: rangerbook/ui, desc: imports point down }
        phone:
          files: ["**/ui/phone/**", "!$test"]
          deny:
            - { pkg: fyne.io, desc: phones are served with no display }
        pdf:
          files: ["**/pdf/**", "!$test"]
          deny:
            - { pkg: rangerbook/core/rangers, desc: pdf draws view models only }
            - { pkg: rangerbook/core/warband, desc: pdf draws view models only }
            - { pkg: rangerbook/persistence, desc: pdf draws view models only }
