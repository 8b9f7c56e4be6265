package ui

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	rangerscamp "rangerbook/core/rangers/camp"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
)

func TestTakenNameIsRefusedInTheDialog(t *testing.T) {
	s := sit(t, empty(t))
	s.menu("New campaign")
	s.Type("watch")
	s.Tap("Begin")
	s.Sees("New campaign", "already")
}

func TestCampaignIsRenamedDuplicatedDeletedAndRestored(t *testing.T) {
	s := sit(t, empty(t))
	act := func(action string) {
		s.Tap("More")
		s.Tap(action)
	}
	s.Tap("Campaigns")
	act("Rename")
	s.Type("Vigil")
	s.Press(fyne.KeyReturn)
	if title := s.window.window.Title(); title != "Vigil · Rangerbook" {
		t.Errorf("the window is called %q", title)
	}
	act("Delete")
	if s.ledger != nil {
		t.Fatal("the deleted campaign is still open")
	}
	s.Sees("DELETED")
	s.Tap("Vigil")
	s.SeesNo("DELETED")
	act("Duplicate")
	s.Tap("Vigil (2)")
	s.Sees("Vigil (2)", "Build a ranger")
}

func TestExportedCampaignImportsElsewhere(t *testing.T) {
	s := sit(t, empty(t))
	for _, note := range []string{"First.", "Second."} {
		s.note(note)
		s.menu("Export")
		s.Tap("Export")
		s.Tap("Close")
	}
	first := filepath.Join(s.folder.Dir(), "exports", "Watch.rangerbook")

	s = sit(t, shelftest.Folder(t))
	s.Tap("Import")
	s.Press(fyne.KeyReturn)
	s.Sees("Give the whole path")
	s.Type(first)
	s.Press(fyne.KeyReturn)
	s.Tap("Journal")
	s.Sees("Watch", "First.")
	s.SeesNo("Second.")
}

func TestAnExportGoesWhereTheLastWentWhileThatFolderIsThere(t *testing.T) {
	s, stick := sit(t, empty(t)), filepath.Join(t.TempDir(), "stick")
	s.menu("Export")
	s.Fill(1, stick)
	s.Tap("Export", "Close")
	s.clicks("menu:Export|Export")
	shelftest.Must(os.Stat(filepath.Join(stick, "Watch 2.rangerbook")))
	s.Tap("Close")
	shelftest.OK(t, os.RemoveAll(stick))
	s.clicks("menu:Export|Export")
	shelftest.Must(os.Stat(filepath.Join(s.folder.Dir(), "exports", "Watch.rangerbook")))
}

func TestAnExportsPathIsCopiedAndBrowsingForItEndsTheComplaint(t *testing.T) {
	t.Setenv("HOME", t.TempDir()) // where browsing begins
	s := sit(t, empty(t))
	s.menu("Export")
	s.Tap("Export")
	s.Tap("Copy the path")
	s.Sees("Copied")
	shelftest.Same(t, "the clipboard", fyne.CurrentApp().Clipboard().Content(), filepath.Join(s.folder.Dir(), "exports", "Watch.rangerbook"))
	s.Tap("Close")

	s.menu("Import")
	s.Press(fyne.KeyReturn)
	s.Sees("Give the whole path")
	s.Tap("Browse")
	s.awaits("Your exports")
	s.Tap("Your exports")
	s.awaits("Watch.rangerbook")
	s.Tap("Watch.rangerbook")
	s.SeesNo("Give the whole path")
}

func TestRangerIsImportedOnlyAfterAsking(t *testing.T) {
	s := sit(t, played(t, firstRanger))
	ranger := s.Campaign().Rangers().Company.Rangers()[0]
	s.ExportRanger(ranger.ID)
	s.Fill(0, "visitor")
	s.Tap("Export")
	file := filepath.Join(s.folder.Dir(), "exports", "visitor.rangerbook")

	s = sit(t, empty(t))
	s.campaigns.OpenDropped(file)
	s.Tap("Join this campaign")
	s.Sees(ranger.Name)
	s.campaigns.OpenDropped(file)
	s.Sees("already here", "Add a copy")
	s.Tap("Close")
	if n := len(s.Campaign().Rangers().Company.Rangers()); n != 1 {
		t.Errorf("there are %d rangers", n)
	}

	s = sit(t, shelftest.Folder(t))
	s.campaigns.OpenDropped(file)
	s.Sees("Imported into a new campaign, " + ranger.Name)
}

func TestForeignFileOrFolderChangesNothing(t *testing.T) {
	s := sit(t, empty(t))
	dir := t.TempDir()
	file := filepath.Join(dir, "shopping.txt")
	if err := os.WriteFile(file, []byte("eggs"), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, cause := range map[string]string{file: "is not a Rangerbook export", dir: "pack.toml"} {
		s.campaigns.OpenDropped(path)
		s.Sees("Nothing has changed", cause)
		s.Tap("Close")
	}
	if s.ledger.Position() != 0 {
		t.Error("a step was saved")
	}
}

func TestDamagedDatabaseIsRescuedFromItsBackup(t *testing.T) {
	folder := shelftest.Folder(t)
	shelftest.Campaign(t, folder, "Precious", pack.Rangers)
	if err := folder.Close(); err != nil {
		t.Fatal(err)
	}
	databases, _ := filepath.Glob(filepath.Join(folder.Dir(), "*.db"))
	if err := os.WriteFile(databases[0], []byte("this is not a database at all"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := sit(t, shelftest.Open(t, folder.Dir()))
	s.Sees("damaged", "“Precious” is back at step 0")
	s.SeesNo("No play is lost")
	s.Shot("rescue-notice")
	s.Tap("Close")
	s.Sees("Precious", "Build a ranger")
}

func TestBackupsOffersTheBestCopyAndRestoresTheChosenOne(t *testing.T) {
	s := sit(t, empty(t))
	for _, note := range []string{"First.", "Second."} {
		s.note(note)
		shelftest.OK(t, s.folder.BackUp())
	}
	s.menu("Backups")
	s.awaits("Best copy")
	s.Sees("2 steps", "1 step")
	s.Shot("backups")
	s.Tap(shelftest.Must(s.folder.Backups.List())[1].Taken.Format("2 Jan 15:04") + ", 1 step")
	s.Tap("Restore this copy")
	s.awaits("Watch (2)")
	s.Tap("Journal")
	s.Sees("Watch (2)", "First.")
	s.SeesNo("Second.")
}

func TestSecondFolderIsChosenAndMissedWithoutAnError(t *testing.T) {
	s, stick := sit(t, empty(t)), t.TempDir()
	s.note("In no backup yet.")
	s.menu("Backups")
	s.Tap("Second folder")
	s.Type(stick)
	s.Tap("Use this folder")
	s.awaits("Best copy")
	s.Sees("Backups are also copied to", "1 step", "Close")
	s.SeesNo("Cancel")
	shelftest.Same(t, "copies", len(shelftest.Must(filepath.Glob(filepath.Join(stick, "*", "*", "*.db")))), 1)

	shelftest.OK(t, os.RemoveAll(stick))
	s = sit(t, s.folder)
	s.Sees("is not there")
	s.menu("Backups")
	s.awaits("Best copy")
}

func TestDroppedPackIsInstalledAsAStep(t *testing.T) {
	s := sit(t, empty(t))
	s.campaigns.OpenDropped("../docs/example-pack/pack.toml")
	s.Sees("Undo: Install", "Withy Ford", "Before you begin")
}

func TestSampleOpensOnceHoweverOftenItIsAskedFor(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	s.Tap("Open the sample")
	s.Sees("LAST TIME")
	s.menu("Open the sample")
	if campaigns, _ := s.folder.Shelf.Campaigns(); len(campaigns) != 1 {
		t.Errorf("there are %d campaigns", len(campaigns))
	}
}

func TestDamagedCampaignOffersItsOwnBackup(t *testing.T) {
	folder := empty(t)
	if err := folder.Close(); err != nil {
		t.Fatal(err)
	}
	databases, _ := filepath.Glob(filepath.Join(folder.Dir(), "*.db"))
	db, err := sql.Open("sqlite", databases[0])
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.Exec(`UPDATE campaigns SET state = '{'`)
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	s := sit(t, shelftest.Open(t, folder.Dir()))
	s.Tap("Restore its backup")
	s.Sees("Watch", "Build a ranger")
}

func TestAHomecomingWaitsForEachClashToBeSettled(t *testing.T) {
	s := sit(t, played(t, firstRanger))
	name, file := s.View().Bands()[0].Leader.Name, filepath.Join(t.TempDir(), "ranger.rangerbook")
	shelftest.OK(t, persistence.ExportRanger(file, s.Ledger(), name))
	away := shelftest.Must(shelftest.Folder(t).Import(shelftest.Must(persistence.ReadExport(file)), nil))
	shelftest.Do(t, away, rangerscamp.SetNotes{Hero: name, Text: "Paid the miller"}, rangerscamp.SetCounts{Hero: name, XP: new(27)})
	shelftest.OK(t, persistence.ExportRanger(file, away, name))
	shelftest.OK(t, s.Do(rangerscamp.SetNotes{Hero: name, Text: "Owes the miller"}))

	s.campaigns.OpenDropped(file)
	s.Sees("Owes the miller", "Paid the miller", "XP from 0 to 27")
	s.Tap("Welcome back")
	shelftest.Same(t, "the notes, before an answer", s.View().Bands()[0].Leader.Notes, "Owes the miller")
	s.campaigns.OpenDropped(file)
	s.Tap("As in the file")
	s.Sees("New notes")
	s.Tap("Welcome back")
	shelftest.Same(t, "the notes", s.View().Bands()[0].Leader.Notes, "Paid the miller")
}
