package files

import (
	"os"
	"slices"
)

// The names of the places in which a search may begin.
const (
	Desktop   = "Desktop"
	Documents = "Documents"
	Downloads = "Downloads"
	Pictures  = "Pictures"
)

// place is a folder that is always one click away.
type place struct{ name, path string }

// places lists the player's own folders that exist, and then the drives, of which there is at least one.
func places(exports string) (found []place) {
	add := func(name, path string) {
		if IsFolder(path) && !slices.ContainsFunc(found, func(p place) bool { return p.path == path }) {
			found = append(found, place{name, path})
		}
	}
	if home, err := os.UserHomeDir(); err == nil {
		add("Home", home)
		for _, name := range []string{Desktop, Documents, Downloads, Pictures} {
			add(name, userFolder(home, name))
		}
	}
	add("Your exports", exports)
	return append(found, drives()...)
}

func pathOf(places []place, name string) string {
	if at := slices.IndexFunc(places, func(p place) bool { return p.name == name }); at >= 0 {
		return places[at].path
	}
	return ""
}
