package sheet

import (
	"slices"

	"rangerbook/core/stat"
)

// Tile is all that a player needs to roll for a figure.
type Tile struct {
	Portrait Portrait
	Kind     string
	Health   int // with any that is temporary
	// Stats are the numbers rolled with, in the order of a stat line, less Health.
	Stats []stat.Value
	// Weapons start with the one that it fights with.
	Weapons []Weapon
	// Passives are the rules, items and injuries that are never used up, the most telling first.
	Passives []Entry
	// Keyed is set in a game whose tiles have keys, while their figures are on the table.
	Keyed bool
	// Wounds and Exits are those keys: what most often befalls it, each in one click.
	Wounds, Exits []Action
}

// Keys lists them all.
func (t Tile) Keys() []Action { return slices.Concat(t.Wounds, t.Exits) }

// Weapon is one way for a figure to attack.
type Weapon struct {
	Name  string
	Range int // 0 hand to hand
	// Bonus is what it adds to the die, and Damage to a winning score.
	Bonus, Damage stat.Value
	Magic         bool
	// Natural is a creature's own teeth and claws.
	Natural bool
}

// TileOf makes a tile from a card, for a game that resolves no attacks.
func TileOf(card Figure) Tile {
	return Tile{Portrait: card.Portrait, Kind: card.Kind, Health: card.Health, Stats: card.Stats, Passives: slices.Concat(card.Traits, card.Gear, card.Items, card.Injuries)}
}

// Colour names the paint on a miniature or its base. The name is always shown with it.
type Colour string

// Colours lists those that a figure can be marked with.
var Colours = []Colour{"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "grey", "white"}
