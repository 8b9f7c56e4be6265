package phone

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"rangerbook/core/seat"
)

// guest is a phone that has joined. It goes by a token of its own, so the secret can change without it.
type guest struct {
	Number int         `json:"number"`
	Token  string      `json:"token"`
	Device string      `json:"device"`
	Player seat.Player `json:"player"`
	// Wants is what it has asked the host for.
	Wants seat.Player `json:"wants"`

	requests *rate.Limiter
}

var (
	errStranger = errors.New("nothing is here; if you were invited, scan the code again")
	errRemoved  = errors.New("the host has removed this phone")
	errFull     = errors.New("the table is full; ask the host to remove a phone")
)

// guestList is the invitation as every goroutine shares it. A request is checked
// against it first, so that a stranger's never reaches the ledger's goroutine.
type guestList struct {
	now func() time.Time

	mutex sync.Mutex
	kept  invitation
	hosts []string
}

func newGuestList(kept invitation, now func() time.Time) *guestList {
	for i := range kept.Guests {
		kept.Guests[i].requests = rate.NewLimiter(guestRate, guestBurst)
	}
	return &guestList{now: now, kept: kept}
}

func (g *guestList) change(edit func(*invitation)) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	edit(&g.kept)
}

func read[T any](g *guestList, get func(*invitation) T) (value T) {
	g.change(func(i *invitation) { value = get(i) })
	return value
}

func (g *guestList) encode() (data []byte, err error) {
	g.change(func(i *invitation) { data, err = json.Marshal(i) })
	return data, err
}

func (g *guestList) secret() string { return read(g, func(i *invitation) string { return i.Secret }) }

func (g *guestList) all() []guest {
	return read(g, func(i *invitation) []guest { return slices.Clone(i.Guests) })
}

func (g *guestList) lapsed() bool {
	return read(g, func(i *invitation) bool { return i.lapsed(g.now()) })
}

func (g *guestList) heard() { g.change(func(i *invitation) { i.Heard = g.now() }) }

func (g *guestList) admitHost(host string) {
	g.change(func(*invitation) { g.hosts = append(g.hosts, strings.ToLower(host)) })
}

func (g *guestList) admitsHost(host string) bool {
	return read(g, func(*invitation) bool { return slices.Contains(g.hosts, strings.ToLower(host)) })
}

func same(secret, guess string) bool {
	return subtle.ConstantTimeCompare([]byte(secret), []byte(guess)) == 1
}

func (g *guestList) find(token string) (found guest, err error) {
	g.change(func(i *invitation) {
		switch at := slices.IndexFunc(i.Guests, func(known guest) bool { return same(known.Token, token) }); {
		case at >= 0:
			found, i.Heard = i.Guests[at], g.now()
		case slices.ContainsFunc(i.Removed, func(removed string) bool { return same(removed, token) }):
			err = errRemoved
		default:
			err = errStranger
		}
	})
	return found, err
}

// join makes room at a full table by dropping one that is idle, as a scanner's preview of the link is.
func (g *guestList) join(secret, device string, idle func(guest) bool) (joined guest, err error) {
	g.change(func(i *invitation) {
		if !same(i.Secret, secret) {
			err = errStranger
			return
		}
		if at := slices.IndexFunc(i.Guests, idle); at >= 0 && len(i.Guests) >= maxGuests {
			i.Guests = slices.Delete(i.Guests, at, at+1)
		}
		if len(i.Guests) >= maxGuests {
			err = errFull
			return
		}
		i.Joined++
		joined = guest{Number: i.Joined, Token: rand.Text(), Device: device, requests: rate.NewLimiter(guestRate, guestBurst)}
		i.Guests, i.Heard = append(i.Guests, joined), g.now()
	})
	return joined, err
}

func (g *guestList) update(number int, edit func(*guest)) {
	g.change(func(i *invitation) {
		if at := slices.IndexFunc(i.Guests, numbered(number)); at >= 0 {
			edit(&i.Guests[at])
		}
	})
}

func numbered(number int) func(guest) bool { return func(g guest) bool { return g.Number == number } }

// remove also changes the secret, or the phone could join again.
func (g *guestList) remove(number int) {
	g.change(func(i *invitation) {
		if at := slices.IndexFunc(i.Guests, numbered(number)); at >= 0 {
			i.Removed = append(i.Removed[max(len(i.Removed)-maxGuests, 0):], i.Guests[at].Token)
			i.Guests, i.Secret = slices.Delete(i.Guests, at, at+1), rand.Text()
		}
	})
}

// deviceOf helps the host to tell phones apart. No word of the header itself is shown.
func deviceOf(userAgent string) string {
	for _, kind := range []string{"iPhone", "iPad", "Android"} {
		if strings.Contains(userAgent, kind) {
			return kind
		}
	}
	return "Browser"
}
