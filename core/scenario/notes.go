package scenario

import (
	"fmt"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Reading is a note that has been read, with what the player made of it.
type Reading struct {
	Note     int    `json:"note"`
	Scenario string `json:"scenario"`
	Remark   string `json:"remark,omitempty"`
	Pinned   bool   `json:"pinned,omitempty"`
}

// Reading finds a note that has been read, or returns nil. It takes a nil Progress.
func (p *Progress) Reading(number int) *Reading {
	if p == nil {
		return nil
	}
	return slice.FindPointer(p.Readings, func(r *Reading) bool { return r.Note == number })
}

// Note finds a note of the mission under way.
func (ms Missions) Note(number int) (*script.Note, error) {
	if m := ms.Current(); m != nil && m.Note(number) != nil {
		return m.Note(number), nil
	}
	return nil, fmt.Errorf("this mission has no note %d", number)
}

// Clues lists the notes read in the mission under way, oldest first.
func (ms Missions) Clues() []sheet.Clue {
	if ms.progress == nil {
		return nil
	}
	var clues []sheet.Clue
	for _, reading := range ms.progress.Readings {
		clue := sheet.Clue{Note: reading.Note, Scenario: reading.Scenario, Remark: reading.Remark, Pinned: reading.Pinned, Where: ms.titles(reading.Scenario)}
		if note, err := ms.Note(reading.Note); err == nil {
			clue.Text = strings.TrimSpace(note.Text)
		} else if clue.Remark == "" {
			continue // a pack's update has dropped the note, and only a remark would outlive that
		}
		clues = append(clues, clue)
	}
	return clues
}

// Notes reads out the notes of the mission under way.
type Notes struct {
	game     *Game
	missions Missions
	journal  *Journal
	queue    queue
}

// Notes is the part that reads notes.
func (r *Runner) Notes() Notes { return Notes{r.Game, r.Missions(), &r.Journal, r} }

// Read tells a note and queues its effects. A note works only once.
func (n Notes) Read(number int, c Context) error {
	if n.game != nil {
		return n.ReadIn(n.game.Scenario, number, c)
	}
	// Between games, a note follows on from the last one read.
	where := ""
	if clues := n.missions.Clues(); len(clues) > 0 {
		where = clues[len(clues)-1].Scenario
	}
	return n.ReadIn(where, number, c)
}

// ReadIn is Read for a note that is found in the place of a scenario that is not being played.
func (n Notes) ReadIn(where string, number int, c Context) error {
	note, err := n.missions.Note(number)
	p := n.missions.progress
	if err != nil || p.Reading(number) != nil {
		return err
	}
	p.Readings = append(p.Readings, Reading{Note: number, Scenario: where})
	n.journal.Tellf(sheet.LineHeading, "Note %d", number)
	n.journal.Tell(sheet.LineStory, strings.TrimSpace(note.Text))
	n.queue.Perform(note.Do, c)
	return nil
}

func (n Notes) read(s ScriptStep, e *script.ReadNote) error { return n.Read(e.Number, s.Context) }

// NoteFrame is a step that reads a note which no effect names.
func NoteFrame(number int) Frame { return Frame{Kind: script.NameOf[*script.ReadNote](), N: number} }
