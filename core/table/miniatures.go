package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// maxMark is the longest label on an enemy, in characters.
const maxMark = 40

// TakesLabel is the tag of a player's figure that can be marked as an enemy can.
const TakesLabel = ":takes-label"

func takesLabel(r *scenario.Runner, f *scenario.Figure) bool {
	return !f.Hero || r.Query().Is(f, TakesLabel)
}

// Mark gives an enemy a label and a colour to match its miniature. One that is left out is taken off.
type Mark struct {
	Figure string       `json:"figure"`
	Label  string       `json:"label,omitempty"`
	Colour sheet.Colour `json:"colour,omitempty"`
}

// Verb implements Command.
func (Mark) Verb() string { return "label" }

// Apply implements Command.
func (c Mark) Apply(r *scenario.Runner) (string, error) {
	f, err := r.Game.FigureInPlay(c.Figure)
	label, colour := text.Tidy(c.Label), sheet.Colour(text.ID(string(c.Colour)))
	if err := cmp.Or(err, text.Fits("a label", label, maxMark)); err != nil {
		return "", err
	}
	switch {
	case !takesLabel(r, f):
		return "", fmt.Errorf("only an enemy takes a label, and %s has a name already", f.Name)
	case colour != "" && !slices.Contains(sheet.Colours, colour):
		return "", fmt.Errorf("there is no colour called %q: choose one of %s", text.Clip(string(c.Colour)), strings.Trim(fmt.Sprint(sheet.Colours), "[]"))
	case label == f.Label && colour == f.Colour:
		return "", errors.New("that would change nothing")
	}
	f.Label, f.Colour = label, colour
	return "Label " + f.Name, nil
}

// ChangeHealthOfEach is ChangeHealth for several figures in one step.
type ChangeHealthOfEach struct {
	Figures []string `json:"figures"`
	By      int      `json:"by"`
}

// ErrNoFigures refuses a ChangeHealthOfEach for nobody.
var ErrNoFigures = errors.New("choose the figures first")

// WoundEach gives the amounts for whichever figures are chosen by the time that one is picked.
func WoundEach(chosen *[]string) (wound, heal sheet.Amount) {
	each := func(label string, sign, most int) sheet.Amount {
		return sheet.Amount{Label: label, Most: most, Command: func(n int, _ bool) sheet.Command {
			return ChangeHealthOfEach{Figures: *chosen, By: sign * n}
		}}
	}
	return each("Damage to each", -1, 24), each("Heal each", 1, 8)
}

// Verb implements Command.
func (ChangeHealthOfEach) Verb() string { return "health-each" }

// Apply implements Command.
func (c ChangeHealthOfEach) Apply(r *scenario.Runner) (label string, err error) {
	if len(c.Figures) == 0 {
		return "", ErrNoFigures
	}
	// All are found before any falls, so that a name cannot pass to another figure meanwhile.
	var ids []string
	for _, key := range c.Figures {
		f, err := r.Game.FigureInPlay(key)
		if err != nil {
			return "", err
		}
		if slices.Contains(ids, f.ID) {
			return "", fmt.Errorf("%s is named twice", f.Name)
		}
		ids = append(ids, f.ID)
	}
	for _, id := range ids {
		if label, err = (ChangeHealth{Figure: id, By: c.By}).Apply(r); err != nil {
			return "", err
		}
	}
	if len(ids) > 1 {
		label = fmt.Sprintf("%d figures %+d Health", len(ids), c.By)
	}
	return label, nil
}
