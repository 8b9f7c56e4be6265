TOOLS = $(shell go env GOPATH)/bin
LINTER_VERSION := 2.15.0

BUILD_LIBS := gcc libc6-dev pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev \
	libxinerama-dev libxi-dev libxxf86vm-dev libgl1-mesa-dri libglx-mesa0
TEST_TOOLS := xvfb xauth xdotool poppler-utils chromium fonts-dejavu-core fonts-droid-fallback

# The property tests are repeatable. SEED=0 draws a new seed for each run.
SEED ?= 1

# Linux can also build for Windows. Any other system builds for itself.
SYSTEMS ?= $(patsubst linux,linux windows,$(shell go env GOHOSTOS))

.PHONY: run build test test-windows vet-others lint bench screenshots fuzz fixtures notices package clean toolchain

run: build
	build/rangerbook $(ARGS)

toolchain:
	@sh .ci/need-go
	@sh .ci/need $(BUILD_LIBS)

build: toolchain
	go build -o build/ ./cmd/rangerbook

test: toolchain
	@sh .ci/need $(TEST_TOOLS)
	RAPID_SEED=$(SEED) go test -timeout 20m ./...

# PACKAGES=./persistence tests only those.
test-windows: toolchain
	@sh .ci/need gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xauth xdotool openbox
	sh cmd/rangerbook/packaging/package.sh windows
	RAPID_SEED=$(SEED) xvfb-run -a -s '-screen 0 1366x768x24 -nolisten tcp' sh cmd/rangerbook/packaging/wine/test.sh $(PACKAGES)

# These need no C compiler for the other system, and no toolkit.
vet-others:
	for system in windows darwin; do \
		GOOS=$$system CGO_ENABLED=0 go vet ./cmd/rangerbook/cli ./core/... ./pdf/... ./persistence/... ./resources/... ./ui/phone ./ui/phone/page || exit; \
	done

lint: toolchain
	@"$(TOOLS)/golangci-lint" version 2>/dev/null | grep -qF $(LINTER_VERSION) || \
		GOBIN="$(TOOLS)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)
	"$(TOOLS)/golangci-lint" run ./...

fuzz:
	go test -run '^$$' -fuzz FuzzCheck -fuzztime 20s -fuzzminimizetime 1s ./core/pack
	go test -run '^$$' -fuzz FuzzImport -fuzztime 20s -fuzzminimizetime 1s ./persistence
	go test -run '^$$' -fuzz FuzzPlay -fuzztime 20s -fuzzminimizetime 1s ./cmd/rangerbook/cli

# Keeps this version's database, export and pack for all later versions to open.
fixtures:
	go test -run TestEveryKept ./persistence -keep-fixtures

# Run it after adding or dropping a module.
notices:
	go test -count 1 -run TestNotices ./resources -write-notices

package: toolchain
	sh cmd/rangerbook/packaging/package.sh $(SYSTEMS)

clean:
	rm -rf build dist

# Run it on a quiet machine; docs/performance.md explains the figures.
bench: toolchain
	@sh .ci/need $(TEST_TOOLS)
	go test -run '^$$' -bench Inputs -benchtime 1x ./ui
	go test -run '^$$' -bench WorkshopKey ./ui
	go test -run '^$$' -bench Ledger ./core/ledger
	go test -p 1 -run '^$$' -bench 'WorkshopEdit|Trial|Odds|Patrol|ReferenceSearch|Sheet|Chronicle|Photo' -benchtime 0.5s \
		./core/workshop ./core/trial ./core/rangers ./core/rangers/catalog ./core/patrol ./core/photo ./pdf | grep -e ' ns/op' -e -ms -e FAIL
	go test -run '^$$' -bench Tap -benchtime 1x ./ui/phone
	go test -run '^$$' -bench Program -benchtime 1x -timeout 30m ./cmd/rangerbook/realwindow

screenshots: toolchain
	@sh .ci/need $(TEST_TOOLS)
	go test -count 1 -run Screenshots ./cmd/rangerbook/realwindow -screenshots "$(CURDIR)/docs/images"
	mkdir -p build/phone && SHOTS="$(CURDIR)/build/phone" go test -count 1 -run TwoPhones ./ui/phone/browser
	for page in band shot; do cp build/phone/$$page.png docs/images/phone-$$page.png; done
