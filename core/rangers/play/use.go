package play

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Actions carries out what a figure does beside attacking: powers and feats.
type Actions struct {
	catalog *catalog.Catalog
	run     *scenario.Runner
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
	attacks *Attacks
}

// Use spends an ability, a spell, a potion or a charge, and applies what it does.
// A power that belongs to a roll is declared, and waits for that roll.
type Use struct {
	Hero string `json:"hero"`
	What string `json:"what"`
}

func (Use) Verb() string { return "use" }

// Check implements sheet.Checked.
func (c Use) Check(ac *Actions) error {
	h, err := ac.heroOnTable(c.Hero)
	if err == nil {
		_, err = ac.usable(h, c.What)
	}
	return err
}

func (c Use) Apply(ac *Actions) (string, error) {
	h, err := ac.heroOnTable(c.Hero)
	if err != nil {
		return "", err
	}
	return ac.use(h, c.What)
}

// heroOnTable finds a hero who can act now.
func (ac *Actions) heroOnTable(key string) (*company.Hero, error) {
	f, err := ac.figures.OnTable(key)
	if err == nil && !f.Hero {
		err = text.Refuse("%s is not one of your heroes.", f.Name)
	}
	return ac.figures.HeroOf(f), err
}

// Dormant is the use that would wake a hero's weapon, with its name, if there is one to be made now.
func (ac *Actions) Dormant(f *scenario.Figure, weapon string) (use Use, name string, ok bool) {
	h := ac.figures.HeroOf(f)
	if h == nil {
		return use, "", false
	}
	for _, u := range ac.roster.Powers(h).All() {
		if use = (Use{Hero: h.ID, What: u.ID}); u.Weapon != "" && u.ID == weapon && u.Power.Run != "" {
			return use, u.Name, use.Check(ac) == nil
		}
	}
	return use, "", false
}

// regains are the moments of the powers that give back something used.
var regains = []catalog.Moment{catalog.RegainAbility, catalog.RegainSpell}

// usable finds a power that would do something now.
func (ac *Actions) usable(h *company.Hero, what string) (company.Usable, error) {
	u, err := ac.roster.Powers(h).Find(what)
	if err != nil {
		return u, err
	}
	for _, moment := range regains {
		if u.Power.At(moment) && len(ac.regainable(h, moment)) == 0 {
			return u, text.Refuse("%s gives back something used, and %s has used nothing of that kind yet.", u.Name, h.Name)
		}
	}
	during := ac.run.Activations().During(ac.occasion(h, u), "")
	return u, cmp.Or(ac.wasted(h, u), ac.roster.Powers(h).During(during).Allows(u, company.Used{}))
}

// wasted says why a use would be spent for nothing.
func (ac *Actions) wasted(h *company.Hero, u company.Usable) error {
	p, f := u.Power, ac.figures.Of(h)
	inGame := p.Run != "" || p.Restores || p.Declarable() || p.At(regains...)
	switch named := ac.run.Library.Scripts[p.Run]; {
	case u.Declared:
		return text.Refuse("%s is declared already, and waits for its roll.", u.Name)
	case !inGame && p.Cures != "":
		return text.Refuse("%s works only before a game. It is offered then.", u.Name)
	case !inGame && p.At(catalog.BeforeSurvival):
		return text.Refuse("%s works only on a survival roll. It is offered then.", u.Name)
	case named != nil && ac.idle(named.Do, f, ac.context(h, u)) && (!p.Restores || len(ac.weaknesses(f)) == 0):
		return text.Refuse("%s would do nothing more for %s now.", u.Name, h.Name)
	}
	return nil
}

// idle reports whether some effects are sure to leave a figure as it is.
func (ac *Actions) idle(effects []script.Effect, f *scenario.Figure, c scenario.Context) bool {
	hale := f.Health == f.Max && !f.Has(ac.catalog.Rules.Statuses.Poison)
	return !slices.ContainsFunc(effects, func(effect script.Effect) bool {
		switch e := effect.(type) {
		case *script.Restore:
			return !hale
		case *script.Health:
			return e.By < 0 || e.Temporary || !hale
		case *script.Status:
			return ac.changes(e, f, c)
		case *script.If:
			if ac.run.Query().Holds(e.Condition, c) {
				return !ac.idle(e.Then, f, c)
			}
			return !ac.idle(e.Else, f, c)
		}
		return true
	})
}

func (ac *Actions) changes(e *script.Status, f *scenario.Figure, c scenario.Context) bool {
	def := ac.run.Library.Statuses[e.ID]
	switch {
	case def == nil || def.Affects != nil:
		return true
	case e.Clear:
		return f.Has(e.ID)
	}
	return def.Stacks || !slices.ContainsFunc(f.Statuses, func(s scenario.Status) bool { return s.ID == e.ID && s.Item == c.Item && s.Ends == 0 })
}

func (ac *Actions) context(h *company.Hero, u company.Usable) scenario.Context {
	return scenario.Context{Figure: h.ID, Actor: h.ID, Use: scenario.Use{Power: u.Def, Item: ac.roster.Powers(h).WeaponLeft(u)}}
}

func (ac *Actions) use(h *company.Hero, what string) (string, error) {
	u, err := ac.usable(h, what)
	if err != nil {
		return "", err
	}
	ac.activate(h, u)
	label := h.Name + " uses " + u.Name
	ac.run.Journal.Announce(label)
	ac.run.Journal.Tell(sheet.LinePlain, u.Text)
	if u.Power.Declarable() {
		ac.run.Journal.Tell(sheet.LinePlain, "It waits for the next roll that it can help. If you make that without the app, the effect is yours to apply.")
		return label, ac.roster.Powers(h).Declare(u)
	}
	if err := ac.roster.Powers(h).Spend(u); err != nil {
		return "", err
	}
	return label, ac.takeEffect(h, u)
}

func (ac *Actions) takeEffect(h *company.Hero, u company.Usable) error {
	for _, moment := range regains {
		if u.Power.At(moment) {
			ac.run.Push(scenario.Frame{Kind: taskRegain, Ref: string(moment), Context: scenario.Context{Figure: h.ID}})
		}
	}
	if u.Power.Restores {
		ac.liftWeakness(ac.figures.Of(h))
	}
	ac.run.Actions().NoteUser(u.Def, h.ID)
	switch cast := (scenario.Frame{Kind: taskCasting, Context: ac.context(h, u)}); {
	case len(ac.enhancers(h, scenario.ScriptStep{Frame: cast})) > 0:
		ac.run.Push(cast)
	case u.Power.Run != "" || !u.Power.Restores && !u.Power.At(regains...):
		return ac.perform(cast.Context)
	}
	return nil
}

// weaknesses lists the statuses that lower a figure's own stats. No potion dries a river or finds a sword.
func (ac *Actions) weaknesses(f *scenario.Figure) []*script.StatusDef {
	lowers := func(m stat.Modifier) bool { return m.By < 0 && slices.Contains(catalog.StatIDs, m.To) }
	return slices.DeleteFunc(ac.run.Statuses().InForce(f), func(def *script.StatusDef) bool {
		felt := slices.ContainsFunc(f.Statuses, func(s scenario.Status) bool { return s.ID == def.ID && !s.Eased })
		return !felt || def.Common || !slices.ContainsFunc(def.Modifiers, lowers)
	})
}

// liftWeakness ends the statuses that only lower stats. A herb keeps its gift, and loses its price.
func (ac *Actions) liftWeakness(f *scenario.Figure) {
	for _, def := range ac.weaknesses(f) {
		if slices.ContainsFunc(def.Modifiers, func(m stat.Modifier) bool { return m.By > 0 }) {
			ac.run.Statuses().Ease(f, def)
		} else {
			ac.run.Statuses().Lift(f, def.ID)
		}
	}
}

func (ac *Actions) regainable(h *company.Hero, moment catalog.Moment) []sheet.Option {
	kind := company.UsableAbility
	if moment == catalog.RegainSpell {
		kind = company.UsableSpell
	}
	var options []sheet.Option
	for _, u := range ac.roster.Powers(h).All() {
		if u.Kind == kind && u.Spent > 0 {
			options = append(options, u.Option())
		}
	}
	return options
}

func (ac *Actions) askRegain(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	options := ac.regainable(h, catalog.Moment(st.Ref))
	if len(options) == 0 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "What does " + h.Name + " get back?", Options: options}
}

func (ac *Actions) doRegain(h *company.Hero, _ scenario.ScriptStep, a scenario.Answer) error {
	spent := ac.current.Spent[h.ID]
	if i := slices.Index(spent, a.Choice); i >= 0 {
		ac.current.Spent[h.ID] = slices.Delete(spent, i, i+1)
		ac.run.Journal.Tellf(sheet.LinePlain, "%s can use %s again.", h.Name, text.Title(a.Choice))
	}
	return nil
}
