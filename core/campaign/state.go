// Package campaign joins a game's state to its content, and changes it by commands.
package campaign

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/free"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/warband"
)

// Version is the format that Encode writes. Whoever raises it gives Decode a
// step that lifts the format before it.
const Version = 2

// The two ways in which a saved state can fail to open.
var (
	ErrTooNew  = errors.New("this campaign was saved by a newer version of Rangerbook")
	ErrDamaged = errors.New("this campaign's record is damaged")
)

// State is all of a campaign but its journal. It has either Rangers or Warband.
type State struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Packs lists the digests of the player's own packs that it uses.
	Packs   []string         `json:"packs,omitempty"`
	Play    scenario.State   `json:"play"`
	Rangers *company.Company `json:"rangers,omitempty"`
	Warband *warband.State   `json:"warband,omitempty"`
	Free    free.State       `json:"free,omitzero"`
}

// New is an empty campaign. The seed decides every die that the app will roll.
func New(game string, seed uint32) State {
	state := State{Version: Version, Game: game, Play: scenario.State{Dice: dice.Generator{Seed: seed}}}
	familyOf(game).start(&state)
	return state
}

// Encode writes a state as JSON: the same bytes for the same state.
func Encode(state State) ([]byte, error) { return json.Marshal(state) }

// Decode reads a state saved by this version or an earlier one.
func Decode(data []byte) (State, error) {
	state, err := ReadJSON[State](data)
	switch {
	case state.Version > Version:
		return State{}, ErrTooNew
	case err != nil:
		return State{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	case !state.whole():
		return State{}, ErrDamaged
	}
	state.Version = Version // version 2 only adds keys, and reads all of version 1's
	return state, nil
}

// whole checks what every rule takes for granted.
func (s State) whole() bool {
	if s.Version < 1 || s.Play.Game != nil && slices.Contains(s.Play.Game.Figures, nil) {
		return false
	}
	return familyOf(s.Game).whole(s)
}
