package burninglight_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
)

func TestTheDownedReadTheLetterIfTheyLive(t *testing.T) {
	p := newParty(t)
	p.begin(gatehouse)
	p.Try("messenger", "Tam", "Perception=8")
	p.Put(sheet.Down, "Mira", "Tam", "Bran")
	p.end("Mira=20", "Tam=20", "Bran=20", "letter=Mira", "Read Runes=12")
	p.wantXP("Mira", 5+5)
}

func TestAHandInOffersNoPointToThoseWhoCanGainNone(t *testing.T) {
	p := newParty(t)
	// Standing in the last game takes both to 50.
	p.Do(camp.SetCounts{Hero: "Tam", Progress: new(47)}, camp.SetCounts{Hero: "Bran", Progress: new(47)})
	p.pass(courtyard)
	p.record(library, 337)
	p.decline()
	p.Do(play.Search{Room: courtyard})
	p.begin(showdown)
	before := p.hero("Mira").LifetimeXP
	p.Do(table.EndGame{})
	for prompt := p.Runner().Prompt(); prompt != nil; prompt = p.Runner().Prompt() {
		if strings.Contains(prompt.Title, "what does Mira take") && len(prompt.Open()) != 1 {
			t.Errorf("the choice is %v", prompt.Options)
		}
		p.Do(bot.Plainest(prompt))
	}
	p.wantXP("Mira", before+75+15)
}

func TestTheFinalSearchTellsItsWorthAfterItsNote(t *testing.T) {
	card := withTheDecanter(t).View().Rangers().Missions().Survey("burning-light").Guidance
	if card.Text != "" || card.Story == "" || !strings.Contains(card.Details, "100 XP") {
		t.Errorf("above the note stands %q, and below it %q", card.Text, card.Details)
	}
}

// A badly wounded companion may sit out the rest of the mission, and so is in no later room.
func TestAFindInPlayIsNotOfferedToOneWhoSitsOut(t *testing.T) {
	p := newParty(t)
	p.Do(play.Record{GameChoice: play.GameChoice{Scenario: courtyard}, Downed: []string{"Bran"}})
	p.Answer("5", "Sit out the rest of the mission")
	p.decline()
	p.record(library, 269)
	offered := slice.Map(p.Runner().Prompt().Options, func(o sheet.Option) string { return o.Label })
	if want := []string{"Mira", "Tam", "Leave it behind"}; !slices.Equal(offered, want) {
		t.Errorf("the manual is offered to %v, want %v", offered, want)
	}
}

// Note 412's diary is not an item, and note 526's figurine is.
func TestAFindSaysWhenItNeedsNoSlot(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard, hospital)
	p.record(quarters, 412, 526)
	for _, want := range []string{"It needs no slot.", "2 of 6 slots full."} {
		if prompt := p.Runner().Prompt(); prompt.Options[0].Detail != want {
			t.Errorf("%s %q, want %q", prompt.Title, prompt.Options[0].Detail, want)
		}
		p.Answer("Mira")
	}
}
