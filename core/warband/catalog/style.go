package catalog

import (
	"rangerbook/core/sheet"
)

// Style is what the app does for a game. New chooses it once.
type Style struct {
	// Buys has models enlisted from lists, for points. Enters has players type in their own.
	Buys, Enters bool
	// Turns has the app run the events of each turn. Without, it keeps only the ticks, and one action ends the game.
	Turns bool
	// Creatures lets content put profiles on the table as enemies of all.
	Creatures bool
	// TallyBySide adds up experience by side and deed, where there are too many figures to list.
	TallyBySide bool
	// Exits are the ways in which a player's figure leaves the table.
	Exits []Exit
}

// Exit is a place off the table, in the game's own word.
type Exit struct {
	Label string
	To    sheet.Place
}

var (
	skirmish = Style{
		Enters: true, Turns: true, Creatures: true,
		Exits: []Exit{{"Out of action", sheet.Down}, {"Leaves the table", sheet.Exited}},
	}
	armies = Style{
		Buys: true, TallyBySide: true,
		Exits: []Exit{{"Killed", sheet.Down}, {"Fled", sheet.Gone}, {"Left by choice", sheet.Exited}},
	}
)
