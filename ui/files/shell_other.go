//go:build !windows

package files

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// openInShell declines where the toolkit's URL serves.
func openInShell(string) bool { return false }

// userFolder asks a Linux desktop first, since it names these folders in the player's language.
func userFolder(home, name string) string {
	key := map[string]string{Desktop: "DESKTOP", Documents: "DOCUMENTS", Downloads: "DOWNLOAD", Pictures: "PICTURES"}[name]
	answer, _ := exec.CommandContext(context.Background(), "xdg-user-dir", key).Output()
	if path := filepath.Clean(strings.TrimSpace(string(answer))); filepath.IsAbs(path) && path != home {
		return path
	}
	return filepath.Join(home, name)
}

// drives lists where a Mac and Linux mount sticks and cards, and then the root.
func drives() (found []place) {
	for _, mounts := range []string{"/Volumes", filepath.Join("/media", os.Getenv("USER")), filepath.Join("/run/media", os.Getenv("USER"))} {
		mounted, _ := list(mounts, nil)
		for _, drive := range mounted {
			found = append(found, place{drive.name(), drive.path})
		}
	}
	return append(found, place{"Computer", "/"})
}

// markedHidden is false where only a leading dot hides a file.
func markedHidden(fs.FileInfo) bool { return false }
