package rangers_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/table"
)

func with(weapon string, attack play.Attack) play.Attack {
	attack.Weapon = weapon
	return attack
}

func TestElementalStrikeNeedsItsOwnWeaponInHandAndWorksOnceOnABlow(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "hand-weapon-elemental-strike")
	n.face("ogre")
	n.attack(with("hand-weapon", fight("Mira", "ogre-1")), 12, 1) // 14 - 12
	n.wantIdle()
	n.attack(fight("Mira", "ogre-1"), 12, 1)
	n.Answer("Hand Weapon, Elemental")
	n.wantHealth("ogre-1", 14-2-(2+5))
}

func TestAWokenWeaponDoesNothingForAnother(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "hand-weapon-magic", "two-handed-weapon")
	n.face("shadow-knight")
	n.Do(play.Use{Hero: "Mira", What: "hand-weapon-magic"})
	n.attack(with("two-handed-weapon", fight("Mira", "shadow-knight-1")), 15, 1) // 17 + 2 - 12, halved
	n.wantHealth("shadow-knight-1", 14-3)
}

func TestACompanionsMagicWeaponLastsTheGameOfItsFinalUse(t *testing.T) {
	n := newParty(t)
	n.Do(camp.Recruit{Type: "recruit", Name: "Pip"}, camp.AddItem{To: "Pip", PaperItem: company.PaperItem{Item: "hand-weapon-magic", Left: 1}})
	n.face("shadow-knight")
	n.Do(play.Use{Hero: "Pip", What: "hand-weapon-magic"})
	n.attack(fight("Pip", "shadow-knight-1"), 15, 1) // 15 + 2 + 1 - 12
	n.wantHealth("shadow-knight-1", 14-6)
}

func TestAThrownKnifeIsNoWeapon(t *testing.T) {
	n := newParty(t)
	n.Do(camp.DropItem{From: "Mira", Item: "hand-weapon"})
	n.give("Mira", "throwing-knife")
	n.face("ogre")
	n.attack(with("throwing-knife", shot("Mira", "ogre-1")), 1, 20)
	weighed, _ := n.Rangers().Play.Attacks.Weigh(fight("Mira", "ogre-1"))
	is(t, "her weapon", weighed.Matchup.Attacker.Weapon, "Unarmed")
}

func TestAMagicArrowCannotBeThrown(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "throwing-knife", "lorenthian-arrow")
	n.face("ogre")
	throw := with("throwing-knife", shot("Mira", "ogre-1"))
	throw.Ammo = "lorenthian-arrow"
	n.Refused(throw, "needs a bow")
}

func TestNobodyLosesATieSoNothingSoftensIt(t *testing.T) {
	n := newParty(t, "roll-with-the-punch")
	n.give("Mira", "shield-blocking")
	n.face("gnoll-fighter")
	n.attack(fight("Mira", "gnoll-fighter-1"), 14, 14)
	n.wantIdle()
	n.wantHealth("Mira", 18-(16-12))
}

func TestASpellIsTheOneAbilityOfItsActivation(t *testing.T) {
	n := newParty(t, "magic-bolt", "deadly-shot")
	n.face("gnoll-fighter")
	n.Do(play.Use{Hero: "Mira", What: "magic-bolt"})
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{18, 20}})
	n.wantIdle()
}

func TestHandOfFateIsOfferedForAWinThatDoesNoHarm(t *testing.T) {
	n := newParty(t, "hand-of-fate")
	n.face("gnoll-fighter")
	n.attack(fight("gnoll-fighter-1", "Mira"), 2, 5)
	n.Answer("hand-of-fate", "15")
	n.wantHealth("gnoll-fighter-1", 10-(17-11))
}

func TestAMagicBowReadsAsTheHouseRuleHasIt(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "bow-magic")
	for _, rule := range []struct {
		on   bool
		want string
	}{{true, "+1 Shoot"}, {false, "+1 Fight"}} {
		n.Do(camp.SetHouseRules{"magic_bows_shoot": ruleset.Switch(rule.on)})
		text := n.Rangers().Sheets.Hero(n.hero("Mira")).Items[4].Text
		is(t, text+" has "+rule.want, strings.Contains(text, rule.want), true)
	}
}

func TestSwampZombiesNeverRollToSwim(t *testing.T) {
	n := newParty(t)
	n.face("swamp-zombie")
	n.Do(play.Feat{Figure: "swamp-zombie-1", Kind: play.FeatSwim})
	n.wantIdle()
}
