package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/persistence/shelftest"
)

// does plays commands as the window's own steps.
func (s *sitting) does(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		shelftest.OK(s.t, s.Do(shelftest.Must(campaign.DecodeCommand([]byte(line)))))
	}
}

// killed starts another window on the folder, with no chance for this one to tidy up.
func (s *sitting) killed() *sitting { return sit(s.t, shelftest.Open(s.t, s.folder.Dir())) }

func TestAKillLosesNothingTypedBeforeTheLastSecond(t *testing.T) {
	s := sit(t, empty(t))
	s.menu("Write a note")
	s.Type("The ford is watched.")
	if stored := s.storedDrafts(); stored != nil {
		t.Errorf("typing waited for %q to be written", stored)
	}
	s.Wait()

	s = s.killed()
	s.menu("Write a note")
	s.Type(" Twice.")
	s.Sees("The ford is watched. Twice.")
}

func TestQuittingKeepsTheVeryLastLetter(t *testing.T) {
	s := sit(t, empty(t))
	s.Tap("Journal")
	s.Fill(0, "Half a thought")
	s.leave()
	s.killed().Sees("Half a thought")
}

func TestARefusedFormKeepsItsDraft(t *testing.T) {
	s := sit(t, inCamp.folder(t))
	s.clicks("Company|More|Rename")
	s.Type("Tam")
	s.Tap("Rename")
	s.Sees("already")

	s = s.killed()
	s.clicks("More|Rename")
	shelftest.Same(t, "the name", s.Fields()[0].Text, "Tam")
}

func TestADraftShowsOnlyForItsOwnHero(t *testing.T) {
	s := sit(t, inCamp.folder(t))
	tamsNotes := func() {
		s.TapNth("More", 1)
		s.Tap("Notes")
	}
	s.Tap("Company")
	tamsNotes()
	s.Type("Owes Mira a bow.")
	s.escape()
	s.clicks("More|Notes")
	s.SeesNo("Owes", "draft")
	s.escape()

	s.menu("Undo")
	s.does(`{"do":"recruit","type":"archer","name":"Wren","option":"bow"}`) // and so takes Tam's id
	tamsNotes()
	s.Sees("Notes: Wren", "You left a draft here for Tam.")
	s.SeesNo("Owes")
}

func TestADraftGivesWayToAValueThatHasSinceChanged(t *testing.T) {
	s := sit(t, inCamp.folder(t))
	s.clicks("Company|Correct|Level")
	s.Fill(0, "3")
	s.Fill(1, "40")
	s.escape()
	s.does(`{"do":"set-counts","hero":"Mira","xp":75}`)

	s.clicks("Correct|Level")
	s.Sees("This has changed since your draft", "75")
	s.Shot("draft-changed")
	shelftest.Same(t, "the level", s.Fields()[0].Text, "3")
	shelftest.Same(t, "the XP", s.Fields()[1].Text, "")
	s.escape()

	s = s.killed()
	s.clicks("Correct|Level|Use my draft")
	shelftest.Same(t, "the XP", s.Fields()[1].Text, "40")
}

func TestDraftsOutliveTheContentThatTheyName(t *testing.T) {
	s := sit(t, inCamp.and(
		`{"do":"define","ability":{"name":"Bog Sense"}}`, `{"do":"define","item":{"name":"Eel Spear","kind":"magic"}}`,
		`{"do":"define","creature":{"name":"Marsh Hag","stats":{"health":8}}}`, `{"do":"define","companion":{"name":"Fen Guide","cost":5,"stats":{"health":8}}}`).folder(t))
	s.clicks("Missions|Your own|Marsh Hag|Zombie|Zombie")
	s.clicks("Company|Add a ranger|Build a ranger|Abilities|Bog Sense|Dash|Cancel")
	s.clicks("Add a ranger|Bring one from paper|Add abilities|Bog Sense|Dash|Close|Add items|Magic|Eel Spear|Close")
	s.Fill(0, "Edda")
	s.clicks("Add a companion|Fen Guide")
	s.Fill(0, "Reed")
	s.clicks("Add a companion|Archer|Crossbow|In reserve")
	s.Fill(0, "Fletch")
	s.Wait()
	s.does(`{"do":"undefine","kind":"ability","id":"custom-bog-sense"}`, `{"do":"undefine","kind":"item","id":"custom-eel-spear"}`,
		`{"do":"undefine","kind":"creature","id":"custom-marsh-hag"}`, `{"do":"undefine","kind":"companion","id":"custom-fen-guide"}`)

	s = s.killed()
	s.clicks("Add a ranger|Build a ranger")
	s.Sees("9 points left", "Dash")
	s.clicks("Cancel|Add a ranger|Bring one from paper")
	s.Sees("Edda", "Reed", "Fletch", "Dash")
	s.SeesNo("bog", "Bog", "eel-", "Eel")
	s.clicks("Reed|Leave out|Enter the ranger")
	s.Sees("Edda", "In reserve Fletch", "Crossbow")
	s.clicks("Missions|Your own|Begin")
	s.Sees("Wound several", "2 Zombie")
}

func TestNoExportHoldsADraft(t *testing.T) {
	s := sit(t, empty(t))
	s.menu("Write a note")
	s.Type("Unsaid")
	s.Press(fyne.KeyEscape)
	s.clicks("menu:Export|Export")
	if sent := shelftest.Must(os.ReadFile(filepath.Join(s.folder.Dir(), "exports", "Watch.rangerbook"))); strings.Contains(string(sent), "Unsaid") {
		t.Errorf("the export holds the draft: %s", sent)
	}
}
