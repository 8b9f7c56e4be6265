package scenario

import (
	"fmt"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Miniature is what tells an enemy from others of its kind, beside the number in its name.
type Miniature struct {
	// Seat is its tile's place, from 1. Without one, its place is that of its arrival.
	Seat   int          `json:"seat,omitempty"`
	Label  string       `json:"label,omitempty"`
	Colour sheet.Colour `json:"colour,omitempty"`
	// Corrections are the changes made to its numbers by hand.
	Corrections []Correction `json:"corrections,omitempty"`
}

// Correction is a named change to one of an enemy's numbers.
type Correction struct {
	Source string  `json:"source"`
	To     string  `json:"to"`
	By     float64 `json:"by"`
}

// Correct adds a correction. Those with one source and aim add up, and go when they come to nothing.
func (m *Miniature) Correct(c Correction) {
	i := slices.IndexFunc(m.Corrections, func(old Correction) bool { return old.Source == c.Source && old.To == c.To })
	if i < 0 {
		m.Corrections = append(m.Corrections, c)
	} else if m.Corrections[i].By += c.By; m.Corrections[i].By == 0 {
		m.Corrections = slices.Delete(m.Corrections, i, i+1)
	}
}

// CorrectedParts lists what corrections do to one number.
func (m *Miniature) CorrectedParts(to string) (parts []stat.Part) {
	for _, c := range m.Corrections {
		if c.To == to {
			parts = append(parts, stat.Part{Source: c.Source, By: c.By})
		}
	}
	return parts
}

// Seating lists the enemies by the places of their tiles. A place that has been
// left holds the last to arrive in it, until another takes it.
func (g *Game) Seating() []*Figure {
	var seats []*Figure
	arrivals := 0
	for _, f := range g.Figures {
		if f.Hero {
			continue
		}
		arrivals++
		seat := f.Seat
		if seat < 1 || seat > MaxFigures {
			seat = arrivals
		}
		if seat <= len(seats) && seats[seat-1].inPlay() && f.inPlay() {
			seat = len(seats) + 1 // whatever a file says, no enemy hides another
		}
		seats = append(seats, make([]*Figure, max(0, seat-len(seats)))...)
		if !seats[seat-1].inPlay() {
			seats[seat-1] = f
		}
	}
	for len(seats) > 0 && !seats[len(seats)-1].inPlay() {
		seats = seats[:len(seats)-1]
	}
	return seats
}

// inPlay reports whether the figure's miniature is in use. It takes a nil Figure.
func (f *Figure) inPlay() bool {
	return f != nil && (f.Place == sheet.OnTable || f.Place == sheet.Waiting)
}

// named finds a figure by its name: the one in play, or else the last to have borne it.
func (g *Game) named(is func(name string) bool) (found *Figure) {
	for _, f := range g.Figures {
		if is(f.Name) && !found.inPlay() {
			found = f
		}
	}
	return found
}

func (g *Game) bearerOf(name string) *Figure {
	return g.named(func(other string) bool { return other == name })
}

// admit readies an enemy to come into play. It keeps its number and its place
// if they are free, and otherwise takes the lowest that are. Where its number
// has left an outline it takes that place, so that no name shows twice.
func (g *Game) admit(f *Figure, kind string) {
	seats := g.Seating()
	if f.Seat == 0 {
		f.Seat = 1 + slices.Index(slice.Filter(g.Figures, func(f *Figure) bool { return !f.Hero }), f)
	}
	taken := func(seat int) bool { return seat <= len(seats) && seats[seat-1].inPlay() }
	if f.Seat < 1 || taken(f.Seat) {
		for f.Seat = 1; taken(f.Seat); {
			f.Seat++
		}
	}
	if f.Name == "" || g.bearerOf(f.Name).inPlay() {
		g.number(f, kind)
	}
	if i := slices.IndexFunc(seats, func(left *Figure) bool { return left != nil && !left.inPlay() && left.Name == f.Name }); i >= 0 {
		f.Seat = i + 1
	}
}

// number names an enemy by the lowest number that none of its kind has in play.
func (g *Game) number(f *Figure, kind string) {
	inUse := map[string]bool{}
	for _, other := range g.Figures {
		inUse[other.Name] = inUse[other.Name] || other.inPlay()
	}
	name := kind + " 1"
	if slices.Contains(f.Tags, script.Named) {
		name = kind
	}
	for number := 2; inUse[name]; number++ {
		name = fmt.Sprintf("%s %d", kind, number)
	}
	// The number is on the miniature, so its label and colour go with it.
	f.Label, f.Colour = "", ""
	if last := g.bearerOf(name); last != nil {
		f.Label, f.Colour = last.Label, last.Colour
	}
	f.Name = name
}
