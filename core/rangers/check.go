package rangers

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/stat"
)

const skillSwim = "swim"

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

// bestCheck picks, of the ways that a test allows, the one with the best odds.
func (s *Session) bestCheck(f *scenario.Figure, e *script.Effect) check {
	var checks []check
	for _, id := range slices.Sorted(maps.Keys(e.Test)) {
		checks = append(checks, s.checkOf(f, id, e))
	}
	allowed := slices.DeleteFunc(slices.Clone(checks), func(c check) bool { return c.barred })
	if len(allowed) > 0 {
		checks = allowed
	}
	return slices.MaxFunc(checks, func(a, b check) int { return cmp.Compare(a.odds().Hits, b.odds().Hits) })
}

func (s *Session) checkOf(f *scenario.Figure, id string, e *script.Effect) check {
	p := s.profileOfFigure(f)
	c := check{
		bonus:  s.FigureValue(f, id),
		target: s.Run.Amount(step{Effect: e}, e.Test[id]),
		sure:   slices.Contains(p.AutoPass, id) || s.Run.Is(f, "passes-"+id),
	}
	c.barred = !p.mayRoll(id) && !c.sure
	switch {
	case c.barred:
		c.bonus.Parts = nil
	case id == Health && !e.FullHealth:
		c.bonus.Parts = []stat.Part{{Source: "present Health", By: float64(f.Health + f.Extra)}}
	case id == skillSwim:
		c.bonus.Parts = append(c.bonus.Parts, s.burdens(f)...)
	}
	c.bonus.Signed = true
	c.bonus.Parts = append(c.bonus.Parts, s.Run.StatusParts(f, toRolls)...)
	if e.Bonus != 0 {
		c.bonus.Parts = append(c.bonus.Parts, stat.Part{Source: "the scenario", By: float64(e.Bonus)})
	}
	return c
}

// burdens is what drags a swimmer down.
func (s *Session) burdens(f *scenario.Figure) []stat.Part {
	var parts []stat.Part
	if h := s.heroOf(f); h != nil {
		parts = s.SwimParts(h)
	}
	if f.Token {
		parts = append(parts, stat.Part{Source: "treasure", By: -2})
	}
	return parts
}

func (h host) Chance(f *scenario.Figure, test *script.Effect) scenario.Chance {
	c := h.bestCheck(f, test)
	if c.barred {
		return scenario.Chance{Blocked: "an animal cannot make this roll"}
	}
	return scenario.Chance{Odds: c.odds(), Detail: c.bonus.Name + " " + c.bonus.Format(c.bonus.Effective())}
}

// helps lists what a hero could use on a check at a moment.
func (s *Session) helps(f *scenario.Figure, id string, moment Moment) []means {
	_, isSkill := s.Catalog.Skills.Get(id)
	return slices.DeleteFunc(s.ready(s.heroOf(f), moment), func(m means) bool {
		rolls := m.power.Rolls
		return len(rolls) > 0 && !slices.Contains(rolls, id) && (!isSkill || !slices.Contains(rolls, "skills"))
	})
}
