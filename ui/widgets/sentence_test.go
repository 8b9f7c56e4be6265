package widgets_test

import (
	"errors"
	"testing"

	"rangerbook/core/text"
)

func TestAnErrorBecomesASentenceWithOneStop(t *testing.T) {
	for given, want := range map[string]string{"élan is spent\n": "Élan is spent.", "no room.": "No room.", "which one?": "Which one?"} {
		if got := text.Sentence(errors.New(given)); got != want {
			t.Errorf("%q reads %q, want %q", given, got, want)
		}
	}
}
