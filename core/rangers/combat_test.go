package rangers_test

import (
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func fight(attacker, target string) play.Attack {
	return play.Attack{Attacker: attacker, Target: target}
}

func shot(attacker, target string) play.Attack {
	return play.Attack{Attacker: attacker, Target: target, Shot: true}
}

func TestTheBooksFightExample(t *testing.T) {
	n := newParty(t)
	n.face("gnoll-fighter")
	n.attack(fight("Mira", "gnoll-fighter-1"), 18, 8) // a score of 20 against 10, on Armour 11
	n.wantHealth("gnoll-fighter-1", 10-9)
	n.wantHealth("Mira", 18)
}

func TestATieHurtsBothInAFightAndMissesAtRange(t *testing.T) {
	n := newParty(t)
	n.face("gnoll-fighter")
	n.attack(shot("Mira", "gnoll-fighter-1"), 15, 14)
	n.wantHealth("gnoll-fighter-1", 10)
	n.attack(fight("Mira", "gnoll-fighter-1"), 13, 13)
	n.wantHealth("gnoll-fighter-1", 10-4)
	n.wantHealth("Mira", 18-4)
}

func TestOnlyHeroesScoreCriticalHits(t *testing.T) {
	n := newParty(t)
	n.face("terror-wing")
	n.Do(table.Contact{Figure: "terror-wing-1", With: "Mira"})
	n.attack(fight("Mira", "terror-wing-1"), 20, 20) // 22 against 25, and still hers: 22 + 5 - 14
	n.wantHealth("terror-wing-1", 16-13)
	n.attack(fight("terror-wing-1", "Mira"), 20, 2) // 25 - 11, with nothing extra
	n.wantHealth("Mira", 18-14)
}

func TestSupportCancelsOut(t *testing.T) {
	n := newParty(t)
	n.face("gnoll-fighter")
	attack := fight("Mira", "gnoll-fighter-1")
	attack.Support, attack.TargetSupport = 2, 1
	mira, gnoll, _ := n.odds(attack)
	is(t, "Mira's bonus", mira.Roll.Effective(), 2+2)
	is(t, "the gnoll's", gnoll.Roll.Effective(), 2)
}

func TestCoverHelpsTheTargetAndSizeHindersIt(t *testing.T) {
	n := newParty(t)
	n.face("ogre")
	attack := shot("Tam", "ogre-1")
	attack.Cover, attack.Terrain, attack.Hurried = combat.HeavyCover, 3, true
	_, ogre, _ := n.odds(attack)
	is(t, "the ogre's bonus", ogre.Roll.Effective(), 3+4+3+1-2)
}

func TestAShadowKnightHalvesAllButMagic(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "hand-weapon-magic")
	n.face("shadow-knight")
	n.attack(fight("Mira", "shadow-knight-1"), 15, 1) // 17 - 12, halved and rounded down
	n.wantHealth("shadow-knight-1", 14-2)
	n.Do(play.Use{Hero: "Mira", What: "hand-weapon-magic"})
	n.attack(fight("Mira", "shadow-knight-1"), 15, 1)
	n.wantHealth("shadow-knight-1", 12-6)
}

func TestArrowsBarelyScratchTheDarkrootAndItsVinesDieWithIt(t *testing.T) {
	n := newParty(t)
	n.face("darkroot-body", "darkroot-vine")
	n.attack(shot("Tam", "darkroot-body-1"), 20, 1)
	n.wantHealth("darkroot-body-1", 18-2)
	n.Put(sheet.Down, "darkroot-body-1")
	is(t, "the vine's place", n.Figure("darkroot-vine-1").Place, sheet.Gone)
	is(t, "XP", scenario.Total(n.Runner().Tally().Lines(), ""), 6)
}

func TestAWoundPoisonsAndOnlyFullHealthCuresIt(t *testing.T) {
	n := newParty(t)
	n.face("giant-spider")
	n.attack(fight("giant-spider-1", "Mira"), 11, 1) // wins, but 11 does not pierce Armour 11
	is(t, "poisoned without a wound", n.Figure("Mira").Has("poisoned"), false)
	n.attack(fight("giant-spider-1", "Mira"), 14, 1)
	n.Do(table.ChangeHealth{Figure: "Mira", By: 2})
	is(t, "poisoned while hurt", n.Figure("Mira").Has("poisoned"), true)
	n.Do(table.ChangeHealth{Figure: "Mira", By: 1})
	is(t, "poisoned at full Health", n.Figure("Mira").Has("poisoned"), false)
}

func TestDiseaseIsRolledOnPresentHealthAndStrikesNextGame(t *testing.T) {
	n := newParty(t)
	n.face("ghoul-rotter")
	n.attack(fight("ghoul-rotter-1", "Tam"), 14, 1) // 15 - 11 leaves Tam on 6
	n.Answer("Health 14+=7")
	n.Do(table.EndGame{})
	n.Answer("end", "go-on")
	n.wantStart("Tam", 10-3)
	n.face("ghoul-rotter")
	tam, _, _ := n.odds(fight("Tam", "ghoul-rotter-1"))
	is(t, "a diseased Fight roll", tam.Roll.Effective(), 2-1)
	n.attack(fight("ghoul-rotter-1", "Tam"), 12, 1)
	n.wantIdle() // already diseased, so no roll
	n.Do(table.EndGame{})
	n.Answer("end", "go-on")
	n.wantStart("Tam", 10)
}

func TestParryTurnsALostFightAndDealsNothing(t *testing.T) {
	n := newParty(t, "parry")
	n.face("gnoll-fighter")
	n.attack(fight("gnoll-fighter-1", "Mira"), 15, 8)
	n.Answer("parry")
	n.wantHealth("Mira", 18)
	n.wantHealth("gnoll-fighter-1", 10)
}

func TestRollWithThePunchHalvesRoundingUp(t *testing.T) {
	n := newParty(t, "roll-with-the-punch")
	n.face("gnoll-fighter")
	n.attack(fight("gnoll-fighter-1", "Mira"), 16, 1) // the book's 7, which becomes 4
	n.Answer("roll-with-the-punch")
	n.wantHealth("Mira", 18-4)
}

func TestOneAbilityAnActivation(t *testing.T) {
	n := newParty(t, "frenzied-attack", "powerful-blow")
	n.face("ogre")
	n.attack(fight("Mira", "ogre-1"), 10, 1, "frenzied-attack")
	n.wantIdle()
	n.wantHealth("ogre-1", 14-5)
	n.attack(fight("Mira", "ogre-1"), 11, 1)
	n.Answer("powerful-blow")
	n.wantHealth("ogre-1", 9-1-3)
}

func TestHandOfFateRollsOnlyTheHerosDieAgain(t *testing.T) {
	n := newParty(t, "hand-of-fate")
	n.face("gnoll-fighter")
	n.attack(fight("Mira", "gnoll-fighter-1"), 2, 12)
	n.Answer("hand-of-fate", "13")
	n.wantHealth("gnoll-fighter-1", 10-4)
}

func TestABlockingShieldTurnsOrdinaryAfterItsOneUse(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "shield-blocking")
	n.face("ogre")
	n.attack(fight("ogre-1", "Mira"), 19, 1)
	n.Answer("Shield")
	n.wantHealth("Mira", 18)
	is(t, "an ordinary shield", n.hero("Mira").Item("shield") != nil, true)
}

func TestAKnifeIsThrownOnceAGame(t *testing.T) {
	n := newParty(t)
	n.Do(camp.Recruit{Type: "rogue", Name: "Pip"})
	n.face("zombie")
	n.attack(shot("Pip", "zombie-1"), 15, 1)
	n.wantHealth("zombie-1", 6-(16-1-12))
	n.Refused(shot("Pip", "zombie-1"), "nothing left to shoot")
}

// The odds are checked against the book's rule written out afresh, over all 400 pairs of dice.
func TestOddsAgreeWithEveryPairOfDice(t *testing.T) {
	type creature struct {
		id                            string
		fight, damage, armour, health int
	}
	bestiary := []creature{{"zombie", 0, 0, 12, 6}, {"gnoll-sergeant", 3, 2, 11, 12}, {"skeletal-knight", 3, 0, 13, 1}, {"ghoul-fiend", 3, 0, 11, 14}}
	n := newParty(t)
	n.face("zombie", "gnoll-sergeant", "skeletal-knight", "ghoul-fiend")
	rapid.Check(t, func(r *rapid.T) {
		foe, support := rapid.SampledFrom(bestiary).Draw(r, "foe"), rapid.IntRange(0, 3).Draw(r, "support")
		var wins, wounds, kills, hurt int
		for pair := range 400 {
			mine, its, bonus := pair/20+1+2+2*support, pair%20+1+foe.fight, 0
			if pair/20+1 == 20 {
				its, bonus = 0, 5
			}
			count := func(n *int, hit bool) {
				if hit {
					*n++
				}
			}
			count(&wins, mine >= its)
			count(&wounds, mine >= its && mine+bonus > foe.armour)
			count(&kills, mine >= its && mine+bonus-foe.armour >= foe.health)
			count(&hurt, its >= mine && its+foe.damage > 11)
		}
		attack := fight("Mira", foe.id+"-1")
		attack.Support = support
		mira, enemy, err := n.odds(attack)
		got := [...]int{mira.Win.Hits, mira.Wound.Hits, mira.Kill.Hits, enemy.Wound.Hits, mira.Win.Of}
		if want := [...]int{wins, wounds, kills, hurt, 400}; err != nil || got != want {
			r.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func BenchmarkOdds(b *testing.B) {
	n := newParty(b)
	n.face("shadow-knight")
	for b.Loop() {
		if _, _, err := n.odds(fight("Mira", "shadow-knight-1")); err != nil {
			b.Fatal(err)
		}
	}
}

func TestABowWithNoQuiverShootsOnlyMagicArrows(t *testing.T) {
	n := newParty(t)
	n.Do(camp.DropItem{From: "Mira", Item: "quiver"})
	n.give("Mira", "lorenthian-arrow")
	n.face("zombie")
	attack := shot("Mira", "zombie-1")
	n.Refused(attack, "only magic ammunition")
	attack.Ammo = "lorenthian-arrow"
	n.attack(attack, 10, 1) // 10 + 1 + 3 - 12
	n.wantHealth("zombie-1", 6-2)
}

// odds is both sides' prospects in an attack, or why it cannot be made.
func (n party) odds(attack play.Attack) (attacker, target combat.Prospects, err error) {
	weighed, err := n.Rangers().Play.Attacks.Weigh(attack)
	attacker, target = weighed.Matchup.Odds()
	return attacker, target, err
}
