package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Use spends an ability, a spell, a potion or a charge, and applies what it does.
type Use struct {
	Hero string `json:"hero"`
	What string `json:"what"`
}

// Verb implements Command.
func (Use) Verb() string { return "use" }

// Apply implements Command.
func (c Use) Apply(s *Session) (string, error) {
	h, _, err := s.heroOnTable(c.Hero)
	if err != nil {
		return "", err
	}
	return s.use(h, c.What)
}

// heroOnTable finds a hero who can act now.
func (s *Session) heroOnTable(key string) (*Hero, *scenario.Figure, error) {
	f, err := s.figureOnTable(key)
	if err == nil && !f.Hero {
		err = refuse("%s is not one of your heroes.", f.Name)
	}
	return s.heroOf(f), f, err
}

func (s *Session) figureOnTable(key string) (*scenario.Figure, error) {
	if err := s.Run.Ready(); err != nil {
		return nil, err
	}
	f, err := s.Run.Figure(key)
	if err == nil && f.Place != sheet.OnTable {
		return nil, refuse("%s is not on the table.", f.Name)
	}
	return f, err
}

func (s *Session) use(h *Hero, what string) (string, error) {
	m, err := s.findMeans(h, what)
	if err != nil {
		return "", err
	}
	label := h.Name + " uses " + m.name
	s.Run.Announce(label)
	s.Run.Tell(sheet.LinePlain, m.text)
	for _, moment := range []Moment{RegainAbility, RegainSpell} {
		if !slices.Contains(m.power.When, moment) {
			continue
		}
		if len(s.regainable(h, moment)) == 0 {
			return "", refuse("%s gives back something used, and %s has used nothing of that kind yet.", m.name, h.Name)
		}
		s.Run.Push(frame{Kind: taskRegain, Ref: string(moment), Context: scenario.Context{Figure: h.ID}})
	}
	if m.power.Restores {
		s.liftWeakness(s.figureOf(h))
	}
	if m.power.Run != "" {
		if err := s.runPower(h, m); err != nil {
			return "", err
		}
	}
	return label, s.spend(h, m)
}

func (s *Session) runPower(h *Hero, m means) error {
	context, night := scenario.Context{Figure: h.ID, Actor: h.ID}, s.night()
	if m.heroic() {
		context.Action = markHeroic
	}
	if m.weapon != "" {
		if night.Woken == nil {
			night.Woken = map[string][]string{}
		}
		// The basic kind is what a companion is left holding after the last use.
		night.Woken[h.ID] = append(night.Woken[h.ID], m.item, m.weapon)
	}
	return s.Run.PerformScript(m.power.Run, context)
}

func (s *Session) liftWeakness(f *scenario.Figure) {
	lowers := func(m stat.Modifier) bool { return m.By < 0 && slices.Contains(StatIDs, m.To) }
	helps := func(m stat.Modifier) bool { return m.By > 0 }
	for _, def := range s.Run.InForce(f) {
		// A herb's price stays with its gift, and no potion dries the river.
		own := def.Affects == nil && !def.Common && !slices.ContainsFunc(def.Modifiers, helps)
		if own && slices.ContainsFunc(def.Modifiers, lowers) {
			s.Run.Lift(f, def.ID)
		}
	}
}

func (s *Session) regainable(h *Hero, moment Moment) []option {
	kind := abilityMeans
	if moment == RegainSpell {
		kind = spellMeans
	}
	var options []option
	for _, m := range s.meansOf(h) {
		if m.kind == kind && m.spent > 0 {
			options = append(options, m.option())
		}
	}
	return options
}

func (s *Session) askRegain(h *Hero, st step) *prompt {
	options := s.regainable(h, Moment(st.Ref))
	if len(options) == 0 {
		return nil
	}
	return &prompt{Kind: sheet.Choose, Title: "What does " + h.Name + " get back?", Options: options}
}

func (s *Session) doRegain(h *Hero, _ step, a answer) error {
	spent := s.night().Spent[h.ID]
	if i := slices.Index(spent, a.Choice); i >= 0 {
		s.night().Spent[h.ID] = slices.Delete(spent, i, i+1)
		s.Run.Tellf(sheet.LinePlain, "%s can use %s again.", h.Name, text.Title(a.Choice))
	}
	return nil
}
