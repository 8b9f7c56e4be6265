package resources_test

import (
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
)

// strike has a hero beat a fresh enemy with a roll of 12, and checks the damage.
func (c company) strike(hero, creature string, want int) {
	c.t.Helper()
	c.Do(table.AddEnemies{Profile: creature})
	figures := c.Runner().Game.Figures
	foe := figures[len(figures)-1]
	c.Do(play.Attack{Attacker: hero, Target: foe.ID})
	c.Answer("12 1")
	c.wantHealth(foe.ID, foe.Max-want)
}

func TestAventinesSwordIsMagicAndAddsOneForWhoeverCanUseIt(t *testing.T) {
	for finder, damage := range map[string]int{"Bron": 12 + 3 + 1 - 12, "Tam": (12 + 2 - 1 - 12) / 2} {
		c := muster(t)
		c.begin("the-deserted-village", "1", "1", "Mira", "1")
		c.Try("clue", finder, "1", "20")
		c.strike(finder, "shadow-knight", damage)
	}
}

func TestASurvivorFightsAtThePrintedBonus(t *testing.T) {
	c := muster(t)
	c.begin("the-deserted-village", "1", "1", "Mira", "1")
	c.Try("clue", "Mira", "4")
	c.strike("Survivor", "wolf", 12-10)
}

func TestTheBoneBladeHelpsOnlyAgainstSkeletonsAndZombies(t *testing.T) {
	c := muster(t)
	inTheSwamp(c)
	c.Try("clue", "Mira", "20", "20", "Mira")
	c.strike("Mira", "swamp-zombie", 12+2+1-12)
	c.strike("Mira", "ghoul", 12+2-10)
}

func TestTheTowersSwordHasTwoUsesAndItsBeerHealsTwo(t *testing.T) {
	c := inTheTower(t, "red-3")
	c.Try("clue", "Mira", "7", "Armoury 4+=4", "Mira")
	c.Try("clue", "Tam", "20", "Tam")
	c.Do(play.Use{Hero: "Mira", What: "magic-sword"})
	c.strike("Mira", "shadow-knight", 12+2+1-12)
	c.want(c.hero("Mira").Item("magic-sword").Spent == 1, "one use of two is spent")

	c.Do(table.ChangeHealth{Figure: "Tam", By: -5}, table.SetStatus{Figure: "Tam", Status: "poisoned"})
	c.Do(play.Use{Hero: "Tam", What: "golden-beer"})
	c.wantHealth("Tam", 7)
	c.want(!c.Figure("Tam").Has("poisoned"), "a healing potion ends poison")
}

func TestTheBookOfAstronomyHelpsItsBearerNavigate(t *testing.T) {
	c := inTheTower(t, "red-3")
	c.Try("clue", "Tam", "18", "Tam")
	c.wantStat("Tam", "navigation", 1)
}
