package widgets

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
)

// Diagram draws a table set-up to scale, over its legend.
type Diagram struct {
	Drawing
	// MaxSide limits the table's longer side, in pixels.
	MaxSide float32

	diagram *sheet.Diagram
}

// NewDiagram makes a diagram of nothing, which takes no room.
func NewDiagram() *Diagram {
	d := &Diagram{MaxSide: 460}
	d.Init(d, d.paint)
	return d
}

// Set changes the diagram.
func (d *Diagram) Set(diagram *sheet.Diagram) { updateDeep(d, &d.diagram, diagram) }

const gridInches = 6

func (d *Diagram) paint(p *Pen, box Box) fyne.Size {
	plan := d.diagram
	if plan == nil || plan.Width <= 0 || plan.Height <= 0 {
		return fyne.Size{}
	}
	inch := min(box.W/float32(plan.Width), d.MaxSide/float32(max(plan.Width, plan.Height)))
	table := Box{W: round(inch * float32(plan.Width)), H: round(inch * float32(plan.Height))}
	table.X = round((box.W - table.W) / 2)
	p.Picture(table, theme.SVG(terrainSVG(plan, table, inch)))
	for _, shape := range inDrawingOrder(plan.Shapes) {
		side := theme.Scaled(20)
		at := Box{table.X + inch*float32(shape.X), inch * float32(shape.Y), 0, 0}.Square(side)
		at.X, at.Y = max(table.X, min(at.X, table.X+table.W-side)), max(0, min(at.Y, table.H-side))
		if slices.Contains(sheet.PointKinds, shape.Kind) {
			paintToken(p, at, shape)
		} else {
			p.Centred(at.Inset(-side, 0), shape.Mark, theme.Caption, theme.Colors().Text)
		}
	}
	scale := fmt.Sprintf(`%g" by %g" · squares are %d"`, plan.Width, plan.Height, gridInches)
	caption := Box{0, table.H + 2, box.W, theme.Small.LineHeight()}
	p.Centred(caption, scale, theme.Small, theme.Colors().Muted)
	top := caption.Y + caption.H + Tight
	return fyne.NewSize(d.MaxSide, top+paintLegend(p, Box{table.X, top, table.W, 0}, plan.Shapes))
}

func inDrawingOrder(shapes []sheet.Shape) []sheet.Shape {
	order := slices.Concat(sheet.AreaKinds, sheet.PointKinds)
	return slices.SortedStableFunc(slices.Values(shapes), func(a, b sheet.Shape) int {
		return slices.Index(order, a.Kind) - slices.Index(order, b.Kind)
	})
}

func shapeColors(kind sheet.ShapeKind) (fill, outline color.NRGBA) {
	c := theme.Colors()
	look := map[sheet.ShapeKind]struct {
		ink      color.NRGBA
		strength float32
	}{
		sheet.ShapeBuilding: {c.Muted, 0.3}, sheet.ShapeWall: {c.Muted, 0.9}, sheet.ShapeDoor: {c.Accent, 0.8},
		sheet.ShapeWater: {c.Cool, 0.35}, sheet.ShapeRough: {c.Good, 0.14}, sheet.ShapePath: {c.Accent, 0.14},
		sheet.ShapeHole: {c.Text, 0.04}, sheet.ShapeTree: {c.Good, 0.45}, sheet.ShapeProp: {c.Muted, 0.5},
		sheet.ShapeDeploy: {c.Cool, 0.14}, sheet.ShapeMarker: {c.Text, 1}, sheet.ShapeTreasure: {c.Accent, 1},
		sheet.ShapeEnemy: {c.Bad, 1}, sheet.ShapeAlly: {c.Cool, 1}, sheet.ShapeExit: {c.Good, 1},
	}[kind]
	return theme.Mix(c.Well, look.ink, look.strength), theme.Mix(c.Well, look.ink, min(1, look.strength+0.4))
}

// terrainSVG draws the table and its areas, in pixels.
func terrainSVG(plan *sheet.Diagram, table Box, inch float32) string {
	c := theme.Colors()
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g"><rect width="%[1]g" height="%[2]g" fill="%s"/>`,
		table.W, table.H, theme.Hex(c.Well))
	for at := gridInches * inch; inch > 1 && at < max(table.W, table.H); at += gridInches * inch {
		fmt.Fprintf(&svg, `<path d="M%g 0V%gM0 %[1]gH%[3]g" fill="none" stroke="%s"/>`, round(at)+0.5, table.H, table.W, theme.Hex(c.Line))
	}
	for _, shape := range inDrawingOrder(plan.Shapes) {
		if slices.Contains(sheet.AreaKinds, shape.Kind) {
			svg.WriteString(areaSVG(shape, float64(inch)))
		}
	}
	fmt.Fprintf(&svg, `<rect width="%g" height="%g" fill="none" stroke="%s" stroke-width="3"/></svg>`, table.W, table.H, theme.Hex(c.Edge))
	return svg.String()
}

func areaSVG(shape sheet.Shape, inch float64) string {
	fill, outline := shapeColors(shape.Kind)
	look := fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="1.5"`, theme.Hex(fill), theme.Hex(outline))
	if shape.Kind == sheet.ShapeDeploy {
		look += ` stroke-dasharray="6 4" fill-opacity="0.7"`
	}
	x, y, w, h := shape.X*inch, shape.Y*inch, max(shape.W*inch, 2), max(shape.H*inch, 2)
	if shape.Round {
		return fmt.Sprintf(`<ellipse cx="%.1f" cy="%.1f" rx="%.1f" ry="%.1f" %s/>`, x, y, w/2, h/2, look)
	}
	return fmt.Sprintf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" %s/>`, x-w/2, y-h/2, w, h, look)
}

// paintToken draws figures round and markers square, so that colour is not all that tells them apart.
func paintToken(p *Pen, at Box, shape sheet.Shape) {
	fill, outline := shapeColors(shape.Kind)
	radius, ink := float32(3), theme.Colors().Well
	if shape.Round || shape.Kind == sheet.ShapeEnemy || shape.Kind == sheet.ShapeAlly {
		radius = at.W
	}
	if slices.Contains(sheet.AreaKinds, shape.Kind) {
		ink = theme.Colors().Text
	}
	p.Frame(at, fill, outline, radius)
	p.Centred(at.Inset(-Tight, 0), shape.Mark, theme.Caption, ink)
}

func paintLegend(p *Pen, at Box, shapes []sheet.Shape) float32 {
	line, listed := run{room: at}, map[sheet.Shape]bool{}
	for _, shape := range shapes {
		key := sheet.Shape{Kind: shape.Kind, Mark: shape.Mark, Label: shape.Label}
		if shape.Label == "" || listed[key] {
			continue
		}
		listed[key] = true
		side := theme.Scaled(16)
		box := line.take(side + Tight + theme.Small.Width(shape.Label))
		paintToken(p, Box{box.X, box.Y, side, box.H}.Square(side), shape)
		label := Box{box.X + side + Tight, box.Y, box.W - side - Tight, 0}
		line.y += p.Paragraph(label, shape.Label, theme.Small, theme.Colors().Text) - box.H
	}
	return line.height()
}
