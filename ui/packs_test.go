package ui

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

func TestAPackUpdateSaysWhatItHasKept(t *testing.T) {
	s, dir := sit(t, empty(t)), t.TempDir()
	install := func(text string) {
		shelftest.OK(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte("format = 1\nid = 'home'\ngame = 'rangers'\ntitle = 'Home'"), 0o600))
		shelftest.OK(t, os.WriteFile(filepath.Join(dir, "a.toml"), []byte(text), 0o600))
		s.campaigns.OpenDropped(dir)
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
	s.campaigns.OpenDropped(zip)
	s.Sees("Undo: Install", "Withy Ford")
}

func TestATestGameLeavesNothingBehind(t *testing.T) {
	s := sit(t, empty(t))
	home, files := s.ledger, shelftest.Must(persistence.ReadPack("../docs/example-pack"))
	stored := func() string {
		s.drafts.Save()
		db := shelftest.Must(sql.Open("sqlite", shelftest.Must(filepath.Glob(filepath.Join(s.folder.Dir(), "*.db")))[0]))
		defer db.Close()
		var rows string
		shelftest.OK(t, db.QueryRow(`SELECT concat((SELECT group_concat(key || value) FROM settings), (SELECT group_concat(revision) FROM campaigns))`).Scan(&rows))
		return rows
	}
	before := stored()
	s.PlayTest(files, screen.Route{Page: screen.Camp})
	s.Sees("Nothing that happens here is kept", "Withy Ford")
	s.Shot("test-game")
	s.Tap("Begin")
	s.undo()
	s.menu("Write a note")
	s.Type("Too many wolves")
	s.Press(fyne.KeyEscape)
	during := stored()
	s.Tap("End the test")
	s.SeesNo("Nothing that happens here is kept")
	if s.ledger != home || during != before || stored() != before {
		t.Errorf("before: %s\nduring: %s\nafter: %s", before, during, stored())
	}
}

func TestAGameInHandKeepsItsVersionUnlessThePlayerSaysOtherwise(t *testing.T) {
	s, files := sit(t, empty(t)), shelftest.Must(persistence.ReadPack("../docs/example-pack"))
	s.does(`{"do":"create-ranger","name":"Ada"}`)
	s.Install(files)
	s.Tap("Begin")
	revision := s.ledger.Revision()
	files["mission.toml"] += "\n# revised"
	if s.Install(files); s.ledger.Revision() != revision {
		t.Error("the game was changed unasked")
	}
	s.Tap("Change it in mid-game")
	s.Sees("Undo: Install")
}

func TestADroppedZipLeavesTheGameInHandAlone(t *testing.T) {
	for name, begin := range map[string]string{
		"its own scenario": `{"do":"begin","scenario":"withy-ford"}`,
		"its creature":     `{"do":"begin","title":"Eels","enemies":{"mire-eel":1}}`,
	} {
		s, files := sit(t, empty(t)), shelftest.Must(persistence.ReadPack("../docs/example-pack"))
		s.does(`{"do":"create-ranger","name":"Ada"}`)
		s.Install(files)
		s.does(begin)
		revision, zip := s.ledger.Revision(), filepath.Join(t.TempDir(), "bell.zip")
		files["mission.toml"] += "\n# revised"
		shelftest.OK(t, persistence.WritePack(zip, files))
		s.campaigns.OpenDropped(zip)
		s.Sees("It keeps the version that it began with")
		shelftest.Same(t, "the revision, with "+name, s.ledger.Revision(), revision)
		s.Tap("Change it in mid-game")
		s.Sees("Undo: Install")
	}
}

func TestAPackThatTheGameInHandDoesNotUseIsUpdatedAtOnce(t *testing.T) {
	s, files := sit(t, empty(t)), shelftest.Must(persistence.ReadPack("../docs/example-pack"))
	s.does(`{"do":"create-ranger","name":"Ada"}`)
	s.Install(files)
	s.does(`{"do":"begin","title":"Wolves","enemies":{"wolf":1}}`)
	files["mission.toml"] += "\n# revised"
	s.Install(files)
	shelftest.Same(t, "the new version is in", s.View().Uses(files), true)
}

func TestASavedZipIsThePack(t *testing.T) {
	s, files := sit(t, empty(t)), shelftest.Must(persistence.ReadPack("../docs/example-pack"))
	s.SavePack(files)
	s.Tap("Export")
	saved := shelftest.Must(filepath.Glob(filepath.Join(s.folder.Dir(), "exports", "*.zip")))
	if len(saved) != 1 || shelftest.Must(persistence.ReadPack(saved[0])).Digest() != files.Digest() {
		t.Errorf("saved %q", saved)
	}
}

func TestYourOwnIsSavedWithItsHealingAndLeadsToTheWorkshop(t *testing.T) {
	s := sit(t, inCamp.folder(t))
	s.clicks("Missions|Your own|Limited|Health +|Or up to half|Zombie|Zombie")
	s.Fill(0, "The Old Mill")
	s.Fill(1, "Free the miller")
	s.Tap("Begin")
	s.undo()
	s.clicks("Missions|Your own")
	s.Fill(0, "The Ferry")
	s.Tap("The Old Mill")
	s.Sees("SAVED", "The Ferry", "Free the miller", "Zombie × 2")
	s.Shot("your-own")
	s.Tap("Begin")
	s.Sees("2 Zombie", "Free the miller")
	if got := s.ledger.Campaign().Runner().Def().Recovery; got == nil || got.Gain != 4 || !got.OrHalf || got.FirstAid {
		t.Errorf("the healing is %+v", got)
	}
	s.undo()
	s.clicks("Missions|Your own|The Old Mill|More in the Workshop")
	s.Sees("Try it", "Undo: Fill in from Your own")
}

func TestADiagramIsDrawnUndoneAndPlayedFromTheWorkshop(t *testing.T) {
	s := sit(t, inCamp.folder(t))
	s.clicks("Missions|Your own|More in the Workshop|Scenario|Set-up|Building|Water")
	s.undo()
	s.Sees("Undo: Add building", "Redo: Add water")
	s.clicks("Try it|Play it yourself")
	s.Sees("A test game")
	s.clicks("Workshop")
	s.Sees("Undo: Add building")
	s.SeesNo("A test game")
	s.clicks("Use in this campaign")
	s.Sees("Undo: Install", "Scenario 2")
}
