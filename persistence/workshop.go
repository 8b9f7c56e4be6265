package persistence

import (
	"database/sql"
	"errors"
	"time"

	"rangerbook/core/workshop"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/rescue"
	"rangerbook/persistence/stored"
)

// drafts is the database as a workshop.Store.
type drafts struct {
	store   *store
	backups *backup.Keeper
}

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
		saved.Files, saved.History = stored.Inflate(work)
		return err
	})
	if err == nil && saved.Files == nil {
		return d.mended(saved.Summary)
	}
	return saved, err
}

// mended puts a backup's copy in place of work that fails its checksum, which SQLite's own check cannot see.
func (d drafts) mended(damaged workshop.Summary) (workshop.Saved, error) {
	backups, _ := d.backups.List() // without any, the loss says so
	saved, loss := rescue.Draft(damaged, backups)
	if saved.Files == nil {
		return saved, errors.New(loss)
	}
	if loss != "" {
		_ = d.store.SetSetting(noticeKey, "A mission was damaged. "+loss) // saving it will meet any failure too
	}
	saved.Deleted, saved.Revision = damaged.Deleted, damaged.Revision+1
	_, err := d.Save(saved)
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
