package ledger

import (
	"errors"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

// Why a campaign would not open or step, for errors.Is.
var (
	ErrDamaged     = campaign.ErrDamaged
	ErrDamagedStep = errors.New("a step in the history is damaged, so the campaign cannot be taken past it")
	ErrNoUndo      = errors.New("there is nothing to undo")
	ErrNoRedo      = errors.New("there is nothing to redo")
)

// Ledger is an open campaign. What it shows has always been saved.
// It is for one goroutine at a time.
type Ledger struct {
	shelf    *Shelf
	head     Head
	campaign *campaign.Campaign
	place    place // read when first needed
	offering offering
	// moments are those of the step that this ledger saved as revision momentsAt.
	moments   []sheet.Moment
	momentsAt int64
}

// ID names the campaign on its shelf.
func (l *Ledger) ID() ID { return l.head.ID }

// Name is the campaign's name.
func (l *Ledger) Name() string { return l.head.Name }

// Campaign is the present state, to be read only. Every change replaces it.
func (l *Ledger) Campaign() *campaign.Campaign { return l.campaign }

// Album is where photos are kept, before a command names them.
func (l *Ledger) Album() Album { return l.shelf.album }

// Photo reads a stored photo's JPEG.
func (l *Ledger) Photo(name sheet.Photo) ([]byte, error) { return l.Album().Read(name) }

// Photos is Photo for any goroutine, whatever the ledger does meanwhile.
func (l *Ledger) Photos() sheet.Photos { return l.Album().Read }

// Revision differs after every change, undo included, so it can key a cache.
func (l *Ledger) Revision() int64 { return l.head.Revision }

// Position counts the steps that are done and not undone.
func (l *Ledger) Position() int { return l.head.Position }

// Steps counts all steps, those that can be redone included.
func (l *Ledger) Steps() int { return l.head.Steps }

// UndoLabel names the step that Undo would take back, or is empty.
func (l *Ledger) UndoLabel() string { return l.head.UndoLabel }

// RedoLabel names the step that Redo would bring back, or is empty.
func (l *Ledger) RedoLabel() string { return l.head.RedoLabel }

// Moments are those of the step just taken. They are never stored, so no undo, redo or restart brings them back.
func (l *Ledger) Moments() []sheet.Moment {
	if l.momentsAt != l.head.Revision {
		return nil
	}
	return l.moments
}

// Refresh catches up with what another window or process has saved.
func (l *Ledger) Refresh() (changed bool, err error) {
	revision, err := l.shelf.store.Revision(l.ID())
	if err != nil || revision == l.head.Revision {
		return false, err
	}
	latest, err := l.shelf.Open(l.ID())
	if err != nil {
		return false, err
	}
	*l = *latest
	return true, nil
}

// Do applies a command to the latest saved state, whoever saved it, and saves
// the result. After an error the command has changed nothing.
func (l *Ledger) Do(command campaign.Command) (campaign.Result, error) {
	return l.do(command, nil)
}

func (l *Ledger) do(command campaign.Command, packs []pack.Files) (campaign.Result, error) {
	for {
		if _, err := l.Refresh(); err != nil {
			return campaign.Result{}, err
		}
		// Each retry means that another process saved a step, so this ends.
		if done, err := l.try(command, packs); !errors.Is(err, ErrStale) {
			return done, err
		}
	}
}

// DoHere is Do for a command that has been judged against this very state.
// It fails with ErrStale if another process has saved since.
func (l *Ledger) DoHere(command campaign.Command) (campaign.Result, error) {
	return l.try(command, nil)
}

func (l *Ledger) try(command campaign.Command, packs []pack.Files) (campaign.Result, error) {
	at, err := l.Occasion()
	if err != nil {
		return campaign.Result{}, err
	}
	change, err := l.shelf.prepare(l.offer(), l, at, l.head.State, l.shelf.packsOf(l.ID(), packs...), command)
	if err != nil {
		return campaign.Result{}, err
	}
	if err := l.revise(&change.done, &change.step); err != nil {
		return campaign.Result{}, err
	}
	head, err := l.shelf.store.Append(l.head, change.state, change.step, packs)
	if err != nil {
		return campaign.Result{}, err
	}
	l.moments, l.momentsAt = change.next.Moments(l.campaign, change.done), head.Revision
	if l.head, l.campaign = head, change.next; change.done.Defined != "" {
		l.shelf.Recollect()
	}
	return change.done, nil
}
