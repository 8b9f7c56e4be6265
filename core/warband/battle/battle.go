// Package battle is the game in hand: who fights, their secret plans, and their figures on the table.
package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/season"
)

// ErrNone refuses what needs a battle, between games.
var ErrNone = errors.New("no battle has been begun")

// Battle is the game in hand. Between games it has no forces.
type Battle struct {
	state   **State // where it is stored; nil between games
	catalog *catalog.Catalog
	season  *season.Season
	rosters *roster.Rosters
	run     *scenario.Runner
}

// New binds the place where a campaign stores its battle.
func New(state **State, c *catalog.Catalog, s *season.Season, r *roster.Rosters, run *scenario.Runner) *Battle {
	return &Battle{state, c, s, r, run}
}

// UnderWay reports whether there is a game in hand.
func (b *Battle) UnderWay() bool { return *b.state != nil }

// Finds lists what has been found in it.
func (b *Battle) Finds() []string { return (*b.state).Finds }

// End leaves no game in hand.
func (b *Battle) End() {
	b.run.CloseGame()
	*b.state = nil
}

// Forces lists each side's part.
func (b *Battle) Forces() []Force {
	states := cmp.Or(*b.state, &State{}).Forces
	forces := make([]Force, len(states))
	for i := range forces {
		forces[i] = Force{&states[i], b}
	}
	return forces
}

// Force finds a side's part.
func (b *Battle) Force(side string) (Force, error) {
	if !b.UnderWay() {
		return Force{}, ErrNone
	}
	for _, f := range b.Forces() {
		if f.Side == text.Slug(side) {
			return f, nil
		}
	}
	return Force{}, fmt.Errorf("no side in this battle is called %.60q", side)
}

// FreeForAll reports a game whose questions list the figures of rival bands together.
func (b *Battle) FreeForAll() bool { return len(b.season.Campaign().Sides) == 0 && len(b.Forces()) > 1 }

// Model is the one behind a figure. A creature gets one that is on no roster.
func (b *Battle) Model(figure *scenario.Figure) roster.Model {
	for _, f := range b.Forces() {
		if at := slices.IndexFunc(f.Hires, func(m roster.ModelState) bool { return m.ID == figure.ID }); at >= 0 {
			return b.rosters.Model(&f.Hires[at])
		}
	}
	if m, found := b.rosters.MemberByID(figure.ID); found && figure.Hero {
		return m.Model
	}
	return b.rosters.Model(&roster.ModelState{ID: figure.ID, Name: figure.Name, Profile: figure.Profile})
}

// GroupOf names a figure's group, until something befalls it that sets it apart.
func (b *Battle) GroupOf(f *scenario.Figure) string {
	m := b.Model(f)
	if m.Heads() == 1 || f.Place != sheet.OnTable || f.Health != f.Max || f.Label != "" || f.Colour != "" || len(b.run.Statuses().Describe(f.Statuses)) > 0 {
		return ""
	}
	return b.WithBand(m.Called(), m)
}

// Stat is a figure's stat under its present conditions, or 0 if the game has none of that id.
func (b *Battle) Stat(f *scenario.Figure, id string) float64 {
	def := b.catalog.Stat(id)
	if def == nil {
		return 0
	}
	return b.Model(f).Value(def, b.run.Statuses().Parts(f, id)...).Effective()
}

// Holds reports whether a figure or its band has an item. The first of a group carries the group's.
func (b *Battle) Holds(f *scenario.Figure, item string) bool {
	m, found := b.rosters.MemberByID(f.ID)
	return found && (m.ID == f.ID && m.Holds(item) || m.Band.Stash[item] > 0)
}

// doItem carries out content's item effect, for the figure in hand.
func (b *Battle) doItem(step scenario.ScriptStep, _ scenario.Answer) error {
	switch item := b.catalog.Item(step.Effect.(*script.Item).ID); {
	case item == nil:
	case step.Effect.(*script.Item).Clear:
		b.rosters.Recall(item.ID)
		b.forget(item)
	default:
		b.find(step.Figure, item, max(b.run.Query().Count(item.Amount, step.Context), 1))
	}
	return nil
}

func (b *Battle) find(finder string, item *catalog.Item, count int) {
	if m, found := b.rosters.MemberByID(finder); found {
		find := m.Take(item, count) + ": " + text.Times(item.Name, count)
		b.run.Journal.Tell(sheet.LineReward, find+".")
		if b.forget(item); b.UnderWay() {
			(*b.state).Finds = append(b.Finds(), find)
		}
	}
}

// forget strikes an item that only one band can hold from the game's finds, once it has moved on.
func (b *Battle) forget(item *catalog.Item) {
	if b.UnderWay() && item.Sole {
		(*b.state).Finds = slices.DeleteFunc(b.Finds(), func(find string) bool { return strings.HasSuffix(find, ": "+item.Name) })
	}
}

const taskOutcome = "check-outcome"

// Task serves the frames that content raises in play.
func (b *Battle) Task(kind string) (scenario.Task, bool) {
	task, known := map[string]scenario.Task{
		script.NameOf[*script.Item](): {Do: b.doItem},
		script.NameOf[*script.Test](): {Ask: b.askTest, Do: b.doTest},
		taskOutcome:                   {Ask: b.askOutcome, Do: b.doOutcome},
		taskRolled:                    {Do: func(scenario.ScriptStep, scenario.Answer) error { return nil }},
	}[kind]
	return task, known
}
