package turn_test

import (
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/turn"
	"rangerbook/core/table"
)

const secondAbility = "one ability or spell"

func TestAFigureIsTickedByWhatItDoesUntilTheTurnEnds(t *testing.T) {
	p := newParty(t, "dash").face("ogre", "zombie")
	p.Do(play.Use{Hero: "Mira", What: "dash"}, play.Attack{Attacker: "Tam", Target: "Ogre 1", Shot: true, Dice: []int{2, 19}})
	p.fight("Zombie 1", "Wil", 5, 4)
	is(t, "ticked", p.ticked(), "Mira, Tam, Zombie 1")
	p.Do(table.Tick{Figure: "Una"}, table.Tick{Figure: "Tam", Off: true})
	is(t, "after two clicks", p.ticked(), "Mira, Una, Zombie 1")
	p.EndTurn()
	is(t, "in the next turn", p.ticked(), "")
}

func TestAFightInTheCreaturePhaseIsTheCreaturesWhoeverIsNamedFirst(t *testing.T) {
	p := newParty(t).face("ogre", "zombie")
	p.Do(table.NextPhase{})
	p.fight("Tam", "Ogre 1", 5, 3)
	is(t, "ticked", p.ticked(), "Ogre 1")
	is(t, "the next", p.walking(), "Zombie 1")
}

func TestTwoCompanionsJoinARangerAndOneIfHisJawIsSmashed(t *testing.T) {
	p := newParty(t).face()
	for _, step := range [][2]string{{"Mira", "2 companions"}, {"Tam", "2 companions"}, {"Una", "1 more companion"}} {
		is(t, "before "+step[0], p.table().Advice, step[1]+" within 3\" may act with Mira.")
		p.Do(table.Tick{Figure: step[0]})
	}
	is(t, "with two", p.table().Advice, "No more companions act with Mira.")
	p.Do(table.NextPhase{}, table.NextPhase{})
	is(t, "the companion phase", p.table().Advice, "Yet to act: Wil.")

	p = newParty(t)
	p.Do(camp.Amend{Hero: "Mira", Injury: "smashed-jaw"})
	is(t, "with a smashed jaw", p.face().table().Advice, "1 companion within 3\" may act with Mira.")
}

func TestOneAbilityLastsAWholeActivation(t *testing.T) {
	p := newParty(t, "dash", "parry", "halt-undead", "frenzied-attack").face("ghoul")
	p.Do(play.Use{Hero: "Mira", What: "dash"})
	p.Refused(play.Use{Hero: "Mira", What: "halt-undead"}, secondAbility)
	p.Refused(play.Attack{Attacker: "Mira", Target: "Ghoul 1", Powers: []string{"frenzied-attack"}, Dice: []int{8, 12}}, secondAbility)
	p.fight("Mira", "Ghoul 1", 8, 12)
	is(t, "the offer of a Parry in her own activation", p.Runner().Prompt(), nil)
	is(t, "her Health", p.Figure("Mira").Health, 15)
	p.fight("Ghoul 1", "Mira", 12, 8)
	p.Answer("parry")
	is(t, "after a Parry in the ghoul's", p.Figure("Mira").Health, 15)
}

func TestASecondAttackShowsThatAnotherActivationHasBegun(t *testing.T) {
	p := newParty(t, "parry", "frenzied-attack").face("ogre")
	p.Do(play.Attack{Attacker: "Mira", Target: "Ogre 1", Powers: []string{"frenzied-attack"}, Dice: []int{5, 1}})
	p.fight("Mira", "Ogre 1", 8, 12)
	p.Answer("parry")
	is(t, "her Health", p.Figure("Mira").Health, 18)
}

func TestThePlayerCanAllowAnotherAbility(t *testing.T) {
	p := newParty(t, "dash", "evade").face("ghoul")
	p.engage("Mira/Ghoul 1")
	p.Refused(turn.AllowAbility{Hero: "Mira"}, "no ability")
	p.Do(play.Use{Hero: "Mira", What: "dash"}, turn.AllowAbility{Hero: "Mira"}, play.Use{Hero: "Mira", What: "evade"})
	is(t, "the journal has it", p.Told("Mira may use another ability"), true)
	is(t, "her opponents after Evade", p.opponents("Mira"), "")
}

func TestAnAbilityInACreaturesActivationLeavesTheHeroHisOwn(t *testing.T) {
	p := newParty(t, "distraction", "blend-into-the-shadows", "dash").face("ghoul", "zombie")
	p.Do(play.Use{Hero: "Mira", What: "distraction"})
	is(t, "ticked", p.ticked(), "")
	p.Do(play.Use{Hero: "Mira", What: "dash"}, play.Use{Hero: "Mira", What: "blend-into-the-shadows"})

	p = newParty(t, "distraction", "blend-into-the-shadows").face("ghoul", "zombie")
	p.Do(table.NextPhase{}, play.Use{Hero: "Mira", What: "distraction"})
	p.Refused(play.Use{Hero: "Mira", What: "blend-into-the-shadows"}, secondAbility)
	p.press("Done")
	p.Do(play.Use{Hero: "Mira", What: "blend-into-the-shadows"})
	is(t, "ticked", p.ticked(), "Ghoul 1")
}

func TestACompanionWhoFallsInTheRangerPhaseHasStillJoinedIt(t *testing.T) {
	p := newParty(t).face("ogre")
	p.fight("Wil", "Ogre 1", 2, 19)
	is(t, "Wil's Health", p.Figure("Wil").Health, 0)
	is(t, "the advice", p.table().Advice, "1 more companion within 3\" may act with Mira.")
}

func TestAStunnedCompanionIsNotWaitedFor(t *testing.T) {
	p := newParty(t).face()
	p.Do(table.SetStatus{Figure: "Una", Status: "stunned"})
	p.EndTurn()
	p.Do(table.NextPhase{}, table.NextPhase{})
	is(t, "in the turn that she misses", p.table().Advice, "Yet to act: Tam, Wil.")
	p.EndTurn()
	p.Do(table.NextPhase{}, table.NextPhase{})
	is(t, "in the next", p.table().Advice, "Yet to act: Tam, Una, Wil.")
}
