#!/bin/sh
# Runs the named packages' tests under wine, or all that need no display, and then
# uses the exe in dist/ as a player would. It needs a display of 1366x768.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
cd "$here/../../../.."
work=$(pwd)/build/wine
exe=$(pwd)/$(ls -t dist/*-windows.exe | head -n 1)
export WINEPREFIX="$work/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
drive=$WINEPREFIX/drive_c

# Wine's own processes outlive a command, and would hold a pipe open.
quietly() { "$@" >>"$work/log" 2>&1 </dev/null; }

await() {
	what=$1 && shift
	for _ in $(seq 240); do
		if quietly "$@"; then echo "ok: $what" && return; fi
		sleep 0.5
	done
	echo "FAIL: $what; see $work/log" >&2 && exit 1
}

prepare() {
	rm -rf "$work" && mkdir -p "$work"
	quietly openbox &
	trap 'wineserver -k' EXIT
	quietly wineboot -i
	x86_64-w64-mingw32-gcc -shared -o "$drive/windows/system32/bcryptprimitives.dll" "$here/prng.c" -ladvapi32
	quietly wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f # 150%
	# The stand-in for a PDF viewer copies the file that it is given.
	quietly wine reg add 'HKCR\.pdf' /ve /d viewer /f
	quietly wine reg add 'HKCR\viewer\shell\open\command' /ve /d 'cmd /c copy /b "%1" C:\viewed.pdf' /f
	wineserver -w
	quietly wineserver -p
	quietly wineboot
}

run_tests() (
	export GOOS=windows GOARCH=amd64 CGO_ENABLED=0
	# shellcheck disable=SC2046 # import paths hold no spaces
	[ $# -gt 0 ] || set -- $(go list -e ./... | grep -v -e '/cmd/rangerbook$' -e /desktop -e /realwindow -e /phone/browser)
	go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.Name}} {{.Dir}}{{end}}' "$@" | while read -r package dir; do
		sed "s/@PACKAGE@/$package/" "$here/removal.go.txt" >"$work/$package.go.txt"
		printf '"%s/wine_test.go": "%s"\n' "$dir" "$work/$package.go.txt"
	done | paste -s -d , - | sed 's/.*/{"Replace": {&}}/' >"$work/overlay.json"
	go test -exec wine -overlay "$work/overlay.json" -vet=off -ldflags=-checklinkname=0 -timeout 30m "$@"
)

window() { xdotool search --onlyvisible --name "$1"; }
press() { for key; do xdotool sleep 1 key "$key"; done; }
closed() { ! window Rangerbook; }

fits() {
	eval "$(xdotool getwindowgeometry --shell "$(window Rangerbook)")"
	[ "$WIDTH" -le 1366 ] && [ "$HEIGHT" -le 748 ] # the rest is the title bar
}

play() {
	data='C:\users\Zoé Ζωή'
	quietly wine "$exe" --data "$data" --listen 127.0.0.1:0 &
	await "the window opens" window '^Rangerbook$'
	await "it fits the screen at 150%" fits
	sleep 3
	press alt Down Down Down Return
	await "the sample opens" window '^Sample'
	press ctrl+p Return
	await "a printout in an accented folder reaches the viewer" grep -q %%EOF "$drive/viewed.pdf"
	press alt+F4
	await "the window closes" closed
	await "a subcommand exports" wine "$exe" --data "$data" export Sample -o 'C:\Fête.rangerbook'
	# Windows merges a user's file types with the machine's, and wine 8 does not.
	for key in .rangerbook Rangerbook.Export; do
		await "$key is registered" wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f
	done
	quietly wine start 'C:\Fête.rangerbook' &
	await "a double-clicked export opens" window '^Sample'
}

prepare
status=0
run_tests "$@" || status=1
play
exit $status
