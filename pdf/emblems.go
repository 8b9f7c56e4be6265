package pdf

import "rangerbook/core/sheet"

// facets draws a star whose points are each half black and half white.
func (p *pen) facets(r rect, points int, waist float64) {
	corners := r.ring(2*points, 1, waist)
	p.shape(corners, boxInk.over(white))
	for i := 0; i < len(corners); i += 2 {
		p.shape([]sheet.Point{r.centre(), corners[i], corners[i+1]}, filled(black))
	}
}

// star is Rangerbook's own mark.
func (p *pen) star(r rect) {
	p.disc(r.centre(), r.w*0.33, frameInk)
	p.shape(r.ring(8, 0.2, 0.72), boxInk.over(light))
	p.facets(r, 4, 0.26)
}

// sigil marks a spell.
func (p *pen) sigil(r rect) {
	p.disc(r.centre(), r.w/2, frameInk)
	p.disc(r.centre(), r.w*0.44, boxInk)
	points := r.ring(7, 0.88)
	for i, from := range points {
		p.line(boxInk, from, points[(i+3)%len(points)])
		p.disc(from, r.w*0.035, filled(black))
	}
	p.disc(r.centre(), r.w*0.06, filled(black))
}

// gem marks an item.
func (p *pen) gem(r rect) {
	outer, inner := r.ring(6, 1), r.ring(6, 0.5)
	shades := []grey{pale, mid, black, dark, light, white}
	for i, shade := range shades {
		next := (i + 1) % len(shades)
		p.shape([]sheet.Point{outer[i], outer[next], inner[next], inner[i]}, boxInk.over(shade))
	}
	p.shape(outer, frameInk)
}

// ornament is a short rule with a lozenge in the middle.
func (c column) ornament() flow {
	return drawing(5, func(p *pen, x, y float64) {
		middle := sheet.Point{x + c.width/2, y + 2.5}
		p.rule(middle[0]-c.width/4, middle[1], c.width/2, boxInk)
		p.shape(around(middle, 3.2, 2).ring(4, 1), filled(black))
	})
}

// emblem centres a drawing of a size in the column.
func (c column) emblem(size float64, draw func(*pen, rect)) flow {
	return drawing(size, func(p *pen, x, y float64) { draw(p, rect{x + (c.width-size)/2, y, size, size}) })
}

// cross strikes a box out.
func (p *pen) cross(r rect, i ink) {
	corners := r.corners()
	p.line(i, corners[0], corners[2])
	p.line(i, corners[1], corners[3])
}
