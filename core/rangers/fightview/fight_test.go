package fightview_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/fightview"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
)

// mill has Mira, whose bow has no quiver, and the archer Tam.
func mill(t *testing.T) *ledger.Ledger {
	mira := catalog.Build{
		Name: "Mira", Abilities: []string{"frenzied-attack", "parry", "powerful-blow", "hand-of-fate"}, Items: []string{"two-handed-weapon", "staff", "bow"},
	}
	return shelftest.Rangers(t, camp.CreateRanger{Build: mira}, camp.Recruit{Type: "archer", Name: "Tam", Option: "crossbow"},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"gnoll-archer": 1, "shadow-knight": 1, "ogre": 1}})
}

func fights(l *ledger.Ledger) fightview.View { return l.View().Rangers().Fights() }

func TestTiesAreExplainedAndTheRestIsShared(t *testing.T) {
	l := mill(t)
	tam := l.View().Table().Heroes[1].ID
	// Equal bonuses tie on 20 throws of the 400, less the one in which the hero's 20 wins outright.
	for _, c := range []struct {
		attack    play.Attack
		ties      string
		hero, foe int
	}{
		{play.Attack{Attacker: tam, Target: "gnoll-archer-1", EnemyPlus: 1}, "In a tie (5%) both strike.", 191, 190},
		{play.Attack{Attacker: "gnoll-archer-1", Target: tam, Shot: true}, "A tie (5%) is a miss.", 210, 190},
		{play.Attack{Target: tam, Blow: &combat.Blow{Bonus: 2}}, "A tie (5%) is a hit.", 191, 209},
	} {
		f := fights(l).Weigh(c.attack)
		shelftest.Same(t, "the first side", f.Sides[0].Name, "Tam")
		shelftest.Same(t, "ties", f.Ties, c.ties)
		shelftest.Same(t, c.ties, [3]int{f.Sides[0].Wins.Hits, f.Tie.Hits, f.Sides[1].Wins.Hits}, [3]int{c.hero, 19, c.foe})
	}
}

func TestATrapKeepsItsSideWhoeverItStrikes(t *testing.T) {
	l := mill(t)
	for _, target := range []string{l.View().Table().Heroes[1].ID, "ogre-1"} {
		f := fights(l).Weigh(play.Attack{Target: target, Blow: &combat.Blow{Bonus: 4}})
		f = fights(l).Weigh(f.Sides[1].Plus.Gives(1))
		shelftest.Same(t, "the first side", f.Sides[0].ID, target)
		shelftest.Same(t, "the trap's bonus", f.Sides[1].Bonus, "+5")
	}
}

func TestABarredShotSaysWhyAndLeadsBackToAFight(t *testing.T) {
	l := mill(t)
	f := fights(l).Weigh(play.Attack{Attacker: l.View().Table().Heroes[0].ID, Target: "ogre-1", Shot: true})
	if f.Barred == nil || f.RollForMe.Barred == nil || len(f.Dice) > 0 {
		t.Fatalf("a bow with no quiver is offered: %+v", f.Setup)
	}
	shelftest.OK(t, fights(l).Weigh(f.Kinds[0].Gives).Barred)
}

func TestTheBonusShownIsRolledWithAndTheDamageShownIsDone(t *testing.T) {
	l := mill(t)
	start := l.Position()
	rapid.Check(t, func(r *rapid.T) {
		for l.Position() > start {
			shelftest.Must(l.Undo())
		}
		before := l.View().Table()
		pair := rapid.Permutation([]string{
			before.Heroes[rapid.IntRange(0, 1).Draw(r, "hero")].ID, before.Enemies[rapid.IntRange(0, 2).Draw(r, "enemy")].ID,
		}).Draw(r, "pair")
		setup := fights(l).Weigh(fights(l).Opening(pair[0], pair[1]))
		for range 3 {
			choices := slices.Concat(setup.Kinds, setup.Arms, setup.Covers, setup.Powers)
			choices = append(choices, fightview.Choice{Gives: setup.Sides[0].Plus.Gives(rapid.IntRange(-3, 8).Draw(r, "plus"))})
			if next := fights(l).Weigh(choices[rapid.IntRange(0, len(choices)-1).Draw(r, "choice")].Gives); next.Barred == nil {
				setup = next
			}
		}
		faces := rapid.SliceOfN(rapid.IntRange(1, 20), 2, 2).Draw(r, "faces")
		shelftest.Do(t, l, setup.Roll(faces))
		if rolled, ok := fights(l).Rolled(); ok {
			shelftest.Do(t, l, rolled.Reactions[0].Command)
		}
		result, _ := fights(l).Last()
		for i, side := range result.Sides {
			totals := slices.DeleteFunc(slices.Clone(side.Sum), func(term fightview.Term) bool { return !term.Total })
			totals = append(totals, fightview.Term{}) // no damage, for a side that did not strike
			if bonus := fmt.Sprintf("%+d", totals[0].Value-faces[i]); side.Face != faces[i] || bonus != setup.Sides[i].Bonus {
				r.Fatalf("%s was shown %s, and rolled %d %s", side.Name, setup.Sides[i].Bonus, side.Face, bonus)
			}
			foe := result.Sides[1-i]
			if want := max(0, before.Piece(foe.ID).Health-totals[1].Value); foe.Health != want {
				r.Fatalf("%s has %d Health after %+v, want %d", foe.Name, foe.Health, side.Sum, want)
			}
		}
	})
}

func TestTheOddsShownAddUpToAHundred(t *testing.T) {
	l := mill(t)
	tam := l.View().Table().Heroes[1].ID
	for plus := -20; plus <= 20; plus++ {
		for _, shot := range []bool{false, true} {
			f := fights(l).Weigh(play.Attack{Attacker: tam, Target: "gnoll-archer-1", Shot: shot, Plus: plus})
			var tie int
			if f.Shared {
				shelftest.Must(fmt.Sscanf(f.Ties, "In a tie (%d", &tie))
			}
			if f.Shared && f.Sides[0].Bonus == f.Sides[1].Bonus { // 190 throws of 400 each, and the hero's critical hit takes one of the 20 ties
				shelftest.Same(t, "an even fight", [3]int{f.Sides[0].Percent, tie, f.Sides[1].Percent}, [3]int{48, 5, 48})
			} else {
				shelftest.Same(t, fmt.Sprintf("the total at %+d", plus), f.Sides[0].Percent+tie+f.Sides[1].Percent, 100)
			}
			for _, side := range f.Sides {
				// Above 98 it may have to give way to two slim chances, each shown as 1%.
				if exact := 100 * side.Wins.Chance(); math.Abs(float64(side.Percent)-exact) >= 1 && exact < 98 || (side.Percent == 0) != (side.Wins.Hits == 0) {
					t.Errorf("%+v is shown as %d%%", side.Wins.Chance(), side.Percent)
				}
			}
		}
	}
}

func TestNobodyShootsIntoACombatExceptAtItsOnlyLargeFigure(t *testing.T) {
	l := mill(t)
	tam := l.View().Table().Heroes[1].ID
	shelftest.Do(t, l, table.Contact{Figure: "Mira", With: "shadow-knight-1"}, table.Contact{Figure: "Mira", With: "ogre-1"})
	for target, allowed := range map[string]bool{"gnoll-archer-1": true, "shadow-knight-1": false, "ogre-1": true} {
		shelftest.Same(t, "opens on a shot at "+target, fights(l).Opening(tam, target).Shot, allowed)
		caution := fights(l).Weigh(play.Attack{Attacker: tam, Target: target, Shot: true}).Caution
		shelftest.Same(t, "no caution against "+target, caution == "", allowed)
	}
	shelftest.Do(t, l, table.Contact{Figure: "Tam", With: "shadow-knight-1"})
	shelftest.Same(t, "a shot from a combat", fights(l).Weigh(play.Attack{Attacker: tam, Target: "gnoll-archer-1", Shot: true}).Caution,
		"Tam is in combat, and may not shoot. Roll only if that combat is over.")
}
