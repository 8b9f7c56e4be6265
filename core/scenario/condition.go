package scenario

import "slices"

// Condition is a question about the game. Every part that is given must hold.
type Condition struct {
	// Counter, Some and Awarded each count something, which must reach AtLeast (1 unless given).
	Counter string  `toml:"counter"`
	Some    *Filter `toml:"some"`
	Awarded string  `toml:"awarded"`
	AtLeast int     `toml:"at_least"`

	Subject *Filter     `toml:"subject"`
	Read    int         `toml:"read"` // a note's number
	Not     *Condition  `toml:"not"`
	All     []Condition `toml:"all"`
	Any     []Condition `toml:"any"`
}

// Who is which figures a Filter starts from.
type Who string

// Unless given, a filter means heroes.
const (
	Heroes   Who = "heroes"
	Enemies  Who = "enemies"
	Everyone Who = "everyone"
)

// Filter picks out figures. A profile's id counts as one of its tags.
type Filter struct {
	Who Who `toml:"who"`
	// Places is the table unless given; once the game is over, it is all who took part and live.
	Places   []Place  `toml:"places"`
	Tags     []string `toml:"tags"` // any of these
	NotTags  []string `toml:"not_tags"`
	Status   string   `toml:"status"`
	NoStatus string   `toml:"no_status"`
	Item     string   `toml:"item"`
	Unused   bool     `toml:"unused"` // the item has all its uses
	Hands    bool     `toml:"hands"`
	Own      bool     `toml:"own"`    // on the subject's side
	Others   bool     `toml:"others"` // not the subject
}

// BuiltInCounters can be read by content but not set.
var BuiltInCounters = []string{"turn", "games", "sides", "margin"}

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
	for _, f := range r.Matching(&Filter{Places: []Place{OnTable, Waiting, Exited, Down, Dead}}, Context{}) {
		if !slices.Contains(sides, f.Side) {
			sides = append(sides, f.Side)
		}
	}
	return sides
}

// Holds reports whether a condition is met. No condition always is.
func (r *Runner) Holds(cond *Condition, c Context) bool {
	if cond == nil {
		return true
	}
	holds := func(inner Condition) bool { return r.Holds(&inner, c) }
	fails := func(inner Condition) bool { return !holds(inner) }
	return r.countsHold(cond, c) &&
		(cond.Subject == nil || r.about(cond.Subject, c)) &&
		(cond.Read == 0 || r.reading(cond.Read) != nil) &&
		(cond.Not == nil || fails(*cond.Not)) &&
		!slices.ContainsFunc(cond.All, fails) &&
		(len(cond.Any) == 0 || slices.ContainsFunc(cond.Any, holds))
}

func (r *Runner) countsHold(cond *Condition, c Context) bool {
	need := max(cond.AtLeast, 1)
	return (cond.Counter == "" || r.Count(cond.Counter, c) >= need) &&
		(cond.Some == nil || len(r.Matching(cond.Some, c)) >= need) &&
		(cond.Awarded == "" || r.Awarded(cond.Awarded) >= need)
}

// about tests the subject itself, wherever it is unless the filter says.
func (r *Runner) about(filter *Filter, c Context) bool {
	f := r.FigureByID(c.Figure)
	return f != nil && (len(filter.Places) == 0 || slices.Contains(filter.Places, f.Place)) && r.fits(f, filter, c)
}

// Matching lists the figures that a filter picks out. No filter means the heroes in play.
func (r *Runner) Matching(filter *Filter, c Context) []*Figure {
	if r.Game == nil {
		return nil
	}
	if filter == nil {
		filter = &Filter{}
	}
	places := filter.Places
	if len(places) == 0 {
		places = []Place{OnTable}
		if r.Game.Over || r.Game.Paper {
			places = []Place{OnTable, Waiting, Exited, Down}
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

func (r *Runner) fits(f *Figure, filter *Filter, c Context) bool {
	if filter.Who != Everyone && f.Hero == (filter.Who == Enemies) {
		return false
	}
	return r.fitsMarks(f, filter) &&
		(filter.Item == "" || r.holds(f, filter)) &&
		(!filter.Hands || !f.Handless) &&
		(!filter.Others || f.ID != c.Figure) &&
		(!filter.Own || r.sameSide(f, c.Figure))
}

func (r *Runner) holds(f *Figure, filter *Filter) bool {
	if keeper, ok := r.Host.(WearKeeper); ok && filter.Unused && keeper.Worn(f, filter.Item) {
		return false
	}
	return r.Host.Holds(f, filter.Item)
}

func (r *Runner) fitsMarks(f *Figure, filter *Filter) bool {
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
