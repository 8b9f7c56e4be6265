package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// rail is the column of pages down the left of the window.
type rail struct {
	widgets.Control
	stops    []stop
	current  screen.Page
	visit    func(screen.Page)
	invite   func()
	settings func()
}

func newRail(visit func(screen.Page), invite, settings func()) *rail {
	r := &rail{visit: visit, invite: invite, settings: settings}
	r.Init(r, r.paint)
	return r
}

func (r *rail) set(stops []stop, current screen.Page) {
	if current != r.current || !slices.Equal(stops, r.stops) {
		r.stops, r.current = stops, current
		r.Refresh()
	}
}

func (r *rail) paint(p *paint.Pen, box paint.Box) fyne.Size {
	p.Fill(box, theme.Colors().Rail, 0)
	logo := paint.Box{W: box.W, H: barHeight()}
	p.Picture(logo.Square(36), theme.Logo)
	height := min(theme.Scaled(64), (box.H-logo.H-paint.Gap)/float32(len(r.stops)+2))
	for i, s := range r.stops {
		r.paintStop(p, paint.Box{Y: logo.H + float32(i)*height, W: box.W, H: height}, s, func() { r.visit(s.page) })
	}
	phones := stop{label: "Invite phones", icon: theme.IconPhone}
	r.paintStop(p, paint.Box{Y: box.H - 2*height - paint.Tight, W: box.W, H: height}, phones, r.invite)
	settings := stop{label: "Settings", icon: theme.IconSettings}
	r.paintStop(p, paint.Box{Y: box.H - height - paint.Tight, W: box.W, H: height}, settings, r.settings)
	return fyne.Size{}
}

func (r *rail) paintStop(p *paint.Pen, box paint.Box, s stop, visit func()) {
	c := theme.Colors()
	box = box.Inset(6, 2)
	icon, label := c.Muted, c.Muted
	if s.page == r.current {
		icon, label = c.Accent, c.Text
		p.Fill(box, theme.Fade(c.Accent, 0.13), paint.Radius)
		p.Fill(paint.Box{Y: box.Y + paint.Gap, W: 3, H: box.H - 2*paint.Gap}, c.Accent, 0)
	}
	const side = 24
	line := theme.Small.LineHeight()
	picture := paint.Box{X: box.X, Y: box.Y + (box.H-side-line)/2, W: box.W, H: side}.Square(side)
	p.Icon(picture, s.icon, icon)
	p.Centred(paint.Box{X: box.X, Y: picture.Y + side + 2, W: box.W, H: line}, s.label, theme.Small, label)
	if s.live {
		p.Fill(paint.Box{X: picture.X + side + 2, Y: picture.Y - 2, W: 8, H: 8}, c.Accent, 8)
	}
	p.Spot(s.label, box, visit)
}

// railLayout sets the rail hard against the rest of the window.
type railLayout struct{}

func railWidth() float32 { return theme.Scaled(96) }

func (railLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(800, 560) }

func (railLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(fyne.NewSize(railWidth(), size.Height))
	objects[1].Move(fyne.NewPos(railWidth(), 0))
	objects[1].Resize(size.SubtractWidthHeight(railWidth(), 0))
}
