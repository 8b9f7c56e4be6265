package phone

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"golang.org/x/time/rate"
)

// door lets in only the phones that have joined. Every other request gets the same answer, whatever it asks for.
type door struct {
	host             *Host
	inside           http.Handler
	strangers, joins *rate.Limiter
}

func (d *door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	now := d.host.options.Now()
	g, err := d.guest(r)
	secret, joining := strings.CutPrefix(r.URL.Path, "/join/")
	secret = strings.ToUpper(strings.TrimRight(secret, "/ ")) // it may have been typed
	switch joining = joining && r.Method == http.MethodGet; {
	case err == nil && !g.requests.AllowN(now, 1):
		err = errTooFast
	case err == nil && joining: // a second scan keeps its seat
		http.Redirect(w, r, "/", http.StatusSeeOther)
	case err == nil:
		d.inside.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), guestKey{}, g)))
	case joining && same(d.host.guests.secret(), secret):
		err = d.join(w, r, secret)
	case !d.strangers.AllowN(now, 1):
		err = errTooFast
	}
	if errors.Is(err, errTooFast) {
		w.Header().Set("Retry-After", "1")
	}
	if err != nil {
		w.Header().Set("Connection", "close")
		refuse(w, err)
	}
}

// cookieName has the port, because a browser sends a host's cookies to all its ports.
func cookieName(r *http.Request) string {
	_, port := split(r.Host)
	return "rangerbook-" + port
}

func (d *door) guest(r *http.Request) (guest, error) {
	cookie, err := r.Cookie(cookieName(r))
	if err != nil {
		return guest{}, errStranger
	}
	return d.host.guests.find(cookie.Value)
}

// join trades the secret for a cookie, and takes it out of the address bar.
func (d *door) join(w http.ResponseWriter, r *http.Request, secret string) error {
	h := d.host
	if !d.joins.AllowN(h.options.Now(), 1) {
		return errTooFast
	}
	var g guest
	err := h.Own(r.Context(), func() (err error) {
		g, err = h.guests.join(secret, deviceOf(r.UserAgent()), func(g guest) bool { return !g.Player.Seated() && !h.streams.has(g.Number) })
		h.news.Changed = true
		return err
	})
	if err != nil {
		return err
	}
	_ = h.keep() // at worst it must scan again after a restart

	const week = 7 * 24 * 60 * 60 // a cookie with no age goes when a phone closes its browser
	http.SetCookie(w, &http.Cookie{Name: cookieName(r), Value: g.Token, Path: "/", MaxAge: week, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	http.Redirect(w, r, "/", http.StatusSeeOther)
	return nil
}
