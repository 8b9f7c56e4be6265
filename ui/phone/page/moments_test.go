package page_test

import (
	"strings"
	"testing"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/seat"
	"rangerbook/core/table"
	. "rangerbook/persistence/shelftest"
)

// paneOnShow is the one pane that a narrow screen has room for.
func (p *phone) paneOnShow() string {
	_, rest, _ := strings.Cut(p.html(), `class="pane shown"`)
	pane, _, _ := strings.Cut(rest, `class="pane"`)
	return pane
}

func (p *phone) card() string {
	_, card, _ := strings.Cut(p.html(), `<section id="card-`)
	return card
}

func seated(t *testing.T, l *ledger.Ledger, at string) *phone {
	return &phone{t, l, seat.Player{Seats: []string{l.View().Seats()[0].ID}}, at}
}

func TestADeathHasItsMomentOnWhicheverPaneAPhoneShows(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"},
		play.Record{GameChoice: play.GameChoice{Title: "The Ford"}, Downed: []string{"Tam"}})
	Do(t, l, table.Answer{Frame: l.View().Prompt().Frame, Dice: []int{1}})
	for _, at := range []string{"/", "/try", "/story"} {
		mira := seated(t, l, at)
		Same(t, "in sight at "+at, strings.Contains(mira.paneOnShow(), "In memory"), true)
		Same(t, "times shown at "+at, strings.Count(mira.html(), "In memory"), 1)
	}
	Must(l.Undo())
	Must(l.Redo())
	Same(t, "after a redo", seated(t, l, "/").shows("In memory"), false)
}

func TestADeathIsNotCoveredByTheNextQuestion(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"},
		camp.Recruit{Type: "archer", Name: "Wren", Option: "bow"}, play.Record{GameChoice: play.GameChoice{Title: "The Ford"}, Downed: []string{"Tam", "Wren"}})
	mira := seated(t, l, "/")
	mira.tap("1")
	Same(t, "on the card", strings.Contains(mira.card(), "Tam is dead"), true)
	Same(t, "times shown", strings.Count(mira.html(), "In memory"), 1)
}

func TestADiscoveryStaysOnAPhoneUntilTheNextStep(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	for _, room := range []string{"the-courtyard", "the-herb-store"} {
		Do(t, l, play.Record{GameChoice: play.GameChoice{Scenario: room}})
		Settle(t, l)
	}
	mira := seated(t, l, "/")
	Same(t, "before the search", mira.shows("The Decanter is found"), false)
	Do(t, l, play.Search{Room: "the-herb-store"})
	Same(t, "after it", mira.shows("It is worth 100 XP. Next comes The Final Showdown."), true)
	Do(t, l, camp.Correct{Hero: "Mira", To: catalog.Recruitment, By: 5})
	Same(t, "a step later", mira.shows("A discovery"), false)
}
