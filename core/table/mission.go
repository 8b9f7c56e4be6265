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
func (c Annotate) Apply(r *scenario.Runner) (string, error) { return c.WriteIn(r.Mission) }

// WriteIn marks the note among a mission's readings, and names the step for Undo.
func (c Annotate) WriteIn(p *scenario.Progress) (string, error) {
	reading := p.Reading(c.Note)
	if reading == nil {
		return "", fmt.Errorf("you have not read note %d", c.Note)
	}
	before := *reading
	reading.Remark, reading.Pinned = strings.TrimSpace(c.Remark), c.Pinned
	return fmt.Sprintf("%s note %d", marking(before, *reading), c.Note), text.Fits("a remark", c.Remark, scenario.MaxText)
}

// marking says what has been done to a note.
func marking(before, after scenario.Reading) string {
	var done []string
	switch {
	case after.Pinned == before.Pinned:
	case after.Pinned:
		done = append(done, "pin")
	default:
		done = append(done, "unpin")
	}
	switch {
	case after.Remark == before.Remark && len(done) > 0:
	case after.Remark == "" && before.Remark != "":
		done = append(done, "remove the remark on")
	default:
		done = append(done, "remark on")
	}
	return text.UpperFirst(text.List(done, "and"))
}
