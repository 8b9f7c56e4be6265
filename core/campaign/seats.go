package campaign

import (
	"fmt"
	"slices"

	"rangerbook/core/sheet"
)

// Seats lists the bands or sides that players can take.
func (v View) Seats() []sheet.Seat {
	seats := v.of.rules.Seats()
	if game := v.of.runner.Game; game != nil {
		for _, f := range game.Figures { // guests and hires are on no roster
			i := slices.IndexFunc(seats, func(s sheet.Seat) bool { return f.Hero && s.ID == f.Side })
			if i >= 0 && !slices.Contains(seats[i].Figures, f.ID) {
				seats[i].Figures = append(seats[i].Figures, f.ID)
			}
		}
	}
	return seats
}

// Asked is the seat whose prompt waits. A prompt about nobody's figure is anybody's.
func (v View) Asked() (seat sheet.Seat, found bool) {
	if len(v.of.runner.Pending) == 0 {
		return seat, false
	}
	top, seats := v.of.runner.Top(), v.Seats()
	for _, id := range append([]string{top.Figure, top.Actor}, v.of.rules.Concerns(top)...) {
		for _, seat := range seats {
			if seat.ID == id || slices.Contains(seat.Figures, id) {
				return seat, true
			}
		}
	}
	return seat, false
}

// GameKey differs from one game to the next, and from the time between them.
func (v View) GameKey() string {
	key := fmt.Sprint(v.Stage())
	if mission := v.of.runner.Mission; mission != nil {
		key += fmt.Sprint("/", mission.ID, len(mission.Played))
	}
	if table := v.Table(); table != nil {
		key += fmt.Sprint("/", table.Scenario, table.Number)
	}
	return key
}
