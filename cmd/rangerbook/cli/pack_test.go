package cli

import (
	"os"
	"path/filepath"
	"testing"

	. "rangerbook/persistence/shelftest"
)

func TestAPackUpdateSaysWhatItHasKept(t *testing.T) {
	term, dir := withCompany(t), t.TempDir()
	install := func(text string) string {
		OK(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte("format = 1\nid = 'home'\ngame = 'rangers'\ntitle = 'Home'"), 0o600))
		OK(t, os.WriteFile(filepath.Join(dir, "a.toml"), []byte(text), 0o600))
		return term.ok("pack", "install", "Test", dir)
	}
	Same(t, "the first reply", install("[[spell]]\nid = 'home-glow'\nname = 'Glow'"), "Done: Install Home\n")
	term.feed(`{"do":"create-ranger","name":"Zed","spells":["home-glow"]}`, "play", "Test")
	says(t, install(""), "Done: Install Home\n", "kept as they were: Glow.")
}
