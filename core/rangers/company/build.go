package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
)

const builtSource = "built"

// ApplyBuild gives a ranger what a build buys, in place of any earlier build.
func (h Member) ApplyBuild(b catalog.Build) {
	h.Archetype, h.Traits = b.Archetype, slices.Clone(b.Traits)
	h = h.figures.roster.Member(h.Hero)
	if old := h.Build; old != nil {
		for _, id := range slices.Concat(old.Abilities, b.Abilities) {
			h.Abilities = slice.WithoutOne(h.Abilities, id)
		}
		for _, id := range old.Spells {
			h.Spells = slice.WithoutOne(h.Spells, id)
		}
	}
	h.Abilities, h.Spells = slices.Concat(b.Abilities, h.Abilities), slices.Concat(b.Spells, h.Spells)

	later := slices.DeleteFunc(h.Gains, func(g Gain) bool { return g.Source == builtSource && !g.Correction })
	h.Gains = nil
	for _, id := range b.Stats {
		h.AddGain(builtSource, id, 1)
	}
	for _, skill := range h.catalog.Skills.All() {
		if ranks := b.Skills[skill.ID]; ranks > 0 {
			h.AddGain(builtSource, skill.ID, float64(ranks))
		}
	}
	if b.Points.Recruitment > 0 {
		h.AddGain(builtSource, catalog.BaseRecruitment, float64(b.Points.Recruitment*h.catalog.Rules.Build.RecruitmentPerPoint))
	}
	h.Gains = append(h.Gains, later...)

	h.Items = nil
	for _, id := range b.Items {
		h.Items = append(h.Items, h.company.NewItem(id))
	}
	b.Name, b.Archetype, b.Traits, b.Items = "", "", nil, nil // the hero's own are the ones that count
	h.Build = &b
}
