package scenario

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// MaxText is the longest remark or journal note, in characters.
const MaxText = 10000

// Reading finds a note that has been read, or returns nil.
func (r *Runner) Reading(number int) *Reading {
	if r.Mission == nil {
		return nil
	}
	if i := slices.IndexFunc(r.Mission.Readings, func(n Reading) bool { return n.Note == number }); i >= 0 {
		return &r.Mission.Readings[i]
	}
	return nil
}

// Note finds a note of the mission under way.
func (r *Runner) Note(number int) (*script.Note, error) {
	if m := r.Current(); m != nil && m.Note(number) != nil {
		return m.Note(number), nil
	}
	return nil, fmt.Errorf("this mission has no note %d", number)
}

// Read tells a note and queues its effects. A note works only once.
func (r *Runner) Read(number int, c Context) error {
	note, err := r.Note(number)
	if err != nil || r.Reading(number) != nil {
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

// Clues lists the notes read in the mission under way, oldest first.
func (r *Runner) Clues() []sheet.Clue {
	if r.Mission == nil {
		return nil
	}
	var clues []sheet.Clue
	for _, reading := range r.Mission.Readings {
		if note, err := r.Note(reading.Note); err == nil {
			clues = append(clues, sheet.Clue{
				Note: reading.Note, Scenario: reading.Scenario, Remark: reading.Remark, Pinned: reading.Pinned,
				Where: r.titles([]string{reading.Scenario}), Text: strings.TrimSpace(note.Text),
			})
		}
	}
	return clues
}
