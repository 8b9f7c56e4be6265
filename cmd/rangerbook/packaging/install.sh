#!/bin/sh
# Installs Rangerbook with its menu entry and its file type, for this user.
# "./install.sh --remove" takes them away and leaves your campaigns.
set -eu
cd "$(dirname "$0")"

share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/rangerbook
icon=$share/icons/rangerbook.png
entry=$share/applications/rangerbook.desktop
type=$share/mime/packages/rangerbook.xml
notices=$share/doc/rangerbook/NOTICES.txt

tell_desktop() {
	update-mime-database "$share/mime" 2>/dev/null || true
	update-desktop-database "$share/applications" 2>/dev/null || true
}

if [ "${1:-}" = --remove ]; then
	rm -f "$program" "$icon" "$entry" "$type" "$notices"
	tell_desktop
	echo "Removed Rangerbook. Your campaigns are still in $share/rangerbook."
	exit
fi

install -D -m 755 rangerbook "$program"
install -D -m 644 rangerbook.png "$icon"
install -D -m 644 rangerbook.desktop "$entry"
install -D -m 644 rangerbook.xml "$type"
install -D -m 644 NOTICES.txt "$notices"
printf 'Exec="%s" %%F\nIcon=%s\n' "$program" "$icon" >>"$entry"
tell_desktop
# Without update-desktop-database, only this ties the type to the program.
mkdir -p "${XDG_CONFIG_HOME:-$HOME/.config}"
xdg-mime default rangerbook.desktop application/x-rangerbook 2>/dev/null || true
echo "Installed $program. Rangerbook is now in the menu, under Games, and opens .rangerbook files."
