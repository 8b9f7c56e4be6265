package widgets

import "rangerbook/core/text"

// Sentence words an error for the player.
func Sentence(err error) string { return text.Sentence(err) }
