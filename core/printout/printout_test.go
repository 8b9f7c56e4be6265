package printout_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/persistence/shelftest"
)

func ranger(name string, abilities ...string) campaign.Command {
	return camp.CreateRanger{Build: catalog.Build{Name: name, Abilities: abilities}}
}

func build(t *testing.T, source printout.Source, what printout.What) sheet.Document {
	t.Helper()
	document, err := printout.Build(source, what)
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	return document
}

func TestSheetsCoverTheWholePartyUnderTheCampaignsName(t *testing.T) {
	d := build(t, shelftest.Rangers(t, ranger("Mira"), ranger("Corin")), printout.Sheet)
	if d.Title != "Test" || len(d.Bands) != 2 || d.Bands[1].Leader.Name != "Corin" {
		t.Errorf("got %q with %d bands", d.Title, len(d.Bands))
	}
}

func TestABlankSheetNeedsNoRanger(t *testing.T) {
	d := build(t, shelftest.Rangers(t), printout.Blank)
	if leader := d.Bands[0].Leader; leader.Name != "" || len(leader.Skills) != 15 {
		t.Errorf("got %q with %d skills", leader.Name, len(leader.Skills))
	}
}

func TestCardsComeWithoutSheets(t *testing.T) {
	d := build(t, shelftest.Rangers(t, ranger("Mira", "dash")), printout.Cards)
	if len(d.Bands) != 0 || d.Cards[0].Leader.Abilities[0].Name != "Dash" {
		t.Errorf("got %+v", d)
	}
}

func TestTheAidIsForTheNextScenario(t *testing.T) {
	d := build(t, shelftest.Rangers(t, ranger("Mira")), printout.Scenario)
	if d.Brief.Title != "The Deserted Village" || d.Brief.Turns != 8 {
		t.Errorf("got %q, of %d turns", d.Brief.Title, d.Brief.Turns)
	}
}

func TestTheAidCanBeForAChosenScenario(t *testing.T) {
	what, err := printout.ParseWhat("scenario/the-gatehouse")
	if err != nil || what.Title() != "Scenario aid" {
		t.Fatalf("got %q, %v", what.Title(), err)
	}
	if brief := build(t, shelftest.Rangers(t), what).Brief; brief.Mission != "Burning Light" || brief.Plan == nil {
		t.Errorf("got %q of %q", brief.Title, brief.Mission)
	}
}

func TestANoteIsEnoughForAChronicle(t *testing.T) {
	d := build(t, shelftest.Rangers(t, campaign.Note{Text: "Bring gnolls."}), printout.Chronicle)
	if lines := d.Chronicle.Prologue; lines[len(lines)-1] != "Bring gnolls." {
		t.Errorf("got %v", lines)
	}
}

func TestHavingNothingToPrintGivesItsReason(t *testing.T) {
	empty, bare := shelftest.Rangers(t), shelftest.Rangers(t, ranger("Mira"))
	other := shelftest.Campaign(t, shelftest.Folder(t), "Fog", "lost-in-the-fog")
	for _, c := range []struct {
		source printout.Source
		what   printout.What
		want   string
	}{
		{empty, printout.Sheet, "no ranger"},
		{empty, printout.Cards, "no ranger"},
		{bare, printout.AidFor("the-herb-store"), "reached only through"},
		{bare, printout.Events.For("the-library"), "reached only through"},
		{bare, printout.Creatures.For("the-final-showdown").WithTables(), "has not led there yet"},
		{other, printout.Rules, "no rules summary"},
		{bare, printout.Chronicle, "still empty"},
		{bare, "poster", "choose sheet, blank"},
		{bare, printout.AidFor("the-moon"), `no scenario called "the-moon"`},
		{other, printout.Sheet, "no roster"},
		{other, printout.Blank, "Lost in the Fog"},
	} {
		if _, err := printout.Build(c.source, c.what); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.what, err, c.want)
		}
	}
}

var errUnreadable = errors.New("unreadable")

type lostJournal struct{ *ledger.Ledger }

func (lostJournal) Story() ([]sheet.Line, []sheet.Report, error) { return nil, nil, errUnreadable }

func TestOnlyTheChronicleNeedsTheJournal(t *testing.T) {
	source := lostJournal{shelftest.Rangers(t, ranger("Mira"))}
	build(t, source, printout.Sheet)
	if _, err := printout.Build(source, printout.Chronicle); !errors.Is(err, errUnreadable) {
		t.Errorf("got %v", err)
	}
}

func TestEveryKindIsDescribedAndParsesInAnyCase(t *testing.T) {
	for _, what := range printout.Whats {
		parsed, err := printout.ParseWhat(strings.ToUpper(string(what)))
		if parsed != what || err != nil || what.Title() == "" || what.Summary() == "" {
			t.Errorf("%s: parsed as %q, %v; called %q", what, parsed, err, what.Title())
		}
	}
}

func TestOnlyTheTickAddsTheCardsAndTables(t *testing.T) {
	l := shelftest.Rangers(t, ranger("Mira"))
	gatehouse := printout.AidFor("the-gatehouse")
	if build(t, l, gatehouse).Playbook.Secrets != nil || build(t, l, gatehouse.WithTables()).Playbook.Secrets == nil {
		t.Error("the secrets do not follow the tick")
	}
	// The first game's black card brings a vulture, which the room's own list does not name.
	creatures := printout.Creatures.For("the-gatehouse")
	if known, all := build(t, l, creatures).Creatures, build(t, l, creatures.WithTables()).Creatures; len(all) != len(known)+1 || all[len(known)].Name != "Vulture" {
		t.Errorf("%d creatures, and %d with the tick", len(known), len(all))
	}
}

func TestACreaturesPhotoIsOnTheAidAndItsCard(t *testing.T) {
	l := shelftest.Rangers(t, ranger("Mira"))
	name := shelftest.Must(l.Album().Keep(phototest.Portrait(t, 1)))
	shelftest.Do(t, l, campaign.SetPhoto{Kind: "zombie", Photo: name})
	shelftest.Same(t, "the aid's", build(t, l, printout.Scenario).Playbook.Enemies[0].Portrait.Photo, name)
	shelftest.Same(t, "the card's", build(t, l, printout.Creatures).Creatures[0].Portrait.Photo, name)
}

func TestAScenarioOfYourOwnListsItsEnemiesBeforeItIsBegun(t *testing.T) {
	l := shelftest.Rangers(t, ranger("Mira"))
	source, err := printout.Supposing(l, play.Begin{
		GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"zombie": 7, "ogre": 1}, Objectives: []play.Objective{{Label: "Free the miller", XP: 9}},
	})
	if err != nil {
		t.Fatal(err)
	}
	book := build(t, source, printout.Scenario).Playbook
	got := ""
	for _, force := range book.Enemies {
		got += fmt.Sprint(force.Name, " ", force.AtStart, ", ")
	}
	shelftest.Same(t, "the enemies, and the last award", got+book.Awards[2].Label, "Ogre 1, Zombie 7, Free the miller")
	shelftest.Same(t, "the stage", l.View().Stage(), sheet.Between)
}

func TestTheFogsAidIsWholeAndOffersNothingOfARangers(t *testing.T) {
	fog := shelftest.Campaign(t, shelftest.Folder(t), "Fog", "lost-in-the-fog")
	shelftest.Same(t, "the search and its four finds", len(build(t, fog, printout.Scenario).Playbook.Spoilers), 1+4)
	shelftest.Same(t, "the tick in the fog", printout.KeepsTablesBack(fog, ""), false)
	shelftest.Same(t, "the tick for rangers", printout.KeepsTablesBack(shelftest.Rangers(t, ranger("Mira")), ""), true)
	shelftest.Same(t, "on offer", fmt.Sprint(printout.Offered(fog)), "[sheet cards scenario creatures chronicle]")
	_, err := printout.Build(fog, printout.Events)
	shelftest.Refused(t, err, "no event cards")
}
