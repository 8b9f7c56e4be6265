package persistence

import (
	"database/sql"
	"runtime"
	"sync"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/text"
)

func (s *store) Add(a ledger.Archive) (id ledger.ID, err error) {
	err = s.write(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO campaigns (name, name_key, game, played, position, state) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
			a.Name, text.Key(a.Name), a.Game, a.Played.UnixMilli(), a.Position(), string(a.State)).Scan(&id)
		if err != nil {
			return nameClash(err)
		}
		return insertHistory(tx, id, a)
	})
	return id, err
}

// insertHistory stores all of an archive but its row of the campaigns table.
func insertHistory(tx *sql.Tx, id ledger.ID, a ledger.Archive) error {
	ledger.RecallMissions(a.Steps)
	start := packStep(ledger.Step{Story: a.Story})
	if err := insertSteps(tx, id, 0, 0, append([]storedStep{start}, convert(a.Steps, packStep)...)); err != nil {
		return err
	}
	for _, branch := range a.SetAside {
		if err := insertBranch(tx, id, branch.Branch, convert(branch.Steps, packStep)); err != nil {
			return err
		}
	}
	return insertPacks(tx, id, a.Packs)
}

func (s *store) Archive(id ledger.ID) (a ledger.Archive, err error) {
	err = s.read(func(tx *sql.Tx) error {
		head, err := readHead(tx, id)
		if err != nil {
			return err
		}
		a = ledger.Archive{Name: head.Name, Game: head.Game, Played: head.Played.UTC(), Undone: head.Steps - head.Position, State: head.State}
		steps, err := readSteps(tx, id, 0, head.Steps)
		if err != nil {
			return err
		}
		a.Story, a.Steps = steps[0].Story, convert(steps[1:], storedStep.unpack)
		if a.SetAside, err = readBranches(tx, id); err != nil {
			return err
		}
		a.Packs, err = collect(tx, scanJSON[pack.Files], `SELECT files FROM packs WHERE campaign = ? ORDER BY digest`, id)
		return err
	})
	return a, err
}

func readBranches(tx *sql.Tx, id ledger.ID) (archived []ledger.ArchivedBranch, err error) {
	branches, err := collect(tx, scanBranch, selectBranches, id)
	for _, branch := range branches {
		steps, err := readBranch(tx, id, branch)
		if err != nil {
			return nil, err
		}
		archived = append(archived, ledger.ArchivedBranch{Branch: branch, Steps: convert(steps, storedStep.unpack)})
	}
	return archived, err
}

// convert shares a long history between the processors.
func convert[A, B any](from []A, one func(A) B) []B {
	const share = 500
	to := make([]B, len(from))
	var workers sync.WaitGroup
	stride := max(share, len(from)/runtime.GOMAXPROCS(0)+1)
	for start := 0; start < len(from); start += stride {
		workers.Go(func() {
			for i := start; i < min(start+stride, len(from)); i++ {
				to[i] = one(from[i])
			}
		})
	}
	workers.Wait()
	return to
}
