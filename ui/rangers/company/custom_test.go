package company_test

import (
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
)

func TestCustomItemChangesItsBearerAndCannotThenBeDeleted(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New item")
	s.Type("Leaden Crown")
	s.Fill(2, "2")
	s.taps("Add a modifier", "Will")
	s.Fill(0, "-3")
	s.Shot("custom-modifier")
	s.taps("Add", "Keep", "Items", "Add to Mira", "Magic", "Leaden Crown")
	s.Sees("2 slots", "5/6")
	expect(t, "Will", s.value("Mira", catalog.Will), 1)
	s.taps("Beyond the book", "Leaden Crown", "Delete")
	s.Sees("Mira still depends on it.")
}

func TestCustomCompanionIsForHire(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New companion")
	s.Type("Pikeman")
	s.Fill(3, "3")  // Fight
	s.Fill(8, "25") // the cost
	s.Tap("Staff")
	s.Shot("custom-companion")
	s.taps("Keep", "Recruit", "Pikeman", "Hire for 25 RP")
	s.Sees("75 left")
	expect(t, "Fight", s.value("Pikeman", catalog.Fight), 3)
}

func TestCustomCreatureIsEditedAndDeleted(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New creature")
	s.Type("Barrow Wight")
	s.taps("Undead", "Keep", "Barrow Wight")
	s.Fill(8, "7") // the XP
	s.Tap("Keep")
	wight := s.session().Company.Custom.Creatures[0]
	expect(t, "the XP", wight.XP, 7)
	expect(t, "undead", wight.Is(catalog.TagUndead), true)
	s.taps("Barrow Wight", "Delete")
	s.SeesNo("Barrow Wight")
}

func TestCustomSpellCannotTakeABookName(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New spell")
	s.Type("heal")
	s.Tap("Keep")
	s.Sees("is taken by another spell")
}

func TestCancelledEditChangesNothing(t *testing.T) {
	wight := catalog.Profile{About: catalog.About{Name: "Wight"}, Stats: map[string]float64{catalog.Health: 9}, Tags: []string{"undead", "large"}}
	s := sit(t, ranger("Mira"), camp.Define{Creature: &wight})
	s.taps("Beyond the book", "Wight", "Undead", "Cancel")
	expect(t, "undead", s.session().Company.Custom.Creatures[0].Is(catalog.TagUndead), true)
}
