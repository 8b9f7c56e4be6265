package phone

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/time/rate"

	"rangerbook/core/campaign"
	"rangerbook/core/seat"
	"rangerbook/ui/phone/page"
)

// handler serves a phone that has joined. It writes nothing if it fails.
type handler func(http.ResponseWriter, *http.Request, guest) error

type guestKey struct{}

func (serve handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g, _ := r.Context().Value(guestKey{}).(guest)
	if err := serve(w, r, g); err != nil {
		refuse(w, err)
	}
}

func (h *Host) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", gzhttp.GzipHandler(handler(h.document)))
	mux.Handle("GET /assets/{name...}", gzhttp.GzipHandler(handler(asset)))
	mux.Handle("GET /events", gzhttp.GzipHandler(handler(h.events)))
	mux.Handle("POST /do", handler(h.do))
	mux.Handle("POST /sit", handler(h.choose))
	photos := newPortraits(h)
	mux.Handle("GET /photo/{name}", handler(photos.serve))
	mux.Handle("POST /portrait", handler(photos.take))
	return h.guarded(&door{h, mux, rate.NewLimiter(strangerRate, strangerBurst), rate.NewLimiter(joinRate, joinBurst)})
}

// as runs a job on the ledger's goroutine, for the phone as it is by then.
func (h *Host) as(r *http.Request, g guest, job func(guest) error) error {
	return h.Own(r.Context(), func() error {
		g, err := h.guests.find(g.Token)
		if err != nil {
			return err
		}
		return job(g)
	})
}

func (h *Host) document(w http.ResponseWriter, r *http.Request, g guest) error {
	var html bytes.Buffer
	if err := h.as(r, g, func(g guest) error { return page.Document(&html, h.scene(g), r.URL) }); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = html.WriteTo(w) // the phone has gone
	return nil
}

// A computer's own table of types can be wrong, and a browser would then refuse the file.
var assetTypes = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}

func asset(w http.ResponseWriter, r *http.Request, _ guest) error {
	name := r.PathValue("name")
	data, err := page.Asset(name)
	if err != nil {
		return err
	}
	if kind, known := assetTypes[path.Ext(name)]; known {
		w.Header().Set("Content-Type", kind)
	}
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(data)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	return nil
}

func readForm(w http.ResponseWriter, r *http.Request) (url.Values, error) {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	if err := r.ParseForm(); err != nil {
		return nil, unreadable(err)
	}
	return r.PostForm, nil
}

func unreadable(err error) error {
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return errTooLarge
	}
	return errMalformed
}

func (h *Host) do(w http.ResponseWriter, r *http.Request, g guest) error {
	form, err := readForm(w, r)
	if err != nil {
		return err
	}
	return h.tap(w, r, g, form, func() (campaign.Command, error) {
		if form.Has("undo") {
			return nil, nil
		}
		command, err := page.Command(form)
		return command, cmp.Or(err, checkNoPhoto(command))
	})
}

// tap has the referee take the command that a request makes, or with none an undo.
func (h *Host) tap(w http.ResponseWriter, r *http.Request, g guest, form url.Values, command func() (campaign.Command, error)) error {
	tap := seat.Tap{Sender: strconv.Itoa(g.Number), ID: form.Get("tap")}
	var err error
	if tap.Saw, err = seat.ParseSight(form.Get("sight")); err != nil || !plainID(tap.ID) {
		return errMalformed
	}
	return h.answer(w, r, g, func(g guest) seat.Outcome {
		// What a form means can change, so a repeat is recognised before it is read.
		outcome, seen := h.referee.Recall(tap.Sender, tap.ID)
		if seen {
			return outcome
		}
		if tap.Command, err = command(); err != nil {
			return seat.Refusal(err)
		}
		tap.Player = g.Player.In(h.ledger.View())
		revision, name := h.ledger.Revision(), h.describe(g).Name()
		if outcome = h.referee.Take(tap, h.options.Now()); outcome.Saved {
			h.authors.note(author{g.Number, name}, tap.Command == nil)
			h.news.Undone = h.authors.undoneFor(theHost.number)
		}
		h.news.Moved = h.news.Moved || revision != h.ledger.Revision()
		h.guests.change(func(i *invitation) { i.Receipts = h.referee.Receipts() })
		h.catchUp()
		return outcome
	})
}

// plainID allows what is the same after a restart has read it back.
func plainID(id string) bool {
	return id != "" && len(id) <= 64 && !strings.ContainsFunc(id, func(r rune) bool { return r <= ' ' || r > '~' })
}

func (h *Host) choose(w http.ResponseWriter, r *http.Request, g guest) error {
	form, err := readForm(w, r)
	if err != nil {
		return err
	}
	wanted := seat.Player{Seats: form["seat"]}
	if form.Has("all") {
		wanted = seat.Player{All: true}
	}
	return h.answer(w, r, g, func(g guest) seat.Outcome {
		if err := h.sit(g, wanted); err != nil {
			return seat.Refusal(err)
		}
		return seat.Outcome{Saved: true}
	})
}

func (h *Host) answer(w http.ResponseWriter, r *http.Request, g guest, act func(guest) seat.Outcome) error {
	var outcome seat.Outcome
	err := h.as(r, g, func(g guest) error {
		outcome = act(g)
		return nil
	})
	if errors.Is(err, errFault) {
		outcome = seat.Refusal(err)
	} else if err != nil {
		return err
	}
	_ = h.keep() // a step is saved whatever becomes of its receipt, and the referee allows for a lost one
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(outcome) // the phone has gone, and will ask again
	return nil
}
