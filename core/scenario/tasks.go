package scenario

import (
	"slices"
	"strings"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Task serves one kind of frame. Ask must change nothing; where it is nil or
// returns nil, Do runs at once with an empty answer. Do gets an answer that
// fits the prompt, and its frame is already off the stack.
type Task struct {
	Ask func(ScriptStep) *sheet.Prompt
	Do  func(ScriptStep, Answer) error
	// Complete, if set, fills in what an answer implies, before it is checked.
	Complete func(Answer) Answer
}

func (t Task) ask(step ScriptStep) *sheet.Prompt {
	if t.Ask == nil {
		return nil
	}
	return t.Ask(step)
}

// ScriptStep is a frame with its effect and its subject looked up. Either may be nil.
type ScriptStep struct {
	Frame
	Effect  script.Effect
	Subject *Figure
}

// Fill puts the subject's name into a text from content.
func (s ScriptStep) Fill(text string) string {
	name := "the figure"
	if s.Subject != nil {
		name = s.Subject.Name
	}
	// More would overrun the budget, and could be far more.
	return strings.Replace(strings.TrimSpace(text), "{figure}", name, budget.MaxText/max(len(name), 1)+1)
}

// Test is the effect of a step that makes a test.
func (s ScriptStep) Test() *script.Test { return s.Effect.(*script.Test) }

// The runner's own kinds of frame, beside the verbs.
const (
	// TaskVerdict asks how a test went, in place of rolling it.
	TaskVerdict = "verdict"
	// TaskAftermath hands a finished game to the Host.
	TaskAftermath = "aftermath"

	taskCard       = "card"
	taskTrigger    = "trigger"
	taskNextTurn   = "next-turn"
	taskConfirmEnd = "confirm-end"
	taskGameOver   = "game-over"
)

// next finds the step in hand and the task that serves it. A step whose content
// has gone, or that a file edited by hand has left without its game, is lost.
func (r *Runner) next() (ScriptStep, Task) {
	step := ScriptStep{Frame: r.Top()}
	step.Subject = r.Subject(step.Figure)
	if step.Verb != "" {
		if step.Effect = r.effectOf(step.Frame); step.Effect == nil {
			return step, r.lostTask()
		}
	}
	task, ok := r.ownTask(step)
	// The Host's tasks for verbs take their effect for granted.
	if !ok && (step.Kind == step.Verb || script.VerbNamed(step.Kind) == nil) {
		task, ok = r.Host.Task(step.Kind)
	}
	if !ok && r.OtherTask != nil {
		task, ok = r.OtherTask(step.Kind)
	}
	if !ok {
		return step, r.lostTask()
	}
	return step, task
}

// Scripted reports whether the question that waits is one of the content's own.
func (r *Runner) Scripted() bool {
	kind := r.Top().Kind
	return kind == TaskVerdict || script.VerbNamed(kind) != nil
}

func (r *Runner) ownTask(step ScriptStep) (Task, bool) {
	switch {
	case step.Effect != nil && step.Kind == step.Verb:
		return r.verbTask(step)
	case step.Kind == script.NameOf[*script.ReadNote]():
		return Task{Do: func(s ScriptStep, _ Answer) error { return r.Notes().Read(s.N, s.Context) }}, true
	case step.Kind == TaskVerdict:
		return Task{Ask: askVerdict, Do: r.doVerdict}, step.Verb == script.NameOf[*script.Test]()
	case r.Game == nil:
		return Task{}, false
	}
	switch step.Kind {
	case taskCard:
		return Task{Ask: r.Deck().ask, Do: r.Deck().do}, true
	case taskTrigger:
		return r.triggerTask(step.Frame), true
	case taskNextTurn:
		return Task{Do: r.doNextTurn}, true
	case taskConfirmEnd:
		return Task{Ask: r.askEnd, Do: r.doConfirmEnd}, true
	case taskGameOver:
		return Task{Do: r.doGameOver}, true
	}
	return Task{}, false
}

// verbTask serves an effect that is the runner's own, or that cannot run as written.
func (r *Runner) verbTask(step ScriptStep) (Task, bool) {
	verb, paper := script.VerbOf(step.Effect), r.Game.onPaper()
	_, isTest := step.Effect.(*script.Test)
	switch {
	case r.Game == nil && verb.Is(script.TableOnly), paper && r.Paper().skips(step.Effect):
		return Task{Do: func(ScriptStep, Answer) error { return nil }}, true
	case paper && isTest:
		return Task{Ask: askVerdict, Do: r.doVerdict}, true
	case step.Subject == nil && r.selector().needsSubject(step.Effect):
		return Task{Ask: r.selector().askSubject, Do: r.selector().doSubject}, true
	case verb.Is(script.Hosted):
		return Task{}, false
	}
	i := slices.IndexFunc(ownVerbs, func(own ownVerb) bool { return own.name == verb.Name })
	return ownVerbs[i].task(r), true
}

// ownVerbs gives each verb that is not hosted to the part that carries it out.
var ownVerbs = []ownVerb{
	asking((*Runner).flow, flow.askSay, flow.say),
	asking((*Runner).flow, flow.askBranch, flow.branch),
	asking((*Runner).flow, flow.askNumber, flow.number),
	instant((*Runner).flow, flow.test),
	instant((*Runner).flow, flow.run),
	instant((*Runner).flow, flow.schedule),
	instant((*Runner).flow, flow.end),
	instant((*Runner).flow, flow.set),
	asking((*Runner).selector, selector.askWith, selector.with),
	asking((*Runner).roller, roller.askRoll, roller.roll),
	asking((*Runner).roller, roller.askDice, roller.dice),
	instant((*Runner).Deck, Deck.draw),
	instant((*Runner).Notes, Notes.read),
	instant((*Runner).Missions, Missions.next),
	instant((*Runner).Missions, Missions.finish),
	instant((*Runner).Figures, Figures.spawn),
	instant((*Runner).Figures, Figures.place),
	instant((*Runner).Figures, Figures.health),
	instant((*Runner).Figures, Figures.restore),
	instant((*Runner).Statuses, Statuses.status),
	instant((*Runner).Tally, Tally.award),
	instant((*Runner).Tally, Tally.xp),
}

type ownVerb struct {
	name string
	task func(*Runner) Task
}

// asking serves a verb that may ask the player something.
func asking[P any, E script.Effect](
	part func(*Runner) P, ask func(P, ScriptStep, E) *sheet.Prompt, do func(P, ScriptStep, E, Answer) error,
) ownVerb {
	return ownVerb{script.NameOf[E](), func(r *Runner) Task {
		return Task{
			Ask: func(s ScriptStep) *sheet.Prompt { return ask(part(r), s, s.Effect.(E)) },
			Do:  func(s ScriptStep, a Answer) error { return do(part(r), s, s.Effect.(E), a) },
		}
	}}
}

// instant serves a verb that asks nothing.
func instant[P any, E script.Effect](part func(*Runner) P, do func(P, ScriptStep, E) error) ownVerb {
	return ownVerb{script.NameOf[E](), func(r *Runner) Task {
		return Task{Do: func(s ScriptStep, _ Answer) error { return do(part(r), s, s.Effect.(E)) }}
	}}
}

// lostTask stands in for a step whose content has changed since it was saved.
func (r *Runner) lostTask() Task {
	return Task{
		Ask: func(ScriptStep) *sheet.Prompt {
			return &sheet.Prompt{
				Kind:  sheet.Acknowledge,
				Title: "Resolve this step by hand",
				Text:  "The rules for this step have changed since it began. Finish it from the book, and correct any numbers yourself.",
			}
		},
		Do: func(ScriptStep, Answer) error {
			r.Journal.Tell(sheet.LineByHand, "A step whose rules had changed was resolved by hand.")
			return nil
		},
	}
}
