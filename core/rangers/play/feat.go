package play

import (
	"cmp"

	"rangerbook/core/rangers/catalog"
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

func (Feat) Verb() string { return "feat" }

// Check implements sheet.Checked.
func (c Feat) Check(ac *Actions) error {
	f, err := ac.figures.OnTable(c.Figure)
	if err = cmp.Or(err, text.UpTo("A distance in inches", c.Inches, maxInches)); err != nil {
		return err
	}
	switch c.Kind {
	case FeatSwim, FeatFall:
	case FeatJump:
		if reach := ac.figures.Value(f, catalog.Move).Effective()/2 + 1; float64(c.Inches) > reach {
			return text.Refuse("%s can jump %g\" at most.", f.Name, reach)
		}
	case FeatNerve:
		enemy, err := ac.figures.OnTable(c.Enemy)
		if err == nil && ac.figures.Profile(enemy).Horrific == 0 {
			return text.Refuse("%s is not horrific: no roll is needed.", enemy.Name)
		}
		return err
	default:
		return text.Refuse("A feat is swim, jump, fall or nerve.")
	}
	return nil
}

func (c Feat) Apply(ac *Actions) (string, error) {
	if err := c.Check(ac); err != nil {
		return "", err
	}
	f, _ := ac.run.Game.Figure(c.Figure)
	if c.Kind != FeatFall {
		ac.run.Activations().Act(f, "")
	}
	switch c.Kind {
	case FeatSwim:
		return f.Name + " swims", hazard(ac.run, ac.catalog.Rules.Scripts.Swim, f, 0)
	case FeatJump:
		return f.Name + " jumps", c.jump(ac, f)
	case FeatFall:
		ac.fall(f, c.Inches)
		return f.Name + " falls", nil
	}
	enemy, _ := ac.run.Game.Figure(c.Enemy)
	return f.Name + " faces a horror", ac.attacks.FaceHorror(f, enemy)
}

// hazard runs one of the rules' own scripts against a target number.
func hazard(run *scenario.Runner, script string, f *scenario.Figure, target int) error {
	run.Counters.Set(targetCounter, scenario.Counter{Value: target})
	return run.PerformScript(script, scenario.Context{Figure: f.ID})
}

func (c Feat) jump(ac *Actions, f *scenario.Figure) error {
	target := 1 + c.Inches
	if c.Rough {
		target += roughJump
	}
	return hazard(ac.run, ac.catalog.Rules.Scripts.Jump, f, target)
}

func (ac *Actions) fall(f *scenario.Figure, inches int) {
	if inches <= harmlessFall {
		ac.run.Journal.Tellf(sheet.LinePlain, "%s falls %d\" and is unhurt.", f.Name, inches)
		return
	}
	ac.run.Journal.Tellf(sheet.LinePlain, "%s falls %d\".", f.Name, inches)
	ac.run.Figures().Hurt(f, inches*3/2, catalog.HarmFall)
}
