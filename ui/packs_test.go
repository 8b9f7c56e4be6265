package ui

import (
	"os"
	"path/filepath"
	"testing"

	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
)

func TestAPackUpdateSaysWhatItHasKept(t *testing.T) {
	s, dir := sit(t, empty(t)), t.TempDir()
	install := func(text string) {
		shelftest.OK(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte("format = 1\nid = 'home'\ngame = 'rangers'\ntitle = 'Home'"), 0o600))
		shelftest.OK(t, os.WriteFile(filepath.Join(dir, "a.toml"), []byte(text), 0o600))
		s.campaigns.Take(dir)
	}
	install("[[spell]]\nid = 'home-glow'\nname = 'Glow'")
	s.does(`{"do":"create-ranger","name":"Ada","spells":["home-glow"]}`)
	install("")
	s.Sees("The pack is updated", "kept as they were: Glow.")
	s.Shot("pack-updated")
}

func TestAZipIsInstalledByADrop(t *testing.T) {
	s, zip := sit(t, empty(t)), filepath.Join(t.TempDir(), "Bell.ZIP")
	shelftest.OK(t, persistence.WritePack(zip, shelftest.Must(persistence.ReadPack("../docs/example-pack"))))
	s.campaigns.Take(zip)
	s.Sees("Undo: Install", "Withy Ford")
}
