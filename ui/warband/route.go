package warband

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// routeMap draws a campaign's scenarios as stops along a road that forks and joins.
type routeMap struct {
	widgets.Control
	route [][]view.Stop
	open  func(scenario string)
}

func newRouteMap(open func(scenario string)) *routeMap {
	m := &routeMap{open: open}
	m.Init(m, m.paint)
	return m
}

func (m *routeMap) set(route [][]view.Stop) { paint.UpdateDeep(m, &m.route, route) }

// waypoint is a stop with its place on the map. Its label goes on the side away from the road.
type waypoint struct {
	view.Stop
	at    fyne.Position
	above bool
}

func stopRadius() float32 { return theme.Scaled(15) }

func (m *routeMap) waypoints(box paint.Box) (columns [][]waypoint, height float32) {
	label, fork := 2*theme.Small.LineHeight()+paint.Gap, float32(0)
	top := paint.Wide + stopRadius()
	for _, column := range m.route {
		if len(column) > 1 {
			fork, top = theme.Scaled(28), label+stopRadius()
		}
	}
	for i, column := range m.route {
		var points []waypoint
		for j, stop := range column {
			// Of two stops, one stands above the road and one below.
			offset := float32(2*j+1-len(column)) * fork
			at := fyne.NewPos(box.W*(float32(i)+0.5)/float32(len(m.route)), top+fork+offset)
			points = append(points, waypoint{stop, at, offset < 0})
		}
		columns = append(columns, points)
	}
	return columns, top + 2*fork + stopRadius() + label
}

func (m *routeMap) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if len(m.route) == 0 {
		return fyne.Size{}
	}
	p.Card(box, theme.Plain)
	columns, height := m.waypoints(box)
	var before []waypoint
	for _, column := range columns {
		for j, to := range column {
			for _, from := range slices.Concat(before, column[:j]) {
				paintRoad(p, from, to)
			}
		}
		before = column
	}
	for _, column := range columns {
		for _, point := range column {
			m.paintStop(p, point, box.W/float32(len(columns)))
		}
	}
	return fyne.NewSize(theme.Scaled(400), height)
}

// paintRoad is solid where it has been travelled, and dotted elsewhere.
func paintRoad(p *paint.Pen, a, b waypoint) {
	c := theme.Colors()
	if a.Order > 0 && b.Order > 0 && (a.Order == b.Order+1 || b.Order == a.Order+1) {
		p.Line(a.at, b.at, c.Accent, 3)
		return
	}
	way := b.at.Subtract(a.at)
	dots := max(int(max(way.X, way.Y, -way.Y)/10), 1)
	for i := range dots {
		part := float32(i) / float32(dots)
		p.Fill(paint.Box{X: a.at.X + way.X*part - 1.5, Y: a.at.Y + way.Y*part - 1.5, W: 3, H: 3}, c.Edge, 3)
	}
}

func (m *routeMap) paintStop(p *paint.Pen, stop waypoint, width float32) {
	c, radius := theme.Colors(), stopRadius()
	disc := paint.Box{X: stop.at.X - radius, Y: stop.at.Y - radius, W: 2 * radius, H: 2 * radius}
	style, ink, status := theme.Small, c.Muted, ""
	switch {
	case stop.Open:
		style, ink, status = theme.Caption, c.Accent, "Next"
		p.Fill(disc.Inset(-5, -5), theme.Fade(c.Accent, 0.22), radius+5)
		p.Frame(disc, c.Panel, c.Accent, radius)
		p.Icon(disc.Square(radius*1.2), theme.IconSwords, c.Accent)
	case stop.Played > 0:
		ink = c.Text
		p.Fill(disc, c.Accent, radius)
		p.Icon(disc.Square(radius*1.2), theme.IconCheck, c.OnAccent)
	default:
		p.Frame(disc.Inset(4, 4), c.Panel, c.Edge, radius-4)
	}
	if stop.Played > 1 || stop.Played > 0 && stop.Open {
		status = text.Count(stop.Played, "battle")
	}
	line := theme.Small.LineHeight()
	title := paint.Box{X: stop.at.X - width*0.6, Y: disc.Y + disc.H + 5, W: width * 1.2, H: line}
	under := title
	if under.Y += line; stop.above {
		title.Y = disc.Y - line - 5
		under.Y = title.Y - line
	}
	p.Centred(title, stop.Title, style, ink)
	p.Centred(under, status, theme.Small, c.Muted)
	p.Spot(stop.Title, disc.Inset(-6, -6), func() { m.open(stop.ID) })
}
