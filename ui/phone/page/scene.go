// Package page renders what a phone shows, and reads the forms that it sends.
package page

import (
	"errors"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/seat"
	"rangerbook/core/sheet"
)

// ErrNotFound is for an address that is no page.
var ErrNotFound = errors.New("there is no such page")

// Scene is the campaign as one phone has it.
type Scene struct {
	View    campaign.View
	Record  Record
	Player  seat.Player
	Choices []seat.Choice
	// Asking is set while it waits for the host to hand it a side that has secrets.
	Asking bool
	// Displaced is set if whomever it played has left the campaign.
	Displaced bool
	// OthersStep says whose the last step is, as in "Mira's step", unless it is its own.
	OthersStep string
	// Undone tells of an undo that somebody else has just made.
	Undone string
	// UndoBarred says why the last step is not a phone's to undo.
	UndoBarred error
	// Sight goes back with each tap, to say what was on show.
	Sight string
}

// Record is the campaign's name, journal and last step, to be read only.
type Record interface {
	Name() string
	UndoLabel() string
	Moments() []sheet.Moment
	LatestBranch() int
	JournalLength() int
	Journal(from, count int) ([]ledger.Entry, error)
	Reports() ([]sheet.Report, error)
}
