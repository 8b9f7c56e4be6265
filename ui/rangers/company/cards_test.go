package company_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

func TestCorrectionIsNamedBesideWhatWasEarned(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Correct", "A stat or skill", "Fight")
	s.Fill(0, "-2")
	s.Fill(1, "Old curse")
	s.Tap("Add the correction", "Fight")
	s.Sees("Fight +3/+1", "built +1", "Old curse -2")
	s.Press(fyne.KeyEscape)
	s.Tap("Correct", "Take back -2 Fight")
	shelftest.Same(t, "Fight", s.value("Mira", catalog.Fight), 3)
}

func TestCountsAreCorrectedAndBadOnesRefused(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Correct", "Level, XP and Health")
	for typed, refusal := range map[string]string{"lots": "needs a number", "1.5": "whole number", "1e99": "far too large", "-4": "XP must be from 0"} {
		s.Fill(1, typed)
		s.Tap("Keep")
		s.Sees(refusal)
	}
	s.Fill(1, " +45 ")
	s.Tap("Keep")
	s.Sees("XP 45")
}

func TestInjuryIsAddedAndRemovedByHand(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Correct", "Abilities, spells, traits and injuries", "Injuries", "Lost Toes", "Lost Toes +", "Lost Toes -")
	shelftest.Same(t, "Move", s.value("Mira", catalog.Move), 5.5)
}

func TestNameAndNotesStayAsTyped(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Mira")
	s.Fill(0, "Ζωή 100%d")
	s.Tap("Rename", "More", "Notes")
	s.Fill(0, "<secret door> 2*3*4")
	s.Tap("Keep")
	s.Sees("Ζωή 100%d", "<secret door> 2*3*4")
}

func TestRangerIsCopiedAndExported(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "archer", Name: "Tam"})
	s.Tap("More", "Copy as text", "More", "Export")
	text := fyne.CurrentApp().Clipboard().Content()
	shelftest.Same(t, "both names copied", strings.Contains(text, "Mira") && strings.Contains(text, "Tam"), true)
	shelftest.Same(t, "the export", s.host.Exported, s.hero("Mira").ID)
}

func TestCardShowsTheWayToTheNextLevel(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.SetCounts{Hero: "Mira", XP: new(40)})
	s.Sees("Level 1 brings", "40 / 100 XP")
}

func TestVisitorIsMarkedAndSentHome(t *testing.T) {
	home := shelftest.Rangers(t, ranger("Bran")).Campaign().Rangers()
	traveller, err := home.Visits.Pack(home.Company.Rangers()[0], transfer.Record{})
	shelftest.Same(t, "the refusal", err, nil)
	s := sit(t, ranger("Mira"), transfer.Arrive{Traveller: traveller})
	s.Tap("Bran")
	s.Sees("Visiting from another campaign.")
	s.Tap("More", "Send home", "Send home")
	s.SeesNo("Bran")
}

func TestRangerSitsOutAndRejoins(t *testing.T) {
	s := sit(t, ranger("Mira"), ranger("Bran"))
	s.Tap("More", "Sit out", "Bran")
	s.Sees("RECRUITMENT 0 OF 100")
	s.Tap("Mira", "Join the party")
	s.Sees("RECRUITMENT 0 OF 40")
}

func TestHeirInheritsOneCompanion(t *testing.T) {
	s := sit(t, veteran("Old Tom", follower("archer", "Tam"), follower("hound", "Bess")))
	s.Tap("More", "Retire", "Retire")
	s.Sees("Those who followed Old Tom", "Build a new ranger first.")
	s.Tap("Build an heir", "The Warden", "Create the ranger", "Tam")
	shelftest.Same(t, "Tam's ranger", s.hero("Tam").Ranger, s.hero("The Warden").ID)
	s.SeesNo("Bess", "Those who followed")
}

func TestTheHeirIsOfferedACompanionFromAnyRangersPage(t *testing.T) {
	s := sit(t, veteran("Mira"), veteran("Old Tom", follower("archer", "Tam")))
	s.Tap("Old Tom", "More", "Retire", "Retire", "Build an heir", "The Warden", "Create the ranger", "Mira")
	s.Sees("One may follow The Warden")
	s.Tap("Tam")
	shelftest.Same(t, "Tam's ranger", s.hero("Tam").Ranger, s.hero("The Warden").ID)
}

func TestVisitToACompanionShowsItsBand(t *testing.T) {
	s := sit(t, ranger("Mira"), veteran("Old Tom", follower("archer", "Tam")))
	s.SeesNo("Tam")
	s.visit(s.hero("Tam").ID)
	s.Sees("Tam")
}

func TestLongNamesFitEveryPage(t *testing.T) {
	long := func(start string) string { return start + strings.Repeat("W", 200-len(start)) }
	commands := []campaign.Command{camp.Define{Item: &catalog.ItemDef{About: catalog.About{Name: long("Item"), Summary: long("")}}}}
	for _, name := range []string{"A", "B", "C", "D"} {
		commands = append(commands, veteran(long(name), follower("knight", long(name+"1")), follower("conjuror", long(name+"2"))), give(long(name), long("Item")))
	}
	s := sit(t, commands...)
	for _, tab := range []string{"Company", "Recruit", "Items", "Beyond the book"} {
		s.Tap(tab)
		s.Fits(screentest.ScreenSize)
		s.Shot("long-" + tab)
	}
	for _, item := range []string{screen.ItemBuilder, screen.ItemVeteran} {
		s.visit(item)
		s.Fill(0, long("E"))
		s.Fits(screentest.ScreenSize)
		s.Shot("long-" + item)
	}
}
