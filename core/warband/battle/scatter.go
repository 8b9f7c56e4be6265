package battle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"rangerbook/core/geom"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// scatterer rolls where things stand on a table, in inches from its top left corner.
type scatterer struct {
	*catalog.Scatter
	table *geom.Diagram
	roll  func(sides int) int
}

func (b *Battle) scatterer() (scatterer, error) {
	s := scatterer{b.season.Stage().Scatter, b.run.Def().Diagram, b.run.Dice.Roll}
	if err := b.run.Game.Playing(); err != nil {
		return s, err
	}
	if s.Scatter == nil || s.table == nil {
		return s, errors.New("nothing scatters in this scenario")
	}
	return s, nil
}

// Scattered is where everything started, if the app rolled that.
func (b *Battle) Scattered() []geom.Shape {
	if !b.UnderWay() {
		return nil
	}
	return (*b.state).Scatter
}

// CanScatter says why the set-up cannot be rolled.
func (b *Battle) CanScatter() error {
	switch _, err := b.scatterer(); {
	case err != nil:
		return err
	case len(b.Scattered()) > 0:
		return errors.New("the scatter has been rolled")
	case b.run.Game.Turn > 1 || len(b.run.Game.Activity.Acted) > 0:
		return errors.New("the set-up is over")
	}
	return nil
}

// RollScatter moves the diagram's buildings, wanders each figure from its deployment, and drops the creatures anywhere.
func (b *Battle) RollScatter(command.RollScatter) (string, error) {
	if err := b.CanScatter(); err != nil {
		return "", err
	}
	s, _ := b.scatterer()
	var shapes []geom.Shape
	var start geom.Shape
	for _, shape := range s.table.Shapes {
		switch shape.Kind {
		case geom.ShapeBuilding:
			shape.Label = s.Buildings + " " + shape.Mark
			shapes = append(shapes, s.rounded(s.deviated(shape, s.BuildingDie, nil)))
		case geom.ShapeExit:
			start = shape
		}
	}
	buildings := slices.Clone(shapes)
	for i, f := range b.run.Query().HeroesAt(sheet.OnTable) {
		at := s.wandered(s.atEdge(start), buildings)
		shapes = append(shapes, s.rounded(geom.Shape{Kind: geom.ShapeAlly, X: at.X, Y: at.Y, Mark: strconv.Itoa(i + 1), Label: f.Name}))
	}
	for i, f := range b.run.Query().Matching(&script.Filter{Who: script.Enemies}, scenario.Context{}) {
		shapes = append(shapes, s.anywhere(f, i+1))
	}
	b.run.Journal.Announce("The scatter")
	for i := range shapes {
		shapes[i].Label = s.where(shapes[i])
		b.run.Journal.Tell(sheet.LineRoll, shapes[i].Label+".")
	}
	(*b.state).Scatter = append(shapes, start)
	return "Roll the scatter", nil
}

// scatterNewcomers finds a place for creatures that arrive in a game whose scatter the app rolled.
func (b *Battle) scatterNewcomers(figures []*scenario.Figure) {
	if s, err := b.scatterer(); err == nil && len(b.Scattered()) > 0 {
		for _, f := range figures {
			b.run.Journal.Tell(sheet.LineRoll, s.where(s.anywhere(f, 0))+".")
		}
	}
}

func (s scatterer) where(shape geom.Shape) string {
	return fmt.Sprintf("%s: %g\" from the left, %g\" from the near edge", shape.Label, shape.X, s.table.Height-shape.Y)
}

func (scatterer) rounded(shape geom.Shape) geom.Shape {
	shape.X, shape.Y = math.Round(shape.X), math.Round(shape.Y)
	return shape
}

// atEdge takes an exit, which is drawn just inside the table, to the edge itself.
func (s scatterer) atEdge(exit geom.Shape) geom.Shape {
	const inside = 1
	onto := func(at, far float64) float64 {
		switch {
		case at <= inside:
			return 0
		case at >= far-inside:
			return far
		}
		return at
	}
	return geom.Shape{X: onto(exit.X, s.table.Width), Y: onto(exit.Y, s.table.Height)}
}

func touches(at geom.Shape, buildings []geom.Shape) bool {
	return slices.ContainsFunc(buildings, func(b geom.Shape) bool { return math.Abs(at.X-b.X) <= b.W/2 && math.Abs(at.Y-b.Y) <= b.H/2 })
}

func (s scatterer) wandered(at geom.Shape, buildings []geom.Shape) geom.Shape {
	for move := 0; move < s.Moves && !touches(at, buildings); move++ {
		at = s.deviated(at, s.ModelDie, buildings)
	}
	return at
}

// deviated moves a shape by a die's inches in a random direction. The table's edge stops it, and so does a building.
func (s scatterer) deviated(shape geom.Shape, die int, buildings []geom.Shape) geom.Shape {
	const degrees, stepsToAnInch = 360, 10
	dy, dx := math.Sincos(float64(s.roll(degrees)) * 2 * math.Pi / degrees)
	for range s.roll(die) * stepsToAnInch {
		x, y := shape.X+dx/stepsToAnInch, shape.Y+dy/stepsToAnInch
		if x < shape.W/2 || y < shape.H/2 || x > s.table.Width-shape.W/2 || y > s.table.Height-shape.H/2 || touches(shape, buildings) {
			break
		}
		shape.X, shape.Y = x, y
	}
	return shape
}

// anywhere is a random point, to the nearest Spacing, that is on the table.
func (s scatterer) anywhere(f *scenario.Figure, number int) geom.Shape {
	along := func(length float64) float64 { return float64(s.Spacing * s.roll(max(int(length)/s.Spacing, 1))) }
	return geom.Shape{
		Kind: geom.ShapeEnemy, X: along(s.table.Width), Y: s.table.Height - along(s.table.Height),
		Mark: string([]rune(f.Name)[:1]) + strconv.Itoa(number), Label: f.Name,
	}
}
