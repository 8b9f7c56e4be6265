package warband

import (
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/stat"
	rules "rangerbook/core/warband"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// rank is a run of a side's figures. Those that are alike share a heading, and go by their numbers.
type rank struct {
	heading string
	figures []*scenario.Figure
	labels  map[string]string // by id
}

// ranksOf puts the figures that are one of a kind first, and then each group of like ones.
func ranksOf(s *rules.Session, figures []*scenario.Figure) []rank {
	labels, kinds := map[string]string{}, map[string]string{}
	for _, f := range figures {
		labels[f.ID], kinds[f.ID] = s.ShortName(f), f.ID
		if f.Profile == "" {
			continue
		}
		stats := " · " + strings.Join(namesOf(s.FigureCard(f).Stats, func(v stat.Value) string { return v.Name[:1] + v.String() }), " ")
		if kind := s.ProfileCard(f.Profile).Name; strings.HasPrefix(f.Name, kind+" ") {
			kinds[f.ID] = kind + stats
		}
		labels[f.ID] += stats
	}
	ranks := []rank{{labels: labels}}
	for _, group := range gather(figures, func(f *scenario.Figure) string { return kinds[f.ID] }) {
		if len(group) == 1 {
			ranks[0].figures = append(ranks[0].figures, group[0])
			continue
		}
		kind := s.ProfileCard(group[0].Profile).Name
		for _, f := range group {
			labels[f.ID] = strings.TrimPrefix(f.Name, kind+" ")
		}
		ranks = append(ranks, rank{kinds[group[0].ID], group, labels})
	}
	return slices.DeleteFunc(ranks, func(r rank) bool { return len(r.figures) == 0 })
}

// gather groups figures by a key, in the order in which each key first comes.
func gather(figures []*scenario.Figure, key func(*scenario.Figure) string) [][]*scenario.Figure {
	var groups [][]*scenario.Figure
	for _, f := range figures {
		if i := slices.IndexFunc(groups, func(group []*scenario.Figure) bool { return key(group[0]) == key(f) }); i >= 0 {
			groups[i] = append(groups[i], f)
		} else {
			groups = append(groups, []*scenario.Figure{f})
		}
	}
	return groups
}

type rankView struct {
	paint.Composite
	heading *widgets.Text
	figures *figureChips
}

func newRankView(d desk) *rankView {
	v := &rankView{heading: widgets.Strong(""), figures: newFigureChips(d)}
	v.Init(v, paint.Spaced(2, v.heading, v.figures.List))
	return v
}

func (v *rankView) set(r rank) {
	v.heading.SetText(r.heading)
	v.figures.set(r.figures, func(f *scenario.Figure) string { return r.labels[f.ID] })
}
