// Package seat lets several players share one campaign: who plays whom, what
// each may send, and what becomes of a command that comes late or twice.
package seat

import (
	"errors"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Player is the seats that one device plays. All includes any that come later.
type Player struct {
	All   bool     `json:"all,omitempty"`
	Seats []string `json:"seats,omitempty"`
}

// Seated reports whether he plays anybody.
func (p Player) Seated() bool { return p.All || len(p.Seats) > 0 }

// Holds reports whether a seat is his, and so whether he may see its secrets.
func (p Player) Holds(seat string) bool { return p.All || slices.Contains(p.Seats, seat) }

// has also counts the seat that one of his has passed to.
func (p Player) has(seat sheet.Seat) bool {
	return p.Holds(seat.ID) || slices.ContainsFunc(seat.Follows, p.Holds)
}

func (p Player) own(v campaign.View) []sheet.Seat {
	return slice.Filter(v.Seats(), p.has)
}

// In leaves out the seats that the campaign does not have now, and has a dead ranger's heir in his place.
func (p Player) In(v campaign.View) Player {
	present := Player{All: p.All}
	for _, seat := range p.own(v) {
		present.Seats = append(present.Seats, seat.ID)
	}
	return present
}

// Name says whom he plays. It is empty if he has no seat.
func (p Player) Name(v campaign.View) string {
	if p.All {
		return "Everyone"
	}
	return text.List(slice.Map(p.own(v), func(seat sheet.Seat) string { return seat.Name }), "and")
}

// Runs reports whether a figure is one of his own.
func (p Player) Runs(v campaign.View, figure string) bool {
	return slices.ContainsFunc(p.own(v), func(s sheet.Seat) bool { return slices.Contains(s.Figures, figure) })
}

// Awaits names whom the prompt waits for. It is empty if he may answer it himself.
func (p Player) Awaits(v campaign.View) string {
	if asked, found := v.Asked(); found && !p.has(asked) {
		return asked.Name
	}
	return ""
}

// Choice is a seat as one player is offered it. Taken means that another has it.
type Choice struct {
	sheet.Seat
	Mine, Taken bool
	Barred      error
}

// Choices lists the seats. Two devices may share a band, but never a side that plans in secret.
func (p Player) Choices(v campaign.View, others []Player) (choices []Choice) {
	for _, seat := range v.Seats() {
		c := Choice{Seat: seat, Mine: p.has(seat)}
		c.Taken = slices.ContainsFunc(others, func(other Player) bool { return other.has(seat) })
		if c.Taken && seat.Private {
			c.Barred = text.Refuse("Another phone plays %s. Its player or the host must give the side up first.", seat.Name)
		}
		choices = append(choices, c)
	}
	return choices
}

// ErrSecrets refuses a side whose secrets somebody else may have made. The host can overrule it.
var ErrSecrets = errors.New("that side has made secret plans already, so only the host can hand it over")

// CanBecome says why he cannot give up his seats for those that he wants.
func (p Player) CanBecome(v campaign.View, wanted Player, others []Player) (err error) {
	choices := p.Choices(v, others)
	if wanted.All && len(choices) == 0 {
		return errors.New("the campaign has nobody to play yet")
	}
	if !wanted.All && len(wanted.In(v).Seats) != len(wanted.Seats) {
		return errors.New("that seat is not in this campaign")
	}
	for _, c := range choices {
		switch {
		case c.Mine || !wanted.Holds(c.ID):
		case c.Barred != nil:
			return c.Barred
		case c.Hides:
			err = ErrSecrets
		}
	}
	return err
}
