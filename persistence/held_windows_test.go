package persistence_test

import (
	"os"
	"path/filepath"
	"testing"

	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func TestAFileThatAnotherProgramHoldsIsNamedAsSuch(t *testing.T) {
	l, path := Noted(t, Folder(t), "Test"), filepath.Join(t.TempDir(), "Zoé.rangerbook")
	OK(t, os.WriteFile(path, []byte("old"), 0o600))
	viewer := Must(os.Open(path))
	Refused(t, persistence.ExportCampaign(path, l, false), "another program has it open")
	Same(t, "the file", contents(path), "old")
	OK(t, viewer.Close())
	OK(t, persistence.ExportCampaign(path, l, false))
	Same(t, "files in the folder", len(Must(os.ReadDir(filepath.Dir(path)))), 1)
}
