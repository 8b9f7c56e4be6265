package parts

import (
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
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
func (h Host) Settle(owed camp.Owed) {
	if owed.Kind == camp.OwedSpell {
		h.OfferSpells(owed.Hero)
		return
	}
	answers := companyview.Leading(owed.Choices, func(id string) sheet.Command { return camp.Settle{Hero: owed.Hero, Kind: owed.Kind, Choice: id} })
	Pick(h, OwedTitles[owed.Kind], h.Do, companyview.Group[sheet.Command]{Hint: owed.Question, Options: answers})
}

// OfferSpells has a companion choose its spells for the next scenario.
func (h Host) OfferSpells(hero string) {
	Offer(h, "Spells for the next scenario", func() []companyview.Group[[]string] { return h.Company().Heroes.Spells(hero) },
		func(spells []string) { h.Send(camp.PrepareSpells{Hero: hero, Spells: spells}) })
}
