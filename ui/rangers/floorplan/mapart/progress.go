package mapart

import (
	"image"
	"image/color"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

// Progress paints a copy of the ruins with torchlight in the rooms that are
// open or entered, fog in those out of reach, and the route.
func Progress(ruins *image.RGBA, plan *sheet.Plan, layout Layout, light Light) *image.RGBA {
	p := &painter{Layout: layout, light: light}
	for i, level := range plan.Levels {
		for _, room := range level.Rooms {
			switch outline := p.Levels[i].Polygon(room.Outline); room.State {
			case sheet.RoomOpen, sheet.RoomEntered:
				p.fill(p.torchlight(p.Levels[i].Point(room.Label)), outline)
			case sheet.RoomOutOfReach:
				p.fill(p.fog, outline)
			}
		}
		for _, way := range level.Ways {
			p.way(plan, way, p.Levels[i].Polygon(way.Points).Smoothed())
		}
	}
	return p.onto(&image.RGBA{Pix: slices.Clone(ruins.Pix), Stride: ruins.Stride, Rect: ruins.Rect})
}

func (p *painter) torchlight(centre geom.Point) shader {
	const reach = 10
	unit := 1 / (reach * p.Scale)
	return func(x, y int) color.NRGBA {
		across, down := (float64(x)-centre[0])*unit, (float64(y)-centre[1])*unit
		return torch.by(p.light, 0.07+0.45/(1+2*(across*across+down*down)))
	}
}

func (p *painter) fog(x, y int) color.NRGBA {
	return fog.by(p.light, 0.5+0.1*mottle(float64(x)/(7*p.Scale), float64(y)/(3*p.Scale)))
}

// way is dashed where the party has walked, and dotted where it could go next.
func (p *painter) way(plan *sheet.Plan, way sheet.Way, line geom.Polygon) {
	var marks, halos []geom.Polygon
	switch {
	case plan.Walked(way):
		steps := line.Paced(0.7 * p.Scale)
		for i := 0; i+3 <= len(steps); i += 4 {
			marks = append(marks, steps[i:i+3].Stroke(0.65*p.Scale, false)...)
			halos = append(halos, steps[i:i+3].Stroke(1.15*p.Scale, false)...)
		}
	case leadsOn(plan, way):
		for _, at := range line.Paced(1.7 * p.Scale) {
			marks, halos = append(marks, geom.Disc(at, 0.28*p.Scale)), append(halos, geom.Disc(at, 0.46*p.Scale))
		}
	}
	p.fill(flat(halo.by(p.light, 0.7)), halos...)
	p.fill(flat(trail.by(p.light, 1)), marks...)
}

func leadsOn(plan *sheet.Plan, way sheet.Way) bool {
	from, _ := plan.Room(way.From)
	to, _ := plan.Room(way.To)
	if way.From == "" {
		return len(plan.Route) == 0 && to.State == sheet.RoomOpen
	}
	ends := []sheet.RoomState{from.State, to.State}
	return slices.Contains(ends, sheet.RoomExplored) && slices.Contains(ends, sheet.RoomOpen)
}
