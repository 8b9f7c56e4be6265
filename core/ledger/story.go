package ledger

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
)

// JournalLength counts the journal's places. An undone step's lines have none,
// and a deleted note leaves its own empty.
func (l *Ledger) JournalLength() int { return l.head.Lines }

// Journal lists the lines in up to count places, oldest first, after skipping from of them.
func (l *Ledger) Journal(from, count int) ([]Entry, error) {
	entries, err := l.edited(from, min(from+count, l.JournalLength()))
	return slices.DeleteFunc(entries, Entry.deleted), err
}

// JournalOf lists every line of the given kinds, such as chapters.
func (l *Ledger) JournalOf(kinds ...sheet.LineKind) ([]Entry, error) {
	entries, err := l.edited(0, l.JournalLength(), kinds...)
	return slices.DeleteFunc(entries, Entry.deleted), err
}

func (e Entry) deleted() bool { return e.Kind == sheet.LineNote && e.Text == "" }

// edited reads the journal with each note in its latest words.
func (l *Ledger) edited(from, to int, kinds ...sheet.LineKind) ([]Entry, error) {
	entries, err := l.shelf.store.Journal(l.ID(), from, to, kinds)
	if err != nil || !slices.ContainsFunc(entries, func(e Entry) bool { return e.Kind == sheet.LineNote }) {
		return entries, err
	}
	edits, err := l.shelf.store.Edits(l.ID(), l.Position())
	for _, edit := range edits {
		i, found := slices.BinarySearchFunc(entries, edit.Index, func(e Entry, index int) int { return cmp.Compare(e.Index, index) })
		if found && entries[i].Kind == sheet.LineNote {
			entries[i].Text = edit.Text
		}
	}
	return entries, err
}

// Note is a line in the player's own words, with the number that commands know it by.
type Note struct {
	Entry
	Number int
}

// Notes lists the player's notes, oldest first.
func (l *Ledger) Notes() (notes []Note, err error) {
	entries, err := l.edited(0, l.JournalLength(), sheet.LineNote)
	for i, entry := range entries {
		if !entry.deleted() {
			notes = append(notes, Note{entry, i + 1})
		}
	}
	return notes, err
}

func (l *Ledger) note(number int) (Note, error) {
	notes, err := l.Notes()
	if i := slices.IndexFunc(notes, func(n Note) bool { return n.Number == number }); i >= 0 {
		return notes[i], err
	}
	return Note{}, cmp.Or(err, fmt.Errorf("the journal has no note %d", number))
}

// Missions lists the missions that are over, oldest first, each with its latest remarks.
func (l *Ledger) Missions() (missions []campaign.PastMission, err error) {
	records, err := l.shelf.store.Missions(l.ID(), l.Position())
	for _, record := range records {
		revised := record.Revises - 1
		if record.Revises = 0; revised >= 0 && revised < len(missions) {
			missions[revised] = record
		} else {
			missions = append(missions, record)
		}
	}
	return missions, err
}

// MissionLogs shows the missions that are over, oldest first, and then any that is under way.
func (l *Ledger) MissionLogs() ([]sheet.MissionLog, error) {
	past, err := l.Missions()
	if err != nil {
		return nil, err
	}
	reports, err := l.Reports()
	return l.campaign.Logs(past, reports), err
}

// revise adds to a step's story any change that its command asks of the story so far.
func (l *Ledger) revise(done *campaign.Result, step *Step) error {
	switch story := &step.Story; {
	case done.Rewrite != nil:
		note, err := l.note(done.Rewrite.Note)
		story.Edits = []Edit{{note.Index, done.Rewrite.Text}}
		done.Label = done.Rewrite.Label(note.Text)
		step.Label = done.Label
		return err
	case done.Annotation != nil:
		past, err := l.Missions()
		revised, label, refusal := done.Annotation.Revise(past)
		done.Label, step.Label = label, label
		story.Missions = []campaign.PastMission{revised}
		return cmp.Or(err, refusal)
	}
	return nil
}

// Reports lists the finished games, oldest first, each as last corrected.
func (l *Ledger) Reports() ([]sheet.Report, error) { return l.reportsAt(l.Position()) }

func (l *Ledger) reportsAt(position int) (reports []sheet.Report, err error) {
	records, err := l.shelf.store.Reports(l.ID(), position)
	for _, record := range records {
		if !record.Revised {
			reports = append(reports, record)
		} else if i := slices.IndexFunc(reports, func(r sheet.Report) bool { return r.Number == record.Number }); i >= 0 {
			record.Revised = false
			reports[i] = record
		}
	}
	return reports, err
}

// Story is the whole journal with the finished games, as a chronicle needs them.
func (l *Ledger) Story() ([]sheet.Line, []sheet.Report, error) {
	entries, err := l.Journal(0, l.JournalLength())
	if err != nil {
		return nil, nil, err
	}
	reports, err := l.Reports()
	return LinesOf(entries), reports, err
}

// LinesOf leaves out the entries' places.
func LinesOf(entries []Entry) []sheet.Line {
	lines := make([]sheet.Line, len(entries))
	for i, entry := range entries {
		lines[i] = entry.Line
	}
	return lines
}
