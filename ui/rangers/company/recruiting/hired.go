package recruiting

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// hiredList lists companions, each with the button that moves it to the other list.
type hiredList struct {
	widgets.Control
	host         parts.Host
	title, empty string
	members      []companyview.Hired
}

// newHiredList makes an empty list. With nothing to say when empty, it takes no room.
func newHiredList(host parts.Host, title, empty string) *hiredList {
	l := &hiredList{host: host, title: title, empty: empty}
	l.Init(l, l.paint)
	return l
}

func (l *hiredList) set(members []companyview.Hired) {
	l.members = members
	l.Refresh()
}

func (l *hiredList) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if len(l.members) == 0 && l.empty == "" {
		return fyne.Size{}
	}
	box.Y = p.Section(box, l.title) + paint.Tight
	if len(l.members) == 0 {
		box.Y += p.Paragraph(box, l.empty, theme.Small, theme.Colors().Muted)
	}
	box.H = theme.Strong.LineHeight() + theme.Small.LineHeight()
	for _, m := range l.members {
		l.paintMember(p, box, m)
		box.Y += box.H + paint.Tight
	}
	return fyne.NewSize(theme.Scaled(260), box.Y)
}

func (l *hiredList) paintMember(p *paint.Pen, row paint.Box, m companyview.Hired) {
	c, move := theme.Colors(), l.host.Action(m.Move)
	width := max(theme.Scaled(72), theme.Small.Width(move.Title)+2*paint.Gap)
	key := paint.Box{X: row.X + row.W - width, Y: row.Y, W: width, H: row.H}.Inset(0, 6)
	p.Centred(key, move.Title, theme.Small, parts.Face(p, key, false, move.Blocked != ""))
	p.Spot(move.Title+" "+m.Name, key, widgets.UnlessBlocked(l, key, move.Blocked, func() {
		move.Do()
		widgets.IgnoreDoubleClick()
	}))
	row.W, row.H = row.W-width-paint.Gap, theme.Strong.LineHeight()
	p.Text(row, m.Name, theme.Strong, c.Text)
	row.Y, row.H = row.Y+row.H, theme.Small.LineHeight()
	p.Text(row, m.Detail, theme.Small, c.Muted)
}
