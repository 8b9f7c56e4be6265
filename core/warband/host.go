package warband

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// host is the session as the runner sees it.
type host struct{ *Session }

func (h host) Profile(id string) (scenario.Figure, bool) {
	if !h.Catalog.HasProfile(id) || h.Catalog.Points != nil {
		return scenario.Figure{}, false
	}
	p := h.profile(id)
	health, _ := h.base(&Model{Profile: id}, h.Catalog.Health)
	return scenario.Figure{Name: p.Name, Tags: slices.Concat(p.Tags, p.Traits), Max: health}, true
}

// Phases leaves the turn itself to the base game.
func (host) Phases() []scenario.Phase {
	return []scenario.Phase{{Name: "Play", Text: "Play the turn by your rulebook."}, {Name: "End of turn"}}
}

func (h host) Stat(f *scenario.Figure, id string) float64 {
	def := h.Catalog.stat(id)
	if def == nil {
		return 0
	}
	return h.value(h.modelOrCreature(f), def, f).Effective()
}

func (h host) Holds(f *scenario.Figure, item string) bool {
	b, m, err := h.Model(f.ID)
	return err == nil && holds(b, m, item)
}

// Chance is unknown: the dice belong to the base game.
func (host) Chance(*scenario.Figure, *script.Test) scenario.Chance { return scenario.Chance{} }

// This package's own kinds of frame.
const (
	taskOutcome  = "check-outcome"
	taskKilled   = "killed"
	taskFeat     = "feat"
	taskFled     = "fled"
	taskCaptives = "captives"
	taskQuestion = "question"
	taskScore    = "score"
	taskDeaths   = "deaths"
	taskClose    = "close"
)

func (h host) Task(kind string) (scenario.Task, bool) {
	task, known := map[string]scenario.Task{
		script.NameOf[*script.Item](): {Do: h.doItem},
		script.NameOf[*script.Test](): {Ask: h.askTest, Do: h.doTest},
		taskOutcome:                   {Ask: h.askOutcome, Do: h.doOutcome},
		scenario.TaskAftermath:        {Do: h.doAftermath},
		taskKilled:                    h.forceTask(h.askKilled, h.doKilled),
		taskFeat:                      h.forceTask(h.askFeat, h.doFeat),
		taskFled:                      h.forceTask(h.askFled, h.doFled),
		taskCaptives:                  h.forceTask(h.askCaptives, h.doCaptives),
		taskQuestion:                  h.forceTask(h.askQuestion, h.doQuestion),
		taskScore:                     {Do: h.doScore},
		taskDeaths:                    {Ask: h.askDeaths, Do: h.doDeaths},
		taskClose:                     {Do: h.doClose},
	}[kind]
	return task, known
}

// forceTask serves a frame whose Ref is a side and whose N picks a part of its order.
func (s *Session) forceTask(ask func(*Force, int) *sheet.Prompt, do func(*Force, int, scenario.Answer)) scenario.Task {
	return scenario.Task{
		Ask: func(step scenario.Step) *sheet.Prompt {
			if f, err := s.force(step.Ref); err == nil {
				return ask(f, step.N)
			}
			return nil
		},
		Do: func(step scenario.Step, a scenario.Answer) error {
			if f, err := s.force(step.Ref); err == nil && (len(a.Picks) > 0 || a.Choice != "") {
				do(f, step.N, a)
			}
			return nil
		},
	}
}
