package turn_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// party is Mira (Fight +2, Armour 11, Health 18), with the archers Tam and Una and the recruit Wil (Health 10 each).
type party struct {
	*campaigntest.Player
	t testing.TB
}

func newParty(t testing.TB, abilities ...string) party {
	t.Helper()
	return seededParty(t, 7, abilities...)
}

func seededParty(t testing.TB, seed uint32, abilities ...string) party {
	t.Helper()
	p := party{campaigntest.Start(t, pack.Rangers, seed), t}
	mira := catalog.Build{Name: "Mira", Abilities: abilities, Items: []string{"hand-weapon", "bow", "quiver", "light-armour"}}
	p.Do(camp.CreateRanger{Build: mira}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow", Skill: "stealth"},
		camp.Recruit{Type: "archer", Name: "Una", Option: "bow", Skill: "stealth"}, camp.Recruit{Type: "recruit", Name: "Wil", Skill: "stealth"})
	return p
}

// face begins a game of the players' own against some creatures.
func (p party) face(creatures ...string) party {
	p.t.Helper()
	p.Do(play.Begin{GameChoice: play.GameChoice{Title: "Skirmish"}})
	for _, id := range creatures {
		p.Do(table.AddEnemies{Profile: id})
	}
	p.Settle()
	return p
}

func (p party) table() *sheet.Table { return p.View().Table() }

func (p party) piece(name string) *sheet.Piece { return p.table().Piece(p.Figure(name).ID) }

// engage makes combats, each given as "Mira/Zombie 1".
func (p party) engage(pairs ...string) {
	p.t.Helper()
	for _, pair := range pairs {
		one, other, _ := strings.Cut(pair, "/")
		p.Do(table.Contact{Figure: one, With: other})
		p.Settle()
	}
}

func (p party) opponents(name string) string {
	var names []string
	for _, other := range p.table().Opponents(p.piece(name)) {
		names = append(names, other.Name)
	}
	return strings.Join(names, ", ")
}

func (p party) ticked() string {
	var names []string
	for _, piece := range p.table().Figures {
		if piece.Acted {
			names = append(names, piece.Name)
		}
	}
	return strings.Join(names, ", ")
}

func (p party) walking() string {
	if walk := p.table().Walk; walk != nil {
		return p.table().Piece(walk.Figure).Name
	}
	return ""
}

// press sends one of the acting creature's actions.
func (p party) press(label string) {
	p.t.Helper()
	actions := p.table().Walk.Actions
	i := slices.IndexFunc(actions, func(a sheet.Action) bool { return a.Label == label })
	if i < 0 {
		p.t.Fatalf("%s offers no %q", p.walking(), label)
	}
	p.Do(actions[i].Command)
}

// says checks what the acting creature does. A phrase that begins with "!" must not be there.
func (p party) says(phrases ...string) {
	p.t.Helper()
	says := strings.Join(p.table().Walk.Says, " ")
	for _, phrase := range phrases {
		if words, absent := strings.CutPrefix(phrase, "!"); strings.Contains(says, words) == absent {
			p.t.Errorf("%s: %q is at odds with %q", p.walking(), says, phrase)
		}
	}
}

func is[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
