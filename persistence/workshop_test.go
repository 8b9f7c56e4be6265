package persistence_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"rangerbook/core/workshop"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func brief(t *testing.T, d *workshop.Draft, words string) {
	t.Helper()
	OK(t, d.Type("briefing", "Briefing", func() { d.Page().Blocks[0].Fields[1].Set(words) }))
}

func briefings(folder *persistence.Folder) (all string) {
	for _, summary := range Must(folder.Workshop.List()) {
		all += Must(folder.Workshop.Open(summary.ID)).Page().Blocks[0].Fields[1].Text + "|"
	}
	return all
}

func TestADraftIsBackedUpAndComesBackWithItsEdits(t *testing.T) {
	folder := Folder(t)
	Noted(t, folder, "Ada", "a note")
	OK(t, folder.BackUp())
	brief(t, Must(folder.Workshop.New("The Ford")), "Rain.")
	OK(t, folder.Close())
	OK(t, os.Remove(filepath.Join(folder.Dir(), "rangerbook.db")))

	folder = Open(t, folder.Dir())
	Same(t, "the briefings", briefings(folder), "Rain.|")
	notices(t, folder, "In the Workshop, “The Ford” is as it was on")
	Same(t, "the edit to undo", Must(folder.Workshop.Open(1)).UndoLabel(), "Briefing")
}

func TestADamagedDraftIsTakenFromTheLastBackup(t *testing.T) {
	folder := Folder(t)
	Noted(t, folder, "Ada", "a note")
	brief(t, Must(folder.Workshop.New("Spoiled")), "Rain.")
	OK(t, folder.Close())
	path := filepath.Join(folder.Dir(), "rangerbook.db")
	file := Must(os.ReadFile(path))
	file[bytes.LastIndex(file, []byte("Spoiled"))+100] ^= 0xff
	OK(t, os.WriteFile(path, file, 0o600))

	folder = Open(t, folder.Dir())
	Same(t, "the briefings", briefings(folder), "Rain.|")
	Same(t, "the notice", folder.Notice(), "")
}

func TestTwoWindowsOnOneDraftBothKeepTheirWords(t *testing.T) {
	one := Folder(t)
	first := Must(one.Workshop.New("The Ford"))
	other := Open(t, one.Dir())
	brief(t, Must(other.Workshop.Open(first.ID())), "Sun.")
	other.Workshop.Save()
	brief(t, first, "Rain.")
	Same(t, "the briefings", briefings(one), "Rain.|Sun.|")
}
