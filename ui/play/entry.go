package play

import (
	"fmt"
	"strconv"
	"strings"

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

// WholeNumber reads what a player typed. Nothing at all is 0.
func WholeNumber(what, text string) (int, error) {
	text = strings.TrimSpace(text)
	n, err := strconv.Atoi(text)
	if err != nil && text != "" {
		return 0, fmt.Errorf("%s must be a whole number, not “%.20s”", what, text)
	}
	return n, nil
}
