package pdf

import (
	"rangerbook/core/geom"
)

// facets draws a star whose points are each half black and half white.
func (p *pen) facets(r geom.Rect, points int, waist float64) {
	corners := r.Ring(2*points, 1, waist)
	p.shape(corners, boxInk.over(white))
	for i := 0; i < len(corners); i += 2 {
		p.shape(geom.Polygon{r.Centre(), corners[i], corners[i+1]}, filled(black))
	}
}

// star is Rangerbook's own mark.
func (p *pen) star(r geom.Rect) {
	p.disc(r.Centre(), r.W*0.33, frameInk)
	p.shape(r.Ring(8, 0.2, 0.72), boxInk.over(light))
	p.facets(r, 4, 0.26)
}

// sigil marks a spell.
func (p *pen) sigil(r geom.Rect) {
	p.disc(r.Centre(), r.W/2, frameInk)
	p.disc(r.Centre(), r.W*0.44, boxInk)
	points := r.Ring(7, 0.88)
	for i, from := range points {
		p.line(boxInk, from, points[(i+3)%len(points)])
		p.disc(from, r.W*0.035, filled(black))
	}
	p.disc(r.Centre(), r.W*0.06, filled(black))
}

// gem marks an item.
func (p *pen) gem(r geom.Rect) {
	outer, inner := r.Ring(6, 1), r.Ring(6, 0.5)
	shades := []grey{pale, mid, black, dark, light, white}
	for i, shade := range shades {
		next := (i + 1) % len(shades)
		p.shape(geom.Polygon{outer[i], outer[next], inner[next], inner[i]}, boxInk.over(shade))
	}
	p.shape(outer, frameInk)
}

// ornament is a short rule with a lozenge in the middle.
func (c column) ornament() flow {
	return drawing(5, func(p *pen, x, y float64) {
		middle := geom.Point{x + c.width/2, y + 2.5}
		p.rule(middle[0]-c.width/4, middle[1], c.width/2, boxInk)
		p.shape(geom.Around(middle, 3.2, 2).Ring(4, 1), filled(black))
	})
}

// emblem centres a drawing of a size in the column.
func (c column) emblem(size float64, draw func(*pen, geom.Rect)) flow {
	return drawing(size, func(p *pen, x, y float64) { draw(p, geom.NewRect(x+(c.width-size)/2, y, size, size)) })
}

// cross strikes a box out.
func (p *pen) cross(r geom.Rect, i ink) {
	corners := r.Corners()
	p.line(i, corners[0], corners[2])
	p.line(i, corners[1], corners[3])
}
