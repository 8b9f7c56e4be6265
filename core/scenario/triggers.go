package scenario

import (
	"slices"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
)

// triggers are those of the game being played.
type triggers []script.Trigger

func (r *Runner) triggers() triggers { return r.Hooks().Triggers }

// on lists those that wait for an event. It uses up the list.
func (all triggers) on(event script.Event) triggers {
	return slices.DeleteFunc(all, func(t script.Trigger) bool { return t.On != event })
}

// find looks up a frame's trigger by its place among those of its event, or
// else wherever an edit has moved it. It returns nil if the trigger has gone.
func (all triggers) find(f Frame) *script.Trigger {
	waiting := all.on(script.Event(f.Ref))
	same := func(t script.Trigger) bool { return t.Fingerprint() == f.Fingerprint }
	i := f.N
	if f.Fingerprint != "" && (i < 0 || i >= len(waiting) || !same(waiting[i])) {
		i = slices.IndexFunc(waiting, same)
	}
	if i < 0 || i >= len(waiting) {
		return nil
	}
	return &waiting[i]
}

// Triggered makes a frame for each trigger that waits for an event. Its
// condition is tested only when its turn comes, so it sees what went before.
func (r *Runner) Triggered(event script.Event, c Context) []Frame {
	if r.budget.Overrun() != nil {
		return nil
	}
	var frames []Frame
	for i, t := range r.triggers().on(event) {
		onTurn := len(t.Turns) == 0 || slices.Contains(t.Turns, r.Game.Turn)
		if onTurn && (t.Among == nil || r.Query().about(t.Among, c)) && r.budget.Work(budget.FrameWork) {
			frames = append(frames, Frame{Kind: taskTrigger, Ref: string(event), N: i, Context: c})
		}
	}
	return frames
}

// Awaits reports whether any trigger waits for an event.
func (r *Runner) Awaits(event script.Event) bool { return len(r.triggers().on(event)) > 0 }

// Fire queues an event's triggers.
func (r *Runner) Fire(event script.Event, c Context) { r.Push(r.Triggered(event, c)...) }

func (r *Runner) triggerTask(f Frame) Task {
	trigger := r.triggers().find(f)
	if trigger == nil {
		return r.lostTask()
	}
	return Task{Do: func(s ScriptStep, _ Answer) error {
		if r.Query().Holds(trigger.If, s.Context) {
			r.Perform(trigger.Do, s.Context)
		}
		return nil
	}}
}
