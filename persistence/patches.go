package persistence

import (
	"slices"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/persistence/stored"
)

// storedStep is a step as the database holds it, with its patches deflated.
type storedStep struct {
	label   string
	at      int64
	patches []byte
	ledger.Story
}

// lostSteps is what stands in for steps until their rows have been read.
func lostSteps(count int) []storedStep {
	return slices.Repeat([]storedStep{{patches: []byte{0}}}, count)
}

func packStep(step ledger.Step) storedStep {
	return storedStep{step.Label, step.At.UnixMilli(), stored.Deflate(step), step.Story}
}

func (s storedStep) unpack() ledger.Step {
	forward, backward := stored.Inflate(s.patches)
	return ledger.Step{Label: s.label, At: time.UnixMilli(s.at).UTC(), Forward: forward, Backward: backward, Story: s.Story}
}
