package mapart

import (
	"image"
	"image/color"
	"math"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

type painter struct {
	surface
	Layout
	light Light
}

// Ruins paints all of a plan that never changes.
func Ruins(plan *sheet.Plan, layout Layout, light Light) *image.RGBA {
	p := &painter{Layout: layout, light: light}
	p.country()
	for i, level := range plan.Levels {
		for shapes := level.Shapes(); len(shapes) > 0; {
			count := massOf(shapes)
			p.mass(p.Levels[i], shapes[:count])
			shapes = shapes[count:]
		}
		if level.Compass != nil {
			p.compass(p.Levels[i].Point(*level.Compass), geom.Bearing(plan.North))
		}
	}
	p.border()
	return p.onto(image.NewRGBA(image.Rect(0, 0, int(layout.Width), int(layout.Height))))
}

// massOf counts the leading shapes that are painted as one.
func massOf(shapes []sheet.Feature) int {
	count, role := 1, shapes[0].Role
	for materialOf(role).joins && count < len(shapes) && shapes[count].Role == role {
		count++
	}
	return count
}

func (p *painter) mass(view geom.Projection, features []sheet.Feature) {
	m := materialOf(features[0].Role)
	var body, edge, treads []geom.Polygon
	for _, f := range features {
		points, closed := f.Path()
		shape, rim := view.Polygon(points), 2*m.outline*p.Scale
		if f.Stroke > 0 {
			body = append(body, shape.Stroke(f.Stroke*p.Scale, closed)...)
		} else {
			body = append(body, shape)
		}
		if rim > 0 {
			edge = append(edge, shape.Stroke(f.Stroke*p.Scale+rim, closed)...)
		}
		for _, tread := range f.Treads() {
			treads = append(treads, view.Polygon(tread[:]).Stroke(0.16*p.Scale, false)...)
		}
	}
	if m.height > 0 {
		p.shadow(ink.by(p.light, 0.3*contrast[p.light]), 0.7*m.height*p.Scale, body...)
	}
	if features[0].Role == sheet.RoleGround {
		p.cliffs(body)
	}
	p.fill(flat(ink.by(p.light, 0.9)), edge...)
	p.fill(p.textured(m.color, m.texture), body...)
	p.fill(flat(ink.by(p.light, 0.7)), treads...)
}

func (p *painter) textured(t tint, pattern texture) shader {
	base, unit, strength := t.by(p.light, 1), 1/p.Scale, contrast[p.light]
	return func(x, y int) color.NRGBA {
		return shaded(base, strength*(pattern(float64(x)*unit, float64(y)*unit)+0.012*speck(x, y)))
	}
}

// country fills the picture, darker towards its corners.
func (p *painter) country() {
	land := p.textured(country, hills)
	wide, tall, fade := 2/p.Width, 2/p.Height, 0.07*contrast[p.light]
	p.fill(func(x, y int) color.NRGBA {
		across, down := float64(x)*wide-1, float64(y)*tall-1
		return shaded(land(x, y), 0.04-fade*(across*across+down*down))
	}, p.frame(0))
}

// frame is the picture's corners, drawn in by so many pixels.
func (p *painter) frame(inset float64) geom.Polygon {
	return geom.Rect{W: math.Floor(p.Width), H: math.Floor(p.Height)}.Inset(inset).Corners()
}

// cliffs hatches the slope that falls away from the ground's edge.
func (p *painter) cliffs(grounds []geom.Polygon) {
	var hatches []geom.Polygon
	for _, ground := range grounds {
		edge := append(geom.Polygon{ground[len(ground)-1]}, ground...).Clockwise().Paced(0.85 * p.Scale)
		for i, at := range edge {
			// Looking some way ahead and behind keeps the strokes from crossing.
			behind, ahead := edge[(i+7*len(edge)-6)%len(edge)], edge[(i+6)%len(edge)]
			towards := geom.Point{at[0] + ahead[0] - behind[0], at[1] + ahead[1] - behind[1]}
			tip := at.Beside(towards, p.Scale*(2.2+0.8*speck(i, 3)+cloud(float64(i)/7, 0)))
			hatches = append(hatches, geom.Polygon{at.Beside(tip, 0.19*p.Scale), tip, at.Beside(tip, -0.19*p.Scale)})
		}
	}
	p.fill(flat(engrave.by(p.light, 0.6)), hatches...)
}

// CompassReach is the length of the north arrow, in the plan's units.
const CompassReach = 6

func (p *painter) compass(centre geom.Point, north float64) {
	reach, line := CompassReach*p.Scale, flat(engrave.by(p.light, 1))
	p.fill(line, geom.Disc(centre, 0.56*reach).Stroke(0.14*p.Scale, true)...)
	for _, eighth := range []float64{1, 3, 5, 7, 2, 4, 6, 0} {
		angle, length, bright := north+eighth*math.Pi/4, 0.72*reach, silver
		switch {
		case eighth == 0:
			length, bright = reach, trail
		case int(eighth)%2 == 1:
			length = 0.46 * reach
		}
		tip, left, right := centre.Along(angle, length), centre.Along(angle-math.Pi/4, 0.2*reach), centre.Along(angle+math.Pi/4, 0.2*reach)
		p.fill(line, geom.Polygon{centre, left, tip, right}.Stroke(0.2*p.Scale, true)...)
		p.fill(flat(bright.by(p.light, 1)), geom.Polygon{centre, left, tip})
		p.fill(flat(ink.by(p.light, 1)), geom.Polygon{centre, right, tip})
	}
}

// border rules a double line round the picture.
func (p *painter) border() {
	for inset, opacity := range map[float64]float64{0.5: 0.7, 4.5: 0.35} {
		for _, side := range p.frame(inset).Stroke(1, true) {
			p.fill(flat(engrave.by(p.light, opacity)), side)
		}
	}
}
