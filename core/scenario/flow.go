package scenario

import (
	"slices"
	"strconv"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (r *Runner) askSay(s Step) *sheet.Prompt {
	if !s.Effect.Pause {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Acknowledge, Title: "Before you go on", Text: s.Fill(s.Effect.Say)}
}

func (r *Runner) doSay(s Step, _ Answer) error {
	r.Tell(sheet.LineStory, s.Fill(s.Effect.Say))
	return nil
}

func (r *Runner) askBranch(s Step) *sheet.Prompt {
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: s.Fill(s.Effect.Ask), Text: s.Fill(s.Effect.Text)}
	for i, branch := range s.Effect.Options {
		if r.Holds(branch.If, s.Context) {
			prompt.Options = append(prompt.Options,
				sheet.Option{ID: strconv.Itoa(i + 1), Label: s.Fill(branch.Label), Detail: s.Fill(branch.Text)})
		}
	}
	if len(prompt.Options) == 0 {
		return nil
	}
	return prompt
}

func (r *Runner) doBranch(s Step, a Answer) error {
	for i, branch := range s.Effect.Options {
		if a.Choice == strconv.Itoa(i+1) {
			r.Tellf(sheet.LinePlain, "%s %s.", s.Fill(s.Effect.Ask), s.Fill(branch.Label))
			r.Perform(branch.Do, s.Context)
		}
	}
	return nil
}

func (r *Runner) doIf(s Step) {
	if r.Holds(s.Effect.If, s.Context) {
		r.Perform(s.Effect.Then, s.Context)
	} else {
		r.Perform(s.Effect.Else, s.Context)
	}
}

func (r *Runner) doRun(s Step, _ Answer) error {
	for range r.Amount(s, max(s.Effect.Count, 1)) {
		if err := r.PerformScript(s.Effect.Run, s.Context); err != nil {
			return err
		}
	}
	return nil
}

// maxTimes keeps a pack that doubles a counter from queueing steps without end.
const maxTimes = 999

// Amount multiplies an effect's number by its Times counter, if it has one.
func (r *Runner) Amount(s Step, n int) int {
	if s.Effect.Times == "" {
		return n
	}
	return n * min(max(r.Count(s.Effect.Times, s.Context), 0), maxTimes)
}

func (r *Runner) doSchedule(s Step) {
	e := s.Effect
	r.Game.Timers = slices.DeleteFunc(r.Game.Timers, func(t Timer) bool { return t.Script == e.Schedule && (e.Clear || t.Figure == s.Figure) })
	if !e.Clear {
		r.Game.Timers = append(r.Game.Timers,
			Timer{Script: e.Schedule, Due: r.Game.Turn + e.Turns, Label: s.Fill(e.Text), Figure: s.Figure})
	}
}

func (r *Runner) doSet(s Step) {
	e := s.Effect
	value := r.Amount(s, max(e.To, 1))
	switch {
	case e.Clear:
		delete(r.Counters, e.Set)
		return
	case e.Add != 0:
		value = r.Counters[e.Set].Value + r.Amount(s, e.Add)
	}
	r.SetCounter(e.Set, Counter{Value: value, Until: e.Until, Label: e.Text})
}

// SetCounter stores a counter, keeping its label and expiry unless new ones are given.
func (r *Runner) SetCounter(name string, counter Counter) {
	if r.Counters == nil {
		r.Counters = map[string]Counter{}
	}
	old := r.Counters[name]
	if counter.Until == "" {
		counter.Until = old.Until
	}
	if counter.Label == "" {
		counter.Label = old.Label
	}
	r.Counters[name] = counter
}

func (r *Runner) askNumber(s Step) *sheet.Prompt {
	return &sheet.Prompt{Kind: sheet.Number, Title: s.Fill(s.Effect.Number), Text: s.Fill(s.Effect.Text), Min: s.Effect.Min, Max: s.Effect.Max}
}

func (r *Runner) doNumber(s Step, a Answer) error {
	r.Tellf(sheet.LinePlain, "%s %d.", s.Fill(s.Effect.Number), a.Number)
	r.SetCounter(s.Effect.Into, Counter{Value: a.Number})
	return nil
}

// Triggered makes a frame for each trigger that waits for an event. Its
// condition is tested only when its turn comes, so it sees what went before.
func (r *Runner) Triggered(event script.Event, c Context) []Frame {
	var frames []Frame
	for i, t := range r.triggers(event) {
		onTurn := len(t.Turns) == 0 || slices.Contains(t.Turns, r.Game.Turn)
		if onTurn && (t.Among == nil || r.about(t.Among, c)) {
			frames = append(frames, Frame{Kind: taskTrigger, Ref: string(event), N: i, Context: c})
		}
	}
	return frames
}

// Fire queues an event's triggers.
func (r *Runner) Fire(event script.Event, c Context) { r.Push(r.Triggered(event, c)...) }

func (r *Runner) triggers(event script.Event) []script.Trigger {
	return slices.DeleteFunc(r.Hooks().Triggers, func(t script.Trigger) bool { return t.On != event })
}

func (r *Runner) doTrigger(s Step) {
	if triggers := r.triggers(script.Event(s.Ref)); s.N < len(triggers) && r.Holds(triggers[s.N].If, s.Context) {
		r.Perform(triggers[s.N].Do, s.Context)
	}
}
