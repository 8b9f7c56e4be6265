package combat

import (
	"testing"

	"rangerbook/core/stat"

	"pgregory.net/rapid"
)

func anyCombatant(t *rapid.T, hero bool) Combatant {
	c := Combatant{
		Hero: hero, Damage: []stat.Part{{By: float64(rapid.IntRange(-2, 2).Draw(t, "damage"))}}, Armour: rapid.IntRange(5, 14).Draw(t, "armour"),
		HalvesNonMagic: rapid.Bool().Draw(t, "halves"), Health: rapid.IntRange(1, 22).Draw(t, "health"),
	}
	c.Add("Fight", rapid.IntRange(-2, 8).Draw(t, "fight"))
	return c
}

func TestAFightIsTheSameWhoeverStartsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hero, foe := anyCombatant(t, true), anyCombatant(t, false)
		own, other := rapid.IntRange(1, 20).Draw(t, "hero's die"), rapid.IntRange(1, 20).Draw(t, "foe's die")
		attacking := Matchup{Attacker: hero, Target: foe, Mutual: true}.Resolve(own, other)
		attacked := Matchup{Attacker: foe, Target: hero, Mutual: true}.Resolve(other, own)
		if attacking.Dealt != attacked.Taken || attacking.Taken != attacked.Dealt {
			t.Fatalf("attacking gives %+v, and being attacked %+v", attacking, attacked)
		}
	})
}

// Of 400 throws between equals, 20 tie and each side leads in 190.
func TestATieCountsForBothInAFightAndForTheTargetOfAShot(t *testing.T) {
	for _, c := range []struct {
		matchup Matchup
		want    [2]int
	}{{Matchup{Mutual: true}, [2]int{210, 210}}, {Matchup{Shot: true}, [2]int{190, 210}}} {
		attacker, target := c.matchup.Odds()
		if got := [2]int{attacker.Win.Hits, target.Win.Hits}; got != c.want {
			t.Errorf("with shot %v the wins are %v, want %v", c.matchup.Shot, got, c.want)
		}
	}
}
