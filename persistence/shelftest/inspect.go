package shelftest

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
)

// Snapshot is a campaign's state, journal, reports and past missions, to compare with another.
func Snapshot(t testing.TB, l *ledger.Ledger) string {
	t.Helper()
	lines, reports, err := l.Story()
	text, encodeErr := json.Marshal([]any{Anonymous(l.Campaign()), lines, reports, Must(l.Missions())})
	OK(t, errors.Join(err, encodeErr))
	return string(text)
}

// Anonymous is a state without what tells one copy of a campaign from another.
func Anonymous(c *campaign.Campaign) campaign.State {
	state := Must(campaign.Decode(Must(campaign.Encode(c.State))))
	if state.Rangers == nil {
		return state
	}
	state.Rangers.Travel = company.Travel{}
	unmark := func(items []company.Item) {
		for i := range items {
			items[i].Mark = ""
		}
	}
	unmark(state.Rangers.Store)
	unmark(state.Rangers.Career.Loose)
	for _, h := range state.Rangers.Heroes {
		unmark(h.Items)
		h.Mark, h.Papers().Seen = "", nil
	}
	return state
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
