package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/stat"
)

// Checks makes skill and stat rolls.
type Checks struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	roster  *company.Roster
	figures *company.Figures
}

// check is a skill or stat roll as one figure would make it.
type check struct {
	bonus  stat.Value
	target int
	// barred means that the figure may not choose to make it; if forced to, it adds nothing.
	barred bool
	sure   bool
}

func (c check) passes(face, extra int) bool {
	return face == 20 || face != 1 && c.total(face, extra) >= c.target
}

func (c check) total(face, extra int) int { return face + extra + int(c.bonus.Effective()) }

func (c check) odds() dice.Odds {
	return dice.Count(20, func(face int) bool { return c.sure || c.passes(face, 0) })
}

func (c check) name() string { return fmt.Sprintf("%s %d+", c.bonus.Name, c.target) }

// best picks, of the ways that a test allows, the one with the best odds.
func (cs *Checks) best(f *scenario.Figure, e *script.Test) check {
	var checks []check
	for _, id := range slices.Sorted(maps.Keys(e.Targets)) {
		checks = append(checks, cs.of(f, id, e))
	}
	allowed := slices.DeleteFunc(slices.Clone(checks), func(c check) bool { return c.barred })
	if len(allowed) > 0 {
		checks = allowed
	}
	return slices.MaxFunc(checks, func(a, b check) int { return cmp.Compare(a.odds().Hits, b.odds().Hits) })
}

func (cs *Checks) of(f *scenario.Figure, id string, e *script.Test) check {
	p := cs.figures.Profile(f)
	c := check{
		bonus:  cs.figures.Value(f, id),
		target: cs.run.Query().Amount(e.Targets[id], e.Times, scenario.Context{}),
		sure:   slices.Contains(p.AutoPass, id) || cs.run.Query().Is(f, "passes-"+id),
	}
	c.barred = !p.MayRoll(id) && !c.sure
	switch {
	case c.barred:
		c.bonus.Parts = nil
	case id == catalog.Health && !e.FullHealth:
		c.bonus.Parts = []stat.Part{{Source: "present Health", By: float64(f.Health + f.Extra)}}
	case cs.catalog.Swims(id):
		c.bonus.Parts = append(c.bonus.Parts, cs.burdens(f)...)
	}
	c.bonus.Signed = true
	c.bonus.Parts = append(c.bonus.Parts, cs.run.Statuses().Parts(f, catalog.ToRolls)...)
	if e.Bonus != 0 {
		c.bonus.Parts = append(c.bonus.Parts, stat.Part{Source: "the scenario", By: float64(e.Bonus)})
	}
	return c
}

// burdens is what drags a swimmer down.
func (cs *Checks) burdens(f *scenario.Figure) []stat.Part {
	var parts []stat.Part
	if h := cs.figures.HeroOf(f); h != nil {
		parts = cs.roster.Kit(h).SwimParts()
	}
	if f.Token {
		parts = append(parts, stat.Part{Source: "treasure", By: -2})
	}
	return parts
}

// helps lists what a hero could use on a check at a moment.
func (cs *Checks) helps(f *scenario.Figure, id string, moment catalog.Moment) []company.Usable {
	_, isSkill := cs.catalog.Skills.Get(id)
	return slices.DeleteFunc(cs.roster.Powers(cs.figures.HeroOf(f)).Ready(moment), func(m company.Usable) bool {
		rolls := m.Power.Rolls
		return len(rolls) > 0 && !slices.Contains(rolls, id) && (!isSkill || !slices.Contains(rolls, "skills"))
	})
}

// Chance is a figure's odds at a test, by its best way.
func (cs *Checks) Chance(f *scenario.Figure, test *script.Test) scenario.Chance {
	c := cs.best(f, test)
	if c.barred {
		return scenario.Chance{Blocked: "an animal cannot make this roll"}
	}
	return scenario.Chance{Odds: c.odds(), Detail: c.bonus.Name + " " + c.bonus.Format(c.bonus.Effective())}
}
