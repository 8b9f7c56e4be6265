package persistence

import (
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
)

func (s *store) Append(from ledger.Head, state []byte, step ledger.Step, packs []pack.Files) (ledger.Head, error) {
	return s.advance(from, state, from.Position+1, step.At, func(tx *sql.Tx) error {
		if from.Steps > from.Position {
			if err := dropUndone(tx, from); err != nil {
				return err
			}
		}
		if err := insertPacks(tx, from.ID, packs); err != nil {
			return err
		}
		return insertStep(tx, from.ID, from.Position+1, from.Lines, step)
	})
}

func (s *store) Move(from ledger.Head, state []byte, position int) (ledger.Head, error) {
	return s.advance(from, state, position, from.Played, func(*sql.Tx) error { return nil })
}

// advance replaces the state, unless another process got there first.
func (s *store) advance(from ledger.Head, state []byte, position int, played time.Time, also func(*sql.Tx) error) (head ledger.Head, err error) {
	err = s.change(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE campaigns SET state = ?, position = ?, played = ?, revision = revision + 1 WHERE id = ? AND revision = ?`,
			string(state), position, played.UnixMilli(), from.ID, from.Revision)
		if err := expectRow(result, err, ledger.ErrStale); err != nil {
			return err
		}
		if err := also(tx); err != nil {
			return err
		}
		head, err = readHead(tx, from.ID)
		return err
	})
	return head, err
}

func dropUndone(tx *sql.Tx, head ledger.Head) error {
	_, err := tx.Exec(`
		DELETE FROM steps WHERE campaign = ?1 AND number > ?2;
		DELETE FROM reports WHERE campaign = ?1 AND step > ?2;
		DELETE FROM lines WHERE campaign = ?1 AND number >= ?3`, head.ID, head.Position, head.Lines)
	return err
}

func insertStep(tx *sql.Tx, id ledger.ID, number, firstLine int, step ledger.Step) error {
	_, err := tx.Exec(`INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)`,
		id, number, step.Label, step.At.UnixMilli(), firstLine+len(step.Lines), deflate(step))
	if err != nil {
		return err
	}
	for i, line := range step.Lines {
		if _, err := tx.Exec(`INSERT OR REPLACE INTO lines VALUES (?, ?, ?, ?, ?)`, id, firstLine+i, number, line.Kind, line.Text); err != nil {
			return err
		}
	}
	if len(step.Reports) == 0 {
		return nil
	}
	reports, err := json.Marshal(step.Reports)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT OR REPLACE INTO reports VALUES (?, ?, ?)`, id, number, string(reports))
	return err
}

func insertPacks(tx *sql.Tx, id ledger.ID, packs []pack.Files) error {
	for _, files := range packs {
		text, err := json.Marshal(files)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT OR REPLACE INTO packs VALUES (?, ?, ?)`, id, files.Digest(), string(text)); err != nil {
			return err
		}
	}
	return nil
}

func (s *store) Patches(id ledger.ID, from, to int) ([][]byte, error) {
	patches, err := list(s, func(rows *sql.Rows) ([]byte, error) {
		packed, err := scanValue[[]byte](rows)
		forward, backward := inflate(packed)
		if to < from {
			return backward, err
		}
		return forward, err
	}, `SELECT patches FROM steps WHERE campaign = ? AND number > ? AND number <= ? ORDER BY number`, id, min(from, to), max(from, to))
	if to < from {
		slices.Reverse(patches)
	}
	return patches, err
}
