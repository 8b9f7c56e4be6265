package editor

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/form"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// The heights of a line of a sentence and of a chip, at normal text size.
const (
	lineHeight = 28
	chipHeight = 25
)

// sentences draws a section: its stat line, its sentences with their blanks, and the chips that add more.
type sentences struct {
	widgets.Control
	editor  *Editor
	section *form.Section
}

func newSentences(e *Editor) *sentences {
	s := &sentences{editor: e, section: &form.Section{}}
	s.Init(s, s.paint)
	return s
}

func (s *sentences) set(section *form.Section) {
	s.section = section
	s.Refresh()
}

func (s *sentences) paint(p *paint.Pen, box paint.Box) fyne.Size {
	rest := paint.Box{W: box.W}
	rest.Y += p.Section(rest, s.section.Name) + paint.Tight
	if len(s.section.Stats) > 0 {
		rest.Y += s.paintStats(p, rest) + paint.Gap
	}
	for _, line := range s.section.Lines {
		rest.Y += s.paintLine(p, rest, line) + paint.Tight
	}
	if len(s.section.Lines) > 0 && s.section.Hint != "" {
		rest.Y += p.Paragraph(rest, s.section.Hint, theme.Small, theme.Colors().Muted) + paint.Tight
	}
	chips := paint.FlowOfBoxes(rest, theme.Scaled(chipHeight))
	for _, more := range s.section.More {
		s.paintMore(p, chips.Next(moreWidth(more)), more)
	}
	return fyne.NewSize(theme.Scaled(300), rest.Y+chips.Taken())
}

func (s *sentences) paintStats(p *paint.Pen, box paint.Box) float32 {
	c, caption := theme.Colors(), theme.Caption.LineHeight()
	width := max(theme.Scaled(90), (box.W+paint.Tight)/float32(len(s.section.Stats))-paint.Tight-paint.Slack)
	flow := paint.FlowOfBoxes(box, caption+theme.Scaled(lineHeight)+3*paint.Tight)
	for _, stat := range s.section.Stats {
		cell := flow.Next(width)
		p.Fill(cell, theme.Mix(c.Panel, c.Raised, 0.6), paint.Radius)
		cell = cell.Inset(paint.Tight, paint.Tight)
		p.Centred(paint.Box{X: cell.X, Y: cell.Y, W: cell.W, H: caption}, stat.Number.Name, theme.Caption, c.Muted)
		s.paintNumber(p, paint.Box{X: cell.X, Y: cell.Y + caption + paint.Tight, W: cell.W, H: theme.Scaled(lineHeight)}, stat)
	}
	return flow.Taken()
}

// paintLine sets a sentence on a strip, and returns the strip's height.
func (s *sentences) paintLine(p *paint.Pen, box paint.Box, line form.Line) float32 {
	c, side := theme.Colors(), theme.Scaled(lineHeight)
	room := paint.Box{X: box.X + paint.Padding, Y: box.Y + paint.Tight, W: box.W - paint.Padding - side - paint.Gap}
	box.H = paint.Measure(func(p *paint.Pen) float32 { return s.paintPieces(p, room, line.Pieces) }) + 2*paint.Tight
	p.Fill(box, theme.Mix(c.Panel, c.Raised, 0.6), paint.Radius)
	p.Fill(paint.Box{X: box.X, Y: box.Y + paint.Tight, W: 3, H: box.H - paint.Gap}, c.Accent, 0)
	s.paintPieces(p, room, line.Pieces)
	if line.Remove != nil {
		key := paint.Box{X: box.X + box.W - side - paint.Tight, Y: room.Y, W: side, H: side}
		p.Icon(key.Square(theme.Scaled(14)), theme.IconClose, c.Muted)
		p.Spot("Take out: "+line.String(), key, s.editor.then(line.Remove))
	}
	return box.H
}

func (s *sentences) paintPieces(p *paint.Pen, room paint.Box, pieces []form.Piece) float32 {
	flow := paint.FlowOfBoxes(room, theme.Scaled(lineHeight))
	for _, piece := range pieces {
		switch {
		case piece.Extends:
			s.paintMore(p, flow.Next(moreWidth(piece)).Inset(0, 2), piece)
		case piece.Number != nil:
			s.paintNumber(p, flow.Next(max(theme.Scaled(30), theme.Strong.Width(piece.Text)+paint.Padding)+2*keyWidth()), piece)
		case piece.Pick != nil || piece.Do != nil:
			s.paintBlank(p, flow.Next(min(room.W, theme.Strong.Width(piece.Text)+theme.Scaled(32))), piece)
		default:
			for word := range strings.FieldsSeq(piece.Text) {
				p.Text(flow.Next(theme.Body.Width(word)+paint.Slack), word, theme.Body, theme.Colors().Text)
			}
		}
	}
	return flow.Taken()
}

func keyWidth() float32 { return theme.Scaled(22) }

func paintWell(p *paint.Pen, box paint.Box) {
	c := theme.Colors()
	p.Frame(box, theme.Mix(c.Panel, c.Accent, 0.1), theme.Mix(c.Edge, c.Accent, 0.5), paint.Radius)
}

func (s *sentences) paintNumber(p *paint.Pen, box paint.Box, piece form.Piece) {
	c, n := theme.Colors(), piece.Number
	paintWell(p, box)
	key := func(x float32, sign string, icon theme.Icon, steps float64, allowed bool) {
		at := paint.Box{X: x, Y: box.Y, W: keyWidth(), H: box.H}
		p.Icon(at.Square(theme.Scaled(12)), icon, map[bool]color.NRGBA{true: c.Text, false: c.Edge}[allowed])
		p.Spot(n.Name+sign, at, s.editor.then(func() { n.Nudge(steps) }))
	}
	key(box.X, " -", theme.IconMinus, -1, n.Value > n.Least)
	middle := box.Inset(keyWidth(), 0)
	p.Centred(middle, piece.Text, theme.Strong, c.Accent)
	p.Spot(n.Name, middle, func() { s.editor.askNumber(s, box, n) })
	key(box.X+box.W-keyWidth(), " +", theme.IconPlus, 1, n.Value < n.Most)
}

func (s *sentences) paintBlank(p *paint.Pen, box paint.Box, piece form.Piece) {
	c, icon := theme.Colors(), theme.IconDown
	if piece.Do != nil {
		icon = theme.IconRedo
	} else if len(piece.Pick.Groups) == 0 {
		icon = theme.IconPencil
	}
	paintWell(p, box)
	mark := paint.Box{X: box.X + box.W - keyWidth(), Y: box.Y, W: keyWidth(), H: box.H}
	p.Text(paint.Box{X: box.X + paint.Gap, Y: box.Y, W: box.W - paint.Gap - mark.W, H: box.H}, piece.Text, theme.Strong, c.Accent)
	p.Icon(mark.Square(theme.Scaled(12)), icon, c.Muted)
	s.spot(p, box, piece)
}

func moreWidth(piece form.Piece) float32 { return theme.Small.Width(piece.Text) + theme.Scaled(34) }

func (s *sentences) paintMore(p *paint.Pen, box paint.Box, piece form.Piece) {
	c := theme.Colors()
	p.Frame(box, color.NRGBA{}, theme.Mix(c.Line, c.Edge, 0.4), paint.Radius)
	inside, side := box.Inset(theme.Scaled(8), 0), theme.Scaled(11)
	p.Icon(inside.LeftSquare(side), theme.IconPlus, c.Accent)
	inside.X += side + paint.Tight
	p.Text(inside, piece.Text, theme.Small, c.Muted)
	s.spot(p, box, piece)
}

func (s *sentences) spot(p *paint.Pen, box paint.Box, piece form.Piece) {
	if piece.Pick != nil {
		p.Spot(piece.Text, box, func() { s.editor.askPick(s, box, piece.Pick) })
	} else {
		p.Spot(piece.Text, box, s.editor.then(piece.Do))
	}
}
