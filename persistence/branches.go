package persistence

import (
	"database/sql"

	"rangerbook/core/ledger"
)

func (s *store) Branches(id ledger.ID) ([]ledger.Branch, error) {
	return list(s, scanBranch, selectBranches, id)
}

const selectBranches = `SELECT id, parent, fork, last FROM branches WHERE campaign = ? ORDER BY id`

func scanBranch(rows *sql.Rows) (b ledger.Branch, err error) {
	err = rows.Scan(&b.ID, &b.Parent, &b.Fork, &b.Last)
	return b, err
}

// setAside moves the present line's steps after fork into a new branch. The
// branches that grow from those steps go with them.
func setAside(tx *sql.Tx, id ledger.ID, fork, last int) error {
	steps, err := readSteps(tx, id, fork+1, last)
	if err != nil {
		return err
	}
	lines, err := linesUpTo(tx, id, fork)
	if err != nil {
		return err
	}
	branch := ledger.Branch{Fork: fork, Last: last}
	if err := tx.QueryRow(`SELECT coalesce(max(id), 0) + 1 FROM branches WHERE campaign = ?`, id).Scan(&branch.ID); err != nil {
		return err
	}
	_, err = tx.Exec(`
		UPDATE branches SET parent = ?4 WHERE campaign = ?1 AND parent = 0 AND fork > ?2;
		DELETE FROM steps WHERE campaign = ?1 AND number > ?2;
		DELETE FROM reports WHERE campaign = ?1 AND step > ?2;
		DELETE FROM records WHERE campaign = ?1 AND step > ?2;
		DELETE FROM lines WHERE campaign = ?1 AND number >= ?3 AND step > ?2`, id, fork, lines, branch.ID)
	if err != nil {
		return err
	}
	return insertBranch(tx, id, branch, steps)
}

// bringBack puts a branch of the present line in the place of the steps from its fork to last.
func bringBack(tx *sql.Tx, id ledger.ID, branch ledger.Branch, last int) error {
	if last > branch.Fork {
		if err := setAside(tx, id, branch.Fork, last); err != nil {
			return err
		}
	}
	steps, err := readBranch(tx, id, branch)
	if err != nil {
		return err
	}
	lines, err := linesUpTo(tx, id, branch.Fork)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`
		UPDATE branches SET parent = 0 WHERE campaign = ?1 AND parent = ?2;
		DELETE FROM branches WHERE campaign = ?1 AND id = ?2;
		DELETE FROM branch_steps WHERE campaign = ?1 AND branch = ?2`, id, branch.ID)
	if err != nil {
		return err
	}
	return insertSteps(tx, id, branch.Fork+1, lines, steps)
}

func insertBranch(tx *sql.Tx, id ledger.ID, branch ledger.Branch, steps []storedStep) error {
	rows := newBatch(tx)
	rows.add("branches", id, branch.ID, branch.Parent, branch.Fork, branch.Last)
	for i, step := range steps {
		rows.add("branch_steps", id, branch.ID, branch.Fork+1+i, step.label, step.at, step.patches, jsonText{step.Story})
	}
	return rows.finish()
}

// readBranch, like readSteps, leaves a lost step without patches.
func readBranch(tx *sql.Tx, id ledger.ID, branch ledger.Branch) ([]storedStep, error) {
	steps := lostSteps(branch.Last - branch.Fork)
	return steps, each(tx, func(rows *sql.Rows) error {
		var number int
		var step storedStep
		var story []byte
		if err := rows.Scan(&number, &step.label, &step.at, (*long)(&step.patches), (*long)(&story)); err != nil {
			return err
		}
		step.Story = intact[ledger.Story](story)
		steps[number-branch.Fork-1] = step
		return nil
	}, selectSteps("number, label, at, patches, story", branch.ID), id, branch.Fork, branch.Last)
}
