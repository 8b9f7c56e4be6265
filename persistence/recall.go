package persistence

import (
	"database/sql"

	"rangerbook/core/ledger"
)

// recallMissions fills in the past missions of a database from 1.0.0, which kept none.
func recallMissions(tx *sql.Tx) error {
	lengths := map[ledger.ID]int{}
	err := each(tx, func(rows *sql.Rows) error {
		var id ledger.ID
		var length int
		err := rows.Scan(&id, &length)
		lengths[id] = length
		return err
	}, `SELECT campaign, max(number) FROM steps GROUP BY campaign`)
	if err != nil {
		return err
	}
	rows := newBatch(tx)
	for id, length := range lengths {
		packed, err := readSteps(tx, id, 0, length)
		if err != nil {
			return err
		}
		steps := convert(packed, storedStep.unpack)
		ledger.RecallMissions(steps)
		for number, step := range steps {
			if len(step.Missions) > 0 {
				rows.add("records", id, "missions", number, jsonText{step.Missions})
			}
		}
	}
	return rows.finish()
}
