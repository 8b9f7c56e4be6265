#!/bin/sh
# Builds packages into dist/, for each of the named systems: linux, windows, darwin.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../.."
root=$(pwd)

detail() { tr -d '\r' <"$root/FyneApp.toml" | sed -n "s/^ *$1 = \"*\([^\"]*\)\"*\$/\1/p"; }
name=$(detail Name)
version=$(detail Version)
icon=$root/$(detail Icon)

# Fyne's packager looks for FyneApp.toml beside main, so it is told each detail.
fyne_package() {
	env -u GOOS -u GOARCH -u CC GOBIN="$root/build/tools" \
		go install "fyne.io/fyne/v2/cmd/fyne@$(go list -m -f '{{.Version}}' fyne.io/fyne/v2)"
	(cd dist && "$root/build/tools/fyne" package --release --src "$root/cmd/rangerbook" --icon "$icon" \
		--name "$name" --id "$(detail ID)" --appVersion "$version" --appBuild "$(detail Build)" "$@")
}

linux() {
	folder=$name-$version-linux-$(go env GOARCH)
	rm -rf "build/$folder"
	mkdir -p "build/$folder"
	go build -ldflags '-s -w' -o "build/$folder/rangerbook" ./cmd/rangerbook
	cp "$icon" "build/$folder/rangerbook.png"
	cp "$here/install.sh" "$here/rangerbook.xml" resources/NOTICES.txt "build/$folder/"
	sed "s/@NAME@/$name/g" "$here/rangerbook.desktop" >"build/$folder/rangerbook.desktop"
	tar -czf "dist/$folder.tar.gz" --owner 0 --group 0 -C build "$folder"
}

windows() (
	if [ "$(go env GOHOSTOS)" != windows ]; then
		sh .ci/need gcc-mingw-w64-x86-64-win32
		export CC=x86_64-w64-mingw32-gcc GOARCH=amd64
	fi
	fyne_package --os windows
	mv "cmd/rangerbook/$name.exe" "dist/$name-$version-windows.exe"
)

# One bundle for both kinds of Mac. The packager only lays it out and makes its icon.
darwin() (
	oldest=12.0 # the oldest macOS that Go runs on
	app=dist/$name.app
	archive=dist/$name-$version-macos.zip
	rm -rf "$app" "$archive"
	for arch in arm64 amd64; do
		GOARCH=$arch CGO_ENABLED=1 CGO_CFLAGS="-O2 -mmacosx-version-min=$oldest" CGO_LDFLAGS="-mmacosx-version-min=$oldest" \
			go build -ldflags '-s -w' -o "build/macos/$arch" ./cmd/rangerbook
	done
	lipo -create -output build/macos/rangerbook build/macos/arm64 build/macos/amd64
	fyne_package --os darwin --exe "$root/build/macos/rangerbook"
	sed "s/@NAME@/$name/g; s/@ID@/$(detail ID)/g; s/@VERSION@/$version/g; s/@OLDEST@/$oldest/g" "$here/Info.plist" >"$app/Contents/Info.plist"
	cp resources/NOTICES.txt "$app/Contents/Resources/"
	# A download that is not sealed, if only ad hoc, is called damaged. Nothing in it may change after this.
	codesign --force --sign - "$app"
	ditto -c -k --keepParent "$app" "$archive"
)

mkdir -p dist
for system in "$@"; do
	case $system in
	linux | windows | darwin) "$system" ;;
	*) echo "There is no package for $system: choose linux, windows or darwin." >&2 && exit 1 ;;
	esac
done
ls -d dist/*
