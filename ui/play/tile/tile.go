package tile

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Tile is one figure: its name, Health and stat line, over its weapons, rules and powers.
type Tile struct {
	widgets.Control
	board *Board
	face  face
}

// look is the type and spacing of a tile.
type look struct {
	name, number, stat, letter, note, pill theme.Style
	margin, head, line, gap                float32
}

func (f *face) look() look {
	if f.roomy {
		return look{theme.Heading, theme.Number, theme.Number, theme.Body, theme.Body, theme.Small, 10, theme.Scaled(30), theme.Scaled(24), 3}
	}
	return look{theme.Strong, theme.Number, theme.Strong, theme.Small, theme.Small, theme.Caption, 6, theme.Scaled(23), theme.Scaled(18), 0}
}

func newTile(b *Board) *Tile {
	t := &Tile{board: b}
	t.Init(t, t.paint)
	return t
}

// ID is that of the tile's figure.
func (t *Tile) ID() string { return t.face.id }

// Portrait says whom a photo that is dropped on the tile is for.
func (t *Tile) Portrait() sheet.Portrait { return t.face.Portrait }

func (t *Tile) set(f face) {
	if f.out() && f.id == t.face.id {
		f.Wounds, f.Exits = t.face.Wounds, t.face.Exits // they keep their room, so that no other tile moves
	}
	paint.UpdateDeep(t, &t.face, f)
}

func (t *Tile) piece() *sheet.Piece { return t.board.table.Piece(t.face.id) }

func (t *Tile) pick() { t.board.OnPick(t.face.id) }

// Tapped picks the figure wherever nothing else is under the pointer. While an
// attacker or a question waits for a figure, the whole of its tile but its Health does.
func (t *Tile) Tapped(e *fyne.PointEvent) {
	spots := t.Spots()
	at := slices.IndexFunc(spots, func(s paint.Spot) bool { return s.Box.Holds(e.Position) })
	if !t.face.out() && (at < 0 || at > 0 && t.board.aimsAt(t.face.id)) {
		t.pick()
		return
	}
	t.Control.Tapped(e)
}

func (t *Tile) paint(p *paint.Pen, box paint.Box) fyne.Size {
	f := &t.face
	if f.hero || !f.out() {
		t.background(p, box)
		return fyne.NewSize(theme.Scaled(220), t.body(p, box))
	}
	// An enemy that has left keeps its room, so that no other tile moves.
	height := paint.Measure(func(m *paint.Pen) float32 { return t.body(m, box) })
	if c, l := theme.Colors(), f.look(); f.id != "" {
		p.Outline(box, c.Line, 1, paint.Radius+2)
		p.Lines(box.Inset(l.margin, height/2-l.note.LineHeight()), []string{f.name, f.fate}, l.note, c.Muted, fyne.TextAlignCenter)
		p.Spot(f.name+" Health", box, func() { t.board.OnMenu(t, box, f.id) })
	}
	return fyne.NewSize(theme.Scaled(220), height)
}

func (t *Tile) background(p *paint.Pen, box paint.Box) {
	f, c := &t.face, theme.Colors()
	switch {
	case f.aimed:
		p.Fill(box, theme.Mix(c.Panel, c.Accent, 0.14), paint.Radius+2)
		p.Outline(box, c.Accent, 2.5, paint.Radius+2)
	case f.acting:
		p.Fill(box, c.Raised, paint.Radius+2)
		p.Outline(box, c.Cool, 2.5, paint.Radius+2)
	case f.acted || f.out():
		p.Frame(box, c.Page, c.Line, paint.Radius+2)
	case f.hero:
		p.Card(box, theme.Plain)
	default:
		p.Frame(box, theme.Mix(c.Panel, c.Accent, 0.05), theme.Mix(c.Line, c.Accent, 0.14), paint.Radius+2)
	}
	if f.leader {
		p.Fill(paint.Box{X: 1, Y: 5, W: 3, H: box.H - 10}, c.Accent, 1)
	}
}

// body draws all but the background, and returns the tile's height.
func (t *Tile) body(p *paint.Pen, box paint.Box) float32 {
	f, l := &t.face, t.face.look()
	at := box.Inset(l.margin+1, l.margin-2)
	top, statsHeight := at, l.stat.LineHeight()-2
	// In a dense lane an enemy's name needs all the width, so its portrait goes beside its notes.
	// Over keys, which take the notes' room, it shares the name's line.
	small := f.Keyed && !f.roomy
	low := !f.hero && !f.roomy && !small
	if top.H = l.head; f.Portrait.Shown() && !low {
		side := l.head
		if !small {
			side += statsHeight
		}
		p.Portrait(paint.Box{X: top.X, Y: top.Y, W: side, H: side}, f.Portrait)
		top = top.After(side + paint.Tight)
	}
	if t.header(p, top); small {
		top.X, top.W = at.X, at.W
	}
	top.Y, top.H = top.Y+l.head+l.gap, statsHeight
	at.Y = top.Y + top.H
	beside, below := t.shareKeys(top)
	if width := t.keysWidth(top, beside); len(beside) > 0 {
		at.Y = top.Y - 2 + t.keys(p, paint.Box{X: top.X + top.W - width, Y: top.Y - 2, W: top.W}, beside)
		top.W -= width + paint.Tight
	}
	if f.out() {
		p.Text(top, f.fate, l.stat, theme.Colors().Cool)
	} else {
		t.stats(p, top)
	}
	if side := 2*l.line - 3; f.Portrait.Shown() && low {
		p.Portrait(paint.Box{X: at.X, Y: at.Y + 3, W: side, H: side}, f.Portrait)
		at = at.After(side + paint.Tight)
	}
	if f.place != sheet.Away {
		at.Y += t.details(p, at)
	}
	at.Y += t.keys(p, at, below)
	return paint.Round(at.Y + l.margin - 1)
}

// header draws the Health first, which is so the tile's first spot and the one that Enter presses.
func (t *Tile) header(p *paint.Pen, at paint.Box) {
	f, l, c := &t.face, t.face.look(), theme.Colors()
	at.W -= t.health(p, at) + paint.Tight
	if f.ticks {
		taken := t.tick(p, at) + paint.Tight
		at = at.After(taken)
	}
	ink := c.Muted
	if !f.out() {
		ink = c.Text
		p.Spot(f.name, at, t.pick)
	}
	// The number is what tells two miniatures apart, so a long name gives way to it.
	if f.number != "" {
		taken := p.Text(at, f.number, l.number, c.Accent) + paint.Tight
		at = at.After(taken)
	}
	taken := p.Text(at, f.title, sheetview.Fitting(f.title, at.W, l.name), ink) + 6
	at.X, at.Y, at.W = at.X+taken, at.Y+1, at.W-taken
	// Half of a role says nothing, and the figure's menu has it whole.
	if !strings.HasPrefix(f.title+" ", f.Kind+" ") && (!f.Keyed || theme.Small.Width(f.Kind) <= at.W) {
		p.Text(at, paint.Abridge(f.Kind, theme.Small, at.W), theme.Small, c.Muted)
	}
}

// health draws a button at the right of a line, filled as far as the figure is whole, and returns its width.
func (t *Tile) health(p *paint.Pen, line paint.Box) float32 {
	f, c := &t.face, theme.Colors()
	if f.Keyed && f.maxHealth == 0 { // its game counts no wounds, so this only opens the menu
		side := theme.Scaled(16)
		at := paint.Box{X: line.X + line.W - side, Y: line.Y, W: side, H: line.H}
		p.Icon(at.Square(side), theme.IconDown, c.Muted)
		p.Spot(f.name+" Health", at.Inset(-3, 0), func() { t.board.OnMenu(t, at, f.id) })
		return side
	}
	now, most := strconv.Itoa(f.Health), ""
	switch {
	case f.maxHealth == 0:
		now = "–"
	case f.roomy || f.hero && f.Health != f.maxHealth:
		most = "/" + strconv.Itoa(f.maxHealth)
	}
	words := theme.Number.Width(now) + theme.Small.Width(most)
	width := max(theme.Scaled(30), words+paint.Gap)
	at, tone := paint.Box{X: line.X + line.W - width, Y: line.Y, W: width, H: line.H}, paint.HealthTone(f.Health, f.maxHealth)
	if f.maxHealth == 0 {
		tone = theme.Muted
	}
	p.Frame(at, c.Well, c.Edge, paint.Radius)
	if f.Health > 0 && f.Health < f.maxHealth {
		p.Fill(paint.Box{X: at.X + 1, Y: at.Y + 1, W: (at.W - 2) * float32(f.Health) / float32(f.maxHealth), H: at.H - 2}, theme.Fade(tone.Color(), 0.18), paint.Radius-1)
	}
	text := paint.Box{X: at.X + (width-words)/2, Y: at.Y, W: width, H: at.H}
	text.X += p.Text(text, now, theme.Number, tone.Color())
	text.Y += 2
	p.Text(text, most, theme.Small, c.Muted)
	p.Spot(f.name+" Health", at, func() { t.board.OnMenu(t, at, f.id) })
	return width
}

// tick draws the box that says whether the figure has acted, and returns its width.
func (t *Tile) tick(p *paint.Pen, line paint.Box) float32 {
	f, c := &t.face, theme.Colors()
	at := line.LeftSquare(paint.Round(line.H * 0.64))
	switch {
	case f.acted:
		p.Icon(at, theme.IconCheck, c.Good)
	case f.acting:
		p.Icon(at, theme.IconNext, c.Cool)
	default:
		p.Frame(at, color.NRGBA{}, c.Edge, 3)
	}
	p.Spot("Tick "+f.name, at.Inset(-3, -4), func() { _ = t.board.host.Do(t.piece().Tick.Command) })
	return at.W
}

// stats draws the stat line, where a number that has any arithmetic is a click from it.
func (t *Tile) stats(p *paint.Pen, at paint.Box) {
	l := t.face.look()
	stats := t.face.KnownStats()
	var letters, numbers string
	for _, v := range stats {
		letters, numbers = letters+sheet.Initial(v.Name), numbers+v.Rolled()
	}
	room := at.W - l.letter.Width(letters)
	style := sheetview.Fitting(numbers, room-2*float32(len(stats)), l.stat)
	gap := min((room-style.Width(numbers))/float32(max(len(stats)-1, 1)), l.line/2)
	for _, v := range stats {
		spot := at
		spot.W = p.Text(at, sheet.Initial(v.Name), l.letter, theme.Colors().Muted)
		spot.W += p.Text(paint.Box{X: at.X + spot.W, Y: at.Y, W: at.W - spot.W + 1, H: at.H}, v.Rolled(), style, sheetview.StatTone(v).Color())
		if len(v.Parts) > 1 {
			p.Spot(t.face.name+" "+v.Name, spot.Inset(-1, 0), func() {
				widgets.Explain(t, spot, v.Name+" "+v.Rolled(), strings.Join(v.Terms(), "\n"))
			})
		}
		at = at.After(spot.W + gap)
	}
}
