package play

import (
	"fmt"

	"rangerbook/core/sheet"
)

// Creatures offers creatures for counting, each with its XP.
func Creatures(profiles []sheet.Creature) []Countable {
	lines := make([]Countable, len(profiles))
	for i, p := range profiles {
		lines[i] = Countable{ID: p.ID, Label: p.Name, Note: fmt.Sprintf("%d XP", p.XP), Max: 99}
	}
	return lines
}
