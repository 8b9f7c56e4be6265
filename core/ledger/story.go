package ledger

import "rangerbook/core/sheet"

// History lists up to count steps, oldest first, after skipping from of them.
// Those numbered above Position are undone.
func (l *Ledger) History(from, count int) ([]Moment, error) {
	return l.shelf.store.History(l.ID(), from, min(from+count, l.Steps()))
}

// JournalLength counts the journal's lines. An undone step's are left out.
func (l *Ledger) JournalLength() int { return l.head.Lines }

// Journal lists up to count lines, oldest first, after skipping from of them.
func (l *Ledger) Journal(from, count int) ([]Entry, error) {
	return l.shelf.store.Journal(l.ID(), from, min(from+count, l.JournalLength()), nil)
}

// JournalOf lists every line of the given kinds, such as chapters or notes.
func (l *Ledger) JournalOf(kinds ...sheet.LineKind) ([]Entry, error) {
	return l.shelf.store.Journal(l.ID(), 0, l.JournalLength(), kinds)
}

// Reports lists the finished games, oldest first.
func (l *Ledger) Reports() ([]sheet.Report, error) {
	return l.shelf.store.Reports(l.ID(), l.Position())
}

// Story is the whole journal with the finished games, as a chronicle needs them.
func (l *Ledger) Story() ([]sheet.Line, []sheet.Report, error) {
	entries, err := l.Journal(0, l.JournalLength())
	if err != nil {
		return nil, nil, err
	}
	lines := make([]sheet.Line, len(entries))
	for i, entry := range entries {
		lines[i] = entry.Line
	}
	reports, err := l.Reports()
	return lines, reports, err
}

// Archive is the whole campaign as last saved.
func (l *Ledger) Archive() (Archive, error) { return l.shelf.store.Archive(l.ID()) }
