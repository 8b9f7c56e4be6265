package warband

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// markerTray draws a side's numbered markers. In its key, each stands beside its model's name.
type markerTray struct {
	widgets.Control
	markers sheet.Markers
	// held is the number of the marker that waits for another to swap with.
	held   int
	picked func(m sheet.Marker, at paint.Box)
}

func newMarkerTray(picked func(sheet.Marker, paint.Box)) *markerTray {
	t := &markerTray{picked: picked}
	t.Init(t, t.paint)
	return t
}

func (t *markerTray) set(markers sheet.Markers) {
	t.markers = markers
	t.Refresh()
}

func (t *markerTray) paint(p *paint.Pen, box paint.Box) fyne.Size {
	side := theme.Scaled(26)
	width, name := side, "Marker "
	if t.markers.Secret {
		across := max(1, int(box.W/theme.Scaled(170)))
		width, name = (box.W+paint.Tight)/float32(across)-paint.Tight-0.1, "Key "
	}
	flow := paint.FlowOfBoxes(box, side)
	for _, m := range t.markers.Markers {
		at := flow.Next(width)
		if t.markers.Secret {
			t.paintName(p, at, m)
		}
		t.paintMarker(p, at.LeftSquare(side), m)
		p.Spot(name+strconv.Itoa(m.Number), at, func() { t.picked(m, at) })
	}
	return fyne.NewSize(theme.Scaled(200), flow.Taken())
}

func (t *markerTray) paintName(p *paint.Pen, at paint.Box, m sheet.Marker) {
	c := theme.Colors()
	style, ink := theme.Small, c.Muted
	if m.Name != "" && m.State.InPlay() {
		style, ink = theme.Caption, c.Text
		p.Fill(at, theme.Fade(c.Accent, 0.14), at.H/2)
	}
	if m.Number == t.held {
		p.Outline(at, c.Accent, 2, at.H/2)
	}
	p.Text(paint.Box{X: at.X + at.H + paint.Tight, Y: at.Y, W: at.W - at.H - paint.Gap, H: at.H}, cmp.Or(m.Name, "dummy"), style, ink)
}

// paintMarker makes a real one square, strikes out a dummy, and leaves a sign in place of one that has gone otherwise.
func (*markerTray) paintMarker(p *paint.Pen, at paint.Box, m sheet.Marker) {
	c, number := theme.Colors(), strconv.Itoa(m.Number)
	switch m.State {
	case sheet.MarkerHidden:
		p.Frame(at, c.Raised, c.Edge, at.W/2)
		p.Centred(at, number, theme.Strong, c.Text)
	case sheet.MarkerReal:
		p.Fill(at, c.Accent, 3)
		p.Centred(at, number, theme.Strong, c.OnAccent)
	case sheet.MarkerDummy:
		p.Centred(at, number, theme.Small, c.Muted)
		p.Line(fyne.NewPos(at.X+4, at.Y+at.H-4), fyne.NewPos(at.X+at.W-4, at.Y+4), c.Muted, 1)
	case sheet.MarkerRevealed:
		p.Frame(at, color.NRGBA{}, c.Line, at.W/2)
		p.Icon(at.Square(at.W*0.6), theme.IconCheck, c.Good)
	case sheet.MarkerLeft:
		p.Frame(at, color.NRGBA{}, c.Line, at.W/2)
		p.Icon(at.Square(at.W*0.6), theme.IconNext, c.Cool)
	}
}

// markerPanel is the markers that everybody sees, under the choice of what a click on one does.
type markerPanel struct {
	paint.Composite
	host
	click *widgets.Segments
	tray  *markerTray
}

func newMarkerPanel(h host) *markerPanel {
	p := &markerPanel{host: h, click: widgets.NewSegments(0, func(int) {}, "Real or dummy?", "Reveal", "Leaves unseen")}
	p.tray = newMarkerTray(p.pick)
	p.Init(p, paint.Spaced(paint.Tight, p.click, p.tray))
	return p
}

// pick reveals a marker that is known to be real, when it is asked again.
func (p *markerPanel) pick(m sheet.Marker, at paint.Box) {
	if len(m.Actions) == 0 {
		widgets.Explain(p.tray, at, "Marker "+strconv.Itoa(m.Number), m.Known())
		return
	}
	widgets.IgnoreDoubleClick() // a second click would give the model away
	_ = p.Do(m.Actions[max(slices.IndexFunc(m.Actions, func(a sheet.Action) bool { return a.Label == p.click.Selected() }), 0)].Command)
}
