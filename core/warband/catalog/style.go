package catalog

import (
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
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
	// Fate is said of a figure that is there, and News as it goes.
	Fate, News string
}

// Exit is the way to a place. It has no words if the game has none of its own.
func (s Style) Exit(to sheet.Place) Exit {
	return slice.Find(s.Exits, func(e Exit) bool { return e.To == to })
}

var (
	skirmish = Style{
		Enters: true, Turns: true, Creatures: true,
		Exits: []Exit{
			{"Out of action", sheet.Down, "Out of action", "is out of action"},
			{"Leaves the table", sheet.Exited, "Left the table", "leaves the table"},
		},
	}
	armies = Style{
		Buys: true, TallyBySide: true,
		Exits: []Exit{
			{"Killed", sheet.Down, "Killed", "is killed"},
			{"Fled", sheet.Gone, "Fled", "flees"},
			{"Left by choice", sheet.Exited, "Left the table", "leaves the table"},
		},
	}
)
