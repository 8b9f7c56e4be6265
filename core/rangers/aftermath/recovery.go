package aftermath

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// recovery heals the survivors as far as the scenario allows.
type recovery struct{ *game }

// doRecover heals everyone as far as the scenario allows. A downed hero starts from 0.
func (r *recovery) doRecover(scenario.ScriptStep, scenario.Answer) error {
	r.current.Stage = company.StageRecovery
	rule := r.run.Def().Recovery
	if r.current.MissionEnds() {
		rule = nil
	}
	var frames []scenario.Frame
	for _, h := range r.figures.Heroes() {
		f := r.figures.Of(h)
		f.Max = r.roster.Member(h).MaxHealth()
		r.figures.CarryStatuses(h, f)
		unscathed := r.rules.Survival.UnharmedHeal && slices.Contains(r.current.Unscathed, h.ID)
		if rule == nil || unscathed {
			f.Health = f.Max
		} else {
			f.Health = min(f.Health, f.Max)
			r.run.Figures().Heal(f, max(recovered(rule, f)-f.Health, 0))
		}
		if !h.IsRanger() && f.Has(r.rules.Statuses.BadWound) && !r.current.MissionEnds() {
			frames = append(frames, task.About(taskSitOut, h.ID))
		}
	}
	if rule != nil && rule.FirstAid {
		frames = append(frames, scenario.Frame{Kind: taskPatient}, scenario.Frame{Kind: taskSpareHealing})
	}
	r.run.Push(frames...)
	return nil
}

func recovered(rule *script.Recovery, f *scenario.Figure) int {
	if rule.OrHalf {
		return max(f.Health+rule.Gain, (f.Max+1)/2)
	}
	return f.Health + rule.Gain
}

// outlook says how a hero stands, and how he would start the next game.
func (r *recovery) outlook(h *company.Hero) string {
	f := r.figures.Of(h)
	text := fmt.Sprintf("Health %d of %d.", f.Health, f.Max)
	switch start := int(r.roster.Member(h).OpeningHealth(f.Max - f.Health).Effective()); {
	case h.Standing == company.SittingOut:
		return text + " Sits out the mission."
	case start <= 0:
		return text + fmt.Sprintf(" Would start on %d: too weak to play.", start)
	case start != f.Health:
		return text + fmt.Sprintf(" Would start on %d.", start)
	}
	return text
}

const sitOut = "sit-out"

func (r *recovery) askSitOut(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	return &sheet.Prompt{Kind: sheet.Choose, Title: h.Name + " is badly wounded", Options: []sheet.Option{
		{ID: goOn, Label: "Fight on", Detail: r.outlook(h)},
		{ID: sitOut, Label: "Sit out the rest of the mission", Detail: "Nobody can take the place. Comes back fit afterwards."},
	}}
}

func (r *recovery) doSitOut(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice == sitOut {
		h.Standing = company.SittingOut
		r.run.Statuses().Lift(st.Subject, r.rules.Statuses.BadWound)
		r.roster.Report(sheet.LinePlain, h.Name+" sits out the rest of the mission.")
	}
	return nil
}
