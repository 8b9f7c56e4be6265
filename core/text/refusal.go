package text

import (
	"fmt"
	"strings"
)

// refusal is an error that is a whole sentence for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

// Refuse words an error for the player.
func Refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// Reason is an error's words, or nothing if there is no error.
func Reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// Sentence is an error as players read it: with a capital and a full stop.
func Sentence(err error) string {
	if err == nil {
		return ""
	}
	words := UpperFirst(strings.TrimSpace(err.Error()))
	if words != strings.TrimRight(words, ".!?") {
		return words
	}
	return words + "."
}
