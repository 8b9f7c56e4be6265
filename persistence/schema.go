package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// applicationID marks a SQLite file as Rangerbook's: "RNGB".
const applicationID = 0x524e4742

// migrations[n] takes the schema from version n to n+1. Add to the list and
// never edit it: players' databases have already run what is there.
var migrations = []string{`
CREATE TABLE campaigns (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL,
	game     TEXT NOT NULL,
	deleted  INTEGER NOT NULL DEFAULT 0,
	played   INTEGER NOT NULL,
	revision INTEGER NOT NULL DEFAULT 1,
	position INTEGER NOT NULL,
	state    TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX campaign_names ON campaigns (name_key) WHERE NOT deleted;

CREATE TABLE steps (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	number   INTEGER NOT NULL,
	label    TEXT NOT NULL,
	at       INTEGER NOT NULL,
	lines    INTEGER NOT NULL, -- the journal's length after this step
	patches  BLOB NOT NULL,
	PRIMARY KEY (campaign, number)
) STRICT;

CREATE TABLE lines (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	number   INTEGER NOT NULL,
	step     INTEGER NOT NULL,
	kind     TEXT NOT NULL,
	text     TEXT NOT NULL,
	PRIMARY KEY (campaign, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	step     INTEGER NOT NULL,
	reports  TEXT NOT NULL,
	PRIMARY KEY (campaign, step)
) STRICT;

CREATE TABLE packs (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	digest   TEXT NOT NULL,
	files    TEXT NOT NULL,
	PRIMARY KEY (campaign, digest)
) STRICT;

CREATE TABLE settings (
	key   TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
`, `
-- The rest of a step's story, as JSON lists. Here, as in steps, lines and
-- reports, step 0 is the story of a campaign that came without its history.
CREATE TABLE records (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	kind     TEXT NOT NULL, -- edits or missions
	step     INTEGER NOT NULL,
	list     TEXT NOT NULL,
	PRIMARY KEY (campaign, kind, step)
) STRICT;

-- Lines of steps that have been set aside. Parent 0 is the present line.
CREATE TABLE branches (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	id       INTEGER NOT NULL,
	parent   INTEGER NOT NULL,
	fork     INTEGER NOT NULL,
	last     INTEGER NOT NULL,
	PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX branch_forks ON branches (campaign, parent, fork);

-- The Workshop's packs. Work is a pack's files and its edits, deflated.
CREATE TABLE drafts (
	id       INTEGER PRIMARY KEY AUTOINCREMENT,
	title    TEXT NOT NULL,
	deleted  INTEGER NOT NULL,
	edited   INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	work     BLOB NOT NULL
) STRICT;

CREATE TABLE branch_steps (
	campaign INTEGER NOT NULL REFERENCES campaigns,
	branch   INTEGER NOT NULL,
	number   INTEGER NOT NULL,
	label    TEXT NOT NULL,
	at       INTEGER NOT NULL,
	patches  BLOB NOT NULL,
	story    TEXT NOT NULL,
	PRIMARY KEY (campaign, branch, number)
) STRICT;
`}

// migrate reads the version under the write lock, so that of two processes
// that start together only one does the work.
func (s *store) migrate(migrations []string) error {
	return s.write(func(tx *sql.Tx) error {
		var version int
		if err := tx.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
			return err
		}
		if version > len(migrations) {
			return ErrTooNew
		}
		for _, migration := range migrations[version:] {
			if _, err := tx.Exec(migration); err != nil {
				return err
			}
		}
		if version == 1 {
			if err := recallMissions(tx); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(migrations)))
		return err
	})
}

// writable tries a write that changes nothing.
func (s *store) writable() error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM settings WHERE false`)
		return err
	})
}

// version is 0 for an empty database. Another program's counts as damaged.
func (s *store) version() (version int, err error) {
	var application, tables int
	err = s.db.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	if err == nil && tables > 0 && (application != applicationID || version < 1) {
		return 0, ErrDamaged
	}
	return version, explain(err)
}

func (s *store) check(thorough bool) error {
	query := `PRAGMA quick_check(campaigns)`
	if thorough {
		query = `PRAGMA integrity_check(1)`
	}
	var verdict string
	err := s.db.QueryRow(query).Scan(&verdict)
	// A plain SQL error here means that the table itself is gone.
	if err == nil && verdict != "ok" || sqliteCode(err) == sqlite3.SQLITE_ERROR {
		return ErrDamaged
	}
	return explain(err)
}

// useLog turns on write-ahead logging. SQLite does not wait its turn for this
// as it does for other writes, so two first starts at once must retry.
func (s *store) useLog() (err error) {
	for limit := time.Now().Add(10 * time.Second); time.Now().Before(limit); {
		_, err = s.db.Exec(`PRAGMA journal_mode = WAL`)
		if err = explain(err); !errors.Is(err, ErrBusy) {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return err
}
