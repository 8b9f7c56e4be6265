package rangers_test

import (
	"testing"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/table"
)

func played(id string) play.GameChoice { return play.GameChoice{Scenario: id, Anyway: true} }

func TestAHealthCorrectionReachesTheTable(t *testing.T) {
	n := newParty(t)
	n.face("wolf")
	n.Do(table.ChangeHealth{Figure: "Mira", By: -4}, camp.Correct{Hero: "Mira", To: "health", By: 2})
	n.wantHealth("Mira", 20-4)
	n.Do(camp.RemoveCorrection{Hero: "Mira", To: "health"}, camp.Amend{Hero: "Mira", Injury: "never-quite-as-strong"})
	is(t, "her maximum", n.Figure("Mira").Max, 17)
}

func TestTheSheetShowsTheGameInHand(t *testing.T) {
	n := newParty(t, "dash")
	n.face("wolf")
	n.Do(table.ChangeHealth{Figure: "Mira", By: -4}, play.Use{Hero: "Mira", What: "dash"})
	card := n.Rangers().Sheets.Hero(n.hero("Mira"))
	is(t, "Health", card.Health, 14)
	is(t, "uses of Dash", card.Abilities[0].Spent, 1)
}

func TestABlindedRangersFindsComeHome(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "tool-kit")
	n.Do(camp.Amend{Hero: "Mira", Injury: "lost-eye"})
	n.record(play.Record{GameChoice: played("the-deserted-village"), Downed: []string{"Mira"}}, "survive=3", "injury=20")
	n.wantIdle()
	is(t, "the store", len(n.Rangers().Company.Store), 1)
}

func TestAFallenRangersCompanionsCanHandOverTheirItemsAndHisGuestsGoOn(t *testing.T) {
	n := newParty(t)
	n.give("Tam", "tool-kit")
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Oren", Stats: []string{"will"}}},
		camp.SetHouseRules{"mission_survives_death": ruleset.On})
	n.record(play.Record{GameChoice: played("the-bridge-guards"), Objectives: tallies{"soldier": 1}, Downed: []string{"Mira"}},
		"Who leads=Mira", "survive=1")
	n.Do(camp.MoveItem{From: "Tam", Item: "tool-kit", To: "Oren"})
	n.wantStart("Soldier of Tor Varden", 12)
	is(t, "the party", len(n.Rangers().Play.Setup.Muster()), 2)
}

func TestTheBeatenDogIsRememberedInAScenarioOfYourOwn(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{GameChoice: played("tor-varden-the-lower-level"), Objectives: tallies{"dog": 1}})
	n.Do(aftermath.AbandonMission{}, camp.Recruit{Type: "hound", Name: "Rex"})
	n.face("wolf")
	is(t, "Rex's Will", n.Rangers().Roster.Member(n.hero("Rex")).Value(catalog.Will).Effective(), -2+1)
}

func TestGivingUpComesFirstOnlyAfterAWipeOutOnTheLowerLevel(t *testing.T) {
	for id, want := range map[string]string{"tor-varden-the-lower-level": "It ends here", "the-bridge-guards": "It goes on"} {
		n := newParty(t)
		n.record(play.Record{GameChoice: played(id), Downed: []string{"Mira", "Tam"}}, "20", "20")
		is(t, "the first choice after "+id, n.Runner().Prompt().Options[0].Label, want)
	}
}

func TestAGuestWhoGuardsThePrisonersEarnsNoPoint(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{GameChoice: played("the-bridge-guards"), Objectives: tallies{"soldier": 1}})
	n.record(play.Record{GameChoice: played("tor-varden-the-lower-level"), Objectives: tallies{"guard": 1}}, "Who guards=Soldier")
	is(t, "his points", n.hero("Soldier of Tor Varden").Progress, 0)
}

func TestLorenthiansDownedOnPaperMakeNoSurvivalRoll(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{GameChoice: played("the-last-stand"), Objectives: tallies{"lorenthian": 1}},
		"Fight your way back", "He lives, a knight", "0", "0")
	n.record(play.Record{GameChoice: played("swampland"), Downed: []string{"Lorenthian Knight"}})
	n.wantIdle()
	is(t, "the party", len(n.Rangers().Play.Setup.Muster()), 2)
}

func TestAFateStoneRerollsAnInjury(t *testing.T) {
	n := newParty(t)
	n.give("Tam", "fate-stone")
	n.record(play.Record{Downed: []string{"Tam"}}, "survive=3", "Keep", "injury=6", "Fate Stone", "injury=1")
	is(t, "Tam's Move", n.Rangers().Roster.Member(n.hero("Tam")).Value(catalog.Move).Effective(), 5.5)
	is(t, "his injuries and items", len(n.hero("Tam").Injuries)+len(n.hero("Tam").Items), 1)
}

func TestASpellShieldPendantCancelsTheShamansCurseAfterTheRoll(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "spell-shield-pendant")
	n.Do(play.Begin{GameChoice: played("tor-varden-the-lower-level")})
	n.Answer("Mira", "Stealth=2", "red-4", "Mira: Will=2", "Spell-shield", "Tam: Will=2")
	is(t, "Mira's Fight", n.Rangers().Roster.Member(n.hero("Mira")).Value(catalog.Fight).Effective(), 2)
	is(t, "Tam's", n.Rangers().Roster.Member(n.hero("Tam")).Value(catalog.Fight).Effective(), 0)
}
