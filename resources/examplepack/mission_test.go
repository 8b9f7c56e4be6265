package examplepack_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	. "rangerbook/persistence/shelftest"
)

func TestAMissionScalesRecruitmentForItselfAlone(t *testing.T) {
	p := start(t, mira())
	knight := camp.Recruit{Type: "knight", Skill: "swim"}
	p.Do(knight, knight)
	p.Refused(knight, "has 30 left")
	p.Do(camp.RecruitFor{Mission: mill}, knight)
	Same(t, "the sum", p.budget("Mira").Arithmetic, "base 100, then 120% for The Miller's Bell")
	p.Refused(play.Begin{GameChoice: scenario("the-deserted-village")}, "cost 105 recruitment points, and there are only 100.")
	p.Refused(onPaper(0), "there are only 100.")
	says(t, rules(p.Rangers().Guide.Brief(p.Game.Library.Scenarios["withy-ford"]).Rules), "120% of the usual total")
	p.Do(play.Record{GameChoice: scenario("withy-ford")})
	p.Settle()
	Same(t, "the total on the mission", p.budget("Mira").Total, 120)
	p.Refused(camp.RecruitFor{}, "fixed until the mission is over")
	p.Do(command(`{"do":"abandon-mission"}`))
	Same(t, "the total afterwards", p.budget("Mira").Total, 100)
}

func TestALeanMissionRefusesAFullBandUnasked(t *testing.T) {
	p := startWith(t, "part_of = 'the-millers-bell'\nruleset.recruitment = { percent = 50, one = { companions = 1 } }", mira())
	p.Do(camp.Recruit{Type: "archer"}, camp.Recruit{Type: "archer"})
	p.Refused(play.Begin{GameChoice: scenario("withy-ford")}, "may take only 1 for The Miller's Bell")
}

func TestTheHighestLevelChoosesTheCard(t *testing.T) {
	for level, eels := range map[int]int{4: 4, 5: 5} {
		p := start(t, mira(), warden())
		p.Do(camp.SetCounts{Hero: "Sedge", Level: &level}, play.Begin{GameChoice: scenario("withy-ford")})
		p.Settle()
		p.EndTurn()
		p.EndTurn()
		Same(t, "cards in the deck", len(p.Runner().Prompt().Options), 3)
		p.Answer("red-ace")
		p.Settle()
		Same(t, "eels", len(p.Rangers().Roster.Figures.ActivationOrder()), eels)
	}
}

func TestAMissionsTreasureReplacesTheBooksAndCanLeadBackToIt(t *testing.T) {
	p := start(t, mira())
	p.Do(play.Record{GameChoice: scenario("the-wheel-pit"), Tokens: counts{"Mira": 1}})
	p.Answer("Out of the Mud=20", "Treasure=7")
	Same(t, "the next table", p.Runner().Prompt().Title, "Herbs and Potions")
	p.Settle()
	game := onPaper(0)
	game.Tokens = counts{"Mira": 1}
	p.Do(game)
	Same(t, "the table once the mission is over", p.Runner().Prompt().Title, "Treasure")
}

func TestTheMillerTeachesWhoeverCanLearn(t *testing.T) {
	for hero, spells := range map[string]string{"Mira": "passing-bell", "Sedge": ""} {
		p := start(t, mira(), warden())
		p.Do(play.Begin{GameChoice: scenario("the-wheel-pit")})
		p.Settle()
		p.Try("name", hero, "20")
		Same(t, hero+"'s spells", strings.Join(p.hero(hero).Spells, " "), spells)
		Same(t, "told why not", p.Told("Sedge cannot learn Passing Bell. Fen Warden rules out Passing Bell."), spells == "")
	}
}

func TestASpellIsTaughtOnPaperAndCanThenBeTakenAgain(t *testing.T) {
	p := start(t, mira())
	offered := func() bool {
		for _, c := range p.Rangers().Roster.Advancement(p.hero("Mira").Hero).PowerChoices() {
			if c.ID == "passing-bell" {
				return c.Why == ""
			}
		}
		return false
	}
	Same(t, "offered before", offered(), false)
	p.Do(play.Record{GameChoice: scenario("the-wheel-pit"), Notes: []int{1}})
	p.Settle()
	Same(t, "offered afterwards", offered(), true)
}

func TestTheMissionRecruitedForIsTheNextThingToDo(t *testing.T) {
	p := start(t, mira())
	p.Do(camp.RecruitFor{Mission: mill}, camp.Recruit{Type: "knight", Skill: "swim"})
	Same(t, "the next step", p.Rangers().Guide.NextStep().Label, "Play Withy Ford")
	p.Do(camp.RecruitFor{})
	Same(t, "for any other mission", p.Rangers().Guide.NextStep().Label, "Play The Deserted Village")
}
