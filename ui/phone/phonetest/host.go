// Package phonetest gives tests a host on loopback, and phones that have no browser.
package phonetest

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/phone"
)

// Host serves a ledger from a goroutine of its own. Touch the ledger only within Own.
type Host struct {
	// Server is nil while it is stopped. Its methods, too, are for Own.
	Server  *phone.Host
	Options phone.Options

	t      testing.TB
	ledger *ledger.Ledger
	ahead  atomic.Int64
	pause  func()
}

// Start serves a campaign until the test ends, as a window does.
func Start(t testing.TB, l *ledger.Ledger) *Host {
	return StartWith(t, l, phone.Options{Attended: true})
}

// StartWith fills in the folder and the clock of the options.
func StartWith(t testing.TB, l *ledger.Ledger, o phone.Options) *Host {
	t.Helper()
	h := &Host{t: t, ledger: l, Options: o}
	h.Options.Dir = t.TempDir()
	h.Options.Now = func() time.Time { return time.Now().Add(time.Duration(h.ahead.Load())) }
	h.Restart()
	t.Cleanup(h.Stop)
	return h
}

// Restart listens again on the same port, with only what was written down.
func (h *Host) Restart() {
	h.t.Helper()
	h.Stop()
	server, err := phone.Invite(h.ledger, phone.Loopback, h.Options)
	shelftest.OK(h.t, err)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		server.Serve(ctx, func(phone.News) {})
	}()
	h.Server, h.pause = server, func() {
		cancel()
		<-stopped
	}
}

// Stop cuts every phone off.
func (h *Host) Stop() {
	if h.Server != nil {
		h.pause()
		h.Server.Close()
		h.Server = nil
	}
}

// End ends the invitation.
func (h *Host) End() {
	h.t.Helper()
	h.pause()
	shelftest.OK(h.t, h.Server.End())
	h.Server = nil
}

// Own runs a function on the ledger's goroutine. Phones are then sent what it has changed.
func (h *Host) Own(job func()) {
	h.t.Helper()
	shelftest.OK(h.t, h.Server.Own(context.Background(), func() error {
		job()
		return nil
	}))
}

// Link is the invitation's.
func (h *Host) Link() (link string) {
	h.Own(func() { link = h.Server.Link() })
	return link
}

// Later moves the host's clock on.
func (h *Host) Later(by time.Duration) { h.ahead.Add(int64(by)) }
