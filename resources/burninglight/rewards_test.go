package burninglight_test

import (
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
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
