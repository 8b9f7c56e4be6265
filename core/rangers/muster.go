package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// tagBenched on a status keeps its hero out of the next game.
const tagBenched = "benched"

// Starter is one hero as the next game would find it.
type Starter struct {
	Hero *Hero
	// Health is the starting figure with its arithmetic.
	Health stat.Value
	Max    int
	// Benched is why the hero misses the game, if it does.
	Benched string
	// Remedy names a carried herb that would cure it first.
	Remedy string
	// SpellPicks is how many spells it chooses before each game.
	SpellPicks int
}

// Muster lists everyone who sets out for the next game, ranger by ranger.
func (s *Session) Muster() []Starter {
	var starters []Starter
	for _, ranger := range s.Company.Rangers() {
		if ranger.Standing == Absent {
			continue
		}
		for _, h := range append([]*Hero{ranger}, s.Company.Band(ranger)...) {
			starters = append(starters, s.starter(h))
		}
	}
	if !slices.ContainsFunc(starters, func(st Starter) bool { return st.Benched == "" }) {
		rally(starters)
	}
	return starters
}

func (s *Session) starter(h *Hero) Starter {
	st := Starter{Hero: h, Max: s.MaxHealth(h), SpellPicks: s.SpellPicks(h)}
	st.Health = s.openingHealth(h, h.Wounds)
	if _, cure := s.remedyFor(h); cure != nil {
		st.Remedy = cure.name
	}
	switch {
	case h.Standing == SittingOut:
		st.Benched = "Sits out the rest of the mission."
	case st.Health.Effective() <= 0:
		st.Benched = "Too weak to play this game."
	}
	for _, id := range h.Conditions {
		if def := s.statusDef(id); def != nil && slices.Contains(def.Tags, tagBenched) {
			st.Benched = def.Text
		}
	}
	return st
}

func (s *Session) openingHealth(h *Hero, wounds int) stat.Value {
	v := stat.Value{ID: Health, Name: "Starting Health", Parts: []stat.Part{{Source: "full Health", By: float64(s.MaxHealth(h)), Innate: true}}}
	if wounds > 0 {
		v.Parts = append(v.Parts, stat.Part{Source: "unhealed wounds", By: float64(-wounds)})
	}
	v.Parts = append(v.Parts, s.carriedParts(h, toOpeningHealth)...)
	return v
}

// rally puts the rangers on 1 Health when nobody at all could take the table.
func rally(starters []Starter) {
	for i, st := range starters {
		if st.Hero.IsRanger() {
			starters[i].Health.Parts = append(st.Health.Parts, stat.Part{Source: "nobody else can go", By: 1 - st.Health.Effective()})
			starters[i].Benched = ""
		}
	}
}

func (s *Session) figureOfStarter(st Starter) *scenario.Figure {
	h := st.Hero
	f := s.figureFor(h)
	f.Health = int(st.Health.Effective())
	f.Max = max(f.Max, f.Health)
	if st.Benched != "" {
		f.Place, f.Health = sheet.Away, max(f.Max-h.Wounds, 0)
	}
	for _, id := range h.Conditions {
		if id == statusInfected {
			id = statusDiseased
		}
		f.Statuses = append(f.Statuses, scenario.Status{ID: id})
	}
	return f
}

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}
