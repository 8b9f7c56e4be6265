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
func (c Annotate) Apply(r *scenario.Runner) (string, error) { return c.Label(), c.WriteIn(r.Mission) }

// Label names the step for Undo.
func (c Annotate) Label() string { return fmt.Sprintf("Mark note %d", c.Note) }

// WriteIn marks the note among a mission's readings.
func (c Annotate) WriteIn(p *scenario.Progress) error {
	reading := p.Reading(c.Note)
	if reading == nil {
		return fmt.Errorf("you have not read note %d", c.Note)
	}
	reading.Remark, reading.Pinned = strings.TrimSpace(c.Remark), c.Pinned
	return text.Fits("a remark", c.Remark, scenario.MaxText)
}
