package sheet

import "slices"

// MissionLog is what the company did and learned on one mission.
type MissionLog struct {
	// Number counts the missions that are over, from 1. It is 0 for the one under way.
	Number    int
	ID, Title string
	// Standing says when and how it ended, as in "Finished with game 9".
	Standing string
	Finished bool
	Ending   string // in the mission's own words, if it has any
	Plan     *Plan
	Searched string // the room of the final search, by its title
	Games    []Report
	Clues    []Clue // oldest first
}

// PinnedFirst is the order of a clue journal: the pinned, then the rest, and in each the latest first.
func PinnedFirst(clues []Clue) []Clue {
	var pinned, loose []Clue
	for _, clue := range slices.Backward(clues) {
		if clue.Pinned {
			pinned = append(pinned, clue)
		} else {
			loose = append(loose, clue)
		}
	}
	return append(pinned, loose...)
}
