package view_test

import (
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
)

func miraAgainstAGnoll(t *testing.T) *campaigntest.Player {
	t.Helper()
	p := campaigntest.Start(t, pack.Rangers, 1)
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: []string{"two-handed-weapon", "crossbow", "quiver"}}},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"gnoll-fighter": 1}})
	return p
}

func TestATileShowsTheNumbersRolledWith(t *testing.T) {
	for status, want := range map[string]string{
		"poisoned":       "6 +2 +1 10 +4, Two-Handed Weapon +2, Crossbow +2",
		"diseased":       "6 +1 +0 10 +3, Two-Handed Weapon +2, Crossbow +2",
		"heavy-rain":     "6 +2 -1 10 +4, Two-Handed Weapon +2, Crossbow +2",
		"fury-leaves":    "6 +2 +1 10 +2, Two-Handed Weapon +3, Crossbow +2",
		"dremlocke-weed": "6 +2 +1 10 +9, Two-Handed Weapon +2, Crossbow +2",
		"unarmed":        "6 +0 +1 10 +4, Unarmed -2, Crossbow +2",
	} {
		p := miraAgainstAGnoll(t)
		p.Do(table.SetStatus{Figure: "Mira", Status: status})
		tile := p.View().Table().Heroes[0].Tile()
		var stats []string
		for _, v := range tile.Stats {
			stats = append(stats, v.Format(v.Effective()))
		}
		got := strings.Join(stats, " ")
		for _, w := range tile.Weapons {
			got += fmt.Sprintf(", %s %+g", w.Name, w.Damage.Effective())
		}
		if got != want {
			t.Errorf("%s: the tile reads %q, want %q", status, got, want)
		}
	}
}

// Whatever a figure is under, its tile agrees with the attack that it would make.
// The exceptions hang on the foe, and the sum on the tile then names them.
func TestATileAgreesWithTheAttackUnderEveryCondition(t *testing.T) {
	start := miraAgainstAGnoll(t)
	for id, def := range start.Runner().Library.Statuses {
		if def.Hidden {
			continue
		}
		for _, shot := range []bool{false, true} {
			p := *start
			p.Do(table.SetStatus{Figure: "Mira", Status: id})
			bonus := p.View().Table().Heroes[0].Tile().Weapons[map[bool]int{true: 1}[shot]].Bonus
			p.Do(play.Attack{Attacker: "Mira", Target: "Gnoll Fighter 1", Shot: shot, Dice: []int{2, 3}})
			p.Settle()
			rolled := p.Rangers().Company.Career.Current.Last.Matchup.Attacker.Roll
			if shown := bonus.Effective("against-gnolls"); shown != rolled.Effective() {
				t.Errorf("under %s the tile has %s, and the attack %s", id, bonus.Explain(), rolled.Explain())
			}
		}
	}
}
