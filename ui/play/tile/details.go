package tile

import (
	"fmt"
	"image/color"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/livery"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// details draws all under the stat line, and returns its height. A combat takes
// its room from the notes, and so do an enemy's conditions where they can, so that the tile keeps its height.
func (t *Tile) details(p *paint.Pen, at paint.Box) float32 {
	f, l := &t.face, t.face.look()
	lines := t.noteLines(at)
	last := paint.Box{X: at.X, Y: at.Y + float32(lines-1)*l.line, W: at.W, H: l.line}
	pills := t.pills()
	if len(f.opponents) > 0 {
		last.W -= t.drawAtRight(p, last, t.combat(t.combatRoom(at, lines, pills)))
	}
	var kept float32
	if f.hero { // no other tile takes his place, so his may grow sooner than lose its notes
		kept = t.lastLineTaken(at, lines)
	}
	for ; lines > 1 && len(pills) > 0 && t.widthOf(pills[0]) <= last.W-kept; pills = pills[1:] {
		last.W -= t.drawAtRight(p, last, pills[0])
	}
	t.notes(p, &noteFlow{at: at, line: l.line, lines: lines, lastWidth: last.W})

	flow := paint.FlowOfBoxes(paint.Box{X: at.X, Y: last.Y + l.line + 3, W: at.W}, l.line-2)
	for _, pill := range pills {
		t.draw(p, flow.Next(t.widthOf(pill)).Inset(0, -1), pill)
	}
	for i := range f.powers {
		t.power(p, flow, i)
	}
	if flow.Taken() == 0 {
		return float32(lines) * l.line
	}
	return float32(lines)*l.line + flow.Taken() + 4
}

// combatRoom is about half of the last line, or more where neither notes nor conditions want the rest.
func (t *Tile) combatRoom(at paint.Box, lines int, pills []pill) float32 {
	var spare float32
	if t.linesNeeded(at, lines) < lines {
		spare = at.W
	}
	for _, c := range pills {
		spare -= t.widthOf(c) + pillGap
	}
	return max(spare, at.W*0.55)
}

// noteLines is the same for all enemies but those with a rule to spell out, so that one can take another's place.
func (t *Tile) noteLines(at paint.Box) int {
	least, most := 2, 2
	if t.face.hero {
		least = 1
	}
	switch words, spelt := t.face.PassiveWords(); {
	case t.face.Keyed && words == "" && t.face.mark == "" && t.face.band == "": // the keys take the room
		return 0
	case t.face.Keyed && spelt:
		least, most = 1, 4
	case t.face.Keyed:
		least, most = 1, 3
	case spelt:
		most = 3
	case words == "" && t.face.crowded && t.weaponsShare(at.W):
		most = least
	}
	return max(least, t.linesNeeded(at, most))
}

func (t *Tile) linesNeeded(at paint.Box, most int) int {
	return int(paint.Measure(func(m *paint.Pen) float32 {
		return float32(t.notes(m, &noteFlow{at: at, lines: most, lastWidth: at.W}))
	}))
}

// lastLineTaken is the width that the notes would have of the last of their lines.
func (t *Tile) lastLineTaken(at paint.Box, lines int) float32 {
	return paint.Measure(func(m *paint.Pen) float32 {
		flow := &noteFlow{at: at, lines: lines, lastWidth: at.W}
		t.notes(m, flow)
		return flow.x
	})
}

// noteFlow hands out room along a few lines, the last of which may be short.
type noteFlow struct {
	at                 paint.Box
	line, lastWidth, x float32
	lines, row         int
}

func (n *noteFlow) rest() paint.Box {
	width := n.at.W
	if n.row == n.lines-1 {
		width = n.lastWidth
	}
	return paint.Box{X: n.at.X + n.x, Y: n.at.Y + float32(n.row)*n.line, W: width - n.x, H: n.line}
}

// wrap starts the next line, and reports whether there is one.
func (n *noteFlow) wrap() bool {
	if n.row+1 >= n.lines {
		return false
	}
	n.row, n.x = n.row+1, 0
	return true
}

// next is the room for something, which is less than its width only if no line can hold it.
func (n *noteFlow) next(width float32) paint.Box {
	if n.x > 0 && width > n.rest().W && (n.row+2 < n.lines || n.lastWidth > n.rest().W) {
		n.wrap()
	}
	at := n.rest()
	at.W = min(at.W, width)
	n.x += at.W + paint.Gap
	return at
}

// notes draws the mark, the band, the weapons and what is always in force, as far as they fit. It returns the lines used.
func (t *Tile) notes(p *paint.Pen, flow *noteFlow) int {
	if t.face.mark != "" {
		t.mark(p, flow)
	}
	if band, style := t.face.band, t.face.look().pill; band != "" {
		p.Text(flow.next(style.Width(band)+1), band, style, theme.Colors().Muted)
	}
	t.weapons(p, flow)
	t.passives(p, flow)
	return flow.row + 1
}

// weapons cuts a name on the last line, or leaves it out, sooner than lose the weapon after it, unless the first is in use.
func (t *Tile) weapons(p *paint.Pen, flow *noteFlow) {
	f, l, c := &t.face, t.face.look(), theme.Colors()
	ink := c.Text
	if f.out() {
		ink = c.Muted
	}
	weapons, tail, least := f.NotableWeapons(), l.tailWidth, l.leastWidth
	for i, w := range weapons {
		at := flow.next(l.note.Width(w.Name) + tail(w) + 1)
		if i+1 < len(weapons) && flow.row+1 == flow.lines && len(f.opponents) == 0 {
			if short := least(weapons[i+1]) + 1 - flow.rest().W; short > 0 && at.W-short >= least(w) {
				at.W, flow.x = at.W-short, flow.x-short
			} else if short > 0 && short <= at.W+paint.Gap {
				flow.x -= at.W + paint.Gap
				continue
			}
		}
		if at.W >= least(w) {
			taken := p.Text(at, paint.Abridge(w.Name, l.note, at.W-tail(w)), l.note, ink) + 3
			p.Text(paint.Box{X: at.X + taken, Y: at.Y + 1, W: tail(w), H: at.H}, w.Tail(), l.pill, c.Accent)
			p.Spot(f.name+" "+w.Name, at, func() { t.explainAll(at) })
		}
	}
}

func (l look) tailWidth(w sheet.Weapon) float32 {
	return l.pill.Width(w.Tail()) + min(float32(len(w.Tail())), 3)
}

func (l look) leastWidth(w sheet.Weapon) float32 {
	return paint.LeastWidth(w.Name, l.note) + l.tailWidth(w)
}

// weaponsShare reports whether one line can hold enough of each weapon's name.
func (t *Tile) weaponsShare(width float32) bool {
	for _, w := range t.face.NotableWeapons() {
		width -= t.face.look().leastWidth(w) + paint.Gap + 1
	}
	return width+paint.Gap >= 0
}

func (t *Tile) mark(p *paint.Pen, flow *noteFlow) {
	f, l := &t.face, t.face.look()
	var swatch float32
	if f.colour != "" {
		swatch = paint.Round(l.line*0.7) + paint.Tight
	}
	at := flow.next(min(swatch+l.pill.Width(f.mark)+1, flow.at.W))
	if f.colour != "" {
		p.Frame(at.LeftSquare(swatch-paint.Tight), livery.Paint(string(f.colour)), theme.Colors().Muted, swatch)
	}
	p.Text(paint.Box{X: at.X + swatch, Y: at.Y + 1, W: at.W - swatch, H: at.H}, f.mark, l.pill, theme.Colors().Text)
}

func (t *Tile) passives(p *paint.Pen, flow *noteFlow) {
	style := t.face.look().note
	for words, _ := t.face.PassiveWords(); words != ""; {
		at, line := flow.rest(), words
		if flow.row+1 < flow.lines {
			line = paint.Wrap(words, style, flow.at.W, flow.x)[0]
		}
		if shown := paint.Abridge(strings.TrimSuffix(line, "\u00a0·"), style, at.W); shown != "" {
			at.W = p.Text(at, shown, style, theme.Colors().Cool)
			flow.x += at.W + pillGap
			p.Spot(t.face.name+" traits", at, func() { t.explainAll(at) })
		}
		if words = strings.TrimLeft(strings.TrimPrefix(words, line), " ·"); words != "" && !flow.wrap() {
			return
		}
	}
}

// explainAll gives every weapon and passive in full, those that the tile had no room for included.
func (t *Tile) explainAll(at paint.Box) {
	all := paint.Spaced(2)
	add := func(name, text string) {
		all.Add(widgets.NewText(name, theme.Strong, theme.Accent))
		all.Add(widgets.Body(text))
	}
	for _, w := range t.face.Weapons {
		add(w.Name, w.InWords())
	}
	for _, e := range t.face.Passives {
		add(e.Name, e.Text)
	}
	widgets.Popover(t, at, 340, all)
}

// pill is a state that the figure is in.
type pill struct {
	words, title, text string
	icon               theme.Icon
	tone               theme.Tone
	most               float32 // its width, if that is limited
}

func (t *Tile) pills() (pills []pill) {
	if t.face.token {
		pills = append(pills, pill{words: "Treasure", tone: theme.Accent})
	}
	for _, e := range t.face.conditions {
		condition := pill{words: e.Name, title: e.Name, text: e.Text, tone: theme.Cool}
		if e.Ailment {
			condition.icon, condition.tone = theme.IconWarning, theme.Bad
		}
		pills = append(pills, condition)
	}
	return pills
}

// combat names the figure's opponents as fully as a width allows.
func (t *Tile) combat(width float32) pill {
	names := t.face.opponents
	c := pill{title: "In combat", text: strings.Join(names, "\n"), icon: theme.IconSwords, tone: theme.Accent}
	wordings := []string{strings.Join(names, ", "), strings.Join(slice.Map(names, text.ShortName), ", ")}
	if len(names) > 1 {
		wordings = append(wordings, fmt.Sprintf("%d foes", len(names)))
	}
	for _, words := range wordings {
		if c.words = words; t.widthOf(c) <= width {
			break
		}
	}
	c.most = width
	return c
}

func (t *Tile) widthOf(c pill) float32 {
	l := t.face.look()
	width := l.pill.Width(c.words) + 11
	if c.icon != "" {
		width += paint.Round(l.line*0.66) + 2
	}
	if c.most > 0 {
		return min(width, c.most)
	}
	return width
}

const pillGap = 3

// drawAtRight returns the room that the pill takes from a line.
func (t *Tile) drawAtRight(p *paint.Pen, line paint.Box, c pill) float32 {
	width := t.widthOf(c)
	t.draw(p, paint.Box{X: line.X + line.W - width, Y: line.Y + 1, W: width, H: line.H}, c)
	return width + pillGap
}

func (t *Tile) draw(p *paint.Pen, at paint.Box, c pill) {
	p.Fill(at.Inset(0, 0.5), theme.Fade(c.tone.Color(), 0.16), at.H/2)
	words := at.Inset(5, 0)
	if c.icon != "" {
		side := paint.Round(at.H * 0.66)
		p.Icon(words.LeftSquare(side), c.icon, c.tone.Color())
		words = words.After(side + 2)
	}
	p.Text(words, c.words, t.face.look().pill, c.tone.Color())
	if c.text != "" {
		p.Spot(c.title, at, func() { widgets.Explain(t, at, c.title, c.text) })
	}
}

// power draws an ability, spell or item with a pip for each use, or their count if they are many.
func (t *Tile) power(p *paint.Pen, flow *paint.BoxFlow, index int) {
	const mostPips = 2
	use, c := t.face.powers[index], theme.Colors()
	uses := func(p *paint.Pen, at paint.Box) float32 {
		if use.Uses > mostPips {
			return p.Text(at, fmt.Sprintf("%d/%d", use.Uses-use.Spent, use.Uses), theme.Caption, c.Accent)
		}
		return p.Pips(at, use.Uses, use.Spent)
	}
	left := paint.Measure(func(m *paint.Pen) float32 { return uses(m, flow.Room) })
	at := flow.Next(theme.Small.Width(use.Name) + left + 12)
	fill, ink := c.Raised, c.Text
	if use.Uses > 0 && use.Spent >= use.Uses || t.face.out() {
		fill, ink = color.NRGBA{}, c.Muted
	}
	p.Frame(at.Inset(0, -1), fill, c.Line, paint.Radius)
	uses(p, at.Inset(paint.Tight, 0))
	p.Text(paint.Box{X: at.X + left + 7, Y: at.Y, W: at.W - left - 10, H: at.H}, use.Name, theme.Small, ink)
	p.Spot(use.Name, at, func() { t.offer(use, t.piece().Menu().Powers[index], at) })
}

// offer says what a power does, before it is spent.
func (t *Tile) offer(use sheet.Entry, action sheet.Action, at paint.Box) {
	var dismiss func()
	dismiss = widgets.Popover(t, at, 320, paint.Column(widgets.NewText(use.Name, theme.Strong, theme.Accent), widgets.Body(use.Text),
		widgets.TileFor(play.ChoiceOf(action), func() {
			dismiss()
			_ = t.board.host.Do(action.Command)
		})))
}
