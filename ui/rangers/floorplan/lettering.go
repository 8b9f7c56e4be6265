package floorplan

import (
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/floorplan/mapart"
	"rangerbook/ui/theme"
)

const iconFlag theme.Icon = "M7 21V4H19L16 8.5L19 13H7"

var leastSize = fyne.NewSize(240, 300)

func position(p geom.Point) fyne.Position { return fyne.NewPos(float32(p[0]), float32(p[1])) }

func around(at fyne.Position, width, height float32) paint.Box {
	return paint.Box{X: at.X - width/2, Y: at.Y - height/2, W: width, H: height}
}

func (f *floorPlan) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if f.plan == nil {
		return leastSize
	}
	layout := mapart.Fit(f.plan, float64(box.W), float64(max(box.H, leastSize.Height)))
	for i, level := range f.plan.Levels {
		on := func(point geom.Point) fyne.Position { return position(layout.Levels[i].Point(point)) }
		p.Centred(around(on(geom.Point{level.Width / 2, -0.6}), box.W, 0), spacedCapitals(level.Name), theme.Caption, theme.Colors().Muted)
		if level.Compass != nil {
			reach := mapart.CompassReach*layout.Scale + float64(theme.Scaled(8))
			tip := layout.Levels[i].Point(*level.Compass).Along(geom.Bearing(f.plan.North), reach)
			p.Centred(around(position(tip), box.W, 0), "N", theme.Strong, theme.Colors().Text)
		}
		for _, room := range level.Rooms {
			f.paintOutline(p, room, on)
		}
		for _, room := range level.Rooms {
			f.paintLabel(p, room, on(room.Label), layout)
		}
	}
	f.paintCorners(p, box, layout)
	return leastSize
}

func spacedCapitals(text string) string {
	return strings.Join(strings.Split(strings.ToUpper(text), ""), " ")
}

func sealSide(layout mapart.Layout) float32 {
	return min(max(float32(5.6*layout.Scale), theme.Scaled(24)), theme.Scaled(36))
}

func (f *floorPlan) paintOutline(p *paint.Pen, room sheet.Room, on func(geom.Point) fyne.Position) {
	ink, width := theme.Colors().Accent, float32(3)
	switch room.ID {
	case f.selected:
	case f.pointed:
		ink, width = theme.Colors().Text, 1.5
	default:
		return
	}
	for i, corner := range room.Outline {
		p.Line(on(corner), on(room.Outline[(i+1)%len(room.Outline)]), ink, width)
	}
}

// paintLabel draws a room's seal, over a plate that bears its name. On a small
// map the plates would collide, so only the room in hand has one.
func (f *floorPlan) paintLabel(p *paint.Pen, room sheet.Room, at fyne.Position, layout mapart.Layout) {
	side := sealSide(layout)
	if float32(layout.Scale) < theme.Scaled(3) && room.ID != f.selected && room.ID != f.pointed {
		paintSeal(p, room, at, side)
		p.Spot(room.Name, around(at, side, side), func() { f.onRoom(room.ID, true) })
		return
	}
	c, style, name := theme.Colors(), theme.Caption, room.Name
	if side > theme.Scaled(32) {
		style = theme.Strong
	}
	fill, rim, ink := theme.Fade(c.Well, 0.92), c.Edge, c.Text
	switch {
	case room.ID == f.selected:
		fill, rim, ink = c.Accent, c.Accent, c.OnAccent
	case room.State == sheet.RoomOpen, room.State == sheet.RoomEntered:
		rim = c.Accent
	case room.State == sheet.RoomOutOfReach:
		ink = c.Muted
	}
	height := style.LineHeight() + 1
	plate := around(at.AddXY(0, (side+height)/2-2), style.Width(name)+2*paint.Gap, height)
	p.Frame(plate, fill, rim, 3)
	p.Centred(plate, name, style, ink)
	paintSeal(p, room, at, side)
	whole := paint.Box{X: plate.X, Y: at.Y - side/2, W: plate.W, H: side + height - 2}
	p.Spot(room.Name, whole.Inset(-3, -3), func() { f.onRoom(room.ID, true) })
}

// paintSeal draws a room's letter: lit if it is open, flagged once entered, crossed off and
// numbered once explored, and padlocked while out of reach. The legend's have no letter.
func paintSeal(p *paint.Pen, room sheet.Room, at fyne.Position, side float32) {
	c, seal, style := theme.Colors(), around(at, side, side), theme.Strong
	if side > theme.Scaled(32) {
		style = theme.Number
	}
	disc := func(box paint.Box, fill, rim color.NRGBA) { p.Frame(box, fill, rim, box.W) }
	tag := around(at.AddXY(0.78*side, 0), 0.66*side, 0.66*side)
	pin := func(box paint.Box, icon theme.Icon, fill, ink color.NRGBA) {
		if room.Letter == "" {
			box = seal.Inset(-3, -3)
		}
		disc(box, fill, c.Edge)
		p.Icon(box.Inset(0.12*side, 0.12*side), icon, ink)
	}
	switch room.State {
	case sheet.RoomOpen, sheet.RoomEntered:
		disc(seal.Inset(-3, -3), c.Well, c.Accent)
		disc(seal, c.Accent, c.Accent)
		p.Centred(seal, room.Letter, style, c.OnAccent)
	case sheet.RoomExplored:
		disc(seal, c.Well, c.Edge)
		arm := 0.46 * side
		p.Line(at.AddXY(-arm, -arm), at.AddXY(arm, arm), c.Bad, side/9)
		p.Line(at.AddXY(arm, -arm), at.AddXY(-arm, arm), c.Bad, side/9)
		if room.Letter != "" {
			p.Fill(seal.Square(0.76*side), c.Well, side)
			p.Centred(seal, room.Letter, style, c.Text)
			disc(tag, c.Text, c.Well)
			p.Centred(tag.Inset(-side, 0), strconv.Itoa(room.Order), theme.Caption, c.Well)
		}
	default:
		disc(seal, c.Well, c.Edge)
		p.Centred(seal, room.Letter, style, c.Muted)
		pin(tag, theme.IconLock, c.Well, c.Text)
	}
	if left := around(at.AddXY(-0.85*side, 0), 0.8*side, 0.8*side); room.Searched {
		pin(left, theme.IconSearch, c.Accent, c.OnAccent)
	} else if room.State == sheet.RoomEntered {
		pin(left, iconFlag, c.Text, c.Well)
	}
}

// paintCorners sets the title and the legend beside the top level, if it leaves room.
func (f *floorPlan) paintCorners(p *paint.Pen, box paint.Box, layout mapart.Layout) {
	const edge = paint.Margin
	top := len(f.plan.Levels) - 1
	if top < 1 {
		return
	}
	corner, below := position(layout.Levels[top].Point(geom.Point{})), position(layout.Levels[top-1].Point(geom.Point{}))
	room := corner.X - edge - paint.Gap
	if room < theme.Scaled(125) || below.Y < theme.Scaled(100) {
		return
	}
	style := theme.Heading
	if room > theme.Scaled(220) {
		style = theme.Title
	}
	width := min(room, 0.68*style.Width(f.plan.Title))
	p.Paragraph(paint.Box{X: edge, Y: edge - paint.Tight, W: width}, f.plan.Title, style, theme.Colors().Text)
	side, line := theme.Scaled(14), theme.Scaled(24)
	for i, entry := range f.plan.Legend() {
		at := fyne.NewPos(box.W-edge-theme.Scaled(104), edge+line*(float32(i)+0.4))
		paintSeal(p, entry, at, side)
		p.Text(paint.Box{X: at.X + 1.3*side, Y: at.Y, W: room}, entry.Name, theme.Small, theme.Colors().Muted)
	}
}
