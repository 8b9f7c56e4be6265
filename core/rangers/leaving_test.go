package rangers_test

import (
	"testing"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
)

func TestWhatIsLostWithTheDeadIsNamed(t *testing.T) {
	for _, name := range []string{"Mira", "Tam"} {
		n := newParty(t)
		n.give(name, "tool-kit", "rope")
		n.record(downed(name), "1")
		is(t, name+"'s loss is told", n.Told("Lost with "+name+": Tool Kit."), true)
		is(t, name+"'s items", len(n.hero(name).Items), 0)
	}
}

func TestWhatAWithdrawingCompanionTakesIsNamed(t *testing.T) {
	n := newParty(t)
	n.Do(camp.Recruit{Type: "knight", Name: "Bors", Skill: "swim"})
	n.give("Tam", "fate-stone")
	n.give("Bors", "tool-kit")
	n.record(downed("Mira"), "1")
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Wren"}}, camp.Inherit{Companion: "Tam"})
	is(t, "Bors's find is told", n.Told("Bors leaves with Tool Kit."), true)
	is(t, "the heir's companion keeps his", n.hero("Tam").Item("fate-stone") != nil, true)
}

// guest adds a soldier who carries a thing that is lent for one mission.
func (n party) guest(stay string) {
	n.t.Helper()
	r := n.Rangers()
	h, err := r.Roster.AddGuest(n.hero("Mira"), "man-at-arms", "Wat", stay)
	if err != nil {
		n.t.Fatal(err)
	}
	h.Items = append(h.Items, r.Company.NewItem("holy-text"))
}

func TestAGuestPassesOnWhatTheMissionStillNeeds(t *testing.T) {
	n := newParty(t)
	n.guest(company.ForScenario)
	n.record(play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	is(t, "the question", n.Runner().Prompt().Title, "Who carries Holy Text?")
}

func TestAGuestHandsBackWhatWasLentWhenTheMissionEnds(t *testing.T) {
	n := newParty(t)
	n.guest(company.ForMission)
	n.give("Wat", "tool-kit")
	n.record(play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	n.Do(aftermath.AbandonMission{})
	is(t, "the loan is told", n.Told("Holy Text is handed back."), true)
	is(t, "the question", n.Runner().Prompt().Title, "Who carries Tool Kit?")
}

// The book secures a token with whoever holds it at the end, whatever becomes of his ranger.
func TestADeadRangersTreasureIsRolledByAnother(t *testing.T) {
	n := newParty(t)
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Osk"}})
	n.record(play.Record{Downed: []string{"Mira"}, Tokens: tallies{"Tam": 1}}, "1", "1", "Osk")
	is(t, "the hand-over is told", n.Told("Mira's band brings its treasure token to Osk."), true)
	is(t, "the gold's XP", n.hero("Osk").XP, 10)

	n = newParty(t)
	n.record(play.Record{Downed: []string{"Mira"}, Tokens: tallies{"Tam": 1}}, "1")
	is(t, "with no ranger left, the loss is told", n.Told("No ranger is left to open the treasure"), true)
}

func TestAfterADeathInCoOpTheNextStepIsTheHeir(t *testing.T) {
	n := newParty(t)
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Osk"}})
	n.record(downed("Mira"), "1")
	is(t, "the next step", n.Rangers().Guide.NextStep().Label, "Build an heir")
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Wren"}})
	is(t, "once she is built", n.Rangers().Guide.NextStep().Label, "Take on an old companion")
	n.Do(camp.Disband{Ranger: "Mira"})
	is(t, "once the old band has gone", n.Rangers().Guide.NextStep().Label, "Recruit companions")

	n = newParty(t)
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Osk"}})
	n.record(downed("Mira"), "1")
	n.Do(camp.Disband{Ranger: "Mira"})
	is(t, "with the band let go", n.Rangers().Guide.NextStep().Label, "Play The Deserted Village")
}

// Enchanted Lockpicks have five uses (p. 86).
func TestAFindThatIsOfferedRoundSaysHowOftenItWorks(t *testing.T) {
	for spent, want := range map[int]string{0: " 5 uses.", 4: " 1 use left."} {
		n := newParty(t)
		n.guest(company.ForScenario)
		n.give("Wat", "enchanted-lockpicks")
		n.hero("Wat").Item("enchanted-lockpicks").Spent = spent
		n.record(play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
		is(t, "the words", n.Runner().Prompt().Text, "+5 on one Pick Lock roll. Declare it first."+want)
	}
}
