package scenario

import (
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Count reads a counter.
func (r *Runner) Count(name string, c Context) int {
	switch {
	case name == "margin":
		return c.Margin
	case name == "games" && r.Mission != nil:
		return len(r.Mission.Played)
	case name == "turn" && r.Game != nil:
		return r.Game.Turn
	case name == "sides":
		return len(r.sides())
	}
	return r.Counters[name].Value
}

func (r *Runner) sides() []string {
	var sides []string
	for _, f := range r.Matching(&script.Filter{Places: []sheet.Place{sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Down, sheet.Dead}}, Context{}) {
		if !slices.Contains(sides, f.Side) {
			sides = append(sides, f.Side)
		}
	}
	return sides
}

// Holds reports whether a condition is met. No condition always is.
func (r *Runner) Holds(cond *script.Condition, c Context) bool {
	if cond == nil {
		return true
	}
	holds := func(inner script.Condition) bool { return r.Holds(&inner, c) }
	fails := func(inner script.Condition) bool { return !holds(inner) }
	return r.countsHold(cond, c) &&
		(cond.Subject == nil || r.about(cond.Subject, c)) &&
		(cond.Read == 0 || r.Reading(cond.Read) != nil) &&
		(cond.Not == nil || fails(*cond.Not)) &&
		!slices.ContainsFunc(cond.All, fails) &&
		(len(cond.Any) == 0 || slices.ContainsFunc(cond.Any, holds))
}

func (r *Runner) countsHold(cond *script.Condition, c Context) bool {
	need := max(cond.AtLeast, 1)
	return (cond.Counter == "" || r.Count(cond.Counter, c) >= need) &&
		(cond.Some == nil || len(r.Matching(cond.Some, c)) >= need) &&
		(cond.Awarded == "" || r.Awarded(cond.Awarded) >= need)
}

// about tests the subject itself, wherever it is unless the filter says.
func (r *Runner) about(filter *script.Filter, c Context) bool {
	f := r.FigureByID(c.Figure)
	return f != nil && (len(filter.Places) == 0 || slices.Contains(filter.Places, f.Place)) && r.fits(f, filter, c)
}

// Matching lists the figures that a filter picks out. No filter means the heroes in play.
func (r *Runner) Matching(filter *script.Filter, c Context) []*Figure {
	if r.Game == nil {
		return nil
	}
	if filter == nil {
		filter = &script.Filter{}
	}
	places := filter.Places
	if len(places) == 0 {
		places = []sheet.Place{sheet.OnTable}
		if r.Game.Over || r.Game.Paper {
			places = []sheet.Place{sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Down}
		}
	}
	var found []*Figure
	for _, f := range r.Game.Figures {
		if slices.Contains(places, f.Place) && r.fits(f, filter, c) {
			found = append(found, f)
		}
	}
	return found
}

func (r *Runner) fits(f *Figure, filter *script.Filter, c Context) bool {
	if filter.Who != script.Everyone && f.Hero == (filter.Who == script.Enemies) {
		return false
	}
	return r.fitsMarks(f, filter) &&
		(filter.Item == "" || r.holds(f, filter)) &&
		(!filter.Hands || !f.Handless) &&
		(!filter.Others || f.ID != c.Figure) &&
		(!filter.Own || r.sameSide(f, c.Figure))
}

func (r *Runner) holds(f *Figure, filter *script.Filter) bool {
	if keeper, ok := r.Host.(WearKeeper); ok && filter.Unused && keeper.Worn(f, filter.Item) {
		return false
	}
	return r.Host.Holds(f, filter.Item)
}

func (r *Runner) fitsMarks(f *Figure, filter *script.Filter) bool {
	is := func(tag string) bool { return r.Is(f, tag) }
	return (len(filter.Tags) == 0 || slices.ContainsFunc(filter.Tags, is)) &&
		!slices.ContainsFunc(filter.NotTags, is) &&
		(filter.Status == "" || f.Has(filter.Status)) &&
		(filter.NoStatus == "" || !f.Has(filter.NoStatus))
}

func (r *Runner) sameSide(f *Figure, subject string) bool {
	other := r.FigureByID(subject)
	return other != nil && other.Side == f.Side
}

// Is reports whether a figure has a tag, by its profile or by a status.
func (r *Runner) Is(f *Figure, tag string) bool {
	return f.Profile == tag || slices.Contains(f.Tags, tag) ||
		slices.ContainsFunc(f.Statuses, func(s Status) bool {
			def := r.Library.Statuses[s.ID]
			return def != nil && slices.Contains(def.Tags, tag)
		})
}
