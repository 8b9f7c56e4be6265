package company_test

import (
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

// bereaved has Old Tom die beside Mira, leaving Tam with a fate stone and Bors with a tool kit and a rope.
func bereaved(t *testing.T, then ...campaign.Command) *sitting {
	t.Helper()
	s := sit(t, veteran("Mira"), veteran("Old Tom"),
		camp.Recruit{Ranger: "Old Tom", Type: "archer", Name: "Tam", Option: "bow", Skill: "swim"},
		camp.Recruit{Ranger: "Old Tom", Type: "recruit", Name: "Bors", Skill: "swim"},
		give("Tam", "fate-stone"), give("Bors", "tool-kit"), give("Bors", "rope"),
		play.Record{GameChoice: play.GameChoice{Title: "Skirmish"}, Downed: []string{"Old Tom"}})
	shelftest.Do(t, s.host.Ledger, table.Answer{Frame: s.host.View().Prompt().Frame, Dice: []int{1}})
	s.answerPrompts()
	shelftest.Do(t, s.host.Ledger, then...)
	s.visit(screen.ItemBand)
	return s
}

func TestFindsAreHandedOverBeforeTheHeirsCompanionIsChosen(t *testing.T) {
	s := bereaved(t, ranger("Wren"))
	s.Tap("Wren", "Tam")
	s.Sees("Tool Kit", "Carried by Bors", "goes with its bearer")
	s.SeesNo("Carried by Tam", "Rope")
	s.Shot("hand-over")
	s.Tap("Tool Kit", "Mira")
	s.Sees("Nothing is left to hand over.")
	s.Tap("Let the others go")
	shelftest.Same(t, "Mira has the tool kit", s.hero("Mira").Item("tool-kit") != nil, true)
	shelftest.Same(t, "Tam has the fate stone", s.hero("Tam").Item("fate-stone") != nil, true)
	shelftest.Same(t, "Tam's ranger", s.hero("Tam").Ranger, s.hero("Wren").ID)
	s.SeesNo("Those who followed")
}

func TestTheNextStepLeadsAnHeirToTheOldCompanions(t *testing.T) {
	s := bereaved(t, ranger("Wren"))
	s.Tap("Items")
	s.Sees("Take on an old companion")
	s.visit(screen.RouteTo(s.host.View().Rangers().Guide.NextStep()).Item)
	s.Sees("One may follow Wren")
	s.SeesNo("Take on an old companion", "Recruit companions")
	s.Tap("Let them all go", "Let them all go")
	s.Sees("Recruit companions")
}

func TestNobodyWithdrawsIfTheHandOverIsCancelled(t *testing.T) {
	s := bereaved(t)
	s.Tap("Let them all go")
	s.Sees("Carried by Tam", "Carried by Bors")
	s.Tap("Fate Stone", "The store", "Cancel")
	s.Sees("Those who followed Old Tom")
	shelftest.Same(t, "the store", len(s.session().Company.Store), 1)
}

func TestLeaderlessCompanionsAreAmongTheItems(t *testing.T) {
	s := bereaved(t)
	s.Tap("Items", "Fate Stone", "Mira")
	s.Sees("WITHOUT A RANGER", "Bors")
	s.Shot("leaderless")
	shelftest.Same(t, "Mira has the fate stone", s.hero("Mira").Item("fate-stone") != nil, true)
}

func TestRetiringRangerHandsOverOneFindAndStoresTheOther(t *testing.T) {
	s := sit(t, veteran("Old Tom"), ranger("Mira"), give("Old Tom", "fate-stone"), give("Old Tom", "tool-kit"))
	s.Tap("More", "Retire")
	s.Sees("Whatever is left goes to the store.")
	s.Tap("Fate Stone", "Mira", "Retire")
	shelftest.Same(t, "Mira has the fate stone", s.hero("Mira").Item("fate-stone") != nil, true)
	shelftest.Same(t, "the store", s.session().Company.Store[0].Def, "tool-kit")
}

func TestDismissingANewRangerOffersTheWholeBandsFinds(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "archer", Name: "Tam"}, camp.SendToReserve{Hero: "Tam"}, give("Tam", "tool-kit"), give("Mira", "fate-stone"))
	s.Tap("More", "Dismiss")
	s.Sees("Carried by Mira", "Carried by Tam")
	s.Tap("Dismiss")
	shelftest.Same(t, "the store", len(s.session().Company.Store), 2)
}
