package campaign

import (
	"iter"
	"slices"
	"strings"

	"rangerbook/core/fate"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Past is what is kept beside a campaign's state. Only a correction of a death reads it, made here or brought by a ranger.
type Past interface {
	Reports() ([]sheet.Report, error)
	// Earlier is a fate.Earlier.
	Earlier(game int) iter.Seq[State]
}

// NoPast is that of a campaign that is on no shelf.
type NoPast struct{}

// Reports implements Past.
func (NoPast) Reports() ([]sheet.Report, error) { return nil, nil }

// Earlier implements Past.
func (NoPast) Earlier(int) iter.Seq[State] { return func(func(State) bool) {} }

// Survivals lists what can turn out to have happened in place of a death, the mildest first.
func (v View) Survivals() []sheet.Option {
	return familyOf(v.Game.Game).fates(v.of, fate.NewRoll(nil), NoPast{}.Earlier).Results()
}

// correctionOf is nil for a command that corrects no death.
func correctionOf(command Command) func(fate.Keeper) (string, error) {
	switch c := command.(type) {
	case *fate.Revive:
		return correctionOf(*c)
	case *fate.MarkDead:
		return correctionOf(*c)
	case fate.Revive:
		return func(keeper fate.Keeper) (string, error) { return revive(keeper, c) }
	case fate.MarkDead:
		return func(keeper fate.Keeper) (string, error) { return keeper.MarkDead(c) }
	}
	return nil
}

// correctFate has the game carry out a correction, and tells the report that it revises.
func (c *Campaign) correctFate(past Past, correct func(fate.Keeper) (string, error)) (string, error) {
	reports, err := past.Reports()
	if err != nil {
		return "", err
	}
	roll := fate.NewRoll(reports)
	label, err := correct(familyOf(c.State.Game).fates(c, roll, past.Earlier))
	if roll.Revised != nil {
		c.runner.Journal.Reports = append(c.runner.Journal.Reports, *roll.Revised)
	}
	return label, err
}

func revive(keeper fate.Keeper, c fate.Revive) (string, error) {
	results := keeper.Results()
	i := slices.IndexFunc(results, func(o sheet.Option) bool {
		return c.Result == "" || o.ID == text.ID(c.Result) || text.Alike(o.Label, c.Result)
	})
	if i < 0 {
		ids := sheet.IDs(results)
		return "", text.Refuse("There is no result %q. Give one of: %s.", text.Clip(c.Result), strings.Join(ids, ", "))
	}
	c.Result = results[i].ID
	return keeper.Revive(c)
}
