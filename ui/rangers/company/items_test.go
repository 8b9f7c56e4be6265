package company_test

import (
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/persistence/shelftest"
)

func TestItemMovesInTwoClicksAndKeepsItsCharges(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "archer", Name: "Tam"}, give("Mira", "sunfire-pendant"))
	s.Tap("Items", "Sunfire Pendant", "Correct the uses", "Uses -", "Keep")
	s.Tap("Sunfire Pendant", "The store", "Sunfire Pendant", "Tam")
	shelftest.Same(t, "the charges spent", s.hero("Tam").Item("sunfire-pendant").Spent, 1)
	s.Sees("3/6", "1/2")
}

func TestFigureThatCannotTakeAnItemSaysWhy(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "hound"}, camp.Recruit{Type: "guardsman"})
	s.Tap("Items", "Shield")
	s.Sees("Hound is an animal", "cannot carry both Two-Handed Weapon and Shield")
}

func TestHerbsShowTheirPouch(t *testing.T) {
	s := sit(t, ranger("Mira"), give("Mira", "herb-pouch"), give("Mira", "nightnock"), give("Mira", "anthalas"))
	s.Tap("Items")
	s.Sees("in Herb Pouch Nightnock", "in Herb Pouch Anthalas", "4/6")
}

func TestBasicEquipmentIsDrawnAndDiscarded(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Items", "Add to Mira", "Heavy Armour")
	shelftest.Same(t, "Armour", s.value("Mira", catalog.Armour), 13)
	s.Tap("Shield", "Discard")
	shelftest.Same(t, "Armour", s.value("Mira", catalog.Armour), 12)
}

func TestPotionOfRestorationTakesTheInjuryAndItsPenalty(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Amend{Hero: "Mira", Injury: "crushed-arm"}, give(company.StoreID, "potion-of-restoration"))
	s.Sees("+3/+2")
	s.Tap("Drink the Potion of Restoration", "Crushed Arm")
	s.SeesNo("+3/+2", "Crushed Arm", "Drink the")
	shelftest.Same(t, "the store", len(s.session().Company.Store), 0)
}
