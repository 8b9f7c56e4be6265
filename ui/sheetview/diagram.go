package sheetview

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Diagram draws a table set-up to scale, over its legend.
type Diagram struct {
	paint.Drawing
	// MaxSide limits the table's longer side, at the normal size of text.
	MaxSide float32

	diagram *geom.Diagram
}

// NewDiagram makes a diagram of nothing, which takes no room.
func NewDiagram() *Diagram {
	d := &Diagram{MaxSide: 460}
	d.Init(d, d.paint)
	return d
}

// Set changes the diagram.
func (d *Diagram) Set(diagram *geom.Diagram) { paint.UpdateDeep(d, &d.diagram, diagram) }

func (d *Diagram) paint(p *paint.Pen, box paint.Box) fyne.Size {
	plan := d.diagram
	if !plan.Drawable() {
		return fyne.Size{}
	}
	scale := FitDiagram(plan, box, theme.Scaled(d.MaxSide))
	top := scale.Paint(p, plan) + 2
	caption := paint.Box{Y: top, W: box.W, H: theme.Small.LineHeight()}
	p.Centred(caption, fmt.Sprintf(`%s · squares are %d"`, plan.Size(), geom.GridInches), theme.Small, theme.Colors().Muted)
	top += caption.H + paint.Tight
	return fyne.NewSize(theme.Scaled(d.MaxSide), top+PaintLegend(p, paint.Box{X: scale.Table.X, Y: top, W: scale.Table.W}, plan.Legend()))
}

// DiagramScale is where a diagram's table falls in a widget.
type DiagramScale struct {
	Table paint.Box
	Inch  float64
	// EveryInch adds a faint line at each inch, to draw by.
	EveryInch bool
}

// FitDiagram centres a table at the top of a box, with no side longer than maxSide.
func FitDiagram(plan *geom.Diagram, box paint.Box, maxSide float32) DiagramScale {
	inch := min(float64(box.W)/plan.Width, float64(maxSide)/max(plan.Width, plan.Height))
	table := paint.Box{Y: box.Y, W: float32(math.Round(plan.Width * inch)), H: float32(math.Round(plan.Height * inch))}
	table.X = box.X + paint.Round((box.W-table.W)/2)
	return DiagramScale{Table: table, Inch: inch}
}

// Paint draws the table and all on it, and returns where it ends.
func (s DiagramScale) Paint(p *paint.Pen, plan *geom.Diagram) float32 {
	layout := plan.Layout(geom.Projection{Scale: s.Inch})
	layout.Table.W, layout.Table.H = float64(s.Table.W), float64(s.Table.H)
	p.Art(s.Table, fmt.Sprint(*plan), func(a *paint.Art) { s.paintTerrain(a, layout) })
	for _, area := range layout.Areas {
		p.Centred(s.MarkBox(area.Shape).Inset(-theme.Scaled(tokenSide), 0), area.Mark, theme.Caption, theme.Colors().Text)
	}
	for _, token := range layout.Tokens {
		PaintToken(p, s.MarkBox(token.Shape), token.Shape)
	}
	return s.Table.Y + s.Table.H
}

const tokenSide = 20

// MarkBox is where a token or an area's mark goes: at its centre, but wholly on the table.
func (s DiagramScale) MarkBox(shape geom.Shape) paint.Box {
	side, table := theme.Scaled(tokenSide), s.Table
	x, y := min(float32(shape.X*s.Inch)-side/2, table.W-side), min(float32(shape.Y*s.Inch)-side/2, table.H-side)
	return paint.Box{X: table.X + max(0, x), Y: table.Y + max(0, y), W: side, H: side}
}

func shapeColors(kind geom.ShapeKind) (fill, outline color.NRGBA) {
	c := theme.Colors()
	look := map[geom.ShapeKind]struct {
		ink      color.NRGBA
		strength float32
	}{
		geom.ShapeBuilding: {c.Muted, 0.3}, geom.ShapeWall: {c.Muted, 0.9}, geom.ShapeDoor: {c.Accent, 0.8},
		geom.ShapeWater: {c.Cool, 0.35}, geom.ShapeRough: {c.Good, 0.14}, geom.ShapePath: {c.Accent, 0.14},
		geom.ShapeHole: {c.Text, 0.04}, geom.ShapeTree: {c.Good, 0.45}, geom.ShapeProp: {c.Muted, 0.5},
		geom.ShapeDeploy: {c.Cool, 0.14}, geom.ShapeMarker: {c.Text, 1}, geom.ShapeTreasure: {c.Accent, 1},
		geom.ShapeEnemy: {c.Bad, 1}, geom.ShapeAlly: {c.Cool, 1}, geom.ShapeExit: {c.Good, 1},
	}[kind]
	return theme.Mix(c.Well, look.ink, look.strength), theme.Mix(c.Well, look.ink, min(1, look.strength+0.4))
}

// paintTerrain draws the table and its areas.
func (s DiagramScale) paintTerrain(a *paint.Art, layout geom.Layout) {
	c, table := theme.Colors(), layout.Table
	a.Fill(c.Well, table.Corners())
	for _, area := range layout.Areas {
		paintArea(a, area)
	}
	if s.EveryInch {
		paintGrid(a, table, s.Inch, theme.Fade(c.Muted, 0.09))
	}
	paintGrid(a, table, geom.GridInches*s.Inch, theme.Fade(c.Muted, 0.22))
	a.Fill(c.Edge, table.Corners().Stroke(4, true)...)
}

func paintGrid(a *paint.Art, table geom.Rect, gap float64, ink color.NRGBA) {
	const narrowest = 6
	for at := gap; gap > narrowest && at < max(table.W, table.H); at += gap {
		a.Fill(ink, geom.NewRect(math.Round(at), 0, 1, table.H).Corners())
		a.Fill(ink, geom.NewRect(0, math.Round(at), table.W, 1).Corners())
	}
}

func paintArea(a *paint.Art, area geom.Placed) {
	const thinnest = 2
	fill, rim := shapeColors(area.Kind)
	if area.Kind == geom.ShapeDeploy {
		fill, rim = theme.Fade(theme.Colors().Cool, 0.14), theme.Colors().Cool // terrain shows through it
	}
	outline := area.Outline(geom.Around(area.At.Centre(), max(area.At.W, thinnest), max(area.At.H, thinnest)))
	a.Fill(fill, outline)
	a.Fill(rim, outline.Stroke(1.5, true)...)
}

// PaintToken draws figures round and markers square, so that colour is not all that tells them apart.
func PaintToken(p *paint.Pen, at paint.Box, shape geom.Shape) {
	fill, outline := shapeColors(shape.Kind)
	radius, ink := float32(3), theme.Colors().Well
	if shape.Round || shape.Kind == geom.ShapeEnemy || shape.Kind == geom.ShapeAlly {
		radius = at.W
	}
	if !shape.IsToken() {
		ink = theme.Colors().Text
	}
	p.Frame(at, fill, outline, radius)
	p.Centred(at.Inset(-paint.Tight, 0), shape.Mark, theme.Caption, ink)
}

// PaintLegend returns its height.
func PaintLegend(p *paint.Pen, at paint.Box, keys []geom.Shape) float32 {
	flow, side := paint.FlowOfWords(at), theme.Scaled(16)
	for _, key := range keys {
		box := flow.Next(side + paint.Tight + theme.Small.Width(key.Label))
		PaintToken(p, box.LeftSquare(side), key)
		label := paint.Box{X: box.X + side + paint.Tight, Y: box.Y, W: box.W - side - paint.Tight}
		flow.Drop(p.Paragraph(label, key.Label, theme.Small, theme.Colors().Text) - box.H)
	}
	return flow.Taken()
}
