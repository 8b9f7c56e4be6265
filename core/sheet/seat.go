package sheet

// Seat is what one player plays: a ranger with his band, or a side.
type Seat struct {
	ID, Name string
	// Figures and Bands are the ids of its heroes or models, and of its rosters.
	Figures, Bands []string
	// Follows lists the seats whose players this one passes to, as a dead ranger's heir does.
	Follows []string
	// Fallen marks a ranger who is lost, while his player still has things to settle.
	Fallen bool
	// Private marks a side that may plan in secret, and Hides one that has a secret now.
	Private, Hides bool
}
