package rangers_test

import (
	"testing"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/table"
)

func (n party) byHand() {
	n.t.Helper()
	n.Do(table.Answer{Frame: n.Runner().Prompt().Frame, ByHand: true})
}

func TestAFindResolvedByHandIsKept(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{Tokens: tallies{"Mira": 1}}, "Treasure=17", "Magic Items=20")
	n.byHand()
	n.wantIdle()
	is(t, "whether Mira has the Fate Stone", n.hero("Mira").Item("fate-stone") != nil, true)
}

func TestALevelWhoseBonusIsSkippedIsNotPaidFor(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{XP: 120}, "level 1=buy")
	n.byHand()
	n.Answer("level 1=done")
	is(t, "level", n.hero("Mira").Level, 0)
	is(t, "XP", n.hero("Mira").XP, 120)
}

func TestASurvivalRollResolvedByHandCanStillKill(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{Downed: []string{"Tam"}})
	n.byHand()
	n.Answer("What became of Tam=Dead")
	is(t, "Tam", n.hero("Tam").Standing, company.Dead)
}

func TestATestResolvedByHandStillHasItsOutcome(t *testing.T) {
	n := newParty(t)
	n.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-last-stand", Anyway: true}})
	n.Answer("Mira")
	n.byHand()
	n.Answer("Leadership 12+=Passed")
	is(t, "the knight's Armour", n.Rangers().Roster.Figures.Value(n.Figure("Lorenthian Knight"), catalog.Armour).Effective(), 13)
}

func TestTheLorenthiansJoinEvenIfNobodyIsChosenToRallyThem(t *testing.T) {
	n := newParty(t)
	n.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-last-stand", Anyway: true}})
	n.byHand()
	is(t, "the heroes", len(n.Runner().Query().Matching(nil, scenario.Context{})), 2+7)
}

func TestAFightResolvedByHandIsForgotten(t *testing.T) {
	n := newParty(t)
	n.face("wolf")
	n.Do(fight("Mira", "wolf-1"))
	n.byHand()
	is(t, "the exchange", n.Rangers().Company.Career.Current.Attack, nil)
}
