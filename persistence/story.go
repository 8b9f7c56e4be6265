package persistence

import (
	"database/sql"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

func (s *store) History(id ledger.ID, branch, from, to int) ([]ledger.ListedStep, error) {
	return list(s, func(rows *sql.Rows) (m ledger.ListedStep, err error) {
		err = rows.Scan(&m.Number, &m.Label, (*instant)(&m.At))
		return m, err
	}, selectSteps("number, label, at", branch), id, from, to)
}

func (s *store) Journal(id ledger.ID, from, to int, kinds []sheet.LineKind) ([]ledger.Entry, error) {
	return list(s, scanEntry, `
		SELECT number, step, kind, text FROM lines
		WHERE campaign = ? AND number >= ? AND number < ? AND (? OR kind IN (SELECT value FROM json_each(?)))
		ORDER BY number`, id, from, to, len(kinds) == 0, jsonText{kinds})
}

func scanEntry(rows *sql.Rows) (e ledger.Entry, err error) {
	var text long
	err = rows.Scan(&e.Index, &e.Step, &e.Kind, &text)
	e.Text = string(text)
	return e, err
}

// These ask for the JSON lists of a campaign's steps, from one to another.
const (
	stepRange      = ` campaign = ? AND step BETWEEN ? AND ? ORDER BY step`
	selectReports  = `SELECT step, reports FROM reports WHERE` + stepRange
	selectEdits    = `SELECT step, list FROM records WHERE kind = 'edits' AND` + stepRange
	selectMissions = `SELECT step, list FROM records WHERE kind = 'missions' AND` + stepRange
)

func (s *store) Reports(id ledger.ID, position int) ([]sheet.Report, error) {
	return listUpTo[sheet.Report](s, selectReports, id, position)
}

func (s *store) Edits(id ledger.ID, position int) ([]ledger.Edit, error) {
	return listUpTo[ledger.Edit](s, selectEdits, id, position)
}

func (s *store) Missions(id ledger.ID, position int) ([]campaign.PastMission, error) {
	return listUpTo[campaign.PastMission](s, selectMissions, id, position)
}

func listUpTo[T any](s *store, query string, id ledger.ID, position int) (all []T, err error) {
	err = s.read(func(tx *sql.Tx) error {
		all = nil // this may be the second try
		return readLists(tx, query, id, 0, position, func(_ int, list []T) { all = append(all, list...) })
	})
	return all, err
}

func readLists[T any](tx *sql.Tx, query string, id ledger.ID, first, last int, found func(step int, list []T)) error {
	return each(tx, func(rows *sql.Rows) error {
		var step int
		var text []byte
		err := rows.Scan(&step, (*long)(&text))
		if err == nil {
			found(step, intact[[]T](text))
		}
		return err
	}, query, id, first, last)
}

func (s *store) Packs(id ledger.ID, digests []string) ([]pack.Files, error) {
	return list(s, scanJSON[pack.Files], `SELECT files FROM packs WHERE campaign = ? AND digest IN (SELECT value FROM json_each(?))`, id, jsonText{digests})
}

func scanJSON[T any](rows *sql.Rows) (T, error) {
	text, err := scanValue[long](rows)
	return intact[T](text), err
}

// intact reads a damaged record as an empty one, so that it hides no others.
func intact[T any](text []byte) T {
	if value, err := campaign.ReadJSON[T](text); err == nil {
		return value
	}
	var empty T
	return empty
}
