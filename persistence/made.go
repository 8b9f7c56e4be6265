package persistence

import (
	"database/sql"
	"encoding/json"

	"github.com/tidwall/gjson"

	"rangerbook/core/ledger"
)

func (s *store) Made(besides ledger.ID) ([]ledger.Made, error) {
	return list(s, func(rows *sql.Rows) (m ledger.Made, err error) {
		var state sql.RawBytes
		if err := rows.Scan(&m.Where, &state); err != nil {
			return m, err
		}
		if json.Unmarshal([]byte(gjson.GetBytes(state, "rangers.custom").Raw), &m.Custom) != nil {
			return ledger.Made{}, nil // it has none, or is damaged and keeps no other from being read
		}
		return m, nil
	}, `SELECT name, state FROM campaigns WHERE NOT deleted AND id != ? ORDER BY played DESC, id DESC`, besides)
}
