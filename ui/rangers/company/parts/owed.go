package parts

import (
	"fmt"

	"rangerbook/core/rangers/camp"
)

// OwedTitles names each kind of open choice.
var OwedTitles = map[camp.OwedKind]string{
	camp.OwedOption:    "Choose a weapon",
	camp.OwedSkill:     "Choose a skill",
	camp.OwedSpell:     "Choose spells",
	camp.OwedItemSpell: "Choose an item's spell",
	camp.OwedReward:    "Claim a reward",
}

// Settle asks a choice that is still open.
func (d Host) Settle(owed camp.Owed) {
	if owed.Kind == camp.OwedSpell {
		d.OfferSpells(owed.Hero)
		return
	}
	answer := func(id string) error { return d.Do(camp.Settle{Hero: owed.Hero, Kind: owed.Kind, Choice: id}) }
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
		chosen := fmt.Sprintf("%d of %d chosen.", len(h.Spells), s.Roster.Member(h).SpellPicks())
		options := SpellOptions(s.Catalog, h.Spells, s.Roster.Member(h).SpellPicks(), chosen+" Give one up to take another.", func(spells []string) {
			d.Sends(camp.PrepareSpells{Hero: hero, Spells: spells})()
		})
		return []Group{{Hint: chosen + " A spell taken twice can be cast twice.", Options: options}}
	})
}
