package rangers

import (
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Seats has one for each ranger. One who has died keeps his until the game is paid for.
func (r *Rules) Seats() (seats []sheet.Seat) {
	for _, h := range r.Company.Heroes {
		if !h.IsRanger() || h.Gone() && r.Run.Game.FigureByID(h.ID) == nil {
			continue
		}
		seat := sheet.Seat{ID: h.ID, Name: h.Name, Figures: []string{h.ID}}
		for _, follower := range r.Company.Followers(h) {
			seat.Figures = append(seat.Figures, follower.ID)
		}
		seats = append(seats, seat)
	}
	return seats
}

// Concerns is the two figures of the attack that is being resolved, if one is.
func (r *Rules) Concerns(scenario.Frame) []string {
	if attack := r.Company.Career.Current.Attack; attack != nil {
		return []string{attack.Attacker, attack.Target}
	}
	return nil
}
