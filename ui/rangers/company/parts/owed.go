package parts

import (
	"fmt"

	"rangerbook/core/rangers"
)

// OwedTitles names each kind of open choice.
var OwedTitles = map[rangers.OwedKind]string{
	rangers.OwedOption:    "Choose a weapon",
	rangers.OwedSkill:     "Choose a skill",
	rangers.OwedSpell:     "Choose spells",
	rangers.OwedItemSpell: "Choose an item's spell",
	rangers.OwedReward:    "Claim a reward",
}

// Settle asks a choice that is still open.
func (d Host) Settle(owed rangers.Owed) {
	if owed.Kind == rangers.OwedSpell {
		d.OfferSpells(owed.Hero)
		return
	}
	answer := func(id string) error { return d.Do(rangers.Settle{Hero: owed.Hero, Kind: owed.Kind, Choice: id}) }
	d.Pick(OwedTitles[owed.Kind], owed.Question, owed.Choices, answer)
}

// OfferSpells has a companion choose its spells for the next scenario.
func (d Host) OfferSpells(hero string) {
	d.Offer("Spells for the next scenario", func() []Group {
		s := d.Session()
		h := s.Company.Hero(hero)
		if h == nil {
			return nil
		}
		chosen := fmt.Sprintf("%d of %d chosen.", len(h.Spells), s.SpellPicks(h))
		options := SpellOptions(s.Catalog, h.Spells, s.SpellPicks(h), chosen+" Give one up to take another.", func(spells []string) {
			d.Sends(rangers.PrepareSpells{Hero: hero, Spells: spells})()
		})
		return []Group{{Hint: chosen + " A spell taken twice can be cast twice.", Options: options}}
	})
}
