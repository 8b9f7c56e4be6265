package edition_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
)

// joining is what the table says of the companions who may act with Mira, among so many rangers.
func joining(t *testing.T, rangers int, then func(party), injuries ...string) string {
	t.Helper()
	p := later(t, "call-to-action")
	for _, injury := range injuries {
		p.Do(camp.Amend{Hero: "Mira", Injury: injury})
	}
	for _, name := range []string{"Oren", "Pia", "Quin"}[:rangers-1] {
		p.Do(camp.CreateRanger{Build: catalog.Build{Name: name}})
	}
	then(p.face())
	return strings.TrimSuffix(p.View().Table().Advice, " act with Mira.")
}

func TestCompanionsInTheRangerPhaseGoByTheNumberOfPlayers(t *testing.T) {
	for rangers, want := range map[int][2]string{
		1: {"2 companions may", "1 companion may"}, 2: {"1 companion may", "1 companion may"},
		3: {"No more companions", "No more companions"}, 4: {"No more companions", "No more companions"},
	} {
		is(t, "whole", joining(t, rangers, func(party) {}), want[0])
		is(t, "with a smashed jaw", joining(t, rangers, func(party) {}, "smashed-jaw"), want[1])
	}
}

func TestCallToActionAddsOneCompanionForOneTurn(t *testing.T) {
	call := func(p party) { p.use("call-to-action") }
	is(t, "alone", joining(t, 1, call), "3 companions may")
	is(t, "among three", joining(t, 3, call), "1 companion may")
	is(t, "next turn", joining(t, 1, func(p party) { p.use("call-to-action").EndTurn() }), "2 companions may")
}

func TestEldritchRecallGivesBackOneSpell(t *testing.T) {
	p := later(t, "eldritch-recall", "glow").face()
	p.Refused(play.Use{Hero: "Mira", What: "eldritch-recall"}, "used nothing")
	p.use("glow", gnoll).EndTurn()
	p.use("eldritch-recall", "glow").EndTurn()
	p.use("glow", gnoll2).EndTurn()
	p.Refused(play.Use{Hero: "Mira", What: "glow"}, "already")
}

func TestEnhancedPowerKeepsTheBestOfThreeForEveryShot(t *testing.T) {
	p := later(t, "enhanced-power", "fireball").face().use("fireball", "enhanced-power", gnoll+", "+gnoll2, "4 15 7 2", "3 5 12 2")
	p.health(gnoll, 3)  // 18 against 11
	p.health(gnoll2, 6) // 15 against 11
}

func TestEnhancedPowerIsNotOfferedForASpellThatDoesNotShoot(t *testing.T) {
	later(t, "enhanced-power", "glow").face().use("glow").asks("Which enemy glows?")
}

func TestQuickCastAllowsTwoSpellsAndNoMore(t *testing.T) {
	p := later(t, "quick-cast", "glow", "armour", "light").face().use("quick-cast").use("glow", gnoll).use("armour", "Mira")
	p.stat("Mira", "armour", 12)
	p.Refused(play.Use{Hero: "Mira", What: "light"}, "one ability or spell")
	later(t, "glow", "armour").face().use("glow", gnoll).Refused(play.Use{Hero: "Mira", What: "armour"}, "one ability or spell")
}

func TestSplitCastTakesTwoTargetsAtFullStrength(t *testing.T) {
	p := later(t, "split-cast", "magic-bolt").face().use("magic-bolt", "split-cast", gnoll+", "+gnoll2, "10 2", "11 2")
	p.health(gnoll, 6)
	p.health(gnoll2, 5)
	is(t, "two points", later(t, "split-cast", "caltrops").face().use("caltrops", "split-cast").lasts("caltrops: 2"), true)
	later(t, "split-cast", "burning-light").face().use("burning-light").asks("Which undead")
}

func TestDistractionSteersARandomMoveOnlyInTheLaterEdition(t *testing.T) {
	for in, want := range map[string]bool{"first": false, "later": true} {
		is(t, in, strings.Contains(empty(t, in).article("ability/distraction").Text, "wander"), want)
	}
}
