package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

type buttonKind int

const (
	plainButton buttonKind = iota
	primaryButton
	quietButton
	dangerButton
)

// Button does one thing. Blocked, it stays in reach and says why when pressed.
type Button struct {
	Control
	OnTapped func()

	text, blocked string
	icon          theme.Icon
	kind          buttonKind
	style         theme.Style
	iconOnly      bool
	leading       bool
}

// NewButton makes an ordinary button. Its other looks are chained on:
// NewButton("Begin", begin).Primary().Big().
func NewButton(text string, tapped func()) *Button {
	b := &Button{text: text, OnTapped: tapped, style: theme.Strong}
	b.Init(b, b.paint)
	return b
}

// IconButton shows only an icon. Tests find it by its name.
func IconButton(name string, icon theme.Icon, tapped func()) *Button {
	b := NewButton(name, tapped).WithIcon(icon).Quiet()
	b.iconOnly = true
	return b
}

// Primary makes it the thing to do next.
func (b *Button) Primary() *Button { b.kind = primaryButton; return b }

// Quiet takes away its outline.
func (b *Button) Quiet() *Button { b.kind = quietButton; return b }

// Danger marks it as destructive.
func (b *Button) Danger() *Button { b.kind = dangerButton; return b }

// Big makes it legible from a metre.
func (b *Button) Big() *Button { b.style = theme.Number; return b }

// Small makes it fit a crowded row.
func (b *Button) Small() *Button { b.style = theme.Small; return b }

// Leading keeps its label at the left, however wide it is.
func (b *Button) Leading() *Button { b.leading = true; return b }

// WithIcon puts an icon before the text.
func (b *Button) WithIcon(icon theme.Icon) *Button { b.icon = icon; return b }

// SetText changes the label.
func (b *Button) SetText(text string) { paint.Update(b, &b.text, text) }

// SetBlocked gives the reason why it cannot be used, or none.
func (b *Button) SetBlocked(reason string) { paint.Update(b, &b.blocked, reason) }

// Set changes the label, the reason why it cannot be used, and what it does.
func (b *Button) Set(text, blocked string, tapped func()) {
	b.SetText(text)
	b.SetBlocked(blocked)
	b.OnTapped = tapped
}

// Press does what a click would.
func (b *Button) Press() { b.press(b.blocked, b.OnTapped) }

func (b *Button) paint(p *paint.Pen, box paint.Box) fyne.Size {
	ink := b.background(p, box)
	p.Spot(b.text, box, b.Press)

	line := b.style.LineHeight()
	height, side, pad := paint.Round(line*1.55), paint.Round(line*0.82), paint.Round(line*0.55)
	if b.iconOnly {
		p.Icon(box.Square(side), b.icon, ink)
		return fyne.NewSize(height, height)
	}
	lead := float32(0)
	if b.icon != "" {
		lead = side + 6
	}
	content := lead + b.style.Width(b.text)
	inner := box.Inset(max(pad, (box.W-content)/2), 0)
	if b.leading {
		inner = box.Inset(pad, 0)
	}
	if b.icon != "" {
		p.Icon(inner.LeftSquare(side), b.icon, ink)
	}
	p.Text(inner.After(lead), b.text, b.style, ink)
	return fyne.NewSize(content+2*pad, height)
}

// background draws the button's face and returns the colour to write on it.
func (b *Button) background(p *paint.Pen, box paint.Box) color.NRGBA {
	c := theme.Colors()
	switch {
	case b.blocked != "":
		if b.kind != quietButton {
			p.Frame(box, color.NRGBA{}, c.Line, paint.Radius)
		}
		return theme.Mix(c.Muted, c.Page, 0.3)
	case b.kind == primaryButton:
		p.Fill(box, c.Accent, paint.Radius)
		return c.OnAccent
	case b.kind == dangerButton:
		p.Frame(box, c.Raised, c.Bad, paint.Radius)
		return c.Bad
	case b.kind == plainButton:
		p.Frame(box, c.Raised, c.Edge, paint.Radius)
	}
	return c.Text
}
