package script

import "slices"

// Route lists the rooms walked through, those crossed again on the way included.
func (m *Mission) Route(played []string) []string {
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

// WaysInto lists a room's neighbours, less the dead ends that lie beyond it.
func (m *Mission) WaysInto(room *Room) []string {
	return slices.DeleteFunc(slices.Clone(room.Links), func(id string) bool {
		other := m.Room(id)
		return other == nil || !other.Entrance && len(other.Links) == 1
	})
}
