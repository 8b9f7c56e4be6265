package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Stepper is a number between a minus and a plus.
type Stepper struct {
	Control
	OnChanged func(value int)
	// Name sets its buttons apart in tests: "Fight +" and "Fight -".
	Name string

	value, low, high int
}

// NewStepper makes a stepper. It shows each new value before reporting it.
func NewStepper(changed func(value int)) *Stepper {
	s := &Stepper{OnChanged: changed}
	s.Rigid, s.cursor = true, 1 // the keyboard starts on the plus
	s.Init(s, s.paint)
	return s
}

// Set changes the value and its limits.
func (s *Stepper) Set(value, low, high int) {
	paint.Update(s, &s.value, value)
	paint.Update(s, &s.low, low)
	paint.Update(s, &s.high, high)
}

// Value is the number on show.
func (s *Stepper) Value() int { return s.value }

// TypedRune answers the plus and minus keys.
func (s *Stepper) TypedRune(r rune) {
	switch r {
	case '+', '=':
		s.step(1)
	case '-':
		s.step(-1)
	default:
		s.Control.TypedRune(r)
	}
}

func (s *Stepper) allows(by int) bool {
	return by > 0 && s.value < s.high || by < 0 && s.value > s.low
}

func (s *Stepper) step(by int) {
	if s.allows(by) {
		s.report(s.value + by)
	}
}

// StepTo goes as near to a value as the limits allow, as clicks would.
func (s *Stepper) StepTo(to int) { s.report(max(s.low, min(to, s.high))) }

func (s *Stepper) report(value int) {
	paint.Update(s, &s.value, value)
	if s.OnChanged != nil {
		s.OnChanged(s.value)
	}
}

func (s *Stepper) paint(p *paint.Pen, box paint.Box) fyne.Size {
	side, text := theme.Scaled(30), strconv.Itoa(s.value)
	middle := max(side+paint.Tight, theme.Number.Width(text)+paint.Gap)
	y := max(0, box.H-side) / 2
	s.key(p, paint.Box{Y: y, W: side, H: side}, "-", theme.IconMinus, -1)
	p.Centred(paint.Box{X: side, Y: y, W: middle, H: side}, text, theme.Number, theme.Colors().Text)
	s.key(p, paint.Box{X: side + middle, Y: y, W: side, H: side}, "+", theme.IconPlus, 1)
	return fyne.NewSize(2*side+middle, side)
}

// PaintStep draws a stepper's key, faint if it can go no further.
func PaintStep(p *paint.Pen, box paint.Box, icon theme.Icon, allowed bool) {
	c := theme.Colors()
	fill, outline, ink := c.Raised, c.Edge, c.Text
	if !allowed {
		fill, outline, ink = theme.Fade(c.Raised, 0), c.Line, c.Edge
	}
	p.Frame(box, fill, outline, paint.Radius)
	p.Icon(box.Square(paint.Round(box.W*0.55)), icon, ink)
}

func (s *Stepper) key(p *paint.Pen, box paint.Box, sign string, icon theme.Icon, by int) {
	PaintStep(p, box, icon, s.allows(by))
	if s.Name != "" {
		sign = s.Name + " " + sign
	}
	p.Spot(sign, box, func() { s.step(by) })
}
