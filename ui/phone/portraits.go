package phone

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"sync"

	"golang.org/x/time/rate"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/photo"
	"rangerbook/core/seat"
	"rangerbook/core/sheet"
	"rangerbook/ui/phone/page"
)

// portraits takes and serves photos, away from the ledger's goroutine.
type portraits struct {
	host    *Host
	album   ledger.Album
	uploads *rate.Limiter
	// decoding is held for one picture at a time, as each can take much memory.
	decoding sync.Mutex
}

func newPortraits(h *Host) *portraits {
	return &portraits{host: h, album: h.ledger.Album(), uploads: rate.NewLimiter(uploadRate, uploadBurst)}
}

// serve gives only this campaign's portraits, though the album holds every campaign's.
func (p *portraits) serve(w http.ResponseWriter, r *http.Request, g guest) error {
	name := sheet.Photo(r.PathValue("name"))
	err := p.host.as(r, g, func(guest) error {
		v, has := p.host.ledger.View(), func(s sheet.Sitter) bool { return s.Portrait.Photo == name }
		if !slices.ContainsFunc(v.Sitters(), has) && !slices.ContainsFunc(v.Kinds(), has) {
			return page.ErrNotFound
		}
		return nil
	})
	if err != nil {
		return err
	}
	file, err := p.album.Read(name)
	if err != nil {
		return page.ErrNotFound
	}
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(file) // the phone has gone
	return nil
}

func (p *portraits) take(w http.ResponseWriter, r *http.Request, g guest) error {
	h, query := p.host, r.URL.Query()
	if !p.uploads.AllowN(h.options.Now(), 1) {
		return errTooFast
	}
	file, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxPortrait))
	if err != nil {
		return unreadable(err)
	}
	command := campaign.SetPhoto{Figure: query.Get("figure")}
	var refusal error
	err = h.as(r, g, func(g guest) error {
		refusal = g.Player.May(h.ledger.View(), command)
		return nil
	})
	if err != nil {
		return err
	}
	if refusal == nil {
		command.Photo, refusal = p.keep(file)
	}
	return h.tap(w, r, g, query, func() (campaign.Command, error) { return command, refusal })
}

func (p *portraits) keep(file []byte) (sheet.Photo, error) {
	p.decoding.Lock()
	defer p.decoding.Unlock()
	picture, err := photo.Decode(bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	return p.album.Keep(picture.Portrait(picture.Rect))
}

// checkNoPhoto refuses a form that names a stored photo, which could be another campaign's.
func checkNoPhoto(c campaign.Command) error {
	if set, is := c.(*campaign.SetPhoto); is && set.Photo != "" {
		return seat.ErrHostOnly
	}
	return nil
}
