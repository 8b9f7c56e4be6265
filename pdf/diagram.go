package pdf

import (
	"fmt"

	"rangerbook/core/geom"
)

const tokenSize = 4.6

var areaTextures = map[geom.ShapeKind]texture{
	geom.ShapeRough:    stipple,
	geom.ShapeWater:    ripples,
	geom.ShapeDeploy:   hatched,
	geom.ShapePath:     plain(pencilInk.over(pale)),
	geom.ShapeHole:     plain(frameInk.over(dark)),
	geom.ShapeBuilding: plain(stroked(black, 0.6).over(pale)),
	geom.ShapeWall:     plain(boxInk.over(black)),
	geom.ShapeDoor:     plain(frameInk.over(white)),
	geom.ShapeTree:     plain(boxInk.over(light)),
	geom.ShapeProp:     plain(boxInk.over(light)),
}

// diagram draws the table to scale inside a square, with inches along two edges.
func diagram(d *geom.Diagram, side float64) (picture flow, width float64) {
	const ruler = 5.0
	scale := (side - ruler) / max(d.Width, d.Height)
	return drawing(d.Height*scale+ruler+1, func(p *pen, x, y float64) {
		layout := d.Layout(geom.Projection{Origin: geom.Point{x + ruler, y + ruler}, Scale: scale})
		p.inchGrid(layout.Table, scale)
		p.clipped(layout.Table.Corners(), func() {
			for _, area := range layout.Areas {
				p.terrain(area.Shape, area.At)
			}
		})
		p.box(layout.Table, stroked(black, 0.5))
		for _, area := range layout.Areas {
			p.areaMark(area.Shape, area.At)
		}
		for _, token := range layout.Tokens {
			p.token(token.Shape, token.At.Centre())
		}
	}), d.Width*scale + ruler
}

func (p *pen) inchGrid(table geom.Rect, scale float64) {
	inches := geom.GridInches
	for float64(inches)*scale < 8 {
		inches *= 2
	}
	for n := inches; float64(n)*scale <= max(table.W, table.H)+0.01; n += inches {
		along, label := float64(n)*scale, fineStyle.of(fmt.Sprintf(`%d"`, n))
		if along <= table.W+0.01 {
			p.line(pencilInk, geom.Point{table.X + along, table.Y}, geom.Point{table.X + along, table.Bottom()})
			p.label(geom.Around(geom.Point{table.X + along, table.Y - 3.4}, 5, 3), label)
		}
		if along <= table.H+0.01 {
			p.rule(table.X, table.Y+along, table.W, pencilInk)
			p.label(geom.Around(geom.Point{table.X - 3.6, table.Y + along}, 4, 3), label)
		}
	}
}

func (p *pen) terrain(s geom.Shape, r geom.Rect) {
	outline := s.Outline(r)
	if s.Kind == geom.ShapeTree {
		outline = r.Ring(36, 0.82, 0.96, 1, 0.96) // its crown, seen from above
	}
	p.area(outline, areaTextures[s.Kind])
}

func (p *pen) areaMark(s geom.Shape, r geom.Rect) {
	if s.Mark != "" {
		p.disc(r.Centre(), 1.9, filled(white))
		p.label(geom.Around(r.Centre(), 3.6, 3.6), labelStyle.of(s.Mark))
	}
}

// token gives each kind of point an outline of its own.
func (p *pen) token(s geom.Shape, at geom.Point) {
	r, lettering := geom.Around(at, tokenSize, tokenSize), labelStyle
	switch s.Kind {
	case geom.ShapeEnemy:
		p.disc(at, tokenSize/2, stroked(white, 0.2).over(black))
		lettering = lettering.in(white)
	case geom.ShapeAlly:
		p.disc(at, tokenSize/2, frameInk.over(white))
		p.disc(at, tokenSize/2-0.5, stroked(black, 0.12))
	case geom.ShapeTreasure:
		p.shape(r.Inset(-0.6).Ring(4, 1), frameInk.over(light))
	case geom.ShapeExit:
		p.shape(r.Inset(-0.3).Ring(6, 1), stroked(black, 0.6).over(white))
	default:
		p.box(r.Inset(0.3), frameInk.over(white))
	}
	p.label(r.Inset(0.5), lettering.of(s.Mark))
}

func (c column) legend(d *geom.Diagram) flow {
	const indent = 8.5
	lines := each(d.ShortLegend(), func(key geom.Shape) flow {
		swatch := drawing(tokenSize+0.9, func(p *pen, x, y float64) { p.swatch(key, geom.NewRect(x, y+0.3, 6.5, tokenSize)) })
		return beside(swatch, join(space(0.7), c.narrowed(indent).text(bodyStyle.of(key.Label))).indented(indent))
	})
	return join(c.text(asideStyle.of(d.Size()+", drawn to scale")), space(1), join(lines...))
}

func (p *pen) swatch(s geom.Shape, r geom.Rect) {
	if s.IsToken() {
		p.token(s, r.Centre())
		return
	}
	if s.Kind == geom.ShapeWall || s.Kind == geom.ShapeDoor {
		r = geom.Around(r.Centre(), r.W, 1.4)
	}
	p.terrain(s, r.Inset(0.2))
	p.areaMark(s, r)
}
