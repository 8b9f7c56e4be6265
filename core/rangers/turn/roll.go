package turn

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// taskRollCombats rolls the next creature's fight. Its frame names the only creature to roll for, if there is one.
const taskRollCombats = "roll-combats"

// RollCombats has the app roll the fight of each creature that is in combat and
// yet to act, or of one, with every roll that follows from it.
type RollCombats struct {
	Figure string `json:"figure,omitempty"`
}

func (RollCombats) Verb() string { return "roll-combats" }

// Check implements sheet.Checked.
func (c RollCombats) Check(t *Turn) error {
	if err := t.run.Ready(); err != nil {
		return err
	}
	if !t.run.Activations().EnemiesAct() {
		return text.Refuse("The creatures' fights are rolled in the creature phase.")
	}
	if c.Figure == "" {
		if _, ok := t.nextToFight(""); !ok {
			return text.Refuse("No creature that is yet to act has a fight to roll.")
		}
		return nil
	}
	f, err := t.roster.Figures.OnTable(c.Figure)
	if err != nil {
		return err
	}
	if _, ok := t.nextToFight(f.ID); !ok {
		return text.Refuse("%s is not a creature with a fight to roll.", f.Name)
	}
	return nil
}

func (c RollCombats) Apply(t *Turn) (string, error) {
	if err := c.Check(t); err != nil {
		return "", err
	}
	frame, label := scenario.Frame{Kind: taskRollCombats, AppRolls: true}, "Roll the creatures' fights"
	if c.Figure != "" {
		f, _ := t.run.Game.Figure(c.Figure)
		frame.Figure, label = f.ID, "Roll the fight of "+f.Name
	}
	t.run.Game.Activity.Won = nil
	t.run.Push(frame)
	return label, nil
}

// nextToFight is the first creature yet to act that has somebody to fight. Given an id, it is that one or none.
func (t *Turn) nextToFight(only string) (creature, bool) {
	for _, f := range t.run.Activations().Due() {
		if only != "" && f.ID != only || len(t.run.Game.Combats.Opponents(f.ID)) == 0 {
			continue
		}
		if c := t.creature(f); len(c.targets) > 0 {
			return c, true
		}
	}
	return creature{}, false
}

// hangsOnWin reports whether pushing back after an earlier fight could change a creature's own.
func (t *Turn) hangsOnWin(c creature) bool {
	game := t.run.Game
	return slices.ContainsFunc(game.Combats.Opponents(c.ID), func(hero string) bool {
		return slices.ContainsFunc(game.Activity.Won, func(won scenario.Combat) bool {
			return won.Hero == hero || slices.Contains(game.Combats.Opponents(hero), won.Enemy)
		})
	})
}

func (t *Turn) askTarget(st scenario.ScriptStep) *sheet.Prompt {
	c, _ := t.nextToFight(st.Figure)
	if len(c.targets) < 2 || t.hangsOnWin(c) {
		return nil
	}
	return &sheet.Prompt{
		Kind: sheet.Choose, Title: "Whom does " + c.Name + " fight?", Options: t.run.Query().FigureOptions(c.targets, nil),
		Text: fmt.Sprintf("It goes for the least Health, and these are level on %d.", c.targets[0].TotalHealth()),
	}
}

func (t *Turn) rollNext(st scenario.ScriptStep, a scenario.Answer) error {
	c, ok := t.nextToFight(st.Figure)
	if !ok {
		return nil
	}
	if t.hangsOnWin(c) {
		t.run.Journal.Tellf(sheet.LinePlain, "%s waits, for a push back would change its fight.", c.Name)
		return nil
	}
	target := c.targets[0].ID
	if a.Choice != "" {
		target = a.Choice
	}
	// The frame stays beneath the fight, to have its dice rolled and then to look for the next.
	t.run.Push(st.Frame)
	won := t.run.Game.Activity.Won
	label, err := t.attacks.Open(play.Attack{Attacker: c.ID, Target: target, Counted: true})
	t.run.Game.Activity.Won = won
	t.run.Journal.Headline(label)
	return err
}
