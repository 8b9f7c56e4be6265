package phone

import (
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"rangerbook/core/text"
	"rangerbook/ui/phone/page"
)

// The limits. docs/phones.md lists them.
const (
	maxGuests          = 12
	maxStreams         = 4 // of one phone
	maxConnections     = 192
	maxConnectionsEach = 48 // from one address
	maxHeader          = 32 << 10
	maxForm            = 64 << 10
	maxPortrait        = 8 << 20

	// Rates are requests a second.
	guestRate, guestBurst       = 30, 120
	strangerRate, strangerBurst = 5, 30
	uploadRate, uploadBurst     = 0.5, 8
	joinRate, joinBurst         = 1, 2 * maxGuests

	headerPatience = 5 * time.Second
	patience       = 30 * time.Second // for a whole request, or for one write
	idlePatience   = time.Minute
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; " +
	"img-src 'self' data: blob:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var (
	errElsewhere = errors.New("that request was meant for another site, or came from one")
	errTooFast   = errors.New("that is too many requests; wait a moment")
	errTooLarge  = errors.New("that is too large to send")
	errMalformed = errors.New("that request makes no sense")
)

var statuses = map[error]int{
	errStranger: http.StatusNotFound, page.ErrNotFound: http.StatusNotFound, errRemoved: http.StatusGone,
	errElsewhere: http.StatusForbidden, errFull: http.StatusForbidden, errTooFast: http.StatusTooManyRequests,
	errTooLarge: http.StatusRequestEntityTooLarge, errMalformed: http.StatusBadRequest, errAway: http.StatusServiceUnavailable,
}

// refuse gives the words only of errors that were written for a phone.
func refuse(w http.ResponseWriter, err error) {
	for known, status := range statuses {
		if errors.Is(err, known) {
			http.Error(w, text.Sentence(known), status)
			return
		}
	}
	http.Error(w, "The host could not show that.", http.StatusInternalServerError)
}

// guarded keeps other sites out: a name that has been pointed at this computer, and a page that posts here.
func (h *Host) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
		origin := r.Header.Get("Origin")
		if r.Host != local.String() && !h.guests.admitsHost(r.Host) || origin != "" && origin != "http://"+r.Host {
			refuse(w, errElsewhere)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// turnstile closes connections past the limits, so that one device cannot use them all.
type turnstile struct {
	mutex sync.Mutex
	total int
	from  map[string]int
}

func newTurnstile() *turnstile { return &turnstile{from: map[string]int{}} }

func (t *turnstile) count(conn net.Conn, state http.ConnState) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch address, _ := split(conn.RemoteAddr().String()); state {
	case http.StateNew:
		t.total++
		if t.from[address]++; t.total > maxConnections || t.from[address] > maxConnectionsEach {
			_ = conn.Close() // the server then reports it as closed
		}
	case http.StateClosed:
		t.total--
		if t.from[address]--; t.from[address] == 0 {
			delete(t.from, address)
		}
	default:
	}
}
