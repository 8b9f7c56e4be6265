package sheet

// Seat is what one player plays: a ranger with his band, or a side.
type Seat struct {
	ID, Name string
	// Figures and Bands are the ids of its heroes or models, and of its rosters.
	Figures, Bands []string
	// Private marks a side that may plan in secret, and Hides one that has a secret now.
	Private, Hides bool
}
