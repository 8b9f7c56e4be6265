package pdf

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
)

const (
	tokenSize  = 4.6
	gridInches = 6
)

var areaTextures = map[sheet.ShapeKind]texture{
	sheet.ShapeRough:    stipple,
	sheet.ShapeWater:    ripples,
	sheet.ShapeDeploy:   hatched,
	sheet.ShapePath:     plain(pencilInk.over(pale)),
	sheet.ShapeHole:     plain(frameInk.over(dark)),
	sheet.ShapeBuilding: plain(stroked(black, 0.6).over(pale)),
	sheet.ShapeWall:     plain(boxInk.over(black)),
	sheet.ShapeDoor:     plain(frameInk.over(white)),
	sheet.ShapeTree:     plain(boxInk.over(light)),
	sheet.ShapeProp:     plain(boxInk.over(light)),
}

// diagram draws the table to scale inside a square, with inches along two edges.
func diagram(d sheet.Diagram, side float64) (picture flow, width float64) {
	const ruler = 5.0
	scale := (side - ruler) / max(d.Width, d.Height)
	return drawing(d.Height*scale+ruler+1, func(p *pen, x, y float64) {
		table := rect{x + ruler, y + ruler, d.Width * scale, d.Height * scale}
		view := projection{table.x, table.y, scale}
		place := func(s sheet.Shape) rect { return around(view.point(sheet.Point{s.X, s.Y}), s.W*scale, s.H*scale) }
		p.inchGrid(table, scale)
		p.clipped(table.corners(), func() {
			for _, s := range inOrder(d.Shapes, sheet.AreaKinds) {
				p.terrain(s, place(s))
			}
		})
		p.box(table, stroked(black, 0.5))
		for _, s := range inOrder(d.Shapes, sheet.AreaKinds) {
			p.areaMark(s, place(s))
		}
		for _, s := range inOrder(d.Shapes, sheet.PointKinds) {
			p.token(s, place(s).centre())
		}
	}), d.Width*scale + ruler
}

func inOrder(shapes []sheet.Shape, kinds []sheet.ShapeKind) []sheet.Shape {
	return slices.Concat(each(kinds, func(kind sheet.ShapeKind) []sheet.Shape {
		return slices.DeleteFunc(slices.Clone(shapes), func(s sheet.Shape) bool { return s.Kind != kind })
	})...)
}

func (p *pen) inchGrid(table rect, scale float64) {
	inches := gridInches
	for float64(inches)*scale < 8 {
		inches *= 2
	}
	for n := inches; float64(n)*scale <= max(table.w, table.h)+0.01; n += inches {
		along, label := float64(n)*scale, fineStyle.of(fmt.Sprintf(`%d"`, n))
		if along <= table.w+0.01 {
			p.line(pencilInk, sheet.Point{table.x + along, table.y}, sheet.Point{table.x + along, table.bottom()})
			p.label(around(sheet.Point{table.x + along, table.y - 3.4}, 5, 3), label)
		}
		if along <= table.h+0.01 {
			p.rule(table.x, table.y+along, table.w, pencilInk)
			p.label(around(sheet.Point{table.x - 3.6, table.y + along}, 4, 3), label)
		}
	}
}

func (p *pen) terrain(s sheet.Shape, r rect) {
	outline := r.corners()
	switch {
	case s.Kind == sheet.ShapeTree:
		outline = r.crown()
	case s.Round:
		outline = r.oval()
	}
	p.area(outline, areaTextures[s.Kind])
}

func (p *pen) areaMark(s sheet.Shape, r rect) {
	if s.Mark != "" {
		p.disc(r.centre(), 1.9, filled(white))
		p.label(around(r.centre(), 3.6, 3.6), labelStyle.of(s.Mark))
	}
}

// token gives each kind of point an outline of its own.
func (p *pen) token(s sheet.Shape, at sheet.Point) {
	r, lettering := around(at, tokenSize, tokenSize), labelStyle
	switch s.Kind {
	case sheet.ShapeEnemy:
		p.disc(at, tokenSize/2, stroked(white, 0.2).over(black))
		lettering = lettering.in(white)
	case sheet.ShapeAlly:
		p.disc(at, tokenSize/2, frameInk.over(white))
		p.disc(at, tokenSize/2-0.5, stroked(black, 0.12))
	case sheet.ShapeTreasure:
		p.shape(r.inset(-0.6).ring(4, 1), frameInk.over(light))
	case sheet.ShapeExit:
		p.shape(r.inset(-0.3).ring(6, 1), stroked(black, 0.6).over(white))
	default:
		p.box(r.inset(0.3), frameInk.over(white))
	}
	p.label(r.inset(0.5), lettering.of(s.Mark))
}

// legend has one line for all the shapes that share a kind and a label.
func (c column) legend(d sheet.Diagram) flow {
	const indent = 8.5
	var keys []sheet.Shape
	marks := map[sheet.Shape][]string{}
	for _, s := range inOrder(d.Shapes, slices.Concat(sheet.PointKinds, sheet.AreaKinds)) {
		key := sheet.Shape{Kind: s.Kind, Label: s.Label, Round: s.Round}
		if _, seen := marks[key]; !seen {
			keys, marks[key] = append(keys, key), nil
		}
		if s.Mark != "" && !slices.Contains(marks[key], s.Mark) {
			marks[key] = append(marks[key], s.Mark)
		}
	}
	// An unlabelled shape is taken to be one more of a kind that is already explained.
	keys = slices.DeleteFunc(keys, func(key sheet.Shape) bool { return key.Label == "" })
	lines := each(keys, func(key sheet.Shape) flow {
		label, letters := key.Label, marks[key]
		if len(letters) == 1 {
			key.Mark = letters[0]
		} else if len(letters) > 1 {
			label += " (" + strings.Join(letters, ", ") + ")"
		}
		swatch := drawing(tokenSize+0.9, func(p *pen, x, y float64) { p.swatch(key, rect{x, y + 0.3, 6.5, tokenSize}) })
		return beside(swatch, join(space(0.7), c.narrowed(indent).text(bodyStyle.of(label))).indented(indent))
	})
	return join(c.text(asideStyle.of(fmt.Sprintf(`%g" by %g", drawn to scale`, d.Width, d.Height))), space(1), join(lines...))
}

func (p *pen) swatch(s sheet.Shape, r rect) {
	if slices.Contains(sheet.PointKinds, s.Kind) {
		p.token(s, r.centre())
		return
	}
	if s.Kind == sheet.ShapeWall || s.Kind == sheet.ShapeDoor {
		r = around(r.centre(), r.w, 1.4)
	}
	p.terrain(s, r.inset(0.2))
	p.areaMark(s, r)
}
