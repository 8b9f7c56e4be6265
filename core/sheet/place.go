package sheet

// Place is where a figure is.
type Place string

// The places.
const (
	OnTable Place = "table"
	Waiting Place = "waiting" // yet to arrive
	Exited  Place = "exited"
	Down    Place = "down" // a hero downed, an enemy killed
	Gone    Place = "gone" // taken off the table, which earns nothing
	Away    Place = "away" // with the party but not in this game
	Dead    Place = "dead"
)

// Places lists every place.
var Places = []Place{OnTable, Waiting, Exited, Down, Gone, Away, Dead}

// InWords names a place for a badge.
func (p Place) InWords() string {
	return map[Place]string{
		OnTable: "On the table", Waiting: "Yet to arrive", Exited: "Exited", Down: "Down", Gone: "Removed", Away: "Not playing", Dead: "Dead",
	}[p]
}
