package campaigns

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	"rangerbook/persistence/backup"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// timeline strings a campaign's copies on a thread, the newest at the top, each with a bar for how far it had come.
type timeline struct {
	widgets.Control
	offer
	chosen   backup.Copy
	furthest int
}

func newTimeline() *timeline {
	t := &timeline{}
	t.Init(t, t.paint)
	return t
}

// set shows one of each run of copies between which the campaign was not played.
func (t *timeline) set(o offer) {
	t.offer, t.chosen, t.furthest = offer{best: o.best}, o.best, 1
	for i, c := range o.copies {
		if i == 0 || c == o.best || c.Summary != o.copies[i-1].Summary {
			t.copies, t.furthest = append(t.copies, c), max(t.furthest, c.Position)
		}
	}
	t.Refresh()
}

func (t *timeline) paint(p *paint.Pen, box paint.Box) fyne.Size {
	height := theme.Strong.LineHeight() + theme.Small.LineHeight() + paint.Wide
	row := paint.Box{X: box.X, Y: box.Y, W: box.W, H: height}
	for i, c := range t.copies {
		p.Spot(c.Backup.Taken.Format("2 Jan 15:04")+", "+text.Count(c.Position, "step"), row, func() {
			t.chosen = c
			t.Refresh()
		})
		t.paintBead(p, row, c == t.chosen, i > 0, i < len(t.copies)-1)
		t.paintCopy(p, paint.Box{X: row.X + height, Y: row.Y + paint.Wide/2, W: row.W - height - paint.Padding}, c)
		row.Y += height
	}
	return fyne.NewSize(theme.Scaled(420), row.Y-box.Y)
}

func (*timeline) paintBead(p *paint.Pen, row paint.Box, chosen, above, below bool) {
	colors := theme.Colors()
	if chosen {
		p.Frame(row, theme.Mix(colors.Panel, colors.Accent, 0.16), colors.Accent, paint.Radius)
	}
	cell := paint.Box{X: row.X, Y: row.Y, W: row.H, H: row.H}
	thread := paint.Box{X: cell.X + cell.W/2 - 1, Y: cell.Y, W: 2, H: cell.H / 2}
	if above {
		p.Fill(thread, colors.Edge, 0)
	}
	if thread.Y += thread.H; below {
		p.Fill(thread, colors.Edge, 0)
	}
	if !chosen {
		bead := cell.Square(theme.Scaled(12))
		p.Frame(bead, colors.Raised, colors.Muted, bead.W/2)
		return
	}
	bead := cell.Square(theme.Scaled(22))
	p.Fill(bead, colors.Accent, bead.W/2)
	p.Icon(bead.Inset(4, 4), theme.IconCheck, colors.OnAccent)
}

func (t *timeline) paintCopy(p *paint.Pen, box paint.Box, c backup.Copy) {
	colors := theme.Colors()
	left := paint.Box{X: box.X, Y: box.Y, W: box.W*0.7 - paint.Gap, H: theme.Strong.LineHeight()}
	right := paint.Box{X: box.X + box.W*0.7, Y: box.Y, W: box.W * 0.3, H: left.H}

	date := p.Text(left, c.Backup.Taken.Format("Monday 2 January 2006"), theme.Strong, colors.Text)
	tone := theme.Cool
	if c == t.best {
		tone = theme.Good
		p.Badge(paint.Box{X: left.X + date + paint.Gap, Y: left.Y + 1, W: left.W - date - paint.Gap, H: left.H}, "Best copy", tone)
	}
	p.Aligned(right, text.Count(c.Position, "step"), theme.Body, colors.Text, fyne.TextAlignTrailing)

	left.Y, left.H = left.Y+left.H, theme.Small.LineHeight()
	details := append([]string{c.Backup.Taken.Format("15:04")}, c.Backup.Remarks()...)
	if c.Name != t.copies[0].Name {
		details = append(details, "then called “"+c.Name+"”")
	}
	p.Text(left, strings.Join(details, " · "), theme.Small, colors.Muted)
	p.Bar(paint.Box{X: right.X, Y: left.Y + left.H/2 - 3, W: right.W, H: 6}, c.Position, t.furthest, tone)
}
