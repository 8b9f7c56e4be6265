package turn

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Parting is what the winner of a fight does.
type Parting string

// The partings. Whoever moves leaves every combat that he is in.
const (
	Push Parting = "push"
	Step Parting = "step"
	Stay Parting = "stay"
)

// PushBack takes up the choice that a hero has won in a fight: the latest, unless one of its figures is named.
type PushBack struct {
	Figure string  `json:"figure,omitempty"`
	How    Parting `json:"how,omitempty"` // Push unless given
}

func (PushBack) Verb() string { return "push-back" }

// Check implements sheet.Checked.
func (c PushBack) Check(t *Turn) error {
	i, err := c.win(t)
	if err != nil {
		return err
	}
	if enemy := t.run.Game.FigureByID(t.run.Game.Activity.Won[i].Enemy); cmp.Or(c.How, Push) == Push && !t.movable(enemy) {
		return text.Refuse("%s cannot be moved, but the winner can step back.", enemy.Name)
	}
	return nil
}

// win is the place of the choice among those that are open.
func (c PushBack) win(t *Turn) (int, error) {
	game := t.run.Game
	if err := game.Playing(); err != nil {
		return 0, err
	}
	if !slices.Contains([]Parting{"", Push, Step, Stay}, c.How) {
		return 0, text.Refuse("The winner can push, step or stay.")
	}
	f, err := game.Figure(c.Figure)
	if c.Figure != "" && err != nil {
		return 0, err
	}
	for i, won := range slices.Backward(game.Activity.Won) {
		if c.Figure == "" || won.Holds(f.ID) {
			return i, nil
		}
	}
	return 0, text.Refuse("Only a hero who has just won a fight has that choice.")
}

func (c PushBack) Apply(t *Turn) (string, error) {
	if err := c.Check(t); err != nil {
		return "", err
	}
	i, _ := c.win(t)
	game := t.run.Game
	hero, enemy := game.FigureByID(game.Activity.Won[i].Hero), game.FigureByID(game.Activity.Won[i].Enemy)
	game.Activity.Won = slices.Delete(game.Activity.Won, i, i+1)
	label := hero.Name + " pushes " + enemy.Name + " back"
	switch c.How {
	case Stay:
		return hero.Name + " stays in combat with " + enemy.Name, nil
	case Step:
		game.Disengage(hero.ID)
		label = hero.Name + " steps back from " + enemy.Name
	default:
		game.Disengage(enemy.ID)
	}
	t.run.Journal.Tell(sheet.LinePlain, label+".")
	return label, nil
}

// won offers the latest choice that is open.
func (t *Turn) won() *sheet.Outcome {
	game := t.run.Game
	if len(game.Activity.Won) == 0 {
		return nil
	}
	latest := game.Activity.Won[len(game.Activity.Won)-1]
	hero, enemy := game.FigureByID(latest.Hero), game.FigureByID(latest.Enemy)
	offer := func(label string, how Parting) sheet.Action {
		return sheet.Offer(t, label, PushBack{Figure: enemy.ID, How: how})
	}
	outcome := &sheet.Outcome{Text: hero.Name + " has beaten " + enemy.Name + "."}
	if t.movable(enemy) {
		outcome.Actions = append(outcome.Actions, offer("Push back", Push))
	}
	outcome.Actions = append(outcome.Actions, offer("Step back", Step), offer("Stay", Stay))
	return outcome
}

// movable rules out what is rooted to the spot.
func (t *Turn) movable(f *scenario.Figure) bool {
	return t.roster.Figures.Profile(f).Stats[catalog.Move] > 0
}
