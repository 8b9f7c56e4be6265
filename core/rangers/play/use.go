package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Actions carries out what a figure does beside attacking: powers and feats.
type Actions struct {
	scripts *ruleset.Scripts
	run     *scenario.Runner
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
}

// Use spends an ability, a spell, a potion or a charge, and applies what it does.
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

// regains are the moments of the powers that give back something used.
var regains = []catalog.Moment{catalog.RegainAbility, catalog.RegainSpell}

// usable finds a power that would do something now.
func (ac *Actions) usable(h *company.Hero, what string) (company.Usable, error) {
	m, err := ac.roster.Powers(h).Find(what)
	for _, moment := range regains {
		if slices.Contains(m.Power.When, moment) && len(ac.regainable(h, moment)) == 0 {
			return m, text.Refuse("%s gives back something used, and %s has used nothing of that kind yet.", m.Name, h.Name)
		}
	}
	return m, err
}

func (ac *Actions) use(h *company.Hero, what string) (string, error) {
	m, err := ac.usable(h, what)
	if err != nil {
		return "", err
	}
	label := h.Name + " uses " + m.Name
	ac.run.Journal.Announce(label)
	ac.run.Journal.Tell(sheet.LinePlain, m.Text)
	for _, moment := range regains {
		if slices.Contains(m.Power.When, moment) {
			ac.run.Push(scenario.Frame{Kind: taskRegain, Ref: string(moment), Context: scenario.Context{Figure: h.ID}})
		}
	}
	if m.Power.Restores {
		ac.liftWeakness(ac.figures.Of(h))
	}
	if m.Power.Run != "" {
		if err := ac.runPower(h, m); err != nil {
			return "", err
		}
	}
	return label, ac.roster.Powers(h).Spend(m)
}

func (ac *Actions) runPower(h *company.Hero, m company.Usable) error {
	context := scenario.Context{Figure: h.ID, Actor: h.ID}
	if m.Heroic() {
		context.Action = task.MarkHeroic
	}
	if m.Weapon != "" {
		if ac.current.Activated == nil {
			ac.current.Activated = map[string][]string{}
		}
		// The basic kind is what a companion is left holding after the last use.
		ac.current.Activated[h.ID] = append(ac.current.Activated[h.ID], m.Item, m.Weapon)
	}
	return ac.run.PerformScript(m.Power.Run, context)
}

func (ac *Actions) liftWeakness(f *scenario.Figure) {
	lowers := func(m stat.Modifier) bool { return m.By < 0 && slices.Contains(catalog.StatIDs, m.To) }
	helps := func(m stat.Modifier) bool { return m.By > 0 }
	for _, def := range ac.run.Statuses().InForce(f) {
		// A herb's price stays with its gift, and no potion dries the river.
		own := def.Affects == nil && !def.Common && !slices.ContainsFunc(def.Modifiers, helps)
		if own && slices.ContainsFunc(def.Modifiers, lowers) {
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
	for _, m := range ac.roster.Powers(h).All() {
		if m.Kind == kind && m.Spent > 0 {
			options = append(options, m.Option())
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
