package persistence

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/persistence/stored"
)

func (s *store) Append(from ledger.Head, state []byte, step ledger.Step, packs []pack.Files) (ledger.Head, error) {
	return s.advance(from, state, from.Position+1, step.At, func(tx *sql.Tx) (head ledger.Head, err error) {
		if head = from; from.Steps > from.Position {
			if err := setAside(tx, from.ID, from.Position, from.Steps); err != nil {
				return head, err
			}
			if head, err = readHead(tx, from.ID); err != nil { // for the number of the new line
				return head, err
			}
		}
		if err := insertPacks(tx, from.ID, packs); err != nil {
			return head, err
		}
		// Reading these back would add a sixth to every step.
		head.State, head.Played, head.Revision = state, time.UnixMilli(step.At.UnixMilli()), from.Revision+1
		head.Position, head.Steps, head.Lines = from.Position+1, from.Position+1, from.Lines+len(step.Lines)
		head.UndoLabel, head.RedoLabel = step.Label, ""
		return head, insertSteps(tx, from.ID, from.Position+1, from.Lines, []storedStep{packStep(step)})
	})
}

func (s *store) Move(from ledger.Head, state []byte, position int, branches ...ledger.Branch) (ledger.Head, error) {
	return s.advance(from, state, position, from.Played, func(tx *sql.Tx) (ledger.Head, error) {
		last := from.Steps
		for _, branch := range branches {
			if err := bringBack(tx, from.ID, branch, last); err != nil {
				return from, err
			}
			last = branch.Last
		}
		return readHead(tx, from.ID)
	})
}

// advance replaces the state, unless another process got there first.
func (s *store) advance(
	from ledger.Head, state []byte, position int, played time.Time, finish func(*sql.Tx) (ledger.Head, error),
) (head ledger.Head, err error) {
	err = s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE campaigns SET state = ?, position = ?, played = ?, revision = revision + 1 WHERE id = ? AND revision = ?`,
			string(state), position, played.UnixMilli(), from.ID, from.Revision)
		if err := expectRow(result, err, ledger.ErrStale); err != nil {
			return err
		}
		head, err = finish(tx)
		return err
	})
	return head, err
}

// insertSteps adds to the present line, numbering steps from first and journal lines from line.
func insertSteps(tx *sql.Tx, id ledger.ID, first, line int, steps []storedStep) error {
	rows := newBatch(tx)
	for i, step := range steps {
		number := first + i
		for _, told := range step.Lines {
			// A run of zero bytes would be taken for a blank page.
			rows.add("lines", id, line, number, told.Kind, strings.ReplaceAll(told.Text, "\x00", "\ufffd"))
			line++
		}
		rows.add("steps", id, number, step.label, step.at, line, step.patches)
		if len(step.Reports) > 0 {
			rows.add("reports", id, number, jsonText{step.Reports})
		}
		if len(step.Edits) > 0 {
			rows.add("records", id, "edits", number, jsonText{step.Edits})
		}
		if len(step.Missions) > 0 {
			rows.add("records", id, "missions", number, jsonText{step.Missions})
		}
	}
	return rows.finish()
}

// readSteps reads the present line's steps from first to last. It leaves a lost
// one without patches: undo stops there, and the rest can still be copied.
func readSteps(tx *sql.Tx, id ledger.ID, first, last int) ([]storedStep, error) {
	steps := lostSteps(last - first + 1)
	at := func(number int) *storedStep { return &steps[number-first] }
	err := each(tx, func(rows *sql.Rows) error {
		var number int
		var step storedStep
		err := rows.Scan(&number, &step.label, &step.at, (*long)(&step.patches))
		if err == nil {
			*at(number) = step
		}
		return err
	}, `SELECT number, label, at, patches FROM steps WHERE campaign = ? AND number BETWEEN ? AND ?`, id, first, last)
	if err != nil {
		return nil, err
	}
	line, err := linesUpTo(tx, id, first-1)
	if err != nil {
		return nil, err
	}
	entries, err := collect(tx, scanEntry, `SELECT number, step, kind, text FROM lines
		WHERE campaign = ? AND number >= ? AND step BETWEEN ? AND ? ORDER BY number`, id, line, first, last)
	for _, entry := range entries {
		at(entry.Step).Lines = append(at(entry.Step).Lines, entry.Line)
	}
	return steps, cmp.Or(err,
		readLists(tx, selectReports, id, first, last, func(step int, list []sheet.Report) { at(step).Reports = list }),
		readLists(tx, selectEdits, id, first, last, func(step int, list []ledger.Edit) { at(step).Edits = list }),
		readLists(tx, selectMissions, id, first, last, func(step int, list []campaign.PastMission) { at(step).Missions = list }))
}

// linesUpTo is the journal's length after a step of the present line.
func linesUpTo(tx *sql.Tx, id ledger.ID, step int) (lines int, err error) {
	err = tx.QueryRow(`SELECT coalesce((SELECT lines FROM steps WHERE campaign = ? AND number <= ? ORDER BY number DESC LIMIT 1), 0)`, id, step).Scan(&lines)
	return lines, err
}

func insertPacks(tx *sql.Tx, id ledger.ID, packs []pack.Files) error {
	for _, files := range packs {
		if _, err := tx.Exec(`INSERT OR REPLACE INTO packs VALUES (?, ?, ?)`, id, files.Digest(), jsonText{files}); err != nil {
			return err
		}
	}
	return nil
}

func (s *store) Patches(id ledger.ID, branch, from, to int) ([][]byte, error) {
	patches, err := list(s, func(rows *sql.Rows) ([]byte, error) {
		packed, err := scanValue[long](rows)
		forward, backward := stored.Inflate(packed)
		if to < from {
			return backward, err
		}
		return forward, err
	}, selectSteps("patches", branch), id, min(from, to), max(from, to))
	if to < from {
		slices.Reverse(patches)
	}
	return patches, err
}

// selectSteps asks for a campaign's steps on one line, above one number and up to another.
func selectSteps(columns string, branch int) string {
	line := "steps WHERE"
	if branch != ledger.Present {
		line = fmt.Sprintf("branch_steps WHERE branch = %d AND", branch)
	}
	return fmt.Sprintf("SELECT %s FROM %s campaign = ? AND number > ? AND number <= ? ORDER BY number", columns, line)
}
