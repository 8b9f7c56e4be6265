// Package phone serves one campaign to the phones at the table. It has no window of its own.
package phone

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/seat"
	"rangerbook/core/slice"
	"rangerbook/persistence"
)

// Options is what a Host has around it.
type Options struct {
	// Dir is the data folder, where the invitation is kept for a restart.
	Dir string
	// Attended says that the host is a window. Only such an invitation is resumed.
	Attended bool
	// Now is time.Now unless given.
	Now func() time.Time
}

// Host is an invitation that is being listened for. Its methods are for the goroutine
// that owns the ledger, which must call Work or Serve: requests only queue for it.
type Host struct {
	options   Options
	ledger    *ledger.Ledger
	referee   *seat.Referee
	authors   authors
	guests    *guestList
	keeper    *keeper
	server    *http.Server
	listeners []listener

	jobs    chan func()
	closed  chan struct{}
	streams *streams
	pushed  int64 // the revision that every stream has
	news    News
}

// News is what phones have done.
type News struct {
	// Moved is set if a tap has changed the campaign, or found it changed by another process.
	Moved bool
	// Undone tells of an undo by a phone.
	Undone string
	// Changed is set if Guests may differ: a step was made, or a phone came, went or changed its seat.
	Changed bool
}

// Invite listens on an address. An invitation that still stands is carried on, with its phones.
func Invite(l *ledger.Ledger, address string, o Options) (*Host, error) {
	h, kept, err := newHost(l, o)
	if err != nil {
		return nil, err
	}
	if err := h.Listen(withKeptPort(address, kept.Addresses)); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

// Resume listens again where a window was listening earlier in the evening.
// It gives no host, and no error, unless such an invitation stands. An address, if given, replaces the earlier ones.
func Resume(l *ledger.Ledger, address string, o Options) (*Host, error) {
	if kept := readInvitation(o.withClock(), l.ID()); !kept.Attended {
		return nil, nil
	}
	h, kept, err := newHost(l, o)
	if errors.Is(err, ErrHosted) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if address != "" {
		kept.Addresses = []string{withKeptPort(address, kept.Addresses)}
	}
	for _, address := range kept.Addresses {
		err = errors.Join(err, h.open(address))
	}
	if len(h.listeners) == 0 {
		h.Close()
		return nil, err
	}
	return h, nil
}

func (o Options) withClock() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	return o
}

func newHost(l *ledger.Ledger, o Options) (*Host, invitation, error) {
	o = o.withClock()
	keeper, err := newKeeper(o.Dir, l.ID())
	if err != nil {
		return nil, invitation{}, err
	}
	kept := readInvitation(o, l.ID())
	kept.Attended = o.Attended
	h := &Host{
		options: o, ledger: l, referee: seat.NewReferee(l, kept.Receipts), guests: newGuestList(kept, o.Now), keeper: keeper,
		authors: authors{ledger: l},
		jobs:    make(chan func()), closed: make(chan struct{}), streams: &streams{}, pushed: l.Revision(),
	}
	h.server = &http.Server{
		Handler: h.routes(), ConnState: newTurnstile().count, MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: headerPatience, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: idlePatience,
		ErrorLog: log.New(io.Discard, "", 0), DisableGeneralOptionsHandler: true,
	}
	return h, kept, nil
}

// Listen makes the link lead to another address. The earlier ones stay open only if a phone has joined.
func (h *Host) Listen(address string) error {
	if err := h.open(address); err != nil {
		return err
	}
	if last := len(h.listeners) - 1; len(h.guests.all()) == 0 {
		for _, earlier := range h.listeners[:last] {
			_ = earlier.Close() // nobody is left to tell
		}
		h.listeners = h.listeners[last:]
	}
	h.guests.change(func(i *invitation) { i.Addresses = h.addresses() })
	return h.keep()
}

// Link is what a phone opens to join. It holds the secret.
func (h *Host) Link() string {
	return "http://" + h.listeners[len(h.listeners)-1].reached + "/join/" + h.guests.secret()
}

// LeadsTo reports whether the link is for an address.
func (h *Host) LeadsTo(a Address) bool { return h.listeners[len(h.listeners)-1].serves(a.Host) }

// addresses lists where it listens, that of the Link last.
func (h *Host) addresses() []string {
	return slice.Map(h.listeners, func(l listener) string { return l.address })
}

// Work does what phones have asked since the last call, and brings them up to date. It never waits for one.
func (h *Host) Work() (news News) {
	const mostAtOnce = 16 // so that no phone can hold up a window
	for i, waiting := 0, true; waiting && i < mostAtOnce; i++ {
		select {
		case job := <-h.jobs:
			job()
		default:
			waiting = false
		}
	}
	h.catchUp()
	news, h.news = h.news, News{}
	return news
}

// Serve is Work for a goroutine that has nothing else to do, until the context ends.
func (h *Host) Serve(ctx context.Context, told func(News)) {
	others := time.NewTicker(2 * time.Second)
	defer others.Stop()
	for {
		select {
		case job := <-h.jobs:
			job()
		case <-others.C:
			_, _ = h.ledger.Refresh() // a failure is met, and told, at the next tap
		case <-ctx.Done():
			return
		}
		told(h.Work())
	}
}

// Own runs a function on the goroutine that calls Work or Serve, and waits for it.
// It is the one method for other goroutines.
func (h *Host) Own(ctx context.Context, job func() error) error {
	finished := make(chan error, 1)
	select {
	case h.jobs <- func() { finished <- h.surviving(job) }:
		return <-finished
	case <-ctx.Done():
	case <-h.closed:
	}
	return errAway
}

var (
	errAway  = errors.New("the host is not answering")
	errFault = errors.New("the host met a fault of its own; the details are in its crash.log")
)

func (h *Host) surviving(job func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			_, err = persistence.LogPanic(h.options.Dir, fault), errFault // its words name the host's folders
		}
	}()
	return job()
}

// Crossed refuses a command of the host's own, or with nil his undo, whose meaning a phone has only just changed.
func (h *Host) Crossed(c campaign.Command) error { return h.referee.Crossed(c, h.options.Now()) }

// Note is told of each command that the host has saved himself, and with nil of an undo.
// The phones are sent it at once.
func (h *Host) Note(c campaign.Command) {
	h.referee.Note(c, h.options.Now())
	h.authors.note(theHost, c == nil)
	h.catchUp()
}

// Lapsed reports whether no phone has been heard from for a whole evening.
func (h *Host) Lapsed() bool { return len(h.streams.open) == 0 && h.guests.lapsed() }

// Close stops listening. The invitation stands, and the phones keep trying.
func (h *Host) Close() { h.closeWithin(0) }

// closeWithin gives replies some time to end cleanly, for a browser may drop the last of one that is cut.
func (h *Host) closeWithin(grace time.Duration) {
	close(h.closed)
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	_ = h.server.Shutdown(ctx) // whatever is still open is cut next
	_ = h.server.Close()       // nobody is left to tell
	for _, l := range h.listeners {
		_ = l.Close() // in case the server had yet to take it up
	}
	if len(h.streams.open) > 0 {
		h.guests.heard()
		_ = h.keep() // at worst the invitation lapses sooner
	}
	h.keeper.release()
}

// End tells the phones that it is over, stops listening and forgets the secret.
func (h *Host) End() error {
	err := h.keeper.forget()
	h.streams.dismiss("The host has ended the invitation.", func(*stream) bool { return true })
	const farewell = 500 * time.Millisecond
	h.closeWithin(farewell)
	return err
}

func (h *Host) keep() error { return h.keeper.save(h.guests.encode) }
