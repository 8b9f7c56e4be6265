package pdf

import (
	"fmt"

	"rangerbook/core/geom"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

const tokenSize = 4.6

var areaTextures = map[geom.ShapeKind]ink.Texture{
	geom.ShapeRough:    ink.Stipple,
	geom.ShapeWater:    ink.Ripples,
	geom.ShapeDeploy:   ink.Hatched,
	geom.ShapePath:     ink.Plain(ink.Pencil.Over(ink.Pale)),
	geom.ShapeHole:     ink.Plain(ink.Frame.Over(ink.Dark)),
	geom.ShapeBuilding: ink.Plain(ink.Stroked(ink.Black, 0.6).Over(ink.Pale)),
	geom.ShapeWall:     ink.Plain(ink.Thin.Over(ink.Black)),
	geom.ShapeDoor:     ink.Plain(ink.Frame.Over(ink.White)),
	geom.ShapeTree:     ink.Plain(ink.Thin.Over(ink.Light)),
	geom.ShapeProp:     ink.Plain(ink.Thin.Over(ink.Light)),
}

// diagram draws the table to scale inside a square, with inches along two edges.
func diagram(d *geom.Diagram, side float64) (picture page.Flow, width float64) {
	const ruler = 5.0
	scale := (side - ruler) / max(d.Width, d.Height)
	return page.Drawing(d.Height*scale+ruler+1, func(p *ink.Pen, x, y float64) {
		layout := d.Layout(geom.Projection{Origin: geom.Point{x + ruler, y + ruler}, Scale: scale})
		inchGrid(p, layout.Table, scale, d.FromNearEdge)
		p.Clipped(layout.Table.Corners(), func() {
			for _, area := range layout.Areas {
				terrain(p, area.Shape, area.At)
			}
		})
		p.Box(layout.Table, ink.Stroked(ink.Black, 0.5))
		for _, area := range layout.Areas {
			areaMark(p, area.Shape, area.At)
		}
		for _, token := range layout.Tokens {
			drawToken(p, token.Shape, token.At.Centre())
		}
	}), d.Width*scale + ruler
}

func inchGrid(p *ink.Pen, table geom.Rect, scale float64, upwards bool) {
	inches := geom.GridInches
	for float64(inches)*scale < 8 {
		inches *= 2
	}
	for n := inches; float64(n)*scale <= max(table.W, table.H)+0.01; n += inches {
		along, label := float64(n)*scale, ink.Fine.Of(fmt.Sprintf(`%d"`, n))
		if along <= table.W+0.01 {
			p.Line(ink.Pencil, geom.Point{table.X + along, table.Y}, geom.Point{table.X + along, table.Bottom()})
			p.Label(geom.Around(geom.Point{table.X + along, table.Y - 3.4}, 5, 3), label)
		}
		if along <= table.H+0.01 {
			y := table.Y + along
			if upwards {
				y = table.Bottom() - along
			}
			p.Rule(table.X, y, table.W, ink.Pencil)
			p.Label(geom.Around(geom.Point{table.X - 3.6, y}, 4, 3), label)
		}
	}
}

func terrain(p *ink.Pen, s geom.Shape, r geom.Rect) {
	outline := s.Outline(r)
	if s.Kind == geom.ShapeTree {
		outline = r.Ring(36, 0.82, 0.96, 1, 0.96) // its crown, seen from above
	}
	p.Area(outline, areaTextures[s.Kind])
}

func areaMark(p *ink.Pen, s geom.Shape, r geom.Rect) {
	if s.Mark != "" {
		p.Disc(r.Centre(), 1.9, ink.Filled(ink.White))
		p.Label(geom.Around(r.Centre(), 3.6, 3.6), ink.Label.Of(s.Mark))
	}
}

// drawToken gives each kind of point an outline of its own.
func drawToken(p *ink.Pen, s geom.Shape, at geom.Point) {
	r, lettering := geom.Around(at, tokenSize, tokenSize), ink.Label
	switch s.Kind {
	case geom.ShapeEnemy:
		p.Disc(at, tokenSize/2, ink.Stroked(ink.White, 0.2).Over(ink.Black))
		lettering = lettering.In(ink.White)
	case geom.ShapeAlly:
		p.Disc(at, tokenSize/2, ink.Frame.Over(ink.White))
		p.Disc(at, tokenSize/2-0.5, ink.Stroked(ink.Black, 0.12))
	case geom.ShapeTreasure:
		p.Shape(r.Inset(-0.6).Ring(4, 1), ink.Frame.Over(ink.Light))
	case geom.ShapeExit:
		p.Shape(r.Inset(-0.3).Ring(6, 1), ink.Stroked(ink.Black, 0.6).Over(ink.White))
	default:
		p.Box(r.Inset(0.3), ink.Frame.Over(ink.White))
	}
	p.Label(r.Inset(0.5), lettering.Of(s.Mark))
}

func legend(c page.Column, d *geom.Diagram) page.Flow {
	const indent = 8.5
	lines := slice.Map(d.ShortLegend(), func(key geom.Shape) page.Flow {
		swatch := page.Drawing(tokenSize+0.9, func(p *ink.Pen, x, y float64) { drawSwatch(p, key, geom.NewRect(x, y+0.3, 6.5, tokenSize)) })
		return page.Beside(swatch, page.Join(page.Space(0.7), c.Narrowed(indent).Text(ink.Body.Of(key.Label))).Indented(indent))
	})
	return page.Join(c.Text(ink.Aside.Of(d.Size()+", drawn to scale")), page.Space(1), page.Join(lines...))
}

func drawSwatch(p *ink.Pen, s geom.Shape, r geom.Rect) {
	if s.IsToken() {
		drawToken(p, s, r.Centre())
		return
	}
	if s.Kind == geom.ShapeWall || s.Kind == geom.ShapeDoor {
		r = geom.Around(r.Centre(), r.W, 1.4)
	}
	terrain(p, s, r.Inset(0.2))
	areaMark(p, s, r)
}
