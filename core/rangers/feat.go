package rangers

import (
	"fmt"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// FeatKind is a hazard that any table can hold.
type FeatKind string

// The feats.
const (
	FeatSwim  FeatKind = "swim"
	FeatJump  FeatKind = "jump"
	FeatFall  FeatKind = "fall"
	FeatNerve FeatKind = "nerve" // to close with a horrific creature
)

// Feat works out a swim, a jump, a fall or a test of nerve.
type Feat struct {
	Figure string   `json:"figure"`
	Kind   FeatKind `json:"kind"`
	Inches int      `json:"inches,omitempty"`
	Rough  bool     `json:"rough,omitempty"` // a jump starts or ends in rough ground
	Enemy  string   `json:"enemy,omitempty"`
}

const (
	// targetCounter passes a target number to the rules' own scripts.
	targetCounter = "target"
	maxInches     = 99
	harmlessFall  = 3
	roughJump     = 5
)

// Verb implements Command.
func (Feat) Verb() string { return "feat" }

// Apply implements Command.
func (c Feat) Apply(s *Session) (string, error) {
	f, err := s.figureOnTable(c.Figure)
	if err == nil {
		err = text.UpTo("A distance in inches", c.Inches, maxInches)
	}
	if err != nil {
		return "", err
	}
	switch c.Kind {
	case FeatSwim:
		return f.Name + " swims", s.hazard("swim", f, 0)
	case FeatJump:
		return f.Name + " jumps", c.jump(s, f)
	case FeatFall:
		s.fall(f, c.Inches)
		return f.Name + " falls", nil
	case FeatNerve:
		return f.Name + " faces a horror", c.nerve(s, f)
	}
	return "", refuse("A feat is swim, jump, fall or nerve.")
}

// hazard runs one of the rules' own scripts against a target number.
func (s *Session) hazard(script string, f *scenario.Figure, target int) error {
	s.Run.SetCounter(targetCounter, scenario.Counter{Value: target})
	return s.Run.PerformScript(script, scenario.Context{Figure: f.ID})
}

func (c Feat) jump(s *Session, f *scenario.Figure) error {
	if reach := s.FigureValue(f, Move).Effective()/2 + 1; float64(c.Inches) > reach {
		return refuse("%s can jump %g\" at most.", f.Name, reach)
	}
	target := 1 + c.Inches
	if c.Rough {
		target += roughJump
	}
	return s.hazard("jump", f, target)
}

func (s *Session) fall(f *scenario.Figure, inches int) {
	if inches <= harmlessFall || s.Run.Is(f, "falls-unharmed") || s.Run.Is(f, "flying") {
		s.Run.Tell(sheet.LinePlain, fmt.Sprintf("%s falls %d\" and is unhurt.", f.Name, inches))
		return
	}
	s.Run.Tell(sheet.LinePlain, fmt.Sprintf("%s falls %d\".", f.Name, inches))
	s.Run.Hurt(f, inches*3/2)
}

func (c Feat) nerve(s *Session, f *scenario.Figure) error {
	enemy, err := s.figureOnTable(c.Enemy)
	if err != nil {
		return err
	}
	target := s.profileOfFigure(enemy).Horrific
	if target == 0 {
		return refuse("%s is not horrific: no roll is needed.", enemy.Name)
	}
	return s.hazard("nerve", f, target)
}
