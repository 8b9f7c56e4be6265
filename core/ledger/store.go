// Package ledger is the only writer of campaigns. It applies a command to a
// copy, saves the result with a two-way patch, and only then shows it.
package ledger

import (
	"encoding/json"
	"errors"
	"time"

	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

// What a Store reports, for callers to tell apart with errors.Is.
var (
	ErrStale     = errors.New("another window has changed this campaign")
	ErrNameTaken = errors.New("another campaign already has that name")
	ErrMissing   = errors.New("that campaign is not on the shelf")
)

// ID names a campaign for good, whatever it is renamed to.
type ID int64

// Summary is a campaign's line on the shelf.
type Summary struct {
	ID       ID
	Name     string
	Game     string
	Played   time.Time
	Position int // steps done and not undone
	Deleted  bool
}

// Head is where a campaign stands.
type Head struct {
	Summary
	Revision  int64 // rises with every write
	Steps     int   // those that can be redone included
	Lines     int   // journal lines up to Position
	UndoLabel string
	RedoLabel string
	State     []byte
}

// Step is one command's whole effect. Forward and Backward are JSON patches.
type Step struct {
	Label    string          `json:"label"`
	At       time.Time       `json:"at"`
	Forward  json.RawMessage `json:"forward"`
	Backward json.RawMessage `json:"backward"`
	Lines    []sheet.Line    `json:"lines,omitempty"`
	Reports  []sheet.Report  `json:"reports,omitempty"`
}

// Moment is a step as the history lists it. The first has Number 1.
type Moment struct {
	Number int
	Label  string
	At     time.Time
}

// Entry is a journal line with its place. The first has Index 0.
type Entry struct {
	sheet.Line
	Index int
	Step  int
}

// Archive is a whole campaign apart from any store.
type Archive struct {
	Name   string          `json:"name"`
	Game   string          `json:"game"`
	Played time.Time       `json:"played"`
	Undone int             `json:"undone,omitempty"` // the last of the steps, which can be redone
	State  json.RawMessage `json:"state"`
	Steps  []Step          `json:"steps"`
	Packs  []pack.Files    `json:"packs,omitempty"`
}

// Position counts the steps that lead to State.
func (a Archive) Position() int { return len(a.Steps) - a.Undone }

// Store keeps campaigns as opaque JSON. Each call is one transaction.
type Store interface {
	// Campaigns lists all, the deleted too, the last played first.
	Campaigns() ([]Summary, error)
	Add(Archive) (ID, error)
	Archive(ID) (Archive, error)
	// Shelve sets a campaign's name and whether it is deleted.
	Shelve(id ID, name string, deleted bool) error

	Head(ID) (Head, error)
	Revision(ID) (int64, error)
	// Append drops the undone steps and adds one, keeping any packs with it.
	// Like Move, it fails with ErrStale unless from is the latest revision.
	Append(from Head, state []byte, step Step, packs []pack.Files) (Head, error)
	Move(from Head, state []byte, position int) (Head, error)
	// Patches lists, in order, the patches that lead from one position to another.
	Patches(id ID, from, to int) ([][]byte, error)

	// History, Journal and Reports take ranges that leave out their end.
	History(id ID, from, to int) ([]Moment, error)
	Journal(id ID, from, to int, kinds []sheet.LineKind) ([]Entry, error)
	Reports(id ID, position int) ([]sheet.Report, error)
	Packs(ID) ([]pack.Files, error)

	Setting(key string) (string, error)
	SetSetting(key, value string) error
}
