// Package scenario runs tabletop scenarios from data: turns, cards, tables,
// figures and the stack of steps that wait for the player. It names no game;
// each game supplies a Host.
package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Host is what a game adds to the runner.
type Host interface {
	// Profile makes a nameless figure to spawn from.
	Profile(id string) (Figure, bool)
	Phases() []Phase
	Stat(f *Figure, id string) float64
	Holds(f *Figure, item string) bool
	// Chance weighs a figure against a test effect.
	Chance(f *Figure, test *script.Effect) Chance
	// Task serves TaskAftermath, the Host's verbs and its own kinds of frame.
	Task(kind string) (Task, bool)
}

// WearKeeper is a Host whose items have uses to spend.
type WearKeeper interface {
	Worn(f *Figure, item string) bool
}

// Tidier is a Host with steps that would lose something if they were simply skipped.
type Tidier interface {
	// Skipped is told of a step that has been resolved by hand.
	Skipped(Step)
}

// TaskVerdict is the kind of frame that asks how a test went, in place of rolling it.
const TaskVerdict = "verdict"

// TaskAftermath is the kind of frame that hands a finished game to the Host.
const TaskAftermath = "aftermath"

// Phase is a part of the turn. The last one is where the runner acts.
type Phase struct {
	Name       string
	Text       string
	EnemiesAct bool
}

// Chance is a figure's odds at a test, or why it may not try.
type Chance struct {
	Odds    dice.Odds
	Detail  string
	Blocked string
}

// Task serves one kind of frame. Ask must change nothing; where it is nil or
// returns nil, Do runs at once with an empty answer. Do gets an answer that
// fits the prompt, and its frame is already off the stack.
type Task struct {
	Ask func(Step) *sheet.Prompt
	Do  func(Step, Answer) error
}

// Step is a frame with its effect and its subject looked up. Either may be nil.
type Step struct {
	Frame
	Effect  *script.Effect
	Subject *Figure
}

// Runner binds a State to its content for the length of one command.
type Runner struct {
	*State
	Library *script.Library
	Host    Host

	// Lines and Reports are what the command has to add to the journal.
	Lines   []sheet.Line
	Reports []sheet.Report

	tasks map[string]Task
}

const (
	maxRecent = 40
	// maxSteps stops content that runs itself for ever.
	maxSteps = 10000
)

// Tell writes a line to the journal and shows it beside the prompt.
func (r *Runner) Tell(kind sheet.LineKind, text string) {
	line := sheet.Line{Kind: kind, Text: text}
	r.Lines = append(r.Lines, line)
	if r.Game == nil && r.Mission == nil && len(r.Pending) == 0 {
		return
	}
	r.Recent = append(r.Recent, line)
	if len(r.Recent) > maxRecent {
		// Halving now and then keeps a step's stored patch small.
		r.Recent = r.Recent[maxRecent/2:]
	}
}

// Tellf is Tell with a format.
func (r *Runner) Tellf(kind sheet.LineKind, format string, args ...any) {
	r.Tell(kind, fmt.Sprintf(format, args...))
}

// Push queues frames to run next, in the order given.
func (r *Runner) Push(frames ...Frame) {
	for _, f := range slices.Backward(frames) {
		r.LastFrame++
		f.ID = r.LastFrame
		r.Pending = append(r.Pending, f)
	}
}

// Frames makes a frame for each effect, which must come from the Library.
func (r *Runner) Frames(effects []script.Effect, c Context) []Frame {
	frames := make([]Frame, len(effects))
	for i := range effects {
		verb := effects[i].Verb()
		frames[i] = Frame{Kind: verb, Verb: verb, At: r.Library.Address(&effects[i]), Context: c}
	}
	return frames
}

// Perform queues effects to run next.
func (r *Runner) Perform(effects []script.Effect, c Context) { r.Push(r.Frames(effects, c)...) }

// PerformScript queues a named script.
func (r *Runner) PerformScript(id string, c Context) error {
	script := r.Library.Scripts[id]
	if script == nil {
		return fmt.Errorf("the packs have no script %q", id)
	}
	r.Perform(script.Do, c)
	return nil
}

// Prompt is the question that waits for the player, or nil.
func (r *Runner) Prompt() *sheet.Prompt {
	if len(r.Pending) == 0 {
		return nil
	}
	step, task := r.top()
	prompt := task.ask(step)
	if prompt == nil {
		// Newer content needs no answer here, but only a command may move on.
		prompt = &sheet.Prompt{Kind: sheet.Acknowledge, Title: "Carry on"}
	}
	prompt.Frame = step.ID
	for _, later := range r.Pending[:len(r.Pending)-1] {
		if prompt.Kind == sheet.RollDice && later.At != "" && later.At == step.At {
			prompt.More++
		}
	}
	return prompt
}

// Settle runs pending steps until one needs the player.
func (r *Runner) Settle() error {
	for range maxSteps {
		if len(r.Pending) == 0 {
			return nil
		}
		if len(r.Pending) > maxSteps {
			break
		}
		step, task := r.top()
		if task.ask(step) != nil {
			return nil
		}
		r.pop()
		if err := task.Do(step, Answer{}); err != nil {
			return err
		}
	}
	return errors.New("this scenario's effects run on without end")
}

// Idle refuses while a question is waiting.
func (r *Runner) Idle() error {
	if prompt := r.Prompt(); prompt != nil {
		return fmt.Errorf("first settle “%s”", prompt.Title)
	}
	return nil
}

func (r *Runner) pop() { r.Pending = r.Pending[:len(r.Pending)-1] }

func (r *Runner) top() (Step, Task) {
	frame := r.Pending[len(r.Pending)-1]
	step := Step{Frame: frame, Subject: r.FigureByID(frame.Figure)}
	if frame.Verb != "" {
		step.Effect = r.Library.Effect(frame.At)
		if step.Effect == nil || step.Effect.Verb() != frame.Verb {
			return step, r.lostTask()
		}
	}
	return step, r.taskFor(step)
}

func (t Task) ask(step Step) *sheet.Prompt {
	if t.Ask == nil {
		return nil
	}
	return t.Ask(step)
}

// Fill puts the subject's name into a text from content.
func (s Step) Fill(text string) string {
	name := "the figure"
	if s.Subject != nil {
		name = s.Subject.Name
	}
	return strings.ReplaceAll(strings.TrimSpace(text), "{figure}", name)
}
