package company_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/persistence/shelftest"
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
	s.Tap("Beyond the book", "New item")
	s.Type("Leaden Crown")
	s.Tap("Slots +", "A modifier")
	s.Shot("custom-chooser")
	s.Tap("Will")
	s.enters("The amount", "-3")
	s.Sees("-3 Will.")
	s.Shot("custom-item")
	s.Tap("Keep", "Items", "Add to Mira", "Magic", "Leaden Crown")
	s.Sees("2 slots", "5/6")
	shelftest.Same(t, "Will", s.value("Mira", catalog.Will), 1)
	s.Tap("Beyond the book", "Leaden Crown", "Delete")
	s.Sees("Mira still depends on it.")
}

func TestCustomWeaponTellsAgainstOneKindOnceUnlocked(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New item")
	s.Type("Grave Iron")
	s.Tap("A version of", "Hand Weapon", "Damage against a kind", "undead", "The amount +", "Hand to hand", "Damage +")
	s.enters("only when", "by moonlight")
	s.Tap("Unlocked by a roll", "Will", "Read Runes", "for one game")
	s.Sees("+2 Damage against undead by moonlight.", "+1 damage hand to hand.", "Needs Read Runes 12+ to unlock for good")
	s.Shot("custom-weapon")
	s.Tap("Keep")
	shelftest.Same(t, "the condition", s.session().Company.Custom.Items[0].Modifiers[0].When, "against-undead by-moonlight")
}

func TestAnItemImprovesWhatItsSpellDoes(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New item")
	for spell, rule := range map[string]string{"Heal": "+1 Healing casting heal", "Hold Creature": "+1 Target number casting hold", "Magic Bolt": "+1 Attacks casting magic bolt"} {
		s.enters("Improves a spell", spell)
		s.Sees(rule)
	}
}

func TestCustomCompanionIsForHire(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New companion")
	s.Type("Pikeman")
	s.enters("Fight", "3")
	s.enters("The cost", "25")
	s.Tap("Gear", "Staff")
	s.enters("Abilities", "Brace")
	s.Shot("custom-companion")
	s.Tap("Keep", "Recruit", "Pikeman", "Hire for 25 RP")
	s.Sees("75 left")
	shelftest.Same(t, "Fight", s.value("Pikeman", catalog.Fight), 3)
	shelftest.Same(t, "his ability", s.session().Catalog.Profile("custom-pikeman").Abilities[0], "custom-brace")
}

func TestCustomCreatureIsEditedAndDeleted(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New creature")
	s.Type("Barrow Wight")
	s.Tap("A trait or tag", "Undead", "Horrific", "Half damage", "Keep", "Barrow Wight")
	s.enters("XP", "7")
	s.Sees("Horrific (TN8)", "Half Immune")
	s.Shot("custom-creature")
	s.Tap("Keep")
	wight := s.session().Company.Custom.Creatures[0]
	shelftest.Same(t, "the XP", wight.XP, 7)
	shelftest.Same(t, "undead", wight.Is(catalog.TagUndead), true)
	s.Tap("Barrow Wight", "Delete")
	s.SeesNo("Barrow Wight")
}

func TestCustomSpellCannotTakeABookName(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New spell")
	s.Type("heal")
	s.Tap("Keep")
	s.Sees("is taken by another spell")
}

func TestBadNumberInABlankIsRefusedWhereItIsTyped(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New companion")
	s.enters("Fight", "2.5")
	s.Sees("Fight goes in whole numbers.")
}

func TestMisspeltImmunityIsRefused(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Beyond the book", "New trait")
	s.Type("Iron Gut")
	s.enters("An immunity", "posion")
	s.Tap("Keep")
	s.Sees(`Nothing can be immune to "posion"`)
	s.Tap("posion", "poison", "Keep")
	shelftest.Same(t, "the tag", s.session().Company.Custom.Traits[0].Tags[0], "immune-to-poisoned")
}

func TestCancelledEditChangesNothing(t *testing.T) {
	wight := catalog.Profile{About: catalog.About{Name: "Wight"}, Stats: map[string]float64{catalog.Health: 9}, Tags: []string{"undead", "large"}}
	s := sit(t, ranger("Mira"), camp.Define{Creature: &wight})
	s.Tap("Beyond the book", "Wight", "Take out: Counts as Undead", "Health +", "Cancel")
	shelftest.Same(t, "undead", s.session().Company.Custom.Creatures[0].Is(catalog.TagUndead), true)
	shelftest.Same(t, "Health", s.session().Company.Custom.Creatures[0].Stats[catalog.Health], 9)
}
