package persistence

import (
	"database/sql"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

func (s *store) Add(a ledger.Archive) (id ledger.ID, err error) {
	err = s.change(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO campaigns (name, name_key, game, played, position, state) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
			a.Name, text.Key(a.Name), a.Game, a.Played.UnixMilli(), a.Position(), string(a.State)).Scan(&id)
		if err != nil {
			return nameClash(err)
		}
		lines := 0
		for i, step := range a.Steps {
			if err := insertStep(tx, id, i+1, lines, step); err != nil {
				return err
			}
			lines += len(step.Lines)
		}
		return insertPacks(tx, id, a.Packs)
	})
	return id, err
}

func (s *store) Archive(id ledger.ID) (a ledger.Archive, err error) {
	err = s.read(func(tx *sql.Tx) error {
		head, err := readHead(tx, id)
		if err != nil {
			return err
		}
		a = ledger.Archive{Name: head.Name, Game: head.Game, Played: head.Played.UTC(), Undone: head.Steps - head.Position, State: head.State}
		if a.Steps, err = readSteps(tx, head); err != nil {
			return err
		}
		a.Packs, err = collect(tx, scanJSON[pack.Files], selectPacks, id)
		return err
	})
	return a, err
}

// readSteps leaves a lost or damaged step without patches. Undo stops there,
// and the rest of the campaign can still be copied and exported.
func readSteps(tx *sql.Tx, head ledger.Head) ([]ledger.Step, error) {
	steps := make([]ledger.Step, head.Steps)
	_, err := collect(tx, func(rows *sql.Rows) (number int, err error) {
		var step ledger.Step
		var patches, reports []byte
		if err := rows.Scan(&number, &step.Label, (*instant)(&step.At), &patches, &reports); err != nil {
			return 0, err
		}
		step.At = step.At.UTC()
		step.Forward, step.Backward = inflate(patches)
		step.Reports = intact[[]sheet.Report](reports)
		steps[number-1] = step
		return number, nil
	}, `SELECT number, label, at, patches, (SELECT reports FROM reports WHERE campaign = ?1 AND step = number)
		FROM steps WHERE campaign = ?1 AND number BETWEEN 1 AND ?2`, head.ID, head.Steps)
	if err != nil {
		return nil, err
	}
	entries, err := collect(tx, scanEntry,
		`SELECT number, step, kind, text FROM lines WHERE campaign = ? AND step BETWEEN 1 AND ? ORDER BY number`, head.ID, head.Steps)
	for _, entry := range entries {
		steps[entry.Step-1].Lines = append(steps[entry.Step-1].Lines, entry.Line)
	}
	return steps, err
}
