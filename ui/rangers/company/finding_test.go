package company_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/persistence/shelftest"
)

func TestAnUnknownSpellAndTorchDoNotTurnAVeteranAway(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper", "Add spells")
	s.Type("Ice  shard")
	s.Shot("finder")
	s.Tap("Add “Ice shard”", "Close", "Add items")
	s.Type("torch")
	s.Press(fyne.KeyReturn)
	s.Tap("Close")
	s.Fill(nameField, "Old Tom")
	s.Tap("Enter the ranger")
	shelftest.Same(t, "his spell", s.hero("Old Tom").Spells[0], "custom-ice-shard")
	shelftest.Same(t, "his item", s.hero("Old Tom").Items[0].Def, "custom-torch")
	shelftest.Same(t, "its kind", s.session().Catalog.Item("custom-torch").Kind, catalog.KindBasic)
}

func TestEnterTakesTheNameThatIsListedUnderAnyTab(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Correct", "Abilities")
	s.Type("heal")
	s.SeesNo("Add “")
	s.Press(fyne.KeyReturn)
	shelftest.Same(t, "her spells", slices.Equal(s.hero("Mira").Spells, []string{"heal"}), true)
	shelftest.Same(t, "custom entries", s.session().Company.Custom.Size(), 0)
}

func TestAnotherEditionsSpellIsOfferedBeforeANewOne(t *testing.T) {
	s := sit(t, veteran("Mira", follower("conjuror", "Wren")))
	s.Tap("Choose spells")
	s.Type("Fireball")
	s.Sees("From another edition", "Add “Fireball”")
	s.Press(fyne.KeyReturn)
	shelftest.Same(t, "her spells", slices.Equal(s.hero("Wren").Spells, []string{"fireball"}), true)
	shelftest.Same(t, "custom entries", s.session().Company.Custom.Size(), 0)
	s.Sees("Fireball")
}

func TestUnknownTreasureIsAddedByHand(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Items", "Add to Mira", "Potions")
	s.Type("Bog Brew")
	s.Tap("Add “Bog Brew”")
	s.Sees("Bog Brew", "4/6")
	shelftest.Same(t, "its kind", s.session().Catalog.Item("custom-bog-brew").Kind, catalog.KindPotion)
}

func TestRulesAddedLaterReachThoseWhoHaveIt(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Correct", "Abilities")
	s.Type("Stout Heart")
	s.Tap("Add “", "Close", "Beyond the book")
	s.Sees("No rules yet")
	s.Tap("Stout Heart", "A modifier", "Will", "Keep")
	s.SeesNo("No rules yet")
	shelftest.Same(t, "Will", s.value("Mira", catalog.Will), 5)
}

func TestVeteranTakesANewArchetypeATraitAndAFilledSpellbook(t *testing.T) {
	s := sit(t)
	s.Tap("Bring one from paper", "Archetype")
	s.Type("Hedge Witch")
	s.Tap("Add it with its rules", "Will +", "Will +", "A skill", "Swim", "Ranks +", "Limit gear", "Heavy Armour")
	s.Shot("custom-archetype")
	s.Tap("Keep", "Add traits")
	s.Type("Night Eyes")
	s.Tap("Add “", "Close", "Add items", "Magic", "Spellbook", "Close", "Spells in Spellbook", "Heal", "Close")
	s.Fill(nameField, "Old Nan")
	s.Shot("paper-archetype")
	s.Tap("Enter the ranger")
	nan := s.hero("Old Nan")
	shelftest.Same(t, "her archetype", nan.Archetype, "custom-hedge-witch")
	shelftest.Same(t, "Will", s.value("Old Nan", catalog.Will), 6)
	shelftest.Same(t, "Swim", s.value("Old Nan", "swim"), 2)
	shelftest.Same(t, "what the paper adds", len(nan.Gains), 0)
	shelftest.Same(t, "her trait", nan.Traits[0], "custom-night-eyes")
	shelftest.Same(t, "the book's spell", nan.Items[0].Spells[0], "heal")
}
