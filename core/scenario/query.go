package scenario

import (
	"cmp"
	"math"
	"slices"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Query answers content's questions about the game: counters, conditions and filters.
// It changes nothing.
type Query struct {
	state    *State
	statuses map[string]*script.StatusDef
	host     Host
	budget   *budget.Budget
}

// Query is the part that answers conditions and filters.
func (r *Runner) Query() Query { return Query{r.State, r.Library.Statuses, r.Host, &r.budget} }

// Count reads a counter.
func (q Query) Count(name string, c Context) int {
	switch s := q.state; {
	case name == script.Margin:
		return c.Margin
	case name == "games" && s.Mission != nil:
		return len(s.Mission.Played)
	case name == "turn" && s.Game != nil:
		return s.Game.Turn
	case name == "sides":
		return q.sides()
	}
	if counter, set := q.state.Counters[name]; set || name == "" {
		return counter.Value
	}
	return q.host.Counter(name)
}

func (q Query) sides() int {
	sides := map[string]bool{}
	for _, f := range q.HeroesAt(sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Down, sheet.Dead) {
		sides[f.Side] = true
	}
	return len(sides)
}

// maxTimes keeps a pack that doubles a counter from overflowing an amount.
const maxTimes = 999

// Amount multiplies an effect's number by the counter of its times option, if it has one.
func (q Query) Amount(n int, times string, c Context) int {
	if times == "" {
		return n
	}
	return n * min(max(q.Count(times, c), 0), maxTimes)
}

// Holds reports whether a condition is met. No condition always is.
func (q Query) Holds(cond *script.Condition, c Context) bool {
	if cond == nil {
		return true
	}
	q.budget.Work(1)
	holds := func(inner script.Condition) bool { return q.Holds(&inner, c) }
	fails := func(inner script.Condition) bool { return !holds(inner) }
	return q.countsHold(cond, c) &&
		(cond.Subject == nil || q.about(cond.Subject, c)) &&
		(cond.Actor == nil || q.about(cond.Actor, Context{Figure: c.Actor})) &&
		(cond.Read == 0 || q.state.Mission.Reading(cond.Read) != nil) &&
		(cond.Not == nil || fails(*cond.Not)) &&
		!slices.ContainsFunc(cond.All, fails) &&
		(len(cond.Any) == 0 || slices.ContainsFunc(cond.Any, holds))
}

func (q Query) countsHold(cond *script.Condition, c Context) bool {
	need := max(cond.AtLeast, 1)
	return (cond.Counter == "" || q.Count(cond.Counter, c) >= need) &&
		(cond.Some == nil || len(q.Matching(cond.Some, c)) >= need) &&
		(cond.Awarded == "" || awarded(q.state.Earned, cond.Awarded) >= need)
}

// about tests the subject itself, wherever it is unless the filter says.
func (q Query) about(filter *script.Filter, c Context) bool {
	f := q.state.Game.FigureByID(c.Figure)
	return f != nil && (len(filter.Places) == 0 || slices.Contains(filter.Places, f.Place)) && q.fits(f, filter, c)
}

// Matching lists the figures that a filter picks out. No filter means the heroes in play.
func (q Query) Matching(filter *script.Filter, c Context) []*Figure {
	game := q.state.Game
	filter = cmp.Or(filter, &script.Filter{})
	switch {
	case game == nil && filter.Own: // between games a subject still has his band
		game = &Game{Figures: q.host.StandIns()}
	case game == nil:
		return nil
	}
	places := filter.Places
	if len(places) == 0 {
		places = []sheet.Place{sheet.OnTable}
		if game.OffTheTable() {
			places = []sheet.Place{sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Down}
		}
	}
	q.budget.Work(len(game.Figures) * (1 + len(filter.Places) + len(filter.Tags) + len(filter.NotTags)))
	var found []*Figure
	for _, f := range game.Figures {
		if slices.Contains(places, f.Place) && q.fits(f, filter, c) {
			found = append(found, f)
		}
	}
	return found
}

// HeroesAt lists the players' own figures that are in any of the places.
func (q Query) HeroesAt(places ...sheet.Place) []*Figure {
	return q.Matching(&script.Filter{Places: places}, Context{})
}

func (q Query) fits(f *Figure, filter *script.Filter, c Context) bool {
	if filter.Who != script.Everyone && f.Hero == (filter.Who == script.Enemies) {
		return false
	}
	return q.fitsMarks(f, filter) &&
		(filter.Item == "" || q.carries(f, filter)) &&
		(!filter.Hands || !f.Handless) &&
		(!filter.Others || f.ID != c.Figure) &&
		(!filter.Own || q.sameSide(f, c.Figure))
}

func (q Query) carries(f *Figure, filter *script.Filter) bool {
	return q.host.Holds(f, filter.Item) && (!filter.Unused || !q.host.Worn(f, filter.Item))
}

func (q Query) fitsMarks(f *Figure, filter *script.Filter) bool {
	is := func(tag string) bool { return q.Is(f, tag) }
	return (len(filter.Tags) == 0 || slices.ContainsFunc(filter.Tags, is)) &&
		!slices.ContainsFunc(filter.NotTags, is) &&
		(filter.Status == "" || f.Has(filter.Status)) &&
		(filter.NoStatus == "" || !f.Has(filter.NoStatus))
}

func (q Query) sameSide(f *Figure, subject string) bool {
	other := q.subject(subject)
	return other != nil && other.Side == f.Side
}

// Is reports whether a figure has a tag, by its profile, by a status or by the game's own rules.
func (q Query) Is(f *Figure, tag string) bool {
	return f.Profile == tag || slices.Contains(f.Tags, tag) ||
		slices.ContainsFunc(f.Statuses, func(s Status) bool {
			def := q.statuses[s.ID]
			return def != nil && slices.Contains(def.Tags, tag)
		}) || q.host.Grants(f, tag)
}

// Immune reports whether a figure is proof against any of some statuses or kinds of harm.
func (q Query) Immune(f *Figure, to ...string) bool {
	return slices.ContainsFunc(to, func(kind string) bool { return kind != "" && q.Is(f, script.ImmuneTo+kind) })
}

// FigureOptions offers figures for choosing: with a test, best chance first.
func (q Query) FigureOptions(figures []*Figure, test *script.Test) []sheet.Option {
	return q.rank(figures, test, Context{})
}

// OneOfEachGroup lets the last of a group's like figures stand for them all, where only one is to be picked.
func (q Query) OneOfEachGroup(options []sheet.Option) (kept []sheet.Option) {
	type group struct{ side, name string }
	places := map[group]int{}
	for _, o := range options {
		var g group
		if f := q.state.Game.FigureByID(o.ID); f != nil {
			g = group{f.Side, q.host.Group(f)}
		}
		if at, met := places[g]; met && g.name != "" {
			o.Label = "One of " + g.name
			kept[at] = o
			continue
		}
		places[g], kept = len(kept), append(kept, o)
	}
	return kept
}

// chance weighs a figure against a test that the context's actor may be forcing on it with a power.
func (q Query) chance(f *Figure, test *script.Test, c Context) Chance {
	forced := Context{Figure: f.ID, Actor: c.Actor, Use: c.Use, Action: c.Action}
	return q.host.Chance(ScriptStep{Frame: Frame{Context: forced}, Effect: test, Subject: f})
}

func (q Query) rank(figures []*Figure, test *script.Test, c Context) []sheet.Option {
	options := make([]sheet.Option, len(figures))
	chances := map[string]float64{}
	for i, f := range figures {
		options[i] = sheet.Option{ID: f.ID, Label: f.Name}
		if test == nil {
			continue
		}
		chance := q.chance(f, test, c)
		options[i].Detail, options[i].Blocked = chance.Detail, chance.Blocked
		if chance.Blocked == "" && chance.Odds.Of > 0 {
			options[i].Odds, chances[f.ID] = &chance.Odds, chance.Odds.Chance()
		}
	}
	slices.SortStableFunc(options, func(a, b sheet.Option) int { return cmp.Compare(chances[b.ID], chances[a.ID]) })
	return options
}

// lowest keeps those figures that tie for the lowest value of a stat.
func (q Query) lowest(figures []*Figure, stat string) []*Figure {
	q.budget.Work(len(figures) * budget.FrameWork)
	lowest := math.Inf(1)
	for _, f := range figures {
		lowest = min(lowest, q.host.Stat(f, stat))
	}
	return slices.DeleteFunc(figures, func(f *Figure) bool { return q.host.Stat(f, stat) > lowest })
}
