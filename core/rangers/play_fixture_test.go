package rangers_test

import (
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
)

// party is a campaign of Mira (Fight +2, Shoot +1, Armour 11, Will +4, Health 18)
// and Tam the archer (Health 10).
type party struct {
	*campaigntest.Player
	t testing.TB
}

type tallies = map[string]int

func newParty(t testing.TB, powers ...string) party {
	t.Helper()
	n := party{campaigntest.Start(t, pack.Rangers, 7), t}
	build := catalog.Build{Name: "Mira", Items: []string{"hand-weapon", "bow", "quiver", "light-armour"}}
	for _, id := range powers {
		if _, spell := n.Rangers().Catalog.Spells.Get(id); spell {
			build.Spells = append(build.Spells, id)
		} else {
			build.Abilities = append(build.Abilities, id)
		}
	}
	n.Do(camp.CreateRanger{Build: build}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow", Skill: "stealth"})
	return n
}

func (n party) give(hero string, items ...string) {
	n.t.Helper()
	for _, item := range items {
		n.Do(camp.AddItem{To: hero, PaperItem: company.PaperItem{Item: item}})
	}
}

// face begins a game of the players' own against some creatures.
func (n party) face(creatures ...string) {
	n.t.Helper()
	enemies := tallies{}
	for _, id := range creatures {
		enemies[id]++
	}
	n.Do(play.Begin{GameChoice: play.GameChoice{Title: "Skirmish"}, Enemies: enemies})
}

func (n party) record(r play.Record, answers ...string) {
	n.t.Helper()
	if r.Scenario == "" {
		r.Title = "On paper"
	}
	n.Do(r)
	n.Answer(answers...)
}

func (n party) roll(face int, extras ...string) {
	n.t.Helper()
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{face}, Extras: extras})
}

func (n party) attack(a play.Attack, attacker, target int, extras ...string) {
	n.t.Helper()
	n.Do(a)
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{attacker, target}, Extras: extras})
}

func (n party) hero(name string) *company.Hero {
	n.t.Helper()
	h, err := n.Rangers().Company.Find(name)
	if err != nil {
		n.t.Fatal(err)
	}
	return h
}

func (n party) wantHealth(name string, want int) {
	n.t.Helper()
	is(n.t, name+"'s Health", n.Figure(name).Health, want)
}

func (n party) wantStart(name string, want int) {
	n.t.Helper()
	for _, st := range n.Rangers().Play.Setup.Muster() {
		if st.Hero.Name == name {
			is(n.t, name+"'s starting Health", int(st.Health.Effective()), want)
			return
		}
	}
	n.t.Errorf("%s is not in the muster", name)
}

func (n party) wantIdle() {
	n.t.Helper()
	if prompt := n.Runner().Prompt(); prompt != nil {
		n.t.Errorf("still asked %q", prompt.Title)
	}
}

func is[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
