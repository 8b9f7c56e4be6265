// Package view is what players see of a campaign of another game, as plain
// data. It gives no secret away, and hands out none of the state.
package view

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/scoring"
	"rangerbook/core/warband/season"
)

// View is a campaign's pages.
type View struct {
	Reference
	Campaign Campaign
	Rosters  Rosters
	Battle   Battle
}

// New joins the pages to the rules that they read.
func New(c *catalog.Catalog, s *season.Season, r *roster.Rosters, b *battle.Battle, after *scoring.Aftermath, run *scenario.Runner) *View {
	cards := cards{c, r, run}
	return &View{Reference{cards, s, b}, Campaign{c, s, r, b, run}, Rosters{cards, s}, Battle{cards, b, after}}
}

// Bands lists the sheets of every roster, and of each secret force once it has been revealed.
func (v *View) Bands() []sheet.Band {
	var bands []sheet.Band
	for _, f := range v.Battle.battle.Forces() {
		if f.Shown && len(f.Dice) > 0 {
			bands = append(bands, v.forceSheet(f))
		}
	}
	for _, b := range v.rosters.Bands() {
		if len(b.Models) > 0 {
			facts, _ := v.Rosters.describe(b)
			bands = append(bands, sheet.Band{Title: b.Name, Facts: facts, Followers: v.lines(b.All()), Notes: b.Notes})
		}
	}
	return bands
}

// Stage counts the secret plans before a battle as part of playing it.
func (v *View) Stage() sheet.Stage {
	switch {
	case !v.Battle.battle.UnderWay():
		return sheet.Between
	case v.run.Game != nil && v.run.Game.Over:
		return sheet.After
	}
	return sheet.Playing
}

// Outlook is the goals, and the ending or what comes next.
func (v *View) Outlook() sheet.Outlook {
	overview := v.Campaign.Overview()
	outlook := sheet.Outlook{Ending: overview.Ending}
	for _, goal := range overview.Goals {
		outlook.Goals = append(outlook.Goals, sheet.Fact{Label: goal.Label, Value: fmt.Sprintf("%d of %d", goal.Count, goal.Target)})
	}
	if v.run.Game == nil && overview.Ending == "" {
		outlook.Next = strings.Join(slice.Map(overview.Next, func(s Stop) string { return s.Title + " [" + s.ID + "]" }), " or ")
	}
	return outlook
}

// NoBands tells a player with nobody to print how to begin.
func (*View) NoBands() error {
	return errors.New("there is no roster to print yet; add a figure to one of the sides first")
}

// Blank is never to be had: the sheets belong to the base game.
func (*View) Blank() (sheet.Band, bool) { return sheet.Band{}, false }

// Named is something to choose by its name.
type Named struct{ ID, Name string }

// gather groups values that are alike, in the order in which each kind first comes.
func gather[T any](values []T, alike func(a, b T) bool) [][]T {
	var groups [][]T
	for _, value := range values {
		if at := slices.IndexFunc(groups, func(group []T) bool { return alike(group[0], value) }); at >= 0 {
			groups[at] = append(groups[at], value)
		} else {
			groups = append(groups, []T{value})
		}
	}
	return groups
}
