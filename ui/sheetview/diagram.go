package sheetview

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Diagram draws a table set-up to scale, over its legend.
type Diagram struct {
	paint.Drawing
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

func (d *Diagram) paint(p *paint.Pen, box paint.Box) fyne.Size {
	plan := d.diagram
	if plan == nil || plan.Width <= 0 || plan.Height <= 0 {
		return fyne.Size{}
	}
	inch := min(box.W/float32(plan.Width), d.MaxSide/float32(max(plan.Width, plan.Height)))
	table := paint.Box{W: paint.Round(inch * float32(plan.Width)), H: paint.Round(inch * float32(plan.Height))}
	table.X = paint.Round((box.W - table.W) / 2)
	p.Art(table, fmt.Sprint(*plan), func(a *paint.Art) { paintTerrain(a, plan, paint.Box{W: table.W, H: table.H}, inch) })
	for _, shape := range inDrawingOrder(plan.Shapes) {
		side := theme.Scaled(20)
		at := paint.Box{X: table.X + inch*float32(shape.X), Y: inch * float32(shape.Y)}.Square(side)
		at.X, at.Y = max(table.X, min(at.X, table.X+table.W-side)), max(0, min(at.Y, table.H-side))
		if slices.Contains(sheet.PointKinds, shape.Kind) {
			paintToken(p, at, shape)
		} else {
			p.Centred(at.Inset(-side, 0), shape.Mark, theme.Caption, theme.Colors().Text)
		}
	}
	scale := fmt.Sprintf(`%g" by %g" · squares are %d"`, plan.Width, plan.Height, gridInches)
	caption := paint.Box{Y: table.H + 2, W: box.W, H: theme.Small.LineHeight()}
	p.Centred(caption, scale, theme.Small, theme.Colors().Muted)
	top := caption.Y + caption.H + paint.Tight
	return fyne.NewSize(d.MaxSide, top+paintLegend(p, paint.Box{X: table.X, Y: top, W: table.W}, plan.Shapes))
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

// paintTerrain draws the table and its areas.
func paintTerrain(a *paint.Art, plan *sheet.Diagram, table paint.Box, inch float32) {
	c := theme.Colors()
	a.Fill(c.Well, table.Corners()...)
	for _, shape := range inDrawingOrder(plan.Shapes) {
		if slices.Contains(sheet.AreaKinds, shape.Kind) {
			paintArea(a, shape, inch)
		}
	}
	for at := gridInches * inch; inch > 1 && at < max(table.W, table.H); at += gridInches * inch {
		a.Fill(theme.Fade(c.Muted, 0.22), paint.Box{X: paint.Round(at), W: 1, H: table.H}.Corners()...)
		a.Fill(theme.Fade(c.Muted, 0.22), paint.Box{Y: paint.Round(at), W: table.W, H: 1}.Corners()...)
	}
	paintOutline(a, c.Edge, 4, table.Corners())
}

func paintArea(a *paint.Art, shape sheet.Shape, inch float32) {
	fill, outline := shapeColors(shape.Kind)
	w, h := max(float32(shape.W)*inch, 2), max(float32(shape.H)*inch, 2)
	box := paint.Box{X: float32(shape.X)*inch - w/2, Y: float32(shape.Y)*inch - h/2, W: w, H: h}
	corners := box.Corners()
	if shape.Round {
		corners = box.Ellipse()
	}
	if shape.Kind == sheet.ShapeDeploy {
		fill, outline = theme.Fade(theme.Colors().Cool, 0.14), theme.Colors().Cool // terrain shows through it
	}
	a.Fill(fill, corners...)
	paintOutline(a, outline, 1.5, corners)
}

func paintOutline(a *paint.Art, c color.NRGBA, width float32, corners []fyne.Position) {
	for i, from := range corners {
		a.Stroke(c, width, from, corners[(i+1)%len(corners)])
	}
}

// paintToken draws figures round and markers square, so that colour is not all that tells them apart.
func paintToken(p *paint.Pen, at paint.Box, shape sheet.Shape) {
	fill, outline := shapeColors(shape.Kind)
	radius, ink := float32(3), theme.Colors().Well
	if shape.Round || shape.Kind == sheet.ShapeEnemy || shape.Kind == sheet.ShapeAlly {
		radius = at.W
	}
	if slices.Contains(sheet.AreaKinds, shape.Kind) {
		ink = theme.Colors().Text
	}
	p.Frame(at, fill, outline, radius)
	p.Centred(at.Inset(-paint.Tight, 0), shape.Mark, theme.Caption, ink)
}

func paintLegend(p *paint.Pen, at paint.Box, shapes []sheet.Shape) float32 {
	line, listed := run{room: at}, map[sheet.Shape]bool{}
	for _, shape := range shapes {
		key := sheet.Shape{Kind: shape.Kind, Mark: shape.Mark, Label: shape.Label}
		if shape.Label == "" || listed[key] {
			continue
		}
		listed[key] = true
		side := theme.Scaled(16)
		box := line.take(side + paint.Tight + theme.Small.Width(shape.Label))
		paintToken(p, paint.Box{X: box.X, Y: box.Y, W: side, H: box.H}.Square(side), shape)
		label := paint.Box{X: box.X + side + paint.Tight, Y: box.Y, W: box.W - side - paint.Tight}
		line.y += p.Paragraph(label, shape.Label, theme.Small, theme.Colors().Text) - box.H
	}
	return line.height()
}
