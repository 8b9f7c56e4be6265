package rangers_test

import (
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/table"
)

func TestTheBooksSwimmingExample(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "shield")
	n.Do(camp.Correct{Hero: "Mira", To: "swim", By: 3, Reason: "lessons"})
	n.face()
	n.Do(play.Feat{Figure: "Mira", Kind: play.FeatSwim})
	n.roll(3) // 3 + 3 - 2 - 1 misses 5 by 2
	n.wantHealth("Mira", 18-2)
}

func TestAFallOfSevenInchesDoesTen(t *testing.T) {
	n := newParty(t)
	n.face()
	n.Do(play.Feat{Figure: "Mira", Kind: play.FeatFall, Inches: 3}, play.Feat{Figure: "Mira", Kind: play.FeatFall, Inches: 7})
	n.wantHealth("Mira", 18-10)
}

func TestAJumpIsLimitedByMoveAndHarderInRoughGround(t *testing.T) {
	n := newParty(t)
	n.face()
	n.Refused(play.Feat{Figure: "Mira", Kind: play.FeatJump, Inches: 5}, `4" at most`)
	n.Do(play.Feat{Figure: "Mira", Kind: play.FeatJump, Inches: 4, Rough: true})
	n.Answer("Acrobatics 10+=10")
	is(t, "a clean landing", n.Told("lands cleanly"), true)
}

func TestNaturalRollsDecideACheck(t *testing.T) {
	n := newParty(t, "focus")
	n.face("tortured-soul")
	n.Do(play.Feat{Figure: "Mira", Kind: play.FeatJump})
	n.roll(1, "focus")
	is(t, "a natural 1 misses", n.Told("drops"), true)
	is(t, "Will near the soul", n.Rangers().Roster.Member(n.hero("Tam")).Value(catalog.Will).Effective(), 1-2)
	n.Try("release-soul", "Tam", "20")
	is(t, "XP for the release", scenario.Total(n.Runner().Tally().Lines(), ""), 10)
	is(t, "the news", n.Told("Tortured Soul 1 is released: +10 XP"), true)
	is(t, "its line of XP", n.Runner().Tally().Lines()[0].Label, "Tortured Soul released")
	is(t, "its tile", n.View().Table().Removed[0].Fate(), "Released")
	_, slain := n.Runner().Tally().Cast()
	is(t, "foes slain", slain, 0)
	is(t, "Will afterwards", n.Rangers().Roster.Member(n.hero("Tam")).Value(catalog.Will).Effective(), 1)
}

func TestInnerStrengthIsOfferedOnlyWhereItWouldHelp(t *testing.T) {
	n := newParty(t, "inner-strength")
	n.face("terror-wing")
	nerve := play.Feat{Figure: "Mira", Kind: play.FeatNerve, Enemy: "terror-wing-1"}
	n.Do(nerve)
	n.roll(2) // 6, and 11 with it, against 12
	n.wantIdle()
	n.Do(nerve)
	n.Answer("3", "inner-strength")
	is(t, "passed", n.Told("masters the dread"), true)
}

func TestStrongHeartWanesWithEachWillRoll(t *testing.T) {
	n := newParty(t, "strong-heart")
	n.face("flesh-golem")
	n.Do(play.Use{Hero: "Mira", What: "strong-heart"})
	n.Answer("Tam")
	for bonus := 5; bonus >= 0; bonus-- {
		is(t, "Tam's Will", int(n.Rangers().Roster.Figures.Roll(n.Figure("Tam"), catalog.Will).Effective()), 1+bonus)
		n.Do(play.Feat{Figure: "Tam", Kind: play.FeatNerve, Enemy: "flesh-golem-1"})
		n.roll(10)
	}
}

func TestEachCopyOfASpellIsOneCastAndACordialGivesOneBack(t *testing.T) {
	n := newParty(t, "heal", "heal")
	n.give("Mira", "cordial-of-spellfire")
	n.face()
	n.Refused(play.Use{Hero: "Mira", What: "cordial-of-spellfire"}, "used nothing")
	n.Do(table.ChangeHealth{Figure: "Mira", By: -17})
	heal := func() {
		n.Do(play.Use{Hero: "Mira", What: "heal"})
		n.Answer("Mira")
		n.EndTurn()
	}
	heal()
	heal()
	n.Refused(play.Use{Hero: "Mira", What: "heal"}, "already")
	n.Do(play.Use{Hero: "Mira", What: "cordial-of-spellfire"})
	n.Answer("heal")
	heal()
	n.wantHealth("Mira", 1+15)
}

func TestDashLastsForTheTurn(t *testing.T) {
	n := newParty(t, "dash")
	n.face()
	n.Do(play.Use{Hero: "Mira", What: "dash"})
	is(t, "Move", n.Rangers().Roster.Member(n.hero("Mira")).Value(catalog.Move).String(), "6/8")
	n.EndTurn()
	is(t, "Move next turn", n.Rangers().Roster.Member(n.hero("Mira")).Value(catalog.Move).String(), "6")
}

func TestTemporaryHealthIsLostFirst(t *testing.T) {
	n := newParty(t)
	n.give("Tam", "haikwheat")
	n.face()
	n.Do(play.Use{Hero: "Tam", What: "haikwheat"}, table.ChangeHealth{Figure: "Tam", By: -3})
	n.wantHealth("Tam", 9)
	is(t, "the herb is gone", len(n.hero("Tam").Items), 0)
}
