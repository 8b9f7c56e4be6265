package scenario

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Def is the scenario being played. One whose pack is missing has only a title.
func (r *Runner) Def() *script.Def {
	if r.Game == nil {
		return &script.Def{}
	}
	if c := r.Game.Custom; c != nil {
		return &script.Def{Title: c.Title, Turns: c.Turns, Recovery: c.Recovery, Hooks: script.Hooks{Awards: c.Objectives}}
	}
	if def := r.Library.Scenarios[r.Game.Scenario]; def != nil {
		return def
	}
	return &script.Def{ID: r.Game.Scenario, Title: text.Title(r.Game.Scenario)}
}

// Hooks are those of the game being played.
func (r *Runner) Hooks() script.Hooks {
	if r.Game == nil {
		return script.Hooks{}
	}
	hooks := r.Library.HooksFor(r.Def())
	r.budget.Work(len(hooks.Cards) + len(hooks.Actions) + len(hooks.Triggers) + len(hooks.Awards) + len(hooks.Conducts))
	return hooks
}

// Begin puts a game on the table with its heroes, and queues the set-up after
// any steps of the Host's own. A game on paper gets those steps and OnPaper,
// and is then over.
func (r *Runner) Begin(game *Game, first ...Frame) error {
	if r.Game != nil {
		return fmt.Errorf("%s is not finished yet", r.Def().Title)
	}
	if err := r.Idle(); err != nil {
		return err
	}
	r.Game, r.Recent = game, nil
	r.Journal.Tell(sheet.LineChapter, r.Def().Title)
	var frames []Frame
	opens := game.SetsOut
	if r.Mission != nil && r.Mission.ID == r.Def().Mission {
		r.Mission.Next, opens = nil, len(r.Mission.Played) == 0
	}
	if opens {
		frames = r.Triggered(script.OnMissionStart, Context{})
	}
	event, last := script.OnSetup, taskNextTurn
	if game.Paper {
		event, last = script.OnPaper, taskGameOver
	}
	r.Push(slices.Concat(frames, first, r.Triggered(event, Context{}), []Frame{{Kind: last}})...)
	return nil
}

// Ready refuses unless a game is being played and no question is waiting.
func (r *Runner) Ready() error {
	if err := r.Game.Playing(); err != nil {
		return err
	}
	return r.Idle()
}

// EndTurn runs the last phase and starts the next turn.
func (r *Runner) EndTurn() {
	g := r.Game
	if g.TimeUp {
		r.AskToEnd(lastTurnPlayed)
		return
	}
	r.Recent = nil
	g.Phase = len(r.Host.Phases()) - 1
	r.Activations().Close()
	r.Statuses().expire()
	frames := r.Triggered(script.OnTurnEnd, Context{})
	frames = append(frames, r.runOutTimers()...)
	if slices.Contains(r.Def().CardTurns, g.Turn) {
		frames = append(frames, Frame{Kind: taskCard})
	}
	r.Push(append(frames, Frame{Kind: taskNextTurn})...)
}

// runOutTimers gives the steps of the timers that are due, and winds up those that repeat.
func (r *Runner) runOutTimers() (frames []Frame) {
	g := r.Game
	due := func(t Timer) bool { return t.Due <= g.Turn }
	for i, timer := range g.Timers {
		switch named := r.Library.Scripts[timer.Script]; {
		case !due(timer):
		case timer.Step != nil:
			frames, g.Timers[i].Due = append(frames, *timer.Step), g.Turn+timer.Every
		case named != nil:
			frames = append(frames, r.Frames(named.Do, Context{Figure: timer.Figure})...)
		}
	}
	g.Timers = slices.DeleteFunc(g.Timers, due)
	return frames
}

const lastTurnPlayed = "The last turn has been played."

func (r *Runner) doNextTurn(ScriptStep, Answer) error {
	g := r.Game
	if limit := r.Def().Turns; limit > 0 && g.Turn >= limit {
		g.TimeUp = true
		r.AskToEnd(lastTurnPlayed)
		return nil
	}
	g.Turn++
	g.Phase, g.Activity = 0, Activity{}
	r.Journal.Tellf(sheet.LineHeading, "Turn %d", g.Turn)
	if !r.ending() {
		r.Fire(script.OnTurnStart, Context{})
	}
	return nil
}

// AskToEnd queues the question beneath everything else, so that the steps in hand finish first.
func (r *Runner) AskToEnd(reason string) {
	if !r.Game.Over && !r.ending() {
		r.pushUnder(Frame{Kind: taskConfirmEnd, Ref: reason})
	}
}

func (r *Runner) askEnd(s ScriptStep) *sheet.Prompt {
	words := strings.TrimSpace(s.Ref + " " + r.Host.AtStake())
	return &sheet.Prompt{Kind: sheet.Choose, Title: "End the game?", Text: words, Options: []sheet.Option{
		{ID: sheet.EndNow, Label: "End the game", Detail: "Go on to what comes after."},
		{ID: "stay", Label: "Not yet", Detail: "There is something left to record."},
	}}
}

func (r *Runner) doConfirmEnd(s ScriptStep, a Answer) error {
	if a.Choice != sheet.EndNow {
		r.Journal.Headline("The game goes on")
		return nil
	}
	r.Journal.Headline("The game ends")
	r.Game.Outcome, r.Recent = s.Ref, nil
	if s.Ref == lastTurnPlayed {
		r.Game.Outcome = r.Game.summary()
	}
	r.Push(append(r.Triggered(script.OnScenarioEnd, Context{}), Frame{Kind: taskGameOver})...)
	return nil
}

func (r *Runner) doGameOver(ScriptStep, Answer) error {
	r.Game.Over = true
	if r.Mission != nil && r.Mission.ID == r.Def().Mission {
		r.Mission.Played = append(r.Mission.Played, r.Game.Scenario)
	}
	r.Push(Frame{Kind: TaskAftermath})
	return nil
}
