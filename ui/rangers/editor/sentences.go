package editor

import (
	"image/color"
	"slices"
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

// iconRaise is an arrow that points up.
const iconRaise theme.Icon = "M12 19V5M6 11l6-6 6 6"

// Sentences draws a section: its stat line, its sentences with their blanks, and the chips that add more.
type Sentences struct {
	widgets.Control
	// Bare leaves out the strip behind each sentence, for a narrow place.
	Bare    bool
	owner   *Owner
	section *form.Section
}

// NewSentences makes an empty section.
func NewSentences(owner *Owner) *Sentences {
	s := &Sentences{owner: owner, section: &form.Section{}}
	s.Init(s, s.paint)
	return s
}

// Set shows a section, or with nil hides the widget.
func (s *Sentences) Set(section *form.Section) {
	if paint.SetVisible(s, section != nil); section != nil {
		s.section = section
		s.Refresh()
	}
}

// Faulty reports whether any sentence shows a fault.
func (s *Sentences) Faulty() bool {
	return slices.ContainsFunc(s.section.Lines, func(l form.Line) bool { return l.Faults != nil })
}

func (s *Sentences) paint(p *paint.Pen, box paint.Box) fyne.Size {
	rest := paint.Box{W: box.W}
	if s.section.Name != "" {
		rest.Y += p.Section(rest, s.section.Name) + paint.Tight
	}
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

func (s *Sentences) paintStats(p *paint.Pen, box paint.Box) float32 {
	c, caption := theme.Colors(), theme.Caption.LineHeight()
	width := max(theme.Scaled(90), (box.W+paint.Tight)/float32(len(s.section.Stats))-paint.Tight-paint.Slack)
	flow := paint.FlowOfBoxes(box, caption+theme.Scaled(lineHeight)+3*paint.Tight)
	for _, stat := range s.section.Stats {
		cell := flow.Next(width)
		p.Fill(cell, theme.Mix(c.Panel, c.Raised, 0.6), paint.Radius)
		cell = cell.Inset(paint.Tight, paint.Tight)
		p.Centred(paint.Box{X: cell.X, Y: cell.Y, W: cell.W, H: caption}, stat.Number.Name, theme.Caption, c.Muted)
		s.paintNumber(p, paint.Box{X: cell.X, Y: cell.Y + caption + paint.Tight, W: cell.W, H: theme.Scaled(lineHeight)}, stat, "Change "+stat.Number.Name)
	}
	return flow.Taken()
}

// paintLine sets a sentence on a strip with its faults under it, and returns the height taken.
func (s *Sentences) paintLine(p *paint.Pen, box paint.Box, line form.Line) float32 {
	c, indent := theme.Colors(), min(float32(line.Depth)*theme.Scaled(14), box.W/2)
	box = box.After(indent)
	room, onStrip := box, !s.Bare && !line.Heading
	if onStrip {
		room = paint.Box{X: box.X + paint.Gap + 2, Y: box.Y + paint.Tight, W: box.W - paint.Gap - paint.Tight - 2}
	}
	keys := keysOf(line)
	room.W -= float32(len(keys)) * keyWidth()
	box.H = paint.Measure(func(p *paint.Pen) float32 { return s.paintPieces(p, room, line) }) + 2*(room.Y-box.Y)
	if onStrip {
		edge := c.Accent
		if line.Faults != nil {
			edge = c.Bad
		}
		p.Fill(box, theme.Mix(c.Panel, c.Raised, 0.6), paint.Radius)
		p.Fill(paint.Box{X: box.X, Y: box.Y + paint.Tight, W: 3, H: box.H - paint.Gap}, edge, 0)
	}
	s.paintPieces(p, room, line)
	for i, key := range keys {
		at := paint.Box{X: room.X + room.W + float32(i)*keyWidth(), Y: room.Y, W: keyWidth(), H: theme.Scaled(lineHeight)}
		p.Icon(at.Square(theme.Scaled(14)), key.icon, c.Muted)
		p.Spot(key.name+": "+line.String(), at, s.owner.then(key.name+" "+Quoted(line.String()), key.do))
	}
	return box.H + PaintFaults(p, paint.Box{X: room.X, Y: box.Y + box.H, W: room.W}, line.Faults)
}

// lineKey is a small button at the end of a sentence.
type lineKey struct {
	name string
	icon theme.Icon
	do   func()
}

func keysOf(line form.Line) []lineKey {
	keys := []lineKey{{"Move up", iconRaise, line.Raise}, {"Take out", theme.IconClose, line.Remove}}
	return slices.DeleteFunc(keys, func(key lineKey) bool { return key.do == nil })
}

// PaintFaults writes each fault behind a warning sign, and returns the height taken.
func PaintFaults(p *paint.Pen, box paint.Box, faults []string) (height float32) {
	bad, side := theme.Colors().Bad, theme.Scaled(14)
	for _, fault := range faults {
		at := paint.Box{X: box.X, Y: box.Y + height + 2, W: box.W, H: theme.Small.LineHeight()}
		p.Icon(at.LeftSquare(side), theme.IconWarning, bad)
		at = at.After(side + paint.Tight)
		height += p.Paragraph(at, fault, theme.Small, bad) + 2
	}
	return height
}

func (s *Sentences) paintPieces(p *paint.Pen, room paint.Box, line form.Line) float32 {
	flow, change := paint.FlowOfBoxes(room, theme.Scaled(lineHeight)), "Change "+Quoted(line.String())
	for _, piece := range line.Pieces {
		switch {
		case piece.Extends:
			s.paintMore(p, flow.Next(moreWidth(piece)).Inset(0, 2), piece)
		case piece.Number != nil:
			s.paintNumber(p, flow.Next(max(theme.Scaled(30), theme.Strong.Width(piece.Text)+paint.Padding)+2*keyWidth()), piece, change)
		case piece.Pick != nil && piece.Pick.Prose != "":
			at := flow.Next(min(room.W, theme.Body.Width(piece.Text)+2*paint.Gap+2*paint.Slack))
			flow.Drop(s.owner.PaintProse(p, s, at, piece) - at.H)
		case piece.Pick != nil || piece.Do != nil:
			s.paintBlank(p, flow.Next(min(room.W, theme.Strong.Width(piece.Text)+theme.Scaled(32))), piece, change)
		default:
			for word := range strings.FieldsSeq(piece.Text) {
				p.Text(flow.Next(min(room.W, theme.Body.Width(word)+paint.Slack)), word, theme.Body, theme.Colors().Text)
			}
		}
	}
	return flow.Taken()
}

// PaintProse draws a blank for any text on a widget, at least a line high, and returns its height.
func (o *Owner) PaintProse(p *paint.Pen, on fyne.CanvasObject, box paint.Box, piece form.Piece) float32 {
	c, margin := theme.Colors(), (theme.Scaled(lineHeight)-theme.Body.LineHeight())/2
	words, ink := box.Inset(paint.Gap, margin), c.Text
	if piece.Pick.Chosen == "" {
		ink = c.Muted
	}
	box.H = paint.Measure(func(p *paint.Pen) float32 { return p.Paragraph(words, piece.Text, theme.Body, ink) }) + 2*margin
	p.Frame(box, c.Well, c.Line, paint.Radius)
	p.Paragraph(words, piece.Text, theme.Body, ink)
	p.Spot(piece.Text, box, func() { o.askProse(on, box, piece.Pick) })
	return box.H
}

func keyWidth() float32 { return theme.Scaled(22) }

func paintWell(p *paint.Pen, box paint.Box) {
	c := theme.Colors()
	p.Frame(box, theme.Mix(c.Panel, c.Accent, 0.1), theme.Mix(c.Edge, c.Accent, 0.5), paint.Radius)
}

func (s *Sentences) paintNumber(p *paint.Pen, box paint.Box, piece form.Piece, label string) {
	c, n := theme.Colors(), piece.Number
	paintWell(p, box)
	key := func(x float32, sign string, icon theme.Icon, steps float64, allowed bool) {
		at := paint.Box{X: x, Y: box.Y, W: keyWidth(), H: box.H}
		ink := c.Edge
		if allowed {
			ink = c.Text
		}
		p.Icon(at.Square(theme.Scaled(12)), icon, ink)
		p.Spot(n.Name+sign, at, s.owner.then(label, func() { n.Nudge(steps) }))
	}
	key(box.X, " -", theme.IconMinus, -1, n.Value > n.Least)
	middle := box.Inset(keyWidth(), 0)
	p.Centred(middle, piece.Text, theme.Strong, c.Accent)
	p.Spot(n.Name, middle, func() { s.owner.askNumber(s, box, n, label) })
	key(box.X+box.W-keyWidth(), " +", theme.IconPlus, 1, n.Value < n.Most)
}

func (s *Sentences) paintBlank(p *paint.Pen, box paint.Box, piece form.Piece, label string) {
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
	s.spot(p, box, piece, "Choose ", label)
}

func moreWidth(piece form.Piece) float32 { return theme.Small.Width(piece.Text) + theme.Scaled(34) }

func (s *Sentences) paintMore(p *paint.Pen, box paint.Box, piece form.Piece) {
	c := theme.Colors()
	p.Frame(box, color.NRGBA{}, theme.Mix(c.Line, c.Edge, 0.4), paint.Radius)
	inside, side := box.Inset(theme.Scaled(8), 0), theme.Scaled(11)
	p.Icon(inside.LeftSquare(side), theme.IconPlus, c.Accent)
	inside.X += side + paint.Tight
	p.Text(inside, piece.Text, theme.Small, c.Muted)
	s.spot(p, box, piece, "Add ", "Add "+Quoted(piece.Text))
}

// spot has Undo call a choice by the verb and its name, and a plain click by the label.
func (s *Sentences) spot(p *paint.Pen, box paint.Box, piece form.Piece, verb, label string) {
	if piece.Pick != nil {
		p.Spot(piece.Text, box, func() { s.owner.askPick(s, box, piece.Pick, verb) })
	} else {
		p.Spot(piece.Text, box, s.owner.then(label, piece.Do))
	}
}
