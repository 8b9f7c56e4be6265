package scenario

import (
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Plan is a mission's floor plan with each room's state and the party's route,
// or nil if it has none.
func (r *Runner) Plan(m *script.Mission) *sheet.Plan {
	if m == nil || m.Plan == nil {
		return nil
	}
	p := r.progressOf(m)
	plan := *m.Plan
	plan.Route, plan.Levels = m.Route(p.Played), slices.Clone(plan.Levels)
	for i := range plan.Levels {
		rooms := slices.Clone(plan.Levels[i].Rooms)
		for j := range rooms {
			r.markRoom(&rooms[j], p)
		}
		plan.Levels[i].Rooms = rooms
	}
	return &plan
}

func (r *Runner) markRoom(room *sheet.Room, p *Progress) {
	def := r.Library.Scenarios[room.ID]
	if i := slices.Index(p.Played, room.ID); i >= 0 {
		room.State, room.Order = sheet.RoomExplored, i+1
	} else if def != nil {
		if err := r.CanPlay(def); err != nil {
			room.Reason = err.Error()
		} else {
			room.State = sheet.RoomOpen
		}
	}
}
