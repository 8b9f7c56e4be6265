package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// enhancers lists what could strengthen the spell that a step is casting.
func (ac *Actions) enhancers(h *company.Hero, st scenario.ScriptStep) []company.Usable {
	if ac.catalog.SpellID(st.Power) == "" {
		return nil
	}
	powers, used := ac.roster.Powers(h), company.Used{Spell: true, Ability: slices.Contains(st.Picks, task.MarkHeroic)}
	return slice.Filter(powers.Ready(catalog.Casting), func(u company.Usable) bool {
		return !slices.Contains(st.Picks, u.ID) && powers.Allows(u, used) == nil && ac.enhances(u.Power, st.Power)
	})
}

func (ac *Actions) enhances(p catalog.Power, spell string) bool {
	if len(p.Spells) > 0 {
		return slices.Contains(p.Spells, spell)
	}
	shoots := false
	ac.run.Library.Tour(nil, func(e script.Effect) {
		attack, ok := e.(*script.Attack)
		shoots = shoots || ok && attack.Shooting
	}).Script(ac.catalog.PowerOf(spell).Run)
	return p.Dice > 1 && shoots || p.Targets > 1 && ac.aim(spell) != nil
}

// aim is the choice of targets with which a power begins, or nil.
func (ac *Actions) aim(power string) *script.With {
	if s := ac.run.Library.Scripts[ac.catalog.PowerOf(power).Run]; s != nil && len(s.Do) > 0 {
		with, _ := s.Do[0].(*script.With)
		return with
	}
	return nil
}

func (ac *Actions) askCasting(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	enhancers := ac.enhancers(h, st)
	if len(enhancers) == 0 || slices.ContainsFunc(enhancers, isDeclared) {
		return nil
	}
	options := append([]sheet.Option{{ID: task.Accept, Label: "Cast it as it is"}}, slice.Map(enhancers, company.Usable.Option)...)
	return &sheet.Prompt{Kind: sheet.Choose, Title: "Add to " + ac.catalog.Spells.Name(st.Power) + "?", Options: options}
}

func (ac *Actions) doCasting(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	enhancers := ac.enhancers(h, st)
	i := slices.IndexFunc(enhancers, func(u company.Usable) bool { return u.ID == a.Choice || a.Choice == "" && u.Declared })
	if i < 0 {
		return ac.perform(st.Context)
	}
	u, used := enhancers[i], company.Used{Spell: true}
	err := ac.roster.Powers(h).Take(u, &used)
	st.BestOf, st.Targets, st.Picks = max(st.BestOf, u.Power.Dice), max(st.Targets, u.Power.Targets), append(st.Picks, u.ID)
	if used.Ability {
		st.Picks = append(st.Picks, task.MarkHeroic)
	}
	ac.run.Push(st.Frame)
	return err
}

// perform runs a power's script. Several figures are chosen at once, so that
// they differ; for several points, it runs once for each.
func (ac *Actions) perform(c scenario.Context) error {
	run, times := ac.catalog.PowerOf(c.Power).Run, 1
	if run == "" {
		ac.run.Journal.Tell(sheet.LinePlain, yoursToApply)
		return nil
	}
	if aim := ac.aim(c.Power); aim == nil || aim.Selection != script.WithChosen {
		times, c.Targets = max(c.Targets, 1), 0
	}
	for range times {
		if err := ac.run.PerformScript(run, c); err != nil {
			return err
		}
	}
	return nil
}

const yoursToApply = "It is marked off. Its effect is yours to apply on the table."

// enchantable lists the weapons among which a step chooses.
func (at *Attacks) enchantable(st scenario.ScriptStep) []sheet.Option {
	weapons := at.combatants.weapons(st.Subject, false)
	if !st.Effect.(*script.Weapon).Melee {
		weapons = append(weapons, at.combatants.weapons(st.Subject, true)...)
	}
	var options []sheet.Option
	for _, w := range weapons {
		if w.Key() != "" && !slices.ContainsFunc(options, func(o sheet.Option) bool { return o.ID == w.Key() }) {
			options = append(options, sheet.Option{ID: w.Key(), Label: w.Name})
		}
	}
	return options
}

func (at *Attacks) askWeapon(st scenario.ScriptStep) *sheet.Prompt {
	if options := at.enchantable(st); len(options) > 1 {
		return &sheet.Prompt{Kind: sheet.Choose, Title: st.Fill(st.Effect.(*script.Weapon).Question), Options: options}
	}
	return nil
}

func (at *Attacks) doWeapon(st scenario.ScriptStep, a scenario.Answer) error {
	st.Item = ""
	for _, o := range at.enchantable(st) {
		if a.Choice == "" || a.Choice == o.ID {
			st.Item = o.ID
			at.run.Journal.Tellf(sheet.LinePlain, "It goes on %s's %s.", st.Subject.Name, o.Label)
		}
	}
	at.run.Perform(st.Effect.(*script.Weapon).Do, st.Context)
	return nil
}
