// Package burninglight_test plays Burning Light against figures worked out from the book.
package burninglight_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

const (
	mission   = "burning-light"
	gatehouse = "the-gatehouse"
	chapel    = "the-ruined-chapel"
	courtyard = "the-courtyard"
	library   = "the-library"
	herbStore = "the-herb-store"
	hospital  = "the-hospital"
	quarters  = "the-abbess-quarters"
	dormitory = "the-dormitory"
	showdown  = "the-final-showdown"
)

var rooms = []string{gatehouse, chapel, courtyard, library, herbStore, hospital, quarters, dormitory}

// party is Mira (Health 18, Will +4, no skills, four free slots, Heal), the
// archer Tam (Health 10) and the man-at-arms Bran (Health 12).
type party struct {
	*campaigntest.Player
	t *testing.T
}

func newParty(t *testing.T) party {
	p := party{campaigntest.Start(t, pack.Rangers, 1), t}
	p.addRanger("Mira")
	p.Do(camp.Recruit{Type: "archer", Name: "Tam", Option: "bow", Skill: "swim"}, camp.Recruit{Type: "man-at-arms", Name: "Bran", Skill: "swim"})
	return p
}

func (p party) addRanger(name string) {
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: name, Spells: []string{"heal"}, Items: []string{"hand-weapon", "light-armour"}}})
}

// begin starts a game, and lets chance settle what the answers leave open.
func (p party) begin(id string, answers ...string) {
	p.t.Helper()
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: id}})
	p.Answer(answers...)
	p.decline()
}

// end ends the game and declines whatever the answers leave open, levels included.
func (p party) end(answers ...string) {
	p.t.Helper()
	if p.Runner().Idle() == nil {
		p.Do(table.EndGame{})
	}
	p.Answer("End the game")
	p.Answer(answers...)
	p.decline()
}

// Answer skips the pauses in which a note is read aloud.
func (p party) Answer(answers ...string) {
	p.t.Helper()
	for _, answer := range answers {
		if prompt := p.Runner().Prompt(); prompt != nil && prompt.Kind == sheet.Acknowledge {
			p.Player.Answer("")
		}
		p.Player.Answer(answer)
	}
}

func (p party) decline() {
	p.t.Helper()
	for prompt := p.Runner().Prompt(); prompt != nil; prompt = p.Runner().Prompt() {
		switch open := prompt.Open(); {
		case prompt.Kind == sheet.Acknowledge:
			p.Player.Answer("")
		case prompt.CanAuto():
			p.Answer("auto")
		case slices.ContainsFunc(open, func(o sheet.Option) bool { return o.ID == "done" }):
			p.Answer("done")
		case prompt.Kind == sheet.Choose || prompt.Min == 1:
			p.Answer(open[0].ID)
		default:
			p.t.Fatalf("%q needs an answer", prompt.Title)
		}
	}
}

// record enters a game on paper, and leaves its questions open.
func (p party) record(id string, notes ...int) {
	p.t.Helper()
	p.Do(play.Record{GameChoice: play.GameChoice{Scenario: id}, Notes: notes})
}

// pass goes through rooms and finds nothing.
func (p party) pass(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.record(id)
		p.decline()
	}
}

func (p party) draw(card string, answers ...string) {
	p.t.Helper()
	p.Do(table.ExtraCard{})
	p.Answer(card)
	p.Answer(answers...)
}

func (p party) wound(name string, damage int) { p.Do(table.ChangeHealth{Figure: name, By: -damage}) }

func (p party) hero(name string) *company.Hero {
	p.t.Helper()
	for _, h := range p.Rangers().Company.Heroes {
		if h.Name == name {
			return h
		}
	}
	p.t.Fatalf("%s is not in the company", name)
	return nil
}

func (p party) wantXP(name string, xp int) {
	p.t.Helper()
	if got := p.hero(name).XP; got != xp {
		p.t.Errorf("%s has %d XP, want %d", name, got, xp)
	}
}

// wantHealth checks who sets out for the next game, and on what Health.
func (p party) wantHealth(want map[string]int) {
	p.t.Helper()
	got := map[string]int{}
	for _, starter := range p.Rangers().Play.Setup.Muster() {
		got[starter.Hero.Name] = int(starter.Health.Effective())
	}
	if !maps.Equal(got, want) {
		p.t.Errorf("the next game starts on %v, want %v", got, want)
	}
}

// wantFinds checks all that a hero carries beyond basic gear, by id and in order.
func (p party) wantFinds(name, want string) {
	p.t.Helper()
	var got []string
	for _, item := range p.hero(name).Items {
		if p.Rangers().Catalog.Item(item.Def).Kind != catalog.KindBasic {
			got = append(got, item.Def)
		}
	}
	if !slices.Equal(got, strings.Fields(want)) {
		p.t.Errorf("%s carries %q, want %q", name, got, want)
	}
}

func (p party) wantRead(want ...int) {
	p.t.Helper()
	var got []int
	for _, clue := range p.Runner().Missions().Clues() {
		got = append(got, clue.Note)
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("read notes %v, want %v", got, want)
	}
}
