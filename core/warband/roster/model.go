package roster

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/warband/catalog"
)

// Model is a miniature with its profile, which is empty for an entered figure.
type Model struct {
	*ModelState
	Type    *catalog.Profile
	catalog *catalog.Catalog
	// entered is the stats that the players have given a profile which has none.
	entered map[string]int
}

// Model binds a model, whether or not it is on a roster.
func (r *Rosters) Model(m *ModelState) Model {
	return Model{m, r.Profile(m.Profile), r.catalog, r.CreatureStats(m.Profile)}
}

// Called is the name that its player gave it, or else its profile and number.
func (m Model) Called() string {
	switch {
	case m.Name != "":
		return m.Name
	case m.catalog.Unique(m.Type):
		return m.Type.Name
	}
	return m.Type.Name + " " + strconv.Itoa(m.Number)
}

// Kind is the name of its role or its profile.
func (m Model) Kind() string {
	if role := m.catalog.Role(m.Role); role != nil {
		return role.Name
	}
	return m.Type.Name
}

// Cost is what it is worth, whether or not its band pays for it.
func (m Model) Cost() int {
	cost := m.Type.Cost
	if m.catalog.Rare(m.Type) {
		cost = catalog.Percent(cost, 100+m.catalog.Points.RareStep*max(m.Replacement-m.Type.Grace, 0))
	}
	for _, gain := range m.Advances {
		cost += gain.Points
	}
	return cost
}

// Traits lists the keys of its special rules.
func (m Model) Traits() []string {
	traits := slices.Concat(m.Type.Traits, m.Marks)
	for _, gain := range m.Advances {
		if gain.Trait != "" {
			traits = append(traits, gain.Trait)
		}
	}
	return traits
}

// Tags is everything by which content can pick it out.
func (m Model) Tags() []string {
	if role := m.catalog.Role(m.Role); role != nil {
		return append([]string{role.ID}, role.Tags...)
	}
	return slices.Concat([]string{m.Profile}, m.Type.Tags, m.Traits())
}

func (m Model) is(tag string) bool { return slices.Contains(m.Tags(), tag) }

// Base is a stat before anything has changed it, if it is known.
func (m Model) Base(id string) (int, bool) {
	if m.Profile == "" {
		value, known := m.Stats[id]
		return value, known
	}
	if value, known := m.entered[id]; known {
		return value, true
	}
	at := slices.IndexFunc(m.catalog.Stats, func(d catalog.Stat) bool { return d.ID == id })
	if at < 0 || at >= len(m.Type.Stats) || m.Type.Rolled[id] != "" {
		return 0, false
	}
	return m.Type.Stats[at], true
}

// Value explains a stat. Conditions are the parts that its statuses add.
func (m Model) Value(def *catalog.Stat, conditions ...stat.Part) stat.Value {
	base, _ := m.Base(def.ID)
	parts := []stat.Part{{Source: "base", By: float64(base), Innate: true}}
	for _, gain := range m.Advances {
		if gain.Stat == def.ID {
			parts = append(parts, stat.Part{Source: "advance", By: float64(def.Step()), Innate: true})
		}
	}
	value := stat.Value{ID: def.ID, Name: def.Name, Signed: def.Signed, Suffix: def.Suffix, Parts: append(parts, conditions...)}
	if def.Die {
		value.Prefix = "d"
	}
	return value
}

// canLearn says why it cannot have a trait.
func (m Model) canLearn(key string) error {
	trait := m.catalog.Trait(key)
	if trait.Family != "" && trait.Family == m.Type.Never {
		return fmt.Errorf("%s may never be given %s", m.Called(), trait.Name)
	}
	for _, had := range m.Traits() {
		switch other := m.catalog.Trait(had); {
		case had == key:
			return fmt.Errorf("%s has %s already", m.Called(), trait.Name)
		case trait.NotWith != "" && trait.NotWith == other.Family, other.NotWith != "" && other.NotWith == trait.Family:
			return fmt.Errorf("%s does not go with %s", trait.Name, other.Name)
		}
	}
	for id, worst := range trait.NoWorseThan {
		if def := m.catalog.Stat(id); (int(m.Value(def).Actual())-worst)*def.Step() < 0 {
			return fmt.Errorf("a %s needs %s %d%s or better", trait.Name, def.Name, worst, def.Suffix)
		}
	}
	return nil
}

// Models is a band's, a force's or a purchase's.
type Models []Model

// Models binds each of a list.
func (r *Rosters) Models(states []ModelState) Models {
	models := make(Models, len(states))
	for i := range states {
		models[i] = r.Model(&states[i])
	}
	return models
}

// Worth adds up those that are paid for.
func (all Models) Worth() int {
	total := 0
	for _, m := range all {
		if !m.Free {
			total += m.Cost()
		}
	}
	return total
}

// Count is how many have a tag.
func (all Models) Count(tag string) int {
	return slice.CountFunc(all, func(m Model) bool { return m.is(tag) })
}

func (all Models) without(tag string) Models {
	return slices.DeleteFunc(slices.Clone(all), func(m Model) bool { return m.is(tag) })
}

// NextNumber is the lowest that no model of a profile has.
func NextNumber(models []ModelState, profile string) int {
	number := 1
	for slices.ContainsFunc(models, func(m ModelState) bool { return m.Profile == profile && m.Number == number }) {
		number++
	}
	return number
}
