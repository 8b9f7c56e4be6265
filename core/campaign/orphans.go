package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/pack"
)

// Orphans finds what the campaign uses and would lose under newer content. It
// refuses content that lacks a part of the mission or the game under way, for
// that cannot be kept by itself.
func (c *Campaign) Orphans(newer *pack.Game) (pack.Orphans, error) {
	inUse, err := mentions(c.State)
	if err != nil {
		return pack.Orphans{}, err
	}
	const lacks = "this version of the pack lacks %s, %s; finish or abandon that first, or put %q back in the pack"
	mission := c.runner.Missions().Current()
	if mission != nil && newer.Library.Mission(mission.ID) == nil {
		return pack.Orphans{}, fmt.Errorf(lacks, mission.Title, "which is under way", mission.ID)
	}
	for _, id := range slices.Sorted(maps.Keys(c.Game.Library.Scenarios)) {
		switch def := c.Game.Library.Scenarios[id]; {
		case newer.Library.Scenarios[id] != nil:
		case def == c.runner.Def():
			return pack.Orphans{}, fmt.Errorf(lacks, def.Title, "which is on the table", id)
		case mission != nil && def.Mission == mission.ID && inUse[id]:
			return pack.Orphans{}, fmt.Errorf(lacks, def.Title, "which "+mission.Title+" has reached", id)
		}
	}
	return c.Game.Orphans(newer, inUse), nil
}

// mentions gathers every word of a state that could be an id, the parts of
// pending steps' addresses included. Taking them all misses no field, now or
// later, and at worst keeps a definition that nobody needs.
func mentions(state State) (map[string]bool, error) {
	data, err := Encode(state)
	words := textsIn(data)
	for _, frame := range state.Play.Pending {
		for part := range strings.SplitSeq(frame.At, "/") {
			words[part] = true
		}
	}
	return words, err
}
