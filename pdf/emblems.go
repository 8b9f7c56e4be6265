package pdf

import (
	"rangerbook/core/geom"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// facets draws a star whose points are each half black and half white.
func facets(p *ink.Pen, r geom.Rect, points int, waist float64) {
	corners := r.Ring(2*points, 1, waist)
	p.Shape(corners, ink.Thin.Over(ink.White))
	for i := 0; i < len(corners); i += 2 {
		p.Shape(geom.Polygon{r.Centre(), corners[i], corners[i+1]}, ink.Filled(ink.Black))
	}
}

// star is Rangerbook's own mark.
func star(p *ink.Pen, r geom.Rect) {
	p.Disc(r.Centre(), r.W*0.33, ink.Frame)
	p.Shape(r.Ring(8, 0.2, 0.72), ink.Thin.Over(ink.Light))
	facets(p, r, 4, 0.26)
}

// sigil marks a spell.
func sigil(p *ink.Pen, r geom.Rect) {
	p.Disc(r.Centre(), r.W/2, ink.Frame)
	p.Disc(r.Centre(), r.W*0.44, ink.Thin)
	points := r.Ring(7, 0.88)
	for i, from := range points {
		p.Line(ink.Thin, from, points[(i+3)%len(points)])
		p.Disc(from, r.W*0.035, ink.Filled(ink.Black))
	}
	p.Disc(r.Centre(), r.W*0.06, ink.Filled(ink.Black))
}

// omen marks an event.
func omen(p *ink.Pen, r geom.Rect) {
	p.Disc(r.Centre(), r.W/2, ink.Frame)
	facets(p, r.Inset(r.W*0.06), 8, 0.45)
}

// gem marks an item, or a table to roll on.
func gem(p *ink.Pen, r geom.Rect) {
	outer, inner := r.Ring(6, 1), r.Ring(6, 0.5)
	shades := []ink.Grey{ink.Pale, ink.Mid, ink.Black, ink.Dark, ink.Light, ink.White}
	for i, shade := range shades {
		next := (i + 1) % len(shades)
		p.Shape(geom.Polygon{outer[i], outer[next], inner[next], inner[i]}, ink.Thin.Over(shade))
	}
	p.Shape(outer, ink.Frame)
}

// ornament is a short rule with a lozenge in the middle.
func ornament(c page.Column) page.Flow {
	return page.Drawing(5, func(p *ink.Pen, x, y float64) {
		middle := geom.Point{x + c.Width/2, y + 2.5}
		p.Rule(middle[0]-c.Width/4, middle[1], c.Width/2, ink.Thin)
		p.Shape(geom.Around(middle, 3.2, 2).Ring(4, 1), ink.Filled(ink.Black))
	})
}

// centredEmblem centres a drawing of a size in the column.
func centredEmblem(c page.Column, size float64, draw func(*ink.Pen, geom.Rect)) page.Flow {
	return page.Drawing(size, func(p *ink.Pen, x, y float64) { draw(p, geom.NewRect(x+(c.Width-size)/2, y, size, size)) })
}

// cross strikes a box out.
func cross(p *ink.Pen, r geom.Rect, i ink.Ink) {
	corners := r.Corners()
	p.Line(i, corners[0], corners[2])
	p.Line(i, corners[1], corners[3])
}
