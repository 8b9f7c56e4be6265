package scenario

import "slices"

// Stack holds the pending steps. The last frame is the step in hand.
type Stack struct {
	Pending   []Frame `json:"pending,omitempty"`
	LastFrame int     `json:"last_frame,omitempty"`
}

// Frame is one pending step.
type Frame struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	// At and Verb find the effect that the frame carries out, if it has one.
	At   string `json:"at,omitempty"`
	Verb string `json:"verb,omitempty"`
	// Fingerprint is that of its effect or trigger. Frames saved by 1.0.0 have none.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Improvised is the effect itself, where no pack holds it.
	Improvised *Improvised `json:"improvised,omitempty"`
	// Optional marks an offer, which holds nothing up.
	Optional bool `json:"optional,omitempty"`
	Context
	// AppRolls has the app throw the dice for every step above this one.
	AppRolls bool `json:"app_rolls,omitempty"`
	// The rest is each task's own.
	Ref   string   `json:"ref,omitempty"`
	N     int      `json:"n,omitempty"`
	Dice  []int    `json:"dice,omitempty"`
	Picks []string `json:"picks,omitempty"`
}

// Context is what nested effects inherit.
type Context struct {
	Figure string `json:"figure,omitempty"`
	Actor  string `json:"actor,omitempty"` // who set it going
	Action string `json:"action,omitempty"`
	Margin int    `json:"margin,omitempty"` // by how much the last test missed, or the Health just lost
	Use
}

// Use is the ability, spell or item that set some effects going.
type Use struct {
	Power string `json:"power,omitempty"`
	// Item is the subject's weapon on which statuses will rest.
	Item string `json:"item,omitempty"`
	// BestOf is how many dice each shot rolls, and Targets how many figures the next choice takes.
	BestOf  int `json:"best_of,omitempty"`
	Targets int `json:"targets,omitempty"`
}

// Push queues frames to run next, in the order given.
func (s *Stack) Push(frames ...Frame) {
	for _, f := range slices.Backward(frames) {
		s.Pending = append(s.Pending, s.numbered(f))
	}
}

// pushUnder queues a frame to run after everything else.
func (s *Stack) pushUnder(f Frame) { s.Pending = slices.Insert(s.Pending, 0, s.numbered(f)) }

// Offer queues a question that holds nothing up, unless it is waiting already.
func (s *Stack) Offer(f Frame) {
	if !slices.ContainsFunc(s.Pending, func(old Frame) bool {
		return old.Optional && old.Kind == f.Kind && old.At == f.At && old.Figure == f.Figure
	}) {
		f.Optional = true
		s.pushUnder(f)
	}
}

// Waits reports whether any step holds up play.
func (s *Stack) Waits() bool {
	return slices.ContainsFunc(s.Pending, func(f Frame) bool { return !f.Optional })
}

// lapse drops the offers up to a frame, if play has gone on without them.
func (s *Stack) lapse(upTo int) {
	if s.Waits() {
		s.Pending = slices.DeleteFunc(s.Pending, func(f Frame) bool { return f.Optional && f.ID <= upTo })
	}
}

func (s *Stack) numbered(f Frame) Frame {
	s.LastFrame++
	f.ID = s.LastFrame
	return f
}

// Top is the step in hand, or an empty one if none is pending.
func (s *Stack) Top() Frame {
	if len(s.Pending) == 0 {
		return Frame{}
	}
	return s.Pending[len(s.Pending)-1]
}

func (s *Stack) pop() { s.Pending = s.Pending[:len(s.Pending)-1] }

// repeats counts the later frames that carry out the same effect as the top one.
func (s *Stack) repeats() int {
	count, at := 0, s.Top().At
	for _, later := range s.Pending[:len(s.Pending)-1] {
		if at != "" && later.At == at {
			count++
		}
	}
	return count
}

// appRolls reports whether the player has left the dice of the step in hand to the app.
func (s *Stack) appRolls() bool {
	return slices.ContainsFunc(s.Pending, func(f Frame) bool { return f.AppRolls })
}

// ending reports whether the end of the game is among the steps.
func (s *Stack) ending() bool {
	return slices.ContainsFunc(s.Pending, func(f Frame) bool { return f.Kind == taskConfirmEnd || f.Kind == taskGameOver })
}
