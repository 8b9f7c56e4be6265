// Package scenario runs tabletop scenarios from data: turns, cards, tables,
// figures and the stack of steps that wait for the player. It names no game;
// each game supplies a Host.
package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Runner binds a State to its content for the length of one command. It queues
// and settles steps; what they act on are the parts that its methods hand out.
type Runner struct {
	*State
	Library *script.Library
	Host    Host
	Journal Journal
	// OtherTask, if set, serves the kinds of frame that are neither the runner's nor the Host's.
	OtherTask func(kind string) (Task, bool)

	budget budget.Budget
	// lapsing is the last of the offers that this command passes over.
	lapsing int
}

// NewRunner binds a state to its content. The game then makes itself the Host.
func NewRunner(state *State, library *script.Library) *Runner {
	r := &Runner{State: state, Library: withOwn(library, state.OwnStatuses...)}
	r.Journal = Journal{state: state, budget: &r.budget}
	if !state.Waits() {
		r.lapsing = state.LastFrame
	}
	return r
}

// queue is the runner as its parts see it: a place to put what happens next.
type queue interface {
	Push(frames ...Frame)
	Offer(Frame)
	Frames(effects []script.Effect, c Context) []Frame
	Perform(effects []script.Effect, c Context)
	PerformScript(id string, c Context) error
	Triggered(event script.Event, c Context) []Frame
	AskToEnd(reason string)
}

// Frames makes a frame for each effect, which must come from the Library.
func (r *Runner) Frames(effects []script.Effect, c Context) []Frame {
	if !r.budget.Work(len(effects) * budget.FrameWork) {
		return nil
	}
	frames := make([]Frame, len(effects))
	for i, e := range effects {
		verb := script.VerbOf(e).Name
		frames[i] = Frame{Kind: verb, Verb: verb, At: r.Library.Address(e), Context: c}
	}
	return frames
}

// Perform queues effects to run next.
func (r *Runner) Perform(effects []script.Effect, c Context) { r.Push(r.Frames(effects, c)...) }

// PerformScript queues a named script.
func (r *Runner) PerformScript(id string, c Context) error {
	named := r.Library.Scripts[id]
	if named == nil {
		return fmt.Errorf("the packs have no script %q", id)
	}
	r.Perform(named.Do, c)
	return nil
}

// Prompt is the question that waits for the player, or nil.
func (r *Runner) Prompt() *sheet.Prompt {
	if len(r.Pending) == 0 {
		return nil
	}
	step, task := r.next()
	prompt := task.ask(step)
	if prompt == nil {
		// Newer content needs no answer here, but only a command may move on.
		prompt = &sheet.Prompt{Kind: sheet.Acknowledge, Title: "Carry on"}
	}
	prompt.Frame, prompt.Optional = step.ID, step.Optional
	if prompt.Kind == sheet.RollDice {
		prompt.More = r.repeats()
	}
	return prompt
}

// Settle runs pending steps until one needs the player.
func (r *Runner) Settle() error {
	r.lapse(r.lapsing)
	for len(r.Pending) > 0 && r.budget.Step(len(r.Pending)) {
		step, task := r.next()
		var answer Answer
		if prompt := task.ask(step); prompt != nil {
			if prompt.Kind != sheet.RollDice || !r.appRolls() {
				break
			}
			answer = r.autoAnswer(prompt, Answer{Auto: true})
		}
		r.pop()
		if err := task.Do(step, answer); err != nil {
			return err
		}
	}
	if err := cmp.Or(r.budget.Overrun(), r.checkSize()); err != nil {
		return err
	}
	r.seal()
	return nil
}

// seal gives each frame that is left waiting the fingerprint of its effect or
// trigger, so that no later edit of the content can slide another into its place.
// Installing a pack settles under the old content, which seals older frames in time.
func (r *Runner) seal() {
	type source struct {
		at, event string
		n         int
	}
	known := map[source]string{}
	for i, f := range r.Pending {
		if f.Fingerprint != "" || f.Verb == "" && f.Kind != taskTrigger {
			continue
		}
		from := source{f.At, f.Ref, f.N}
		if known[from] == "" {
			known[from] = r.fingerprint(f)
		}
		r.Pending[i].Fingerprint = known[from]
	}
}

// lost is the fingerprint of a frame whose content had gone before it was sealed.
const lost = "lost"

func (r *Runner) fingerprint(f Frame) string {
	if f.Kind == taskTrigger {
		if trigger := r.triggers().find(f); trigger != nil {
			return trigger.Fingerprint()
		}
	} else if e := r.effectOf(f); e != nil {
		return script.Fingerprint(e)
	}
	return lost
}

func (r *Runner) effectOf(f Frame) script.Effect {
	var e script.Effect
	if f.Improvised != nil {
		e = f.Improvised.Effect()
	} else {
		e = r.Library.Effect(f.At, f.Fingerprint)
	}
	if e != nil && script.VerbOf(e).Name == f.Verb {
		return e
	}
	return nil
}

// Idle refuses while a question is waiting.
func (r *Runner) Idle() error {
	if r.Waits() {
		return fmt.Errorf("first settle “%s”", strings.TrimRight(r.Prompt().Title, ".:"))
	}
	return nil
}

// Lasting lists the table-wide statuses, timers and counters that are in view.
func (r *Runner) Lasting() []sheet.Entry {
	if r.Game == nil {
		return r.Counters.inView()
	}
	return slices.Concat(r.Statuses().Describe(r.Game.Statuses), r.Game.timersInView(), r.Counters.inView())
}

// Spend counts a Host's own looks at a hero or an item against the command, and refuses once it is overrun.
func (r *Runner) Spend(looks int) error {
	r.budget.Work(looks)
	return r.budget.Overrun()
}
