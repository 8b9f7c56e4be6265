package free

import (
	"cmp"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// SetTimer counts turns, the present one first, and speaks at the end of the
// last. It replaces a timer of the same name.
type SetTimer struct {
	Name  string `json:"name,omitempty"`
	Turns int    `json:"turns"`
	// Repeat starts it again each time that it runs out.
	Repeat bool `json:"repeat,omitempty"`
	// Deck has it draw from a deck, which can also lend it its name.
	Deck string `json:"deck,omitempty"`
}

const maxTimers = 12

// Verb implements Command.
func (SetTimer) Verb() string { return "timer" }

func (c SetTimer) timer(r *Rolls) (scenario.Timer, error) {
	if err := cmp.Or(r.run.Game.Playing(), text.Within("A number of turns", c.Turns, 1, MaxNumber)); err != nil {
		return scenario.Timer{}, err
	}
	step := scenario.Frame{Kind: taskAlarm, Ref: text.Tidy(c.Name)}
	if c.Deck != "" {
		d, err := r.deck(c.Deck)
		if err != nil {
			return scenario.Timer{}, err
		}
		step = d.step()
	}
	name, err := text.Name("a timer's name", cmp.Or(text.Tidy(c.Name), step.Ref), MaxName)
	timer := scenario.Timer{Label: name, Due: r.lastOf(c.Turns), Step: &step}
	if c.Repeat {
		timer.Every = c.Turns
	}
	return timer, err
}

// lastOf is the turn that ends a count which begins with the present turn, or with the next if none is under way.
func (r *Rolls) lastOf(turns int) int {
	g := r.run.Game
	if g.Turn == 0 || g.Phase == len(r.run.Host.Phases())-1 {
		return g.Turn + turns
	}
	return g.Turn + turns - 1
}

// Check implements Command.
func (c SetTimer) Check(r *Rolls) error {
	timer, err := c.timer(r)
	if err == nil && len(slices.DeleteFunc(r.timers(), called(timer.Label))) >= maxTimers {
		return text.Refuse("A game keeps %d timers of your own at most.", maxTimers)
	}
	return err
}

// Apply implements Command.
func (c SetTimer) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	timer, _ := c.timer(r)
	r.stopTimers(called(timer.Label))
	r.run.Game.Timers = append(r.run.Game.Timers, timer)
	return r.record("Start a timer: "+timer.Label, "Timer: %s %s", text.Stopped(timer.Label), timer.When())
}

// timers lists the player's own.
func (r *Rolls) timers() []scenario.Timer {
	if r.run.Game == nil {
		return nil
	}
	return slice.Filter(r.run.Game.Timers, func(t scenario.Timer) bool { return t.Step != nil })
}

func called(name string) func(scenario.Timer) bool {
	return func(t scenario.Timer) bool { return t.Step != nil && text.Alike(t.Label, name) }
}

func drawsFrom(t scenario.Timer, deck string) bool {
	return t.Step != nil && t.Step.Kind == taskCard && t.Step.Ref == deck
}

func (r *Rolls) stopTimers(stopped func(scenario.Timer) bool) {
	if g := r.run.Game; g != nil {
		g.Timers = slices.DeleteFunc(g.Timers, stopped)
	}
}

func askAlarm(st scenario.ScriptStep) *sheet.Prompt {
	return &sheet.Prompt{Kind: sheet.Acknowledge, Title: "Time is up", Text: st.Ref}
}

func (r *Rolls) doAlarm(st scenario.ScriptStep, _ scenario.Answer) error {
	r.run.Journal.Tell(sheet.LinePlain, text.Stopped("Time is up: "+st.Ref))
	return nil
}

// StopTimer takes away a timer of the player's own.
type StopTimer struct {
	Name string `json:"name"`
}

// Verb implements Command.
func (StopTimer) Verb() string { return "stop-timer" }

// Check implements Command.
func (c StopTimer) Check(r *Rolls) error {
	if !slices.ContainsFunc(r.timers(), called(c.Name)) {
		return text.Refuse("You have no timer called %q.", text.Clip(c.Name))
	}
	return nil
}

// Apply implements Command.
func (c StopTimer) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	r.stopTimers(called(c.Name))
	return r.record("Stop a timer: "+text.Tidy(c.Name), "Timer stopped: %s", text.Stopped(text.Tidy(c.Name)))
}
