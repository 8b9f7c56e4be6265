package shelftest

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
)

// Snapshot is a campaign's state, journal, reports and past missions, to compare with another.
func Snapshot(t testing.TB, l *ledger.Ledger) string {
	t.Helper()
	lines, reports, err := l.Story()
	text, encodeErr := json.Marshal([]any{l.Campaign().State, lines, reports, Must(l.Missions())})
	OK(t, errors.Join(err, encodeErr))
	return string(text)
}

// Notes joins the player's notes in a campaign's journal with spaces.
func Notes(t testing.TB, l *ledger.Ledger) string {
	t.Helper()
	entries, err := l.JournalOf(sheet.LineNote)
	OK(t, err)
	notes := make([]string, len(entries))
	for i, entry := range entries {
		notes[i] = entry.Text
	}
	return strings.Join(notes, " ")
}

// Tamper runs SQL on a data folder's database behind the ledger's back.
func Tamper(t testing.TB, dir, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, "rangerbook.db"))
	if err == nil {
		_, err = db.Exec(statement)
		err = errors.Join(err, db.Close())
	}
	OK(t, err)
}
