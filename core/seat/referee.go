package seat

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// Tap is one thing that a player asked for. Sent again, it has the same Sender and ID.
type Tap struct {
	Sender, ID string
	Player     Player
	Saw        Sight
	// Command is nil for an undo of the step that was last at Saw.
	Command campaign.Command
}

// Outcome is what came of a tap.
type Outcome struct {
	Saved   bool   `json:"saved"`
	Label   string `json:"label,omitempty"`
	Refusal string `json:"refusal,omitempty"`
	// Story is what the step told and then cleared away.
	Story []string `json:"story,omitempty"`
}

// Refusal is the outcome of a tap that changed nothing.
func Refusal(err error) Outcome { return Outcome{Refusal: text.Sentence(err)} }

// Receipt remembers a tap, with the revision that it left.
type Receipt struct {
	Sender   string `json:"sender"`
	ID       string `json:"id"`
	Revision int64  `json:"revision"`
	// Undoable is how many steps a phone could then undo.
	Undoable int `json:"undoable,omitempty"`
	Outcome
}

const (
	maxReceipts = 128
	// Blink is too short for a player to have seen a change and acted on it.
	Blink = 600 * time.Millisecond
)

// Why a tap that is in order is still refused.
var (
	ErrForgotten = errors.New("that came too late to be counted; look at the story, and tap again if it is missing")
	ErrHasty     = errors.New("that was done only a moment ago; tap again if you mean one more")
	ErrNotPlay   = errors.New("only the host can undo that step")
)

// Referee lets each tap count once, and only while it means what its sender meant.
// It is for the goroutine that owns the ledger.
type Referee struct {
	ledger   *ledger.Ledger
	receipts []Receipt
	// A tap that was made before this revision may have counted and have no receipt.
	certainFrom int64
	// played counts the last steps that are known to be play, as they stood at the revision playedAt.
	played   int
	playedAt int64

	movedOn, undone time.Time
	// lastTap is when a tap was last saved, and beforeTap what the host saw until then.
	lastTap   time.Time
	beforeTap Sight
}

// NewReferee takes the Receipts that were last kept. They need not be complete, so
// they need not be saved with the step: a tap without one that was made before the
// present revision is refused.
func NewReferee(l *ledger.Ledger, kept []Receipt) *Referee {
	r := &Referee{ledger: l, receipts: kept, certainFrom: l.Revision()}
	if last := len(kept) - 1; last >= 0 {
		r.played, r.playedAt = kept[last].Undoable, kept[last].Revision
	}
	return r
}

// MayUndo says why no phone can undo the last step. The history does not keep
// a step's command, so one that the referee did not see made is the host's.
func (r *Referee) MayUndo() error {
	if r.undoableAt(r.ledger.Revision()) == 0 {
		return ErrNotPlay
	}
	return nil
}

func (r *Referee) undoableAt(revision int64) int {
	if revision != r.playedAt {
		return 0
	}
	return r.played
}

// Receipts lists the latest taps.
func (r *Referee) Receipts() []Receipt { return slices.Clone(r.receipts) }

// Recall gives what came of a tap that has been seen before.
func (r *Referee) Recall(sender, id string) (outcome Outcome, seen bool) {
	for _, receipt := range r.receipts {
		if receipt.Sender == sender && receipt.ID == id {
			return receipt.Outcome, true
		}
	}
	return outcome, false
}

// Take carries out a tap, or refuses it. One that comes again gets the same outcome.
func (r *Referee) Take(tap Tap, now time.Time) Outcome {
	outcome, seen := r.Recall(tap.Sender, tap.ID)
	if seen {
		return outcome
	}
	outcome, err := r.try(tap, now)
	for errors.Is(err, ledger.ErrStale) { // another process has saved a step, so this ends
		outcome, err = r.try(tap, now)
	}
	if err != nil {
		outcome = Refusal(err)
	}
	r.receipts = append(r.receipts, Receipt{tap.Sender, tap.ID, r.ledger.Revision(), r.undoableAt(r.ledger.Revision()), outcome})
	if len(r.receipts) > maxReceipts {
		r.certainFrom, r.receipts = max(r.certainFrom, r.receipts[0].Revision), r.receipts[1:]
	}
	return outcome
}

func (r *Referee) try(tap Tap, now time.Time) (Outcome, error) {
	if _, err := r.ledger.Refresh(); err != nil {
		return Outcome{}, err
	}
	before, asked := SightOf(r.ledger), r.ledger.View().Prompt()
	if err := r.judge(tap, now); err != nil {
		return Outcome{}, err
	}
	var done campaign.Result
	var err error
	if tap.Command == nil {
		done.Label, err = r.ledger.Undo()
		done.Label = "Undone: " + done.Label
	} else {
		done, err = r.ledger.DoHere(tap.Command)
	}
	if err != nil {
		return Outcome{}, err
	}
	r.Note(tap.Command, now)
	r.lastTap, r.beforeTap = now, before
	outcome := Outcome{Saved: true, Label: done.Label}
	for _, line := range r.ledger.View().Unseen(done.Lines, asked) {
		outcome.Story = append(outcome.Story, line.Text)
	}
	return outcome, nil
}

func (r *Referee) judge(tap Tap, now time.Time) (err error) {
	switch {
	case !tap.Player.Seated():
		return errUnseated
	case tap.Saw.revision < r.certainFrom:
		return ErrForgotten
	case tap.Command != nil:
		err = cmp.Or(tap.Saw.holdsFor(tap.Command, r.ledger), tap.Player.May(r.ledger.View(), tap.Command))
	case tap.Saw.revision != r.ledger.Revision():
		err = ErrNotLast
	default:
		err = r.MayUndo()
	}
	// The second of two quick taps can land on the page that the first has brought.
	if last := r.lastLike(tap.Command); err == nil && last != nil && within(*last, now) {
		return ErrHasty
	}
	return err
}

func within(then, now time.Time) bool { return now.Sub(then).Abs() < Blink }

var movingOn = []string{table.EndTurn{}.Verb(), table.NextPhase{}.Verb(), command.EndTurnAndRoll{}.Verb()}

// lastLike is when play last moved in the same way, for the commands that are seldom meant twice.
func (r *Referee) lastLike(c campaign.Command) *time.Time {
	switch {
	case c == nil:
		return &r.undone
	case slices.Contains(movingOn, c.Verb()):
		return &r.movedOn
	}
	return nil
}

// Note is told of each command that the host saves himself, and with nil of an undo.
func (r *Referee) Note(c campaign.Command, now time.Time) {
	if last := r.lastLike(c); last != nil {
		*last = now
	}
	r.lastTap = time.Time{} // whoever has just made a step knows how things stand
	before := r.undoableAt(r.ledger.Revision() - 1)
	switch r.playedAt = r.ledger.Revision(); {
	case c == nil:
		r.played = max(before-1, 0)
	case errors.Is(Player{All: true}.May(r.ledger.View(), c), ErrHostOnly):
		r.played = 0
	default:
		r.played = before + 1
	}
}

// Crossed refuses a command of the host's, or with nil his undo, if a tap has changed
// its meaning so lately that he cannot have seen it.
func (r *Referee) Crossed(c campaign.Command, now time.Time) error {
	switch {
	case !within(r.lastTap, now):
		return nil
	case c == nil:
		return ErrNotLast
	}
	return r.beforeTap.holdsFor(c, r.ledger)
}
