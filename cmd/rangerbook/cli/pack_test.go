package cli

import (
	"os"
	"path/filepath"
	"testing"

	"rangerbook/persistence"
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

func TestAZipIsCheckedAndInstalledAsItsFolderIs(t *testing.T) {
	const folder = "../../../docs/example-pack"
	term, zip := withCompany(t), filepath.Join(t.TempDir(), "BELL.ZIP")
	OK(t, persistence.WritePack(zip, Must(persistence.ReadPack(folder))))
	says(t, term.ok("pack", "check", zip), ": sound", "Withy Ford")
	says(t, term.ok("pack", "install", "Test", zip), "Done: Install")
	term.fails("installed already", "pack", "install", "Test", folder)
}
