package ledger

import (
	"encoding/json"
	"fmt"
	"time"

	"rangerbook/core/campaign"
)

// place tells one shelved campaign from every other. It is kept among the
// settings and not in the state, so that no copy of the campaign inherits it.
type place struct {
	ID     string    `json:"id"`
	Copied time.Time `json:"copied"`
}

// KeptAt names the computer and folder that hold the shelf, so that a copy of the whole folder is another place.
func (s *Shelf) KeptAt(location string) { s.location = location }

func (s *Shelf) token() string { return fmt.Sprintf("%08x%08x", s.seed(), s.seed()) }

// placeKey has the seed as well as the id, which a new database gives out again.
func (l *Ledger) placeKey() string {
	return fmt.Sprintf("place/%d/%08x/%s", l.ID(), l.campaign.State.Play.Dice.Seed, l.shelf.location)
}

// newPlace takes the time at which the campaign was last played elsewhere.
func (l *Ledger) newPlace(played time.Time) (place, error) {
	p := place{l.shelf.token(), played.Add(time.Millisecond).UTC()} // the store rounds times down
	text, err := json.Marshal(p)
	if err == nil {
		err = l.shelf.store.SetSetting(l.placeKey(), string(text))
	}
	return p, err
}

// Occasion is where and when a step is played or a ranger exported.
func (l *Ledger) Occasion() (campaign.Occasion, error) {
	if !l.campaign.Travels() {
		return campaign.Occasion{}, nil
	}
	if l.place.ID == "" {
		p, err := l.readPlace()
		if err != nil {
			return campaign.Occasion{}, err
		}
		l.place = p
	}
	return campaign.Occasion{Place: l.place.ID, Copied: l.place.Copied, Now: l.shelf.now(), Token: l.shelf.token()}, nil
}

func (l *Ledger) readPlace() (p place, err error) {
	text, err := l.shelf.store.Setting(l.placeKey())
	if err == nil && (json.Unmarshal([]byte(text), &p) != nil || p.ID == "") {
		return l.newPlace(l.head.Played)
	}
	return p, err
}
