package table

import (
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Search makes a mission's one final search, in a room that has been played.
type Search struct {
	Room string `json:"room"`
}

// Verb implements Command.
func (Search) Verb() string { return "search" }

// Apply implements Command.
func (c Search) Apply(r *scenario.Runner) (string, error) {
	if err := r.CanSearch(c.Room); err != nil {
		return "", err
	}
	label := "Search " + r.Library.Scenarios[c.Room].Title
	r.Mission.Searched, r.Recent = c.Room, nil
	r.Journal.Tell(sheet.LinePlain, "The final search: "+r.Library.Scenarios[c.Room].Title+".")
	return label, r.Notes().Read(r.Missions().Current().Room(c.Room).Search, scenario.Context{})
}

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
