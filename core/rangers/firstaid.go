package rangers

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// hurt lists those who will go on and are short of full Health.
func (s *Session) hurt() []*Hero {
	return heroesWhere(s.goingOn(), func(h *Hero) bool { return s.figureOf(h).Health < s.figureOf(h).Max })
}

func (s *Session) goingOn() []*Hero {
	return heroesWhere(s.cast(), func(h *Hero) bool {
		return h.Standing == Active && h.Guest != ForScenario && !s.Company.RangerOf(h).Gone()
	})
}

// helpers lists those who could still try first aid on a patient.
func (s *Session) helpers(patient string) []*scenario.Figure {
	var figures []*scenario.Figure
	for _, h := range s.goingOn() {
		busy := slices.Contains(s.night().Helpers, h.ID) || slices.Contains(s.night().Patients, h.ID)
		if h.ID != patient && !busy && !s.IsAnimal(h) {
			figures = append(figures, s.figureOf(h))
		}
	}
	return figures
}

func (s *Session) askPatient(step) *prompt {
	p := &prompt{
		Kind: sheet.Choose, Title: "First aid: who is treated?",
		Text: "Survival 12+ heals 2, once for each patient. A hero is helper or patient, never both, and helps only once.",
	}
	for _, h := range s.hurt() {
		o := option{ID: h.ID, Label: h.Name, Detail: s.outlook(h)}
		switch {
		case slices.Contains(s.night().Treated, h.ID):
			o.Blocked = "Has been treated. " + o.Detail
		case slices.Contains(s.night().Helpers, h.ID):
			o.Blocked = "Has been a helper. " + o.Detail
		case len(s.helpers(h.ID)) == 0:
			o.Blocked = "Nobody is left to help. " + o.Detail
		}
		p.Options = append(p.Options, o)
	}
	if len(p.Open()) == 0 {
		return nil
	}
	p.Options = append(p.Options, option{ID: done, Label: "No more first aid"})
	return p
}

func (s *Session) doPatient(st step, a answer) error {
	if a.Choice != "" && a.Choice != done {
		s.Run.Push(about(taskHelper, a.Choice), st.Frame)
	}
	return nil
}

const (
	firstAidScript = "first-aid"
	firstAidPassed = "first-aid-passed" // the counter that the script sets
	firstAidHeals  = 2
)

func (s *Session) askHelper(st step) *prompt {
	p := &prompt{Kind: sheet.Choose, Title: "Who treats " + st.Subject.Name + "?"}
	p.Options = s.Run.FigureOptions(s.helpers(st.Figure), &s.Run.Library.Scripts[firstAidScript].Do[0])
	for i, o := range p.Options {
		if h := s.Company.Hero(o.ID); slices.Contains(s.hurt(), h) {
			p.Options[i].Detail += ". Gives up being treated: " + s.outlook(h)
		}
	}
	p.Options = append(p.Options, option{ID: done, Label: "Go back"})
	return p
}

func (s *Session) doHelper(st step, a answer) error {
	if a.Choice == done {
		return nil
	}
	night := s.night()
	night.Helpers, night.Patients = append(night.Helpers, a.Choice), append(night.Patients, st.Figure)
	s.Run.Push(then(st, taskTreated))
	return s.Run.PerformScript(firstAidScript, scenario.Context{Figure: a.Choice})
}

func (s *Session) doTreated(st step, _ answer) error {
	if s.Run.Count(firstAidPassed, st.Context) > 0 {
		s.night().Treated = append(s.night().Treated, st.Figure)
		s.Run.Heal(st.Subject, firstAidHeals)
	}
	delete(s.Run.Counters, firstAidPassed)
	return nil
}

func (s *Session) askSpareHealing(step) *prompt {
	p := &prompt{Kind: sheet.Choose, Title: "Cast unused healing?", Text: "Healing spells that were not cast in the game can be cast now."}
	for _, caster := range s.goingOn() {
		for _, m := range s.meansOf(caster) {
			if m.power.Heals == 0 || m.left() <= 0 {
				continue
			}
			for _, h := range s.hurt() {
				p.Options = append(p.Options, option{
					ID:    strings.Join([]string{caster.ID, m.id, h.ID}, "/"),
					Label: fmt.Sprintf("%s's %s on %s: +%d", caster.Name, m.name, h.Name, m.power.Heals), Detail: s.outlook(h),
				})
			}
		}
	}
	if len(p.Options) == 0 {
		return nil
	}
	p.Options = append(p.Options, option{ID: done, Label: "No more healing"})
	return p
}

func (s *Session) doSpareHealing(st step, a answer) error {
	ids := strings.Split(a.Choice, "/")
	if len(ids) != 3 {
		return nil
	}
	powers, err := s.invoke(s.Company.Hero(ids[0]), ids[1:2], new(bool))
	for _, power := range powers {
		s.Run.Heal(s.Run.FigureByID(ids[2]), power.Heals)
	}
	s.Run.Push(st.Frame)
	return err
}
