package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Dice takes the player's own dice. A click on the last one sends them at once.
// Typed ones wait for Enter, since a 1 may be the start of 13.
type Dice struct {
	paint.Composite
	// OnChanged is called when a die is entered or taken back.
	OnChanged func()
	// Notes, if it has one for each die, stand beside them in place of their labels.
	Notes []string
	// Tones tint the pads of a pair.
	Tones [2]theme.Tone

	send    func(faces []int)
	throw   throw
	faces   *widgets.Control
	pads    *widgets.List[*Pad]
	problem *widgets.Text
}

// padSides is the largest die that gets a pad.
const padSides = 100

// NewDice makes an empty tray, which takes no room. Its owner passes it the keys.
func NewDice(send func(faces []int)) *Dice {
	d := &Dice{send: send, problem: widgets.NewText("", theme.Small, theme.Bad)}
	d.faces = widgets.NewControl(d.paintFaces)
	d.pads = widgets.NewList(paint.Columns(60), func() *Pad { return NewPad(nil) })
	d.Init(d, paint.Spaced(paint.Tight, d.faces, d.pads, d.problem))
	d.Hide()
	return d
}

// Set asks for dice. What has been entered stays while only their labels change.
func (d *Dice) Set(dice []sheet.Die) {
	if !slices.EqualFunc(dice, d.throw.dice, func(a, b sheet.Die) bool { return a.Sides == b.Sides }) {
		d.throw = newThrow(dice)
	}
	d.throw.dice = dice
	d.show()
}

// Clear takes back every die.
func (d *Dice) Clear() {
	d.throw = newThrow(d.throw.dice)
	d.show()
}

// Started reports whether any die has been entered.
func (d *Dice) Started() bool { return d.throw.started() }

// Lacking says why the dice that have been started cannot be used yet, if a die is still to come.
func (d *Dice) Lacking() error {
	if slices.Contains(d.throw.typed, "") {
		return errors.New("a die is missing: click its number, or type it")
	}
	return nil
}

// TypeRune takes a digit, or a comma between dice. It reports whether it took the rune.
func (d *Dice) TypeRune(r rune) bool {
	switch {
	case len(d.throw.dice) == 0:
		return false
	case r >= '0' && r <= '9':
		widgets.Unfocus(d) // so that Enter sends the dice
		d.throw.digit(r)
	case r == ',' && d.Started():
		d.throw.moveOn()
	default:
		return false
	}
	d.changed()
	return true
}

// TypeKey takes Enter, Space, Backspace and Escape once a die has been entered. It reports whether it took the key.
func (d *Dice) TypeKey(e *fyne.KeyEvent) bool {
	switch {
	case !d.Started():
		return false
	case widgets.IsEnter(e):
		d.Submit()
		return true
	case e.Name == fyne.KeySpace:
		d.throw.moveOn()
	case e.Name == fyne.KeyBackspace, e.Name == fyne.KeyDelete:
		d.throw.erase()
	case e.Name == fyne.KeyEscape:
		d.throw = newThrow(d.throw.dice)
	default:
		return false
	}
	d.changed()
	return true
}

// Submit sends the dice, or moves on to the first that is missing.
func (d *Dice) Submit() {
	faces := d.throw.faces()
	if d.throw.moveOn(); faces != nil {
		d.throw = newThrow(d.throw.dice)
	}
	if d.changed(); faces != nil {
		d.send(faces)
	}
}

func (d *Dice) changed() {
	if d.show(); d.OnChanged != nil {
		d.OnChanged()
	}
	widgets.RelayoutAround(d)
}

// paired dice have a pad each. More than two share one, which fills them in turn.
func (d *Dice) paired() bool { return len(d.throw.dice) == 2 }

func (d *Dice) show() {
	t := &d.throw
	paint.SetVisible(d, len(t.dice) > 0)
	d.problem.SetText(t.problem())
	var padded []int
	switch {
	case d.paired() && max(t.dice[0].Sides, t.dice[1].Sides) <= padSides:
		padded = []int{0, 1}
	case len(t.dice) > 0 && t.dice[t.at].Sides <= padSides:
		padded = []int{t.at}
	}
	widgets.Fill(d.pads, padded, func(pad *Pad, i int) {
		pad.Name, pad.across, pad.tone = "", widePad, theme.Plain
		if len(padded) > 1 {
			pad.Name, pad.across, pad.tone = d.nameOf(i)+" rolls", narrowPad, d.Tones[i]
		}
		pad.low, pad.high, pad.chosen = 1, t.dice[i].Sides, t.face(i)
		pad.picked = func(face int) {
			t.set(i, face)
			d.Submit()
		}
		pad.Refresh()
	})
	d.faces.Refresh()
}

func (d *Dice) nameOf(i int) string { return cmp.Or(d.throw.dice[i].Label, fmt.Sprint("Die ", i+1)) }

func (d *Dice) paintFaces(p *paint.Pen, box paint.Box) fyne.Size {
	t, side := &d.throw, theme.Scaled(34)
	flow := paint.FlowOfBoxes(box, side)
	for i, die := range t.dice {
		var at paint.Box
		switch {
		case len(t.dice) == 1:
			at, die.Label = flow.Next(box.W), cmp.Or(die.Label, "Click your own roll, or type it")
		case d.paired():
			flow.Next(1)
			at = Half(paint.Box{W: box.W, H: side}, i)
		case die.Label != "":
			at = flow.Next((box.W-paint.Tight)/2 - 0.1)
		default:
			at = flow.Next(theme.Scaled(faceWidth))
		}
		d.paintFace(p, at, i, die)
	}
	return fyne.NewSize(0, flow.Taken())
}

const faceWidth = 42

// Half is the part of a box that stands over the first or the second of two pads.
func Half(box paint.Box, i int) paint.Box {
	box.W = (box.W - paint.GridGap) / 2
	box.X += paint.Round(float32(i) * (box.W + paint.GridGap))
	return box
}

func (d *Dice) paintFace(p *paint.Pen, at paint.Box, i int, die sheet.Die) {
	c, t := theme.Colors(), &d.throw
	face := paint.Box{X: at.X, Y: at.Y, W: theme.Scaled(faceWidth), H: at.H}
	p.Frame(face, c.Well, c.Edge, paint.Radius)
	if i == t.at {
		p.Outline(face, c.Accent, 2, paint.Radius)
	}
	switch {
	case t.typed[i] == "":
		p.Centred(face, fmt.Sprintf("d%d", die.Sides), theme.Small, c.Muted)
	case t.face(i) == 0:
		p.Centred(face, t.typed[i], theme.Number, c.Bad)
	default:
		p.Centred(face, t.typed[i], theme.Number, c.Text)
	}
	if len(d.Notes) == len(t.dice) {
		die.Label = d.Notes[i]
	}
	words := paint.Box{X: at.X + face.W + paint.Gap, W: at.W - face.W - paint.Gap}
	lines := paint.Wrap(die.Label, theme.Small, words.W, 0)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")} // cut short as it is drawn
	}
	words.Y = at.Y + (at.H-float32(len(lines))*theme.Small.LineHeight())/2
	p.Lines(words, lines, theme.Small, c.Muted, fyne.TextAlignLeading)
	if len(t.dice) > 2 { // the way back to a die that has no pad of its own
		p.Spot(d.nameOf(i), at, func() {
			t.at, t.open = i, false
			d.changed()
		})
	}
}
