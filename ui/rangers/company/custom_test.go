package company_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
)

// enters clicks a blank, types in it and presses Enter.
func (s *sitting) enters(blank, typed string) {
	s.t.Helper()
	s.Tap(blank)
	s.Type(typed)
	s.Press(fyne.KeyReturn)
}

func TestCustomItemChangesItsBearerAndCannotThenBeDeleted(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New item")
	s.Type("Leaden Crown")
	s.taps("Slots +", "A modifier")
	s.Shot("custom-chooser")
	s.Tap("Will")
	s.enters("The amount", "-3")
	s.Sees("-3 Will.")
	s.Shot("custom-item")
	s.taps("Keep", "Items", "Add to Mira", "Magic", "Leaden Crown")
	s.Sees("2 slots", "5/6")
	expect(t, "Will", s.value("Mira", catalog.Will), 1)
	s.taps("Beyond the book", "Leaden Crown", "Delete")
	s.Sees("Mira still depends on it.")
}

func TestCustomWeaponTellsAgainstOneKindOnceUnlocked(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New item")
	s.Type("Grave Iron")
	s.taps("A version of", "Hand Weapon", "Damage against a kind", "undead", "The amount +", "Hand to hand", "Damage +")
	s.enters("only when", "by moonlight")
	s.taps("Unlocked by a roll", "Will", "Read Runes", "for one game")
	s.Sees("+2 Damage against undead by moonlight.", "+1 damage hand to hand.", "Needs Read Runes 12+ to unlock for good")
	s.Shot("custom-weapon")
	s.Tap("Keep")
	expect(t, "the condition", s.session().Company.Custom.Items[0].Modifiers[0].When, "against-undead by-moonlight")
}

func TestAnItemImprovesWhatItsSpellDoes(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New item")
	for spell, rule := range map[string]string{"Heal": "+1 Healing casting heal", "Hold Creature": "+1 Target number casting hold", "Magic Bolt": "+1 Attacks casting magic bolt"} {
		s.enters("Improves a spell", spell)
		s.Sees(rule)
	}
}

func TestCustomCompanionIsForHire(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New companion")
	s.Type("Pikeman")
	s.enters("Fight", "3")
	s.enters("The cost", "25")
	s.taps("Gear", "Staff")
	s.enters("Abilities", "Brace")
	s.Shot("custom-companion")
	s.taps("Keep", "Recruit", "Pikeman", "Hire for 25 RP")
	s.Sees("75 left")
	expect(t, "Fight", s.value("Pikeman", catalog.Fight), 3)
	expect(t, "his ability", s.session().Catalog.Profile("custom-pikeman").Abilities[0], "custom-brace")
}

func TestCustomCreatureIsEditedAndDeleted(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New creature")
	s.Type("Barrow Wight")
	s.taps("A trait or tag", "Undead", "Horrific", "Half damage", "Keep", "Barrow Wight")
	s.enters("XP", "7")
	s.Sees("Horrific (TN8)", "Half Immune")
	s.Shot("custom-creature")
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

func TestBadNumberInABlankIsRefusedWhereItIsTyped(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New companion")
	s.enters("Fight", "2.5")
	s.Sees("Fight goes in whole numbers.")
}

func TestMisspeltImmunityIsRefused(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Beyond the book", "New trait")
	s.Type("Iron Gut")
	s.enters("An immunity", "posion")
	s.Tap("Keep")
	s.Sees(`Nothing can be immune to "posion"`)
	s.taps("posion", "poison", "Keep")
	expect(t, "the tag", s.session().Company.Custom.Traits[0].Tags[0], "immune-to-poisoned")
}

func TestCancelledEditChangesNothing(t *testing.T) {
	wight := catalog.Profile{About: catalog.About{Name: "Wight"}, Stats: map[string]float64{catalog.Health: 9}, Tags: []string{"undead", "large"}}
	s := sit(t, ranger("Mira"), camp.Define{Creature: &wight})
	s.taps("Beyond the book", "Wight", "Take out: Counts as Undead", "Health +", "Cancel")
	expect(t, "undead", s.session().Company.Custom.Creatures[0].Is(catalog.TagUndead), true)
	expect(t, "Health", s.session().Company.Custom.Creatures[0].Stats[catalog.Health], 9)
}
