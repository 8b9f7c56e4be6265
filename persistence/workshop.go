package persistence

import (
	"database/sql"
	"errors"
	"time"

	"rangerbook/core/workshop"
	"rangerbook/persistence/stored"
)

// drafts is the database as a workshop.Store.
type drafts struct{ store *store }

func (d drafts) List() ([]workshop.Summary, error) {
	return list(d.store, func(rows *sql.Rows) (s workshop.Summary, err error) {
		var edited int64
		err = rows.Scan(&s.ID, &s.Title, &s.Deleted, &edited, &s.Revision)
		s.Edited = time.UnixMilli(edited)
		return s, err
	}, `SELECT id, title, deleted, edited, revision FROM drafts ORDER BY edited DESC, id DESC`)
}

func (d drafts) Load(id workshop.ID) (saved workshop.Saved, err error) {
	err = d.store.use(func() error {
		var edited int64
		var work []byte
		err := d.store.db.QueryRow(`SELECT id, title, deleted, edited, revision, work FROM drafts WHERE id = ?`, id).
			Scan(&saved.ID, &saved.Title, &saved.Deleted, &edited, &saved.Revision, &work)
		saved.Edited = time.UnixMilli(edited)
		if saved.Files, saved.History = stored.Inflate(work); err == nil && saved.Files == nil {
			return ErrDamaged // which has it rescued from a backup
		}
		return err
	})
	return saved, err
}

func (d drafts) Save(saved workshop.Saved) (id workshop.ID, err error) {
	row := draftRow(saved)
	err = d.store.write(func(tx *sql.Tx) error {
		err := tx.QueryRow(`INSERT INTO drafts VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
			SET title = ?2, deleted = ?3, edited = ?4, revision = ?5, work = ?6 WHERE revision = ?5 - 1 RETURNING id`, row...).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return workshop.ErrStale
		}
		return err
	})
	return id, err
}

func draftRow(s workshop.Saved) []any {
	return []any{s.ID, s.Title, s.Deleted, s.Edited.UnixMilli(), s.Revision, stored.DeflatePair(s.Files, s.History)}
}
