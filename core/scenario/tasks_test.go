package scenario

import (
	"slices"
	"testing"

	"rangerbook/core/script"
)

func TestTheRunnerServesEveryVerbThatIsNotHosted(t *testing.T) {
	for _, verb := range script.Verbs {
		served := slices.ContainsFunc(ownVerbs, func(own ownVerb) bool { return own.name == verb.Name })
		if served == verb.Is(script.Hosted) {
			t.Errorf("%s must be either hosted or among ownVerbs", verb.Name)
		}
	}
}
