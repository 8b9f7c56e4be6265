package rangers

import (
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Seats has one for each ranger. One who has died keeps his until the game is paid for, and while his companions wait for an heir.
func (r *Rules) Seats() (seats []sheet.Seat) {
	for _, h := range r.Company.Heroes {
		if !h.IsRanger() || h.Gone() && r.Run.Game.FigureByID(h.ID) == nil && len(r.Company.Followers(h)) == 0 {
			continue
		}
		seat := sheet.Seat{ID: h.ID, Name: h.Name, Figures: []string{h.ID}, Fallen: h.Gone(), Follows: r.forebears(h.ID)}
		for _, follower := range r.Company.Followers(h) {
			seat.Figures = append(seat.Figures, follower.ID)
		}
		seats = append(seats, seat)
	}
	return seats
}

// forebears lists whose heir a ranger is, and whose heir that one was.
func (r *Rules) forebears(heir string) (line []string) {
	for {
		i := slices.IndexFunc(r.Company.Heroes, func(old *company.Hero) bool { return old.Heir == heir && !slices.Contains(line, old.ID) })
		if i < 0 {
			return line
		}
		heir = r.Company.Heroes[i].ID
		line = append(line, heir)
	}
}

// Concerns is the two figures of the attack that is being resolved, if one is.
func (r *Rules) Concerns(scenario.Frame) []string {
	if attack := r.Company.Career.Current.Attack; attack != nil {
		return []string{attack.Attacker, attack.Target}
	}
	return nil
}
