package company

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
)

// Trade is one use of a spell or an ability, given up for an innate one until the game ends.
type Trade struct {
	Give string `json:"give"`
	Take string `json:"take"`
}

// Alteration is what a hero has made of his powers and items in the game in hand.
type Alteration struct {
	Trades []Trade `json:"trades,omitempty"`
	// Tried and Unlocked list gear by its key.
	Tried    []string `json:"tried,omitempty"`
	Unlocked []string `json:"unlocked,omitempty"`
}

// Altered is the hero's alterations, which are none between games.
func (h Member) Altered() Alteration {
	if h.figures.run.Game == nil {
		return Alteration{}
	}
	return h.figures.current.Altered[h.ID]
}

// Alter changes them.
func (h Member) Alter(change func(*Alteration)) {
	current, altered := h.figures.current, h.Altered()
	if change(&altered); current.Altered == nil {
		current.Altered = map[string]Alteration{}
	}
	current.Altered[h.ID] = altered
}

// InHand is AllAbilities or AllSpells after the trades of the game in hand.
func (h Member) InHand(part catalog.BuildPart) []string {
	known := h.AllAbilities()
	if part == catalog.PartSpell {
		known = h.AllSpells()
	}
	for _, trade := range h.Altered().Trades {
		if h.catalog.PartOf(trade.Take) == part && slices.Contains(known, trade.Give) {
			known = append(slice.WithoutOne(known, trade.Give), trade.Take)
		}
	}
	return known
}

// IsLocked reports whether an item still waits for its roll. One from a profile has no id.
func (k Kit) IsLocked(item Item) bool {
	return k.catalog.Item(item.Def).Unlock != nil && !item.Unlocked &&
		!slices.Contains(k.member.Altered().Unlocked, cmp.Or(item.ID, item.Def))
}

// working is an item's definition, less what is still locked.
func (k Kit) working(item Item) *catalog.ItemDef {
	def := k.catalog.Item(item.Def)
	if k.IsLocked(item) {
		return def.Locked()
	}
	return def
}
