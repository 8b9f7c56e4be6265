// Package ledger is the only writer of campaigns. It applies a command to a
// copy, saves the result with a two-way patch, and only then shows it.
package ledger

import (
	"encoding/json"
	"errors"
	"time"

	"rangerbook/core/campaign"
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

// ThrowawayID is that of a campaign that lives in memory. No stored one has it.
const ThrowawayID ID = 1<<31 - 1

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
	Lines     int   // journal lines up to Position, deleted notes included
	Branch    int   // the branch last set aside, or 0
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
	Story
}

// Story is what a step adds to the record that is kept beside the state.
type Story struct {
	Lines    []sheet.Line           `json:"lines,omitempty"`
	Reports  []sheet.Report         `json:"reports,omitempty"`
	Missions []campaign.PastMission `json:"missions,omitempty"`
	Edits    []Edit                 `json:"edits,omitempty"`
}

// Edit gives the note at an index of the journal new words, or with none deletes it.
type Edit struct {
	Index int    `json:"index"`
	Text  string `json:"text,omitempty"`
}

// Present stands for the line of steps that is being played, where a branch is asked for.
const Present = 0

// Branch is a line of steps that has been set aside. It shares the first Fork
// steps of its Parent, and its own are numbered on from there up to Last.
type Branch struct {
	ID     int `json:"id"`
	Parent int `json:"parent,omitempty"`
	Fork   int `json:"fork"`
	Last   int `json:"last"`
}

// ListedStep is a step as the history lists it. The first has Number 1.
type ListedStep struct {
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

// Album keeps photos outside any campaign, each under its digest. It may be used from any goroutine.
type Album interface {
	// Keep takes only what a photo.Picture has made.
	Keep(file []byte) (sheet.Photo, error)
	Read(sheet.Photo) ([]byte, error)
}

// Store keeps campaigns as opaque JSON. Each call is one transaction.
type Store interface {
	// Campaigns lists all, the deleted too, the last played first.
	Campaigns() ([]Summary, error)
	// Made reads the custom content of every other campaign that is not deleted, in the same order.
	Made(besides ID) ([]Made, error)
	Add(Archive) (ID, error)
	Archive(ID) (Archive, error)
	// Copy is Add of a campaign's own Archive under another name, and much quicker.
	Copy(id ID, name string) (ID, error)
	// Shelve sets a campaign's name and whether it is deleted.
	Shelve(id ID, name string, deleted bool) error

	Head(ID) (Head, error)
	Revision(ID) (int64, error)
	// Append sets the undone steps aside and adds one, keeping any packs with it.
	// Like Move, it fails with ErrStale unless from is the latest revision.
	Append(from Head, state []byte, step Step, packs []pack.Files) (Head, error)
	// Move first makes each of the branches part of the present line, in turn,
	// and sets aside the steps that it displaces.
	Move(from Head, state []byte, position int, branches ...Branch) (Head, error)
	// Patches lists, in order, the patches that lead from one position to another.
	Patches(id ID, branch, from, to int) ([][]byte, error)
	Branches(ID) ([]Branch, error)

	// History and Journal take ranges that leave out their end. The journal
	// comes as it was first written.
	History(id ID, branch, from, to int) ([]ListedStep, error)
	Journal(id ID, from, to int, kinds []sheet.LineKind) ([]Entry, error)
	Edits(id ID, position int) ([]Edit, error)
	Reports(id ID, position int) ([]sheet.Report, error)
	Missions(id ID, position int) ([]campaign.PastMission, error)
	// Packs leaves out any that it does not hold.
	Packs(id ID, digests []string) ([]pack.Files, error)

	Setting(key string) (string, error)
	SetSetting(key, value string) error
}
