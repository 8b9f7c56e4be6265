package company_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
)

func TestAnUnknownSpellAndTorchDoNotTurnAVeteranAway(t *testing.T) {
	s := sit(t)
	s.taps("Bring one from paper", "Add spells")
	s.Type("Ice  shard")
	s.Shot("finder")
	s.taps("Add “Ice shard”", "Close", "Add items")
	s.Type("torch")
	s.Press(fyne.KeyReturn)
	s.Tap("Close")
	s.Fill(nameField, "Old Tom")
	s.Tap("Enter the ranger")
	expect(t, "his spell", s.hero("Old Tom").Spells[0], "custom-ice-shard")
	expect(t, "his item", s.hero("Old Tom").Items[0].Def, "custom-torch")
	expect(t, "its kind", s.session().Catalog.Item("custom-torch").Kind, catalog.KindBasic)
}

func TestEnterTakesTheNameThatIsListedUnderAnyTab(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Correct", "Abilities")
	s.Type("heal")
	s.SeesNo("Add “")
	s.Press(fyne.KeyReturn)
	expect(t, "her spells", slices.Equal(s.hero("Mira").Spells, []string{"heal"}), true)
	expect(t, "custom entries", s.session().Company.Custom.Size(), 0)
}

func TestAnotherEditionsSpellIsOfferedBeforeANewOne(t *testing.T) {
	s := sit(t, veteran("Mira", follower("conjuror", "Wren")))
	s.Tap("Choose spells")
	s.Type("Fireball")
	s.Sees("From another edition", "Add “Fireball”")
	s.Press(fyne.KeyReturn)
	expect(t, "her spells", slices.Equal(s.hero("Wren").Spells, []string{"fireball"}), true)
	expect(t, "custom entries", s.session().Company.Custom.Size(), 0)
	s.Sees("Fireball")
}

func TestUnknownTreasureIsAddedByHand(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.taps("Items", "Add to Mira", "Potions")
	s.Type("Bog Brew")
	s.Tap("Add “Bog Brew”")
	s.Sees("Bog Brew", "4/6")
	expect(t, "its kind", s.session().Catalog.Item("custom-bog-brew").Kind, catalog.KindPotion)
}
