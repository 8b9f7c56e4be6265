package widgets

import (
	"strings"

	"rangerbook/core/text"
)

// Sentence writes an error for a player: with a capital and a full stop.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	words := text.UpperFirst(strings.TrimSpace(err.Error()))
	if words != strings.TrimRight(words, ".!?") {
		return words
	}
	return words + "."
}
