package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

const badgeRadius = 2.6

var explored = texture{ground: stroked(mid, 0.1), lines: hatched.lines, gap: 1.4, slant: true}

var planTextures = map[sheet.Role]texture{
	sheet.RoleGround: plain(filled(white)),
	sheet.RolePath:   plain(filled(pale)),
	sheet.RoleFloor:  plain(filled(pale)),
	sheet.RoleBoards: plain(filled(pale)),
	sheet.RoleHole:   plain(filled(dark)),
	sheet.RoleWall:   plain(filled(black)),
	sheet.RoleRubble: plain(stroked(dark, 0.1).over(light)),
	sheet.RoleStairs: plain(stroked(black, 0.15).over(white)),
	sheet.RoleWater:  ripples,
	sheet.RoleTree:   plain(stroked(dark, 0.12).over(light)),
	sheet.RoleProp:   plain(stroked(black, 0.12).over(white)),
	sheet.RoleDoor:   plain(stroked(black, 0.15).over(white)),
	sheet.RoleDetail: plain(filled(light)),
}

// mapSoFar takes the rest of the page, or the next page if that is too little.
func (b *book) mapSoFar(c column, plan *sheet.Plan) {
	const least, most = 85, 150
	if plan == nil {
		return
	}
	heading := c.heading("The map so far", "")
	room := b.room() - heading.height()
	if room < least {
		room = most
	}
	b.pour(join(heading, c.plan(*plan, min(room, most)-1)))
}

// plan stacks the levels at one scale, the first at the bottom, beside a list of the rooms.
func (c column) plan(plan sheet.Plan, room float64) flow {
	const keyWidth = 50.0
	var width, height float64
	for _, level := range plan.Levels {
		width, height = max(width, level.Width), height+level.Height
	}
	if width <= 0 || height <= 0 {
		return nil
	}
	captions := float64(len(plan.Levels)) * asideStyle.leading() * c.scale
	scale := min((c.width-keyWidth-gutter)/width, max(room-captions, room/2)/height)
	var levels flow
	for _, level := range slices.Backward(plan.Levels) {
		picture := drawing(level.Height*scale, func(p *pen, x, y float64) {
			p.level(plan, level, geom.Projection{Origin: geom.Point{x + (width-level.Width)*scale/2, y}, Scale: scale})
		})
		levels = join(levels, picture, c.wide(width*scale).centred(asideStyle.of(level.Name)))
	}
	indent := width*scale + gutter
	return beside(levels, c.narrowed(indent).roomKey(plan).indented(indent))
}

func (p *pen) level(plan sheet.Plan, level sheet.Level, view geom.Projection) {
	for _, f := range level.Shapes() {
		p.feature(f, view)
	}
	for _, room := range level.Rooms {
		if room.State == sheet.RoomExplored {
			p.area(view.Polygon(room.Outline), explored)
		}
	}
	for _, way := range level.Ways {
		if plan.Walked(way) {
			p.line(stroked(white, 1.3), view.Polygon(way.Points)...)
			p.line(stroked(black, 0.6).dashed(1, 1.2), view.Polygon(way.Points)...)
		}
	}
	for _, room := range level.Rooms {
		p.badge(room, view.Point(room.Label))
	}
	if level.Compass != nil {
		p.northArrow(view.Point(*level.Compass), plan.North)
	}
}

func (p *pen) feature(f sheet.Feature, view geom.Projection) {
	points, closed := f.Path()
	look, known := planTextures[f.Role]
	if !known {
		look = plain(pencilInk)
	}
	if f.Stroke > 0 {
		tone := look.ground.stroke
		if tone == none {
			tone = look.ground.fill
		}
		p.path(view.Polygon(points), closed, stroked(tone, f.Stroke*view.Scale))
	} else {
		p.area(view.Polygon(points), look)
	}
	for _, tread := range f.Treads() {
		p.line(stroked(black, 0.12), view.Polygon(tread[:])...)
	}
}

// badge is a room's letter: white on black once explored, and faint while out of reach.
func (p *pen) badge(room sheet.Room, at geom.Point) {
	rim, letter := stroked(mid, 0.2).over(white), dark
	switch room.State {
	case sheet.RoomExplored:
		rim, letter = stroked(white, 0.3).over(black), white
	case sheet.RoomOpen:
		rim, letter = stroked(black, 0.6).over(white), black
	}
	p.disc(at, badgeRadius, rim)
	p.label(geom.Around(at, 2*badgeRadius, 2*badgeRadius), strongStyle.in(letter).of(room.Letter))
}

func (p *pen) northArrow(at geom.Point, degrees float64) {
	turned := func(across, up float64) geom.Point {
		return at.Along(geom.Bearing(degrees), up).Along(geom.Bearing(degrees+90), across)
	}
	p.shape(geom.Polygon{turned(0, 3), turned(-1.6, -3), turned(0, -1.6)}, boxInk.over(white))
	p.shape(geom.Polygon{turned(0, 3), turned(1.6, -3), turned(0, -1.6)}, boxInk.over(black))
	p.label(geom.Around(turned(0, 4.8), 4, 3), labelStyle.of("N"))
}

func (c column) roomKey(plan sheet.Plan) flow {
	const indent = 2*badgeRadius + 2
	words := c.narrowed(indent)
	return spaced(0.8, each(plan.Rooms(), func(room sheet.Room) flow {
		badge := drawing(2*badgeRadius+0.4, func(p *pen, x, y float64) {
			p.badge(room, geom.Point{x + badgeRadius, y + badgeRadius + 0.4})
		})
		text := join(words.text(strongStyle.sized(8.5).of(room.Name)), words.text(fineStyle.of(roomStatus(room))))
		return beside(badge, text.indented(indent))
	})...)
}

func roomStatus(room sheet.Room) string {
	switch {
	case room.State == sheet.RoomExplored:
		return fmt.Sprintf("%s: number %d on the route", room.State.Words(), room.Order)
	case room.State == sheet.RoomOutOfReach && room.Reason != "":
		return room.Reason
	}
	return room.State.Words()
}
