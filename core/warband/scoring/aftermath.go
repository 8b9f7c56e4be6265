// Package scoring is what follows a battle: the questions, the victory points, the dead and the report.
package scoring

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/season"
)

// This package's kinds of frame.
const (
	taskKilled   = "killed"
	taskFeat     = "feat"
	taskFled     = "fled"
	taskCaptives = "captives"
	taskQuestion = "question"
	taskScore    = "score"
	taskDeaths   = "deaths"
	taskRout     = "rout"
	taskRegroup  = "regroup"
	taskClose    = "close"
)

// Aftermath takes a finished battle's results back to the rosters.
type Aftermath struct {
	catalog *catalog.Catalog
	season  *season.Season
	rosters *roster.Rosters
	battle  *battle.Battle
	run     *scenario.Runner
}

// New binds the aftermath of whichever battle is in hand.
func New(c *catalog.Catalog, s *season.Season, r *roster.Rosters, b *battle.Battle, run *scenario.Runner) *Aftermath {
	return &Aftermath{c, s, r, b, run}
}

// Task serves the frames that come after a game.
func (a *Aftermath) Task(kind string) (scenario.Task, bool) {
	task, known := map[string]scenario.Task{
		scenario.TaskAftermath: {Do: a.begin},
		taskKilled:             a.question(scoreSheet.askKilled, scoreSheet.doKilled),
		taskFeat:               a.question(scoreSheet.askFeat, scoreSheet.doFeat),
		taskFled:               a.question(scoreSheet.askFled, scoreSheet.doFled),
		taskCaptives:           a.question(scoreSheet.askCaptives, scoreSheet.doCaptives),
		taskQuestion:           a.question(scoreSheet.askQuestion, scoreSheet.doQuestion),
		taskScore:              {Do: a.score},
		taskDeaths:             {Ask: a.askDeaths, Do: a.doDeaths},
		taskRout:               {Ask: a.askRout, Do: a.doRout, Complete: winnersOutright},
		taskRegroup:            {Do: a.regroup},
		taskClose:              {Do: a.close},
	}[kind]
	return task, known
}

func (a *Aftermath) sheet(f battle.Force) scoreSheet { return scoreSheet{f, a.battle, a.run} }

// question serves a frame whose Ref is a side and whose N picks a part of its order.
func (a *Aftermath) question(ask func(scoreSheet, int) *sheet.Prompt, do func(scoreSheet, int, scenario.Answer)) scenario.Task {
	return scenario.Task{
		Ask: func(step scenario.ScriptStep) *sheet.Prompt {
			if f, err := a.battle.Force(step.Ref); err == nil {
				return ask(a.sheet(f), step.N)
			}
			return nil
		},
		Do: func(step scenario.ScriptStep, answer scenario.Answer) error {
			if f, err := a.battle.Force(step.Ref); err == nil && (len(answer.Picks) > 0 || answer.Choice != "") {
				do(a.sheet(f), step.N, answer)
			}
			return nil
		},
	}
}

func (a *Aftermath) begin(scenario.ScriptStep, scenario.Answer) error {
	if !a.battle.UnderWay() {
		return battle.ErrNone
	}
	frames := append(a.debriefing(), scenario.Frame{Kind: taskDeaths})
	if a.rout() != nil {
		frames = slices.Insert(frames, 0, scenario.Frame{Kind: taskRout})
	}
	if a.hasGroups() {
		frames = append(frames, scenario.Frame{Kind: taskRegroup})
	}
	// What was carried into this game has now been served.
	for _, f := range a.run.Game.Figures {
		f.Statuses = slices.DeleteFunc(f.Statuses, func(st scenario.Status) bool { return a.expiry(st.ID) == script.UntilNextScenario })
	}
	a.run.Push(append(append(frames, a.run.Triggered(script.OnWrapUp, scenario.Context{})...), scenario.Frame{Kind: taskClose})...)
	return nil
}

func (a *Aftermath) expiry(status string) script.Expiry {
	return cmp.Or(a.run.Library.Statuses[status], &script.StatusDef{}).Until
}

// debriefing queues the questions on which the forces' victory points hang.
func (a *Aftermath) debriefing() []scenario.Frame {
	var killed, left, rest []scenario.Frame
	for _, f := range a.battle.Forces() {
		if f.Order == "" {
			return nil
		}
		f.Show()
		f.TellMission()
		if f.Mission().FlightKills {
			place(f.At(sheet.Gone), sheet.Down)
		}
		frame := func(kind string, n int) scenario.Frame { return scenario.Frame{Kind: kind, Ref: f.Side, N: n} }
		killed = append(killed, frame(taskKilled, 0))
		for n := range f.StandingOrder().Feats {
			left = append(left, frame(taskFeat, n))
		}
		left, rest = append(left, frame(taskFled, 0)), append(rest, frame(taskCaptives, 0))
		for n := range f.StandingOrder().Questions {
			rest = append(rest, frame(taskQuestion, n))
		}
	}
	return slices.Concat(killed, left, rest, []scenario.Frame{{Kind: taskScore}})
}

func (a *Aftermath) score(scenario.ScriptStep, scenario.Answer) error {
	for _, f := range a.battle.Forces() {
		a.sheet(f).scoreOrder(a.rosters.Bands())
	}
	// One side's result can score for the other, so nobody is paid until all are in.
	for _, f := range a.battle.Forces() {
		a.sheet(f).pay()
	}
	return nil
}

func (a *Aftermath) askDeaths(scenario.ScriptStep) *sheet.Prompt {
	fallen := a.run.Query().HeroesAt(sheet.Down, sheet.Gone)
	prompt := pickSome(a.run, "Who is lost for good?", "Roll for the casualties as "+a.catalog.Name+" says, and pick those who do not come back.", fallen)
	for i, f := range fallen {
		prompt.Options[i].Detail = a.survivalNote(f)
	}
	return prompt
}

// survivalNote is what players need to know to roll for a casualty.
func (a *Aftermath) survivalNote(f *scenario.Figure) string {
	var notes []string
	if side := a.rosters.Side(f.Side).Name; side != "" {
		notes = append(notes, side+".")
	}
	if f.Place == sheet.Gone {
		notes = append(notes, "Fled.")
	}
	for _, tag := range f.Tags {
		notes = append(notes, a.catalog.Trait(tag).Survival)
	}
	return text.Tidy(strings.Join(notes, " "))
}

func (a *Aftermath) doDeaths(_ scenario.ScriptStep, answer scenario.Answer) error {
	place(picked(a.run, "Lost for good", answer), sheet.Dead)
	return nil
}
