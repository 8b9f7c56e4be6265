package scenario

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// MaxText is the longest remark or journal note, in characters.
const MaxText = 10000

func (r *Runner) reading(number int) *Reading {
	if r.Mission == nil {
		return nil
	}
	if i := slices.IndexFunc(r.Mission.Readings, func(n Reading) bool { return n.Note == number }); i >= 0 {
		return &r.Mission.Readings[i]
	}
	return nil
}

// Note finds a note of the mission under way.
func (r *Runner) Note(number int) (*Note, error) {
	if m := r.Current(); m != nil && m.Note(number) != nil {
		return m.Note(number), nil
	}
	return nil, fmt.Errorf("this mission has no note %d", number)
}

// Read tells a note and queues its effects. A note works only once.
func (r *Runner) Read(number int, c Context) error {
	note, err := r.Note(number)
	if err != nil || r.reading(number) != nil {
		return err
	}
	where := r.Mission.Searched
	if r.Game != nil {
		where = r.Game.Scenario
	}
	r.Mission.Readings = append(r.Mission.Readings, Reading{Note: number, Scenario: where})
	r.Tellf(sheet.LineHeading, "Note %d", number)
	r.Tell(sheet.LineStory, strings.TrimSpace(note.Text))
	r.Perform(note.Do, c)
	return nil
}

func (r *Runner) doNote(s Step, _ Answer) error {
	if s.Effect == nil {
		return r.Read(s.N, s.Context)
	}
	return r.Read(s.Effect.Note, s.Context)
}

// NoteFrame is a step that reads a note.
func NoteFrame(number int) Frame { return Frame{Kind: "note", N: number} }

// Clue is a note that has been read, for display.
type Clue struct {
	Reading
	Where string `json:"where"`
	Text  string `json:"text"`
}

// Clues lists the notes read in the mission under way, oldest first.
func (r *Runner) Clues() []Clue {
	if r.Mission == nil {
		return nil
	}
	var clues []Clue
	for _, reading := range r.Mission.Readings {
		if note, err := r.Note(reading.Note); err == nil {
			clues = append(clues, Clue{reading, r.titles([]string{reading.Scenario}), strings.TrimSpace(note.Text)})
		}
	}
	return clues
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
func (c Annotate) Apply(r *Runner) (string, error) {
	reading := r.reading(c.Note)
	if reading == nil {
		return "", fmt.Errorf("you have not read note %d", c.Note)
	}
	reading.Remark, reading.Pinned = strings.TrimSpace(c.Remark), c.Pinned
	return fmt.Sprintf("Mark note %d", c.Note), text.Fits("a remark", c.Remark, MaxText)
}
