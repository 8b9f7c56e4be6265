package phone

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"rangerbook/core/slice"
	"rangerbook/ui/phone/page"
)

// pingEvery lets a phone tell a quiet table from a lost connection.
const pingEvery = 10 * time.Second

type event struct{ name, data string }

// stream is one page that is being kept up to date.
type stream struct {
	guest guest
	at    *url.URL
	// latest holds one event, for a newer page makes an unsent one worthless. Closing it ends the stream.
	latest chan event
}

func (s *stream) offer(e event) {
	select {
	case <-s.latest:
	default:
	}
	s.latest <- e
}

// streams is for the ledger's goroutine.
type streams struct{ open []*stream }

func (ss *streams) of(number int) []*stream {
	return slice.Filter(ss.open, func(s *stream) bool { return s.guest.Number == number })
}

func (ss *streams) has(number int) bool { return len(ss.of(number)) > 0 }

func (ss *streams) add(s *stream) {
	if own := ss.of(s.guest.Number); len(own) >= maxStreams {
		ss.drop(own[0])
	}
	ss.open = append(ss.open, s)
}

func (ss *streams) drop(s *stream) {
	if at := slices.Index(ss.open, s); at >= 0 {
		ss.open = slices.Delete(ss.open, at, at+1)
		close(s.latest)
	}
}

func (ss *streams) dismiss(why string, which func(*stream) bool) {
	for _, s := range slices.Clone(ss.open) {
		if which(s) {
			s.offer(event{"gone", why})
			ss.drop(s)
		}
	}
}

// catchUp pushes a change that the host or another process has made.
func (h *Host) catchUp() {
	if h.pushed != h.ledger.Revision() {
		h.push()
	}
}

func (h *Host) push() {
	h.pushed, h.news.Changed = h.ledger.Revision(), true
	for _, g := range h.guests.all() {
		for _, s := range h.streams.of(g.Number) {
			if h.surviving(func() error { return h.render(g, s) }) != nil {
				h.streams.drop(s) // the phone shows that it is cut off, and not a stale page
			}
		}
	}
}

// render falls back to the first page when play has taken away the one on show.
func (h *Host) render(g guest, s *stream) error {
	var html strings.Builder
	err := page.Body(&html, h.scene(g), s.at)
	if errors.Is(err, page.ErrNotFound) {
		html.Reset()
		err = page.Body(&html, h.scene(g), &url.URL{Path: "/"})
	}
	if err == nil {
		s.offer(event{"page", html.String()})
	}
	return err
}

func (h *Host) events(w http.ResponseWriter, r *http.Request, g guest) error {
	at, err := url.Parse(r.URL.Query().Get("at"))
	if err != nil {
		return errMalformed
	}
	s := &stream{guest: g, at: &url.URL{Path: "/" + strings.TrimPrefix(at.Path, "/"), RawQuery: at.RawQuery}, latest: make(chan event, 1)}
	err = h.as(r, g, func(g guest) error {
		if err := h.render(g, s); err != nil {
			return err
		}
		h.news.Changed = h.news.Changed || !h.streams.has(g.Number)
		h.streams.add(s)
		return nil
	})
	if err != nil {
		return err
	}
	s.send(r.Context(), w, h.guests.heard)
	_ = h.Own(context.Background(), func() error { // it fails only once the host has closed
		h.streams.drop(s)
		h.news.Changed = h.news.Changed || !h.streams.has(g.Number)
		return nil
	})
	return nil
}

// send writes events until the phone or the host has gone.
func (s *stream) send(ctx context.Context, w http.ResponseWriter, heard func()) {
	w.Header().Set("Content-Type", "text/event-stream")
	control, ping := http.NewResponseController(w), time.NewTicker(pingEvery)
	defer ping.Stop()
	for {
		e, open := event{"ping", "."}, true
		select {
		case e, open = <-s.latest:
		case <-ping.C:
			heard()
		case <-ctx.Done():
			return
		}
		if !open || control.SetWriteDeadline(time.Now().Add(patience)) != nil {
			return
		}
		if _, err := w.Write(e.encode()); err != nil || control.Flush() != nil {
			return
		}
	}
}

// A lone carriage return also ends a line, and would let a player's text begin a field.
var dataLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

func (e event) encode() []byte {
	out := bytes.NewBufferString("retry: 1000\nevent: " + e.name + "\ndata: ")
	_, _ = dataLines.WriteString(out, e.data) // a buffer takes everything
	return append(out.Bytes(), "\n\n"...)
}
