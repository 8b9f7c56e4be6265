package warband

import (
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/roster"
)

// Seats has one for each side, or for each band where every band plays for itself.
func (g *Game) Seats() (seats []sheet.Seat) {
	sides := g.season.Campaign().Sides
	for _, side := range sides {
		seat := seatOf(side.ID, side.Name, g.rosters.Side(side.ID).Bands()...)
		force, err := g.battle.Force(side.ID)
		seat.Private, seat.Hides = true, err == nil && len(force.Dice) > 0 && (!force.Shown || !force.Told)
		seats = append(seats, seat)
	}
	if len(sides) == 0 {
		for _, band := range g.rosters.Bands() {
			seats = append(seats, seatOf(band.ID, band.Name, band))
		}
	}
	return seats
}

func seatOf(id, name string, bands ...roster.Band) sheet.Seat {
	seat := sheet.Seat{ID: id, Name: name}
	for _, band := range bands {
		seat.Bands = append(seat.Bands, band.ID)
		for _, model := range band.Models {
			for n := range model.Heads() {
				seat.Figures = append(seat.Figures, roster.FigureID(model.ID, n+1))
			}
		}
	}
	return seat
}

// Concerns is the side that a question after a battle is put to.
func (*Game) Concerns(frame scenario.Frame) []string { return []string{frame.Ref} }
