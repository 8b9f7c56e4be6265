package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/slice"
)

// Campaign is what a mission of the same id needs beyond its scenarios.
type Campaign struct {
	ID string `toml:"id"`
	// Without Sides, every band plays for itself.
	Sides    []Side `toml:"sides"`
	MinBands int    `toml:"min_bands"`
	MaxBands int    `toml:"max_bands"`
	// Starts lists the scenarios that may come first, if there is a choice.
	Starts []string `toml:"starts"`
	// Route sets the scenarios out in columns, for the map.
	Route    [][]string `toml:"route"`
	Variants []Variant  `toml:"variants"`
	Goals    []Goal     `toml:"goals"`
	// SharedVP pools the victory points of a side's bands.
	SharedVP bool `toml:"shared_vp"`
	// AdvanceXP is the price of improving a stat, where the text gives one.
	AdvanceXP int `toml:"advance_xp"`
}

// Side is empty for an id that the campaign lacks.
func (c *Campaign) Side(id string) *Side {
	return cmp.Or(slice.FindPointer(c.Sides, func(d *Side) bool { return d.ID == id }), &Side{})
}

// Variant is nil where the campaign takes a profile as the lists have it.
func (c *Campaign) Variant(profile string) *Variant {
	return slice.FindPointer(c.Variants, func(v *Variant) bool { return v.Profile == profile })
}

// Side is one party to a campaign.
type Side struct {
	ID    string   `toml:"id"`
	Name  string   `toml:"name"`
	Lists []string `toml:"lists"` // none means all
	// Bars are tags that its recruits may not have, unless they roam.
	Bars []string `toml:"bars"`
	// A Closed side has only the bands that the campaign gives it.
	Closed  bool     `toml:"closed"`
	Airlift *Airlift `toml:"airlift"`
}

// Airlift is the only way in which a cut-off side gets back the points of its dead.
type Airlift struct {
	Seats    int      `toml:"seats"` // after each game
	Profiles []string `toml:"profiles"`
	Besides  []string `toml:"besides"` // profiles that take no seat
}

// Variant is where a campaign's text departs from a profile in the lists.
type Variant struct {
	Profile string `toml:"profile"`
	Name    string `toml:"name"`
	Cost    int    `toml:"cost"`
	Stats   []int  `toml:"stats"`
	Without string `toml:"without"` // a trait
}

// Goal is a count on the way to Target. With an Ending, reaching it ends the campaign.
type Goal struct {
	Label  string            `toml:"label"`
	Stage  string            `toml:"stage"`
	If     *script.Condition `toml:"if"`
	Target int               `toml:"target"`
	Ending string            `toml:"ending"`
	// It counts either a Counter, or the Side's bands that have Worth points
	// of models that lack the tag Without.
	Counter string `toml:"counter"`
	Side    string `toml:"side"`
	Worth   int    `toml:"worth"`
	Without string `toml:"without"`
}

// Stage is who fights in the scenario of the same id.
type Stage struct {
	ID       string `toml:"id"`
	MinBands int    `toml:"min_bands"`
	// Terrain is a script that runs before the sides make their plans.
	Terrain  string    `toml:"terrain"`
	Musters  []Muster  `toml:"musters"`
	Arrivals []Arrival `toml:"arrivals"`
	// Grid is an action that opens with a Check, and that every figure takes turn after turn.
	Grid    string   `toml:"grid"`
	Scatter *Scatter `toml:"scatter"`
	Rout    *Rout    `toml:"rout"`
	// Aid lists the topics, tables, checks and items that are printed with the scenario.
	Aid []string `toml:"aid"`
	// Creatures says how many of each can appear, for the aid's Health tracks.
	Creatures []struct {
		Profile string `toml:"profile"`
		Count   int    `toml:"count"`
		PerBand int    `toml:"per_band"`
	} `toml:"creatures"`
}

// Scatter is a random set-up, on the scenario's diagram.
type Scatter struct {
	// Buildings is the word for those of the diagram. Each deviates once.
	Buildings   string `toml:"buildings"`
	BuildingDie int    `toml:"building_die"`
	// Each model starts at the exit and deviates so many Moves.
	ModelDie int `toml:"model_die"`
	Moves    int `toml:"moves"`
	// Creatures stand anywhere on a grid of this Spacing, in inches.
	Spacing int `toml:"spacing"`
}

// Rout ends a game with the question of who routed. All the other bands win.
type Rout struct {
	// Award goes to each winner's figures with the tag Earner.
	Award  string `toml:"award"`
	Earner string `toml:"earner"`
	// Otherwise is the counter that is set if nobody did. The scenario-end triggers that ask for it then run.
	Otherwise string `toml:"otherwise"`
}

// Muster is empty for a side that has none.
func (s *Stage) Muster(side string) *Muster {
	return cmp.Or(slice.FindPointer(s.Musters, func(m *Muster) bool { return m.Side == side }), &Muster{})
}

// Muster is one side's part in a Stage. With Sizings, the side plans in secret
// and fields one band. Without, all its bands fight under its one order.
type Muster struct {
	Side     string         `toml:"side"`
	Strength int            `toml:"strength"` // of each band
	Total    int            `toml:"total"`    // or of them all together
	Bands    int            `toml:"bands"`
	Lists    []string       `toml:"lists"`
	Caps     map[string]int `toml:"caps"` // models with a tag, to a band
	Sizings  []string       `toml:"sizings"`
	Orders   []string       `toml:"orders"`
	Retreat  string         `toml:"retreat"` // an order to switch to in play
	Forced   *Demand        `toml:"forced"`
}

// Demand is a condition on the choice of order, with its reason.
type Demand struct {
	Order string            `toml:"order"`
	If    *script.Condition `toml:"if"`
	Why   string            `toml:"why"`
}

// Arrival is a band that the campaign gives a side, or more for one that it has.
type Arrival struct {
	Band     string   `toml:"band"`
	Name     string   `toml:"name"`
	Side     string   `toml:"side"`
	Advice   string   `toml:"advice"`
	Strength int      `toml:"strength"`
	Lists    []string `toml:"lists"`
	// LedBy is the profile whose death breaks up the band.
	LedBy  string   `toml:"led_by"`
	Free   []string `toml:"free"` // profiles that cost it nothing
	Models []struct {
		Profile string `toml:"profile"`
		Count   int    `toml:"count"`
	} `toml:"models"`
}

// Sizing is a table of strengths in percent. One die picks a row, and a second
// a place in it, if it has several.
type Sizing struct {
	ID   string  `toml:"id"`
	Name string  `toml:"name"`
	Text string  `toml:"text"`
	Page int     `toml:"page"`
	Rows [][]int `toml:"rows"`
}

// Profiles lists one profile for each model that arrives.
func (a Arrival) Profiles() []string {
	ids := slices.Clone(a.Free)
	for _, m := range a.Models {
		ids = append(ids, slices.Repeat([]string{m.Profile}, max(m.Count, 1))...)
	}
	return ids
}

// SizingDie is the die that a Sizing is rolled with.
const SizingDie = 6

// Dice is how many dice the table takes. The second is rolled even when it does
// not count, so that rolling it gives nothing away.
func (t *Sizing) Dice() int {
	if slices.ContainsFunc(t.Rows, func(row []int) bool { return len(row) > 1 }) {
		return 2
	}
	return 1
}

// Size reads the table.
func (t *Sizing) Size(faces []int) (int, error) {
	for _, face := range faces {
		if face < 1 || face > SizingDie {
			return 0, fmt.Errorf("a d%d shows 1 to %d, not %d", SizingDie, SizingDie, face)
		}
	}
	switch row := t.Rows[faces[0]-1]; {
	case len(faces) > t.Dice():
		return 0, fmt.Errorf("%s takes no more than %d dice", t.Name, t.Dice())
	case len(row) == 1:
		return row[0], nil
	case len(faces) == 1:
		return 0, errors.New("that roll calls for a second die")
	default:
		return row[faces[1]-1], nil
	}
}
