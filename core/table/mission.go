package table

import (
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/text"
)

// Annotate sets the player's remark and pin on a note that has been read.
type Annotate struct {
	Note   int    `json:"note"`
	Remark string `json:"remark,omitempty"`
	Pinned bool   `json:"pinned,omitempty"`
}

// Verb implements Command.
func (Annotate) Verb() string { return "annotate" }

// Apply implements Command.
func (c Annotate) Apply(r *scenario.Runner) (string, error) {
	reading := r.Mission.Reading(c.Note)
	if reading == nil {
		return "", fmt.Errorf("you have not read note %d", c.Note)
	}
	reading.Remark, reading.Pinned = strings.TrimSpace(c.Remark), c.Pinned
	return fmt.Sprintf("Mark note %d", c.Note), text.Fits("a remark", c.Remark, scenario.MaxText)
}
