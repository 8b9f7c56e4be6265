package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// maxChange bounds any number that is corrected by hand.
const maxChange = 9999

// ChangeHealth wounds or heals a figure. Healing one that is down puts it back on the table.
type ChangeHealth struct {
	Figure string `json:"figure"`
	By     int    `json:"by"`
}

// Verb implements Command.
func (ChangeHealth) Verb() string { return "health" }

// Apply implements Command.
func (c ChangeHealth) Apply(r *scenario.Runner) (string, error) {
	f, err := r.Game.FigureInPlay(c.Figure)
	switch {
	case err != nil:
		return "", err
	case c.By == 0 || c.By > maxChange || c.By < -maxChange:
		return "", fmt.Errorf("change Health by 1 to %d, up or down", maxChange)
	case c.By < 0 && f.Health == 0:
		return "", fmt.Errorf("%s has no Health left to lose", f.Name)
	case c.By < 0:
		r.Figures().HurtByHand(f, -c.By)
	default:
		r.Figures().Heal(f, c.By)
		if f.Place == sheet.Down {
			r.Figures().Move(f, sheet.OnTable)
		}
	}
	return fmt.Sprintf("%s %+d Health", f.Name, c.By), nil
}

// MoveFigure exits, downs, kills, removes or brings back a figure.
type MoveFigure struct {
	Figure string      `json:"figure"`
	To     sheet.Place `json:"to"`
}

// Verb implements Command.
func (MoveFigure) Verb() string { return "place" }

// Apply implements Command.
func (c MoveFigure) Apply(r *scenario.Runner) (string, error) {
	f, err := r.Game.FigureInPlay(c.Figure)
	switch {
	case err != nil:
		return "", err
	case !slices.Contains([]sheet.Place{sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Down, sheet.Gone}, c.To):
		return "", errors.New("a figure can be put at table, waiting, exited, down or gone")
	case f.Place == c.To:
		return "", fmt.Errorf("%s is there already", f.Name)
	}
	r.Figures().Move(f, c.To)
	return r.Figures().News(f), nil
}

// SetStatus lays a condition on a figure or the table, or lifts it.
type SetStatus struct {
	Figure string `json:"figure,omitempty"`
	Status string `json:"status"`
	Off    bool   `json:"off,omitempty"`
}

// Verb implements Command.
func (SetStatus) Verb() string { return "condition" }

// Apply implements Command.
func (c SetStatus) Apply(r *scenario.Runner) (string, error) {
	var f *scenario.Figure
	err := r.Game.Playing()
	if c.Figure != "" {
		f, err = r.Game.FigureInPlay(c.Figure)
	}
	def := r.Library.Statuses[c.Status]
	switch {
	case err != nil:
		return "", err
	case def == nil || def.Hidden:
		return "", fmt.Errorf("there is no condition called %q", c.Status)
	case c.Off:
		r.Statuses().Lift(f, def.ID)
		return "End " + def.Name, nil
	}
	return def.Name, r.Statuses().Impose(f, def.ID)
}

// AddEnemies puts enemies on the table by hand.
type AddEnemies struct {
	Profile string `json:"type"`
	Count   int    `json:"count,omitempty"`
}

// Verb implements Command.
func (AddEnemies) Verb() string { return "add-enemy" }

// Apply implements Command.
func (c AddEnemies) Apply(r *scenario.Runner) (string, error) {
	if err := r.Game.Playing(); err != nil {
		return "", err
	}
	if c.Count < 0 {
		return "", fmt.Errorf("add 1 enemy or more, not %d", c.Count)
	}
	added, err := r.Figures().Spawn(strings.ToLower(c.Profile), max(c.Count, 1), "")
	if err != nil {
		return "", err
	}
	return "Add " + added[0].Name, nil
}

// ExtraCard draws a card out of turn.
type ExtraCard struct{}

// Verb implements Command.
func (ExtraCard) Verb() string { return "draw" }

// Check implements sheet.Checked.
func (ExtraCard) Check(r *scenario.Runner) error {
	if err := r.Ready(); err != nil {
		return err
	}
	return r.Deck().CanDraw()
}

// Apply implements Command.
func (c ExtraCard) Apply(r *scenario.Runner) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	r.Activations().Close()
	r.Deck().DrawOutOfTurn()
	return "Call for an extra card", nil
}
