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
	return text.Stopped(text.UpperFirst(strings.TrimSpace(err.Error())))
}
