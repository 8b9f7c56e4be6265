package persistence

import (
	"database/sql"
	"encoding/json"
	"slices"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

func (s *store) History(id ledger.ID, from, to int) ([]ledger.Moment, error) {
	return list(s, func(rows *sql.Rows) (m ledger.Moment, err error) {
		err = rows.Scan(&m.Number, &m.Label, (*instant)(&m.At))
		return m, err
	}, `SELECT number, label, at FROM steps WHERE campaign = ? AND number > ? AND number <= ? ORDER BY number`, id, from, to)
}

func (s *store) Journal(id ledger.ID, from, to int, kinds []sheet.LineKind) ([]ledger.Entry, error) {
	wanted, err := json.Marshal(kinds)
	if err != nil {
		return nil, err
	}
	return list(s, scanEntry, `
		SELECT number, step, kind, text FROM lines
		WHERE campaign = ? AND number >= ? AND number < ? AND (? OR kind IN (SELECT value FROM json_each(?)))
		ORDER BY number`, id, from, to, len(kinds) == 0, string(wanted))
}

func scanEntry(rows *sql.Rows) (e ledger.Entry, err error) {
	err = rows.Scan(&e.Index, &e.Step, &e.Kind, &e.Text)
	return e, err
}

func (s *store) Reports(id ledger.ID, position int) ([]sheet.Report, error) {
	bySteps, err := list(s, scanJSON[[]sheet.Report], `SELECT reports FROM reports WHERE campaign = ? AND step <= ? ORDER BY step`, id, position)
	return slices.Concat(bySteps...), err
}

const selectPacks = `SELECT files FROM packs WHERE campaign = ? ORDER BY digest`

func (s *store) Packs(id ledger.ID) ([]pack.Files, error) {
	return list(s, scanJSON[pack.Files], selectPacks, id)
}

func scanJSON[T any](rows *sql.Rows) (T, error) {
	text, err := scanValue[[]byte](rows)
	return intact[T](text), err
}

// intact reads a damaged record as an empty one, so that it hides no others.
func intact[T any](text []byte) T {
	var value, empty T
	if json.Unmarshal(text, &value) != nil {
		return empty
	}
	return value
}
