package aftermath

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// firstAid is the treatment that some missions allow between games.
type firstAid struct {
	*game
	recovery *recovery
}

// hurt lists those who will go on and are short of full Health.
func (fa *firstAid) hurt() []*company.Hero {
	return slice.Filter(fa.goingOn(), func(h *company.Hero) bool { return fa.figures.Of(h).Health < fa.figures.Of(h).Max })
}

func (fa *firstAid) goingOn() []*company.Hero {
	return slice.Filter(fa.figures.Heroes(), func(h *company.Hero) bool {
		return h.Standing == company.Active && h.Guest != company.ForScenario && !fa.company.RangerOf(h).Gone()
	})
}

// helpers lists those who could still try first aid on a patient.
func (fa *firstAid) helpers(patient string) []*scenario.Figure {
	var figures []*scenario.Figure
	for _, h := range fa.goingOn() {
		busy := slices.Contains(fa.current.Helpers, h.ID) || slices.Contains(fa.current.Patients, h.ID)
		if h.ID != patient && !busy && !fa.roster.Member(h).IsAnimal() {
			figures = append(figures, fa.figures.Of(h))
		}
	}
	return figures
}

func (fa *firstAid) askPatient(scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{
		Kind: sheet.Choose, Title: "First aid: who is treated?",
		Text: fmt.Sprintf("%s heals %d, once for each patient. A hero is helper or patient, never both, and helps only once.",
			fa.test().Name(), fa.rules.FirstAid.Heals),
	}
	for _, h := range fa.hurt() {
		o := sheet.Option{ID: h.ID, Label: h.Name, Detail: fa.recovery.outlook(h)}
		switch {
		case slices.Contains(fa.current.Treated, h.ID):
			o.Blocked = "Has been treated. " + o.Detail
		case slices.Contains(fa.current.Helpers, h.ID):
			o.Blocked = "Has been a helper. " + o.Detail
		case len(fa.helpers(h.ID)) == 0:
			o.Blocked = "Nobody is left to help. " + o.Detail
		}
		p.Options = append(p.Options, o)
	}
	if len(p.Open()) == 0 {
		return nil
	}
	p.Options = append(p.Options, sheet.Option{ID: task.Done, Label: "No more first aid"})
	return p
}

func (fa *firstAid) doPatient(st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice != "" && a.Choice != task.Done {
		fa.run.Journal.Headline(fa.run.Game.FigureByID(a.Choice).Name + " is to have first aid")
		fa.run.Push(task.About(taskHelper, a.Choice), st.Frame)
	}
	return nil
}

// test is the helper's roll. The check of a pack sees to it that there is one.
func (fa *firstAid) test() *script.Test {
	return script.FirstTest(fa.run.Library.Scripts[fa.rules.Scripts.FirstAid].Do)
}

func (fa *firstAid) askHelper(st scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "Who treats " + st.Subject.Name + "?"}
	p.Options = fa.run.Query().FigureOptions(fa.helpers(st.Figure), fa.test())
	for i, o := range p.Options {
		if h := fa.company.Hero(o.ID); slices.Contains(fa.hurt(), h) {
			p.Options[i].Detail += ". Gives up being treated: " + fa.recovery.outlook(h)
		}
	}
	p.Options = append(p.Options, sheet.Option{ID: task.Done, Label: "Go back"})
	return p
}

func (fa *firstAid) doHelper(st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice == task.Done {
		return nil
	}
	fa.run.Journal.Headline(fa.run.Game.FigureByID(a.Choice).Name + " treats " + st.Subject.Name)
	fa.current.Helpers, fa.current.Patients = append(fa.current.Helpers, a.Choice), append(fa.current.Patients, st.Figure)
	fa.run.Push(task.Then(st, taskTreated))
	return fa.run.PerformScript(fa.rules.Scripts.FirstAid, scenario.Context{Figure: a.Choice})
}

func (fa *firstAid) doTreated(st scenario.ScriptStep, _ scenario.Answer) error {
	if fa.run.Query().Count(fa.rules.FirstAid.Passed, st.Context) > 0 {
		fa.current.Treated = append(fa.current.Treated, st.Figure)
		fa.run.Figures().Heal(st.Subject, fa.rules.FirstAid.Heals)
	}
	delete(fa.run.Counters, fa.rules.FirstAid.Passed)
	return nil
}

func (fa *firstAid) askSpareHealing(scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "Cast unused healing?", Text: "Healing spells that were not cast in the game can be cast now."}
	for _, caster := range fa.goingOn() {
		for _, u := range fa.roster.Powers(caster).All() {
			if u.Power.Heals == 0 || u.Left() <= 0 {
				continue
			}
			for _, h := range fa.hurt() {
				p.Options = append(p.Options, sheet.Option{
					ID:    strings.Join([]string{caster.ID, u.ID, h.ID}, "/"),
					Label: fmt.Sprintf("%s's %s on %s: +%d", caster.Name, u.Name, h.Name, fa.heals(caster, u)), Detail: fa.recovery.outlook(h),
				})
			}
		}
	}
	if len(p.Options) == 0 {
		return nil
	}
	p.Options = append(p.Options, sheet.Option{ID: task.Done, Label: "No more healing"})
	return p
}

func (fa *firstAid) heals(caster *company.Hero, u company.Usable) int {
	return u.Power.Heals + fa.figures.Adds(fa.figures.Of(caster), catalog.ToHealing, u.Def)
}

func (fa *firstAid) doSpareHealing(st scenario.ScriptStep, a scenario.Answer) error {
	ids := strings.Split(a.Choice, "/")
	if len(ids) != 3 {
		return nil
	}
	caster := fa.company.Hero(ids[0])
	u, err := fa.roster.Powers(caster).Invoke(ids[1])
	fa.run.Figures().Heal(fa.run.Game.FigureByID(ids[2]), fa.heals(caster, u))
	fa.run.Push(st.Frame)
	return err
}
