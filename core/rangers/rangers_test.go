package rangers_test

import (
	"errors"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
)

func TestEveryCommandFindsItsPartOfTheRules(t *testing.T) {
	for _, command := range rangers.Commands() {
		_, err := newParty(t).Rangers().Apply(command)
		is(t, command.Verb()+" is unsupported", errors.Is(err, errors.ErrUnsupported), false)
	}
	_, err := newParty(t).Rangers().Apply(campaign.Note{Text: "Not for these rules."})
	is(t, "a note is unsupported", errors.Is(err, errors.ErrUnsupported), true)
}
