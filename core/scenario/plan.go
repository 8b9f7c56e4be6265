package scenario

import (
	"slices"

	"rangerbook/core/sheet"
)

// Plan is a mission's floor plan with each room's state and the party's route,
// or nil if it has none.
func (r *Runner) Plan(m *Mission) *sheet.Plan {
	if m == nil || m.Plan == nil {
		return nil
	}
	p := r.progressOf(m)
	plan := *m.Plan
	plan.Route, plan.Levels = m.route(p.Played), slices.Clone(plan.Levels)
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

// route lists the rooms walked through, those crossed again on the way included.
func (m *Mission) route(played []string) []string {
	var route []string
	for i, id := range played {
		switch {
		case m.Room(id) == nil:
		case len(route) == 0:
			route = []string{id}
		default:
			route = append(route, m.way(route[len(route)-1], id, played[:i+1])...)
		}
	}
	return route
}

// way is the shortest walk through known rooms, without the room that it starts in.
func (m *Mission) way(from, to string, known []string) []string {
	ways := map[string][]string{from: nil}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.Room(queue[0]).Links {
			if _, seen := ways[next]; !seen && slices.Contains(known, next) && m.Room(next) != nil {
				ways[next] = append(slices.Clone(ways[queue[0]]), next)
				queue = append(queue, next)
			}
		}
	}
	if way, ok := ways[to]; ok {
		return way
	}
	return []string{to}
}
