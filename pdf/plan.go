package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

const badgeRadius = 2.6

var explored = ink.Texture{Ground: ink.Stroked(ink.Mid, 0.1), Lines: ink.Hatched.Lines, Gap: 1.4, Slant: true}

var planTextures = map[sheet.Role]ink.Texture{
	sheet.RoleGround: ink.Plain(ink.Filled(ink.White)),
	sheet.RolePath:   ink.Plain(ink.Filled(ink.Pale)),
	sheet.RoleFloor:  ink.Plain(ink.Filled(ink.Pale)),
	sheet.RoleBoards: ink.Plain(ink.Filled(ink.Pale)),
	sheet.RoleHole:   ink.Plain(ink.Filled(ink.Dark)),
	sheet.RoleWall:   ink.Plain(ink.Filled(ink.Black)),
	sheet.RoleRubble: ink.Plain(ink.Stroked(ink.Dark, 0.1).Over(ink.Light)),
	sheet.RoleStairs: ink.Plain(ink.Stroked(ink.Black, 0.15).Over(ink.White)),
	sheet.RoleWater:  ink.Ripples,
	sheet.RoleTree:   ink.Plain(ink.Stroked(ink.Dark, 0.12).Over(ink.Light)),
	sheet.RoleProp:   ink.Plain(ink.Stroked(ink.Black, 0.12).Over(ink.White)),
	sheet.RoleDoor:   ink.Plain(ink.Stroked(ink.Black, 0.15).Over(ink.White)),
	sheet.RoleDetail: ink.Plain(ink.Filled(ink.Light)),
}

// mapSoFar takes the rest of the page, or the next page if that is too little.
func mapSoFar(b *page.Book, c page.Column, plan *sheet.Plan) {
	const least, most = 70, 150
	if plan == nil {
		return
	}
	heading := c.Heading("The map so far", "")
	room := b.Room() - heading.Height()
	if room < least {
		room = most
	}
	b.Pour(page.Join(heading, planPicture(c, *plan, min(room, most)-1)))
}

// planPicture stacks the levels at one scale, the first at the bottom, beside a list of the rooms.
func planPicture(c page.Column, plan sheet.Plan, room float64) page.Flow {
	const keyWidth = 50.0
	var width, height float64
	for _, level := range plan.Levels {
		width, height = max(width, level.Width), height+level.Height
	}
	if width <= 0 || height <= 0 {
		return nil
	}
	captions := float64(len(plan.Levels)) * ink.Aside.Leading() * c.Scale
	scale := min((c.Width-keyWidth-page.Gutter)/width, max(room-captions, room/2)/height)
	var levels page.Flow
	for _, level := range slices.Backward(plan.Levels) {
		picture := page.Drawing(level.Height*scale, func(p *ink.Pen, x, y float64) {
			drawLevel(p, plan, level, geom.Projection{Origin: geom.Point{x + (width-level.Width)*scale/2, y}, Scale: scale})
		})
		levels = page.Join(levels, picture, c.Wide(width*scale).Centred(ink.Aside.Of(level.Name)))
	}
	indent := width*scale + page.Gutter
	return page.Beside(levels, roomKey(c.Narrowed(indent), plan).Indented(indent))
}

func drawLevel(p *ink.Pen, plan sheet.Plan, level sheet.Level, view geom.Projection) {
	for _, f := range level.Shapes() {
		drawFeature(p, f, view)
	}
	for _, room := range level.Rooms {
		if room.State == sheet.RoomExplored {
			p.Area(view.Polygon(room.Outline), explored)
		}
	}
	for _, way := range level.Ways {
		if plan.Walked(way) {
			p.Line(ink.Stroked(ink.White, 1.3), view.Polygon(way.Points)...)
			p.Line(ink.Stroked(ink.Black, 0.6).Dashed(1, 1.2), view.Polygon(way.Points)...)
		}
	}
	for _, room := range level.Rooms {
		drawBadge(p, room, view.Point(room.Label))
	}
	if level.Compass != nil {
		northArrow(p, view.Point(*level.Compass), plan.North)
	}
}

func drawFeature(p *ink.Pen, f sheet.Feature, view geom.Projection) {
	points, closed := f.Path()
	look, known := planTextures[f.Role]
	if !known {
		look = ink.Plain(ink.Pencil)
	}
	if f.Stroke > 0 {
		tone := look.Ground.Stroke
		if tone == ink.None {
			tone = look.Ground.Fill
		}
		p.Path(view.Polygon(points), closed, ink.Stroked(tone, f.Stroke*view.Scale))
	} else {
		p.Area(view.Polygon(points), look)
	}
	for _, tread := range f.Treads() {
		p.Line(ink.Stroked(ink.Black, 0.12), view.Polygon(tread[:])...)
	}
}

// drawBadge is a room's letter: white on black once explored, and faint while out of reach.
func drawBadge(p *ink.Pen, room sheet.Room, at geom.Point) {
	rim, letter := ink.Stroked(ink.Mid, 0.2).Over(ink.White), ink.Dark
	switch room.State {
	case sheet.RoomExplored:
		rim, letter = ink.Stroked(ink.White, 0.3).Over(ink.Black), ink.White
	case sheet.RoomOpen, sheet.RoomEntered:
		rim, letter = ink.Stroked(ink.Black, 0.6).Over(ink.White), ink.Black
	}
	p.Disc(at, badgeRadius, rim)
	p.Label(geom.Around(at, 2*badgeRadius, 2*badgeRadius), ink.Strong.In(letter).Of(room.Letter))
}

func northArrow(p *ink.Pen, at geom.Point, degrees float64) {
	turned := func(across, up float64) geom.Point {
		return at.Along(geom.Bearing(degrees), up).Along(geom.Bearing(degrees+90), across)
	}
	p.Shape(geom.Polygon{turned(0, 3), turned(-1.6, -3), turned(0, -1.6)}, ink.Thin.Over(ink.White))
	p.Shape(geom.Polygon{turned(0, 3), turned(1.6, -3), turned(0, -1.6)}, ink.Thin.Over(ink.Black))
	p.Label(geom.Around(turned(0, 4.8), 4, 3), ink.Label.Of("N"))
}

func roomKey(c page.Column, plan sheet.Plan) page.Flow {
	const indent = 2*badgeRadius + 2
	words := c.Narrowed(indent)
	return page.Spaced(0.8, slice.Map(plan.Rooms(), func(room sheet.Room) page.Flow {
		badge := page.Drawing(2*badgeRadius+0.4, func(p *ink.Pen, x, y float64) {
			drawBadge(p, room, geom.Point{x + badgeRadius, y + badgeRadius + 0.4})
		})
		entry := page.Join(words.Text(ink.Strong.Sized(8.5).Of(room.Name)), words.Text(ink.Fine.Of(roomStatus(room))))
		return page.Beside(badge, entry.Indented(indent))
	})...)
}

func roomStatus(room sheet.Room) string {
	switch {
	case room.Searched:
		return fmt.Sprintf("Searched: number %d on the route", room.Order)
	case room.State == sheet.RoomExplored:
		return fmt.Sprintf("%s: number %d on the route", room.State.Words(), room.Order)
	case room.State == sheet.RoomOutOfReach && room.Reason != "":
		return text.UpperFirst(room.Reason)
	}
	return room.State.Words()
}
