package persistence

import (
	"database/sql"
	"errors"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/core/text"
)

func (s *store) Campaigns() ([]ledger.Summary, error) {
	return list(s, func(rows *sql.Rows) (c ledger.Summary, err error) {
		err = rows.Scan(&c.ID, &c.Name, &c.Game, (*instant)(&c.Played), &c.Position, &c.Deleted)
		return c, err
	}, `SELECT id, name, game, played, position, deleted FROM campaigns ORDER BY played DESC, id DESC`)
}

// Copy takes the rows of every table that belongs to a campaign, so a new table needs nothing here.
func (s *store) Copy(id ledger.ID, name string) (twin ledger.ID, err error) {
	err = s.write(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO campaigns (name, name_key, game, played, position, state)
			SELECT ?, ?, game, played, position, state FROM campaigns WHERE id = ? RETURNING id`, name, text.Key(name), id).Scan(&twin)
		if err != nil {
			return missing(nameClash(err))
		}
		inserts, err := collect(tx, scanValue[string], `
			SELECT format('INSERT INTO %s SELECT %s FROM %s WHERE campaign = ?2', t.name,
				group_concat(iif(c.name = 'campaign', '?1', c.name) ORDER BY c.cid), t.name)
			FROM sqlite_schema t, pragma_table_info(t.name) c GROUP BY t.name HAVING max(c.name = 'campaign')`)
		for _, insert := range inserts {
			if _, err := tx.Exec(insert, twin, id); err != nil {
				return err
			}
		}
		return err
	})
	return twin, err
}

func (s *store) Shelve(id ledger.ID, name string, deleted bool) error {
	return s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE campaigns SET name = ?, name_key = ?, deleted = ?, revision = revision + 1 WHERE id = ?`,
			name, text.Key(name), deleted, id)
		return expectRow(result, nameClash(err), ledger.ErrMissing)
	})
}

func (s *store) Revision(id ledger.ID) (int64, error) {
	revision, err := value[int64](s, `SELECT revision FROM campaigns WHERE id = ?`, id)
	return revision, missing(err)
}

func (s *store) Head(id ledger.ID) (head ledger.Head, err error) {
	err = s.read(func(tx *sql.Tx) error {
		head, err = readHead(tx, id)
		return err
	})
	return head, err
}

func readHead(tx *sql.Tx, id ledger.ID) (h ledger.Head, err error) {
	err = tx.QueryRow(`
		SELECT c.id, c.name, c.game, c.played, c.position, c.deleted, c.revision, c.state,
			max(c.position, coalesce((SELECT max(number) FROM steps WHERE campaign = c.id), 0)),
			coalesce((SELECT lines FROM steps WHERE campaign = c.id AND number <= c.position ORDER BY number DESC LIMIT 1), 0),
			coalesce((SELECT max(id) FROM branches WHERE campaign = c.id), 0),
			coalesce((SELECT label FROM steps WHERE campaign = c.id AND number = c.position), ''),
			coalesce((SELECT label FROM steps WHERE campaign = c.id AND number = c.position + 1), '')
		FROM campaigns c WHERE c.id = ?`, id).
		Scan(&h.ID, &h.Name, &h.Game, (*instant)(&h.Played), &h.Position, &h.Deleted, &h.Revision, (*long)(&h.State),
			&h.Steps, &h.Lines, &h.Branch, &h.UndoLabel, &h.RedoLabel)
	return h, missing(err)
}

func (s *store) Setting(key string) (string, error) {
	setting, err := value[long](s, `SELECT coalesce((SELECT value FROM settings WHERE key = ?), '')`, key)
	return string(setting), err
}

func (s *store) SetSetting(key, value string) error {
	return s.write(func(tx *sql.Tx) error {
		if value == "" {
			_, err := tx.Exec(`DELETE FROM settings WHERE key = ?`, key)
			return err
		}
		_, err := tx.Exec(`INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value <> ?2`, key, value)
		return err
	})
}

func missing(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ledger.ErrMissing
	}
	return err
}

// expectRow turns an update that matched nothing into the given error.
func expectRow(result sql.Result, err, otherwise error) error {
	if err != nil {
		return err
	}
	count, err := result.RowsAffected()
	if err == nil && count == 0 {
		return otherwise
	}
	return err
}

// instant scans a time that is stored as Unix milliseconds.
type instant time.Time

func (i *instant) Scan(value any) error {
	milliseconds, _ := value.(int64)
	*i = instant(time.UnixMilli(milliseconds))
	return nil
}
