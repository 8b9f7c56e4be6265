package campaign

import "rangerbook/core/scenario"

// PastMission is a mission as it stood when it was finished or abandoned. It
// is kept beside the state, as reports are.
type PastMission struct {
	scenario.Progress
	// Revises is the number of an earlier record that this one replaces.
	Revises int `json:"revises,omitempty"`
}
