package burninglight_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
)

var everybody = []string{"Mira", "Tam", "Bran"}

func onPaper(id string, note int, downed ...string) play.Record {
	return play.Record{GameChoice: play.GameChoice{Scenario: id}, Notes: []int{note}, Downed: downed}
}

func TestTheTriumphIsRefusedOnPaperAfterAWrongSearch(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.Do(play.Search{Room: courtyard})
	p.Refused(onPaper(showdown, 851), "did not find the Decanter")
	p.wantRead(383)
}

func TestAnEndingOnPaperMustAgreeWithWhoFell(t *testing.T) {
	p := withTheDecanter(t)
	p.Refused(onPaper(showdown, 851, everybody...), "all are marked as downed")
	p.Refused(onPaper(showdown, 759, everybody...), "all are marked as downed")
	p.Refused(onPaper(showdown, 661, "Mira", "Tam"), "every hero fell")
	p.Do(onPaper(showdown, 851, "Mira", "Tam"))
	p.Answer("Mira=20", "Tam=20")
	p.decline()
	p.wantXP("Mira", 100+150)
}

func TestTheIllusionCanBeEnteredOnlyForTheFourthGame(t *testing.T) {
	p := newParty(t)
	for _, room := range rooms[:3] {
		p.Refused(onPaper(room, 435), "check the number")
		p.pass(room)
	}
	p.Do(onPaper(library, 435))
	p.wantRead(435)
}

func TestTheLastNoteOfAChainBringsTheOthers(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard, hospital)
	p.record(dormitory, 378, 249, 518)
	p.decline()
	p.wantRead(803, 378, 518, 249)
	p.wantXP("Mira", 15+10+5)
}

func TestEveryNoteThatAnotherLeadsToSaysSo(t *testing.T) {
	convent := newParty(t).Game.Library.Mission(mission)
	for _, note := range convent.Notes {
		script.Block{Effects: note.Do}.Walk(func(_ string, e script.Effect) {
			if read, ok := e.(*script.ReadNote); ok && convent.Note(read.Number).After != note.Number {
				t.Errorf("note %d should come after %d", read.Number, note.Number)
			}
		})
	}
}

func TestNoRoomsCardsAndTablesTellOfAnUnreadNote(t *testing.T) {
	for _, room := range append(slices.Clone(rooms), showdown) {
		p := newParty(t)
		p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: room, Anyway: true}})
		document, err := printout.Build(open{p}, printout.Scenario.WithTables())
		if err != nil {
			t.Fatal(err)
		}
		printed, _ := json.Marshal(document.Playbook)
		// These two would say which room hides the Decanter, and what the chapel's chest does.
		secrets := []string{"533", "needle"}
		for _, note := range p.Game.Library.Mission(mission).Notes {
			secrets = append(secrets, p.secrets(note)...)
		}
		for _, secret := range secrets {
			if strings.Contains(string(printed), secret) {
				t.Errorf("%s gives away %q", room, secret)
			}
		}
	}
}

func TestTheFinalesSummaryIsHeadedByAllThatItPaid(t *testing.T) {
	p := withTheDecanter(t)
	before := p.hero("Mira").LifetimeXP
	p.Do(camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "holy-text"}}, onPaper(showdown, 851))
	for p.View().Prompt() != nil {
		p.Do(bot.Plainest(p.View().Prompt()))
	}
	paid, heading := p.hero("Mira").LifetimeXP-before, p.Reports[len(p.Reports)-1].Worth()
	if paid <= 150 || !strings.HasPrefix(heading, fmt.Sprint(paid, " XP")) {
		t.Errorf("the triumph and the holy text paid %d under the heading %q", paid, heading)
	}
}
