// Package warband runs campaigns of other skirmish games, by joining the packages below it.
// It knows none of their base rules: players enter figures and test results.
package warband

import (
	"cmp"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/scoring"
	"rangerbook/core/warband/season"
	"rangerbook/core/warband/view"
)

// State is a campaign's bands and its game in hand. The runner keeps which
// campaign it is and how far it has come.
type State struct {
	roster.State
	Battle *battle.State `json:"battle,omitempty"`
}

// Game is a campaign bound to its content.
type Game struct {
	*view.View
	Aftermath *scoring.Aftermath

	season  *season.Season
	rosters *roster.Rosters
	battle  *battle.Battle
	free    freeRolls
}

// Bind joins a campaign to its content, and gives the runner its host.
func Bind(state *State, c *catalog.Catalog, run *scenario.Runner) *Game {
	s := season.New(c, run, func() string { return cmp.Or(state.Battle, &battle.State{}).Scenario })
	r := roster.New(&state.State, c, s, run)
	b := battle.New(&state.Battle, c, s, r, run)
	after := scoring.New(c, s, r, b, run)
	run.Host = host{b, scenario.NoExtras{}, after, c}
	return &Game{view.New(c, s, r, b, after, run), after, s, r, b, freeRolls{r, c}}
}

// handlers says who carries out each command.
func (g *Game) handlers() []handler {
	band, member := g.rosters.Band, g.rosters.Member
	return []handler{
		on(g.rosters.ChooseCampaign), on(g.season.Conclude), on(g.rosters.Found), on(g.rosters.AddProfile), on(g.battle.Begin),
		on(via(band, roster.Band.Edit, func(c command.EditBand) string { return c.Band })),
		on(via(band, roster.Band.Disband, func(c command.Disband) string { return c.Band })),
		on(via(band, roster.Band.SpendVP, func(c command.SpendVP) string { return c.Band })),
		on(via(band, roster.Band.Enlist, func(c command.Enlist) string { return c.Band })),
		on(via(band, roster.Band.Enter, func(c command.EnterModel) string { return c.Band })),
		on(via(member, roster.Member.Edit, func(c command.EditModel) string { return c.Model })),
		on(via(member, roster.Member.Discharge, func(c command.Discharge) string { return c.Model })),
		on(via(member, roster.Member.Transfer, func(c command.Transfer) string { return c.Model })),
		on(via(member, roster.Member.Evacuate, func(c command.Evacuate) string { return c.Model })),
		on(via(member, roster.Member.Advance, func(c command.Advance) string { return c.Model })),
		on(via(member, roster.Member.Mark, func(c command.MarkModel) string { return c.Model })),
		on(via(member, roster.Member.PassItem, func(c command.PassItem) string { return c.Model })),
		on(via(member, roster.Member.SpendItem, func(c command.SpendItem) string { return c.Model })),
		on(via(g.battle.Plan, battle.Plan.SizeUp, func(c command.SizeUp) string { return c.Side })),
		on(via(g.battle.Plan, battle.Plan.Seal, func(c command.GiveOrders) string { return c.Side })),
		on(via(g.battle.Force, battle.Force.Reveal, func(c command.Reveal) string { return c.Side })),
		on(via(g.battle.Force, battle.Force.Retreat, func(c command.Retreat) string { return c.Side })),
		on(via(band, roster.Band.Paste, func(c command.PasteModels) string { return c.Band })),
		on(via(g.battle.Key, battle.Key.Deal, func(c command.DealMarkers) string { return c.Side })),
		on(via(g.battle.Key, battle.Key.Swap, func(c command.SwapMarkers) string { return c.Side })),
		on(via(g.battle.Key, battle.Key.Declare, func(c command.DeclareMarker) string { return c.Side })),
		on(via(g.battle.Key, battle.Key.Uncover, func(c command.RevealMarker) string { return c.Side })),
		on(via(g.battle.Key, battle.Key.Exit, func(c command.ExitMarker) string { return c.Side })),
		on(via(g.battle.Row, battle.Row.Set, func(c command.SetModifier) string { return c.Figure })),
		on(via(g.battle.Row, battle.Row.Give, func(c command.GiveOutcome) string { return c.Figure })),
		on(g.battle.TakeOut), on(g.battle.EndTurnAndRoll), on(g.battle.RollScatter), on(g.battle.SetCreature),
	}
}

type handler struct {
	empty sheet.Command
	apply func(sheet.Command) (label string, err error)
}

func on[C sheet.Command](do func(C) (string, error)) handler {
	var empty C
	return handler{empty, func(c sheet.Command) (string, error) {
		if decoded, is := any(c).(*C); is {
			return do(*decoded)
		}
		return do(c.(C))
	}}
}

// via hands a command to the band, model or force that it names.
func via[N any, C sheet.Command](find func(string) (N, error), do func(N, C) (string, error), key func(C) string) func(C) (string, error) {
	return func(c C) (string, error) {
		named, err := find(key(c))
		if err != nil {
			return "", err
		}
		return do(named, c)
	}
}

// Commands lists an empty command of each kind.
func Commands() []sheet.Command {
	return slice.Map(new(Game).handlers(), func(h handler) sheet.Command { return h.empty })
}

// Apply carries out a command, which must be one of Commands.
func (g *Game) Apply(c sheet.Command) (label string, err error) {
	all := g.handlers()
	return slice.Find(all, func(h handler) bool { return h.empty.Verb() == c.Verb() }).apply(c)
}
