#!/bin/sh
# Installs Rangerbook and its menu entry for this user.
# "./install.sh --remove" takes both away and leaves your campaigns.
set -eu
cd "$(dirname "$0")"

share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/rangerbook
icon=$share/icons/rangerbook.png
entry=$share/applications/rangerbook.desktop

if [ "${1:-}" = --remove ]; then
	rm -f "$program" "$icon" "$entry"
	echo "Removed Rangerbook. Your campaigns are still in $share/rangerbook."
	exit
fi

install -D -m 755 rangerbook "$program"
install -D -m 644 rangerbook.png "$icon"
install -D -m 644 rangerbook.desktop "$entry"
printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon" >>"$entry"
echo "Installed $program. Rangerbook is now in the menu, under Games."
