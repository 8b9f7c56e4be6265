package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Checks is the one path of every skill and stat roll.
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
	// open are the modifiers that only the player can confirm, and declared the powers that wait for this roll.
	open     []stat.Part
	declared []company.Usable
	// barred means that the figure may not choose to make it; if forced to, it adds nothing.
	barred bool
	sure   bool
}

func (c check) passes(face, extra int) bool {
	return face == 20 || face != 1 && c.total(face, extra) >= c.target
}

func (c check) total(face, extra int) int { return face + extra + int(c.bonus.Effective()) }

// boosted is the bonus with the declared powers in it.
func (c check) boosted() check {
	c.bonus.Parts = slices.Clone(c.bonus.Parts)
	for _, u := range c.declared {
		c.bonus.Parts = append(c.bonus.Parts, term(u.Name, u.Power.Bonus)...)
	}
	c.declared = nil
	return c
}

func (c check) odds() dice.Odds { return *c.oddsWith(0) }

func (c check) oddsWith(extra int) *dice.Odds {
	c = c.boosted()
	return new(dice.Count(20, func(face int) bool { return c.sure || c.passes(face, extra) }))
}

func (c check) name() string { return fmt.Sprintf("%s %d+", c.bonus.Name, c.target) }

// ways lists how a step's subject could make its test. The first is the one
// that has been chosen, or else the one with the best odds.
func (cs *Checks) ways(st scenario.ScriptStep) []check {
	checks := slice.Map(slices.Sorted(maps.Keys(st.Test().Targets)), func(id string) check { return cs.of(st, id) })
	if allowed := slice.Filter(checks, func(c check) bool { return !c.barred }); len(allowed) > 0 {
		checks = allowed
	}
	rank := func(c check) int {
		const chosen, eachHit = 1000, 10
		if c.bonus.ID == st.Ref {
			return chosen
		}
		// Between equal odds, a power that could help decides.
		return eachHit*c.odds().Hits + min(len(cs.helps(st, c.bonus.ID, catalog.BeforeCheck)), eachHit-1)
	}
	slices.SortStableFunc(checks, func(a, b check) int { return cmp.Compare(rank(b), rank(a)) })
	return checks
}

func (cs *Checks) of(st scenario.ScriptStep, id string) check {
	f, e, p := st.Subject, st.Test(), cs.figures.Profile(st.Subject)
	c := check{
		bonus:  cs.figures.Value(f, id),
		target: cs.run.Query().Amount(e.Targets[id], e.Times, scenario.Context{}),
		sure:   slices.Contains(p.AutoPass, id) || cs.run.Query().Is(f, catalog.TagPasses+id),
	}
	if id == catalog.Will {
		c.target += cs.harder(st)
	}
	c.barred = !p.MayRoll(id) && !c.sure
	switch {
	case c.barred:
		c.bonus.Parts = nil
	case id == catalog.Health && !e.FullHealth:
		c.bonus.Parts = []stat.Part{{Source: "present Health", By: float64(f.TotalHealth())}}
	case cs.catalog.Swims(id):
		c.bonus.Parts = append(c.bonus.Parts, cs.burdens(f)...)
	}
	c.bonus.Signed = true
	c.bonus.Parts, c.open = cs.figures.Sift(slices.Concat(c.bonus.Parts, cs.figures.Value(f, catalog.ToRolls).Parts, term("the scenario", e.Bonus)), inCheck)
	if len(st.Dice) == 0 {
		used := cs.usedOn(st)
		for _, u := range cs.helps(st, id, catalog.BeforeCheck) {
			if u.Declared && u.Exempt(used) {
				c.declared, used = append(c.declared, u), used.With(u)
			}
		}
	}
	return c
}

// harder is what a step's actor adds to the target of a Will roll that his power forces.
func (cs *Checks) harder(st scenario.ScriptStep) int {
	return cs.figures.Adds(cs.run.Game.FigureByID(st.Actor), catalog.ToTargetNumbers, st.Power)
}

var inCheck = company.Situation{Holds: []string{catalog.WhenRolled, company.InCheck}}

// burdens is what drags a swimmer down.
func (cs *Checks) burdens(f *scenario.Figure) []stat.Part {
	parts := cs.figures.SwimParts(f)
	if f.Token {
		parts = append(parts, stat.Part{Source: "treasure", By: -2})
	}
	return parts
}

func (cs *Checks) powers(st scenario.ScriptStep) company.Powers {
	return cs.roster.Powers(cs.figures.HeroOf(st.Subject))
}

// usedOn is what a roll's subject has used in the activation that it is part of.
func (cs *Checks) usedOn(st scenario.ScriptStep) company.Used {
	casting := st.Figure == st.Actor && st.Action == "" && cs.catalog.SpellID(st.Power) != ""
	return company.Used{Ability: slices.Contains(st.Picks, task.MarkHeroic), Spell: casting}
}

// helps lists what a hero could use on a check at some moments.
func (cs *Checks) helps(st scenario.ScriptStep, id string, moments ...catalog.Moment) []company.Usable {
	isSkill := cs.catalog.Skills.Has(id)
	return slices.DeleteFunc(cs.powers(st).Ready(moments...), func(u company.Usable) bool {
		rolls := u.Power.Rolls
		other := len(rolls) > 0 && !slices.Contains(rolls, id) && (!isSkill || !slices.Contains(rolls, "skills"))
		return other || slices.Contains(st.Picks, usedMark(u)) || !cs.figures.Meets(u.Power.If, inCheck) || cs.powers(st).Allows(u, cs.usedOn(st)) != nil
	})
}

// usedMark keeps a power from being used twice on one roll.
func usedMark(u company.Usable) string { return "used/" + u.ID }

// take spends a power on a check, and adds its bonus to the frame.
func (cs *Checks) take(st *scenario.ScriptStep, u company.Usable) error {
	used := cs.usedOn(*st)
	err := cs.powers(*st).Take(u, &used)
	st.N, st.Picks = st.N+u.Power.Bonus, append(st.Picks, usedMark(u))
	if used.Ability {
		st.Picks = slice.AppendNew(st.Picks, task.MarkHeroic)
	}
	return err
}

// Chance is the odds of a step's subject at its test, by his best way. It names any spell that would spare him the roll.
func (cs *Checks) Chance(st scenario.ScriptStep) scenario.Chance {
	ways := cs.ways(st)
	c := ways[0].boosted()
	if c.barred {
		return scenario.Chance{Blocked: "an animal cannot make this roll"}
	}
	chance := scenario.Chance{Odds: c.odds(), Detail: c.bonus.Name + " " + c.bonus.Format(c.bonus.Effective())}
	if len(ways) == 1 && c.bonus.ID == catalog.Will && cs.harder(st) != 0 {
		chance.Test = c.name()
	}
	shortcuts := cs.shortcuts(st, ways)
	if i := slices.IndexFunc(shortcuts, func(u company.Usable) bool { return u.Power.Plain }); i >= 0 {
		chance.Detail += ", or " + shortcuts[i].Name
	}
	return chance
}
