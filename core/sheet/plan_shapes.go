package sheet

import (
	"math"

	"rangerbook/core/dice"
)

// Limits that keep a careless plan from taking long to draw.
const (
	maxStones = 500
	maxKinks  = 100 // in one side of a rough outline
)

// Shapes is the level's features ready to draw: rough outlines made ragged,
// and heaps broken into their stones. It is the same every time.
func (l Level) Shapes() []Feature {
	var shapes []Feature
	for i, f := range l.Features {
		by := jitter{dice.Generator{Seed: uint32(i)}}
		switch {
		case f.Stones > 0:
			shapes = append(shapes, f.heap(&by)...)
		case f.Rough > 0:
			shapes = append(shapes, f.ragged(&by))
		default:
			shapes = append(shapes, f)
		}
	}
	return shapes
}

// jitter is a repeatable source of small differences.
type jitter struct{ dice.Generator }

func (j *jitter) between(low, high float64) float64 {
	const steps = 1000
	return low + (high-low)*float64(j.Roll(steps))/steps
}

// heap works inwards, so that the biggest stones lie on top.
func (f Feature) heap(by *jitter) []Feature {
	stones := make([]Feature, min(f.Stones, maxStones))
	for i := range stones {
		out := 1 - float64(i)/float64(len(stones))
		at := f.At.Along(by.between(0, 2*math.Pi), f.Radius*math.Pow(out, 0.7))
		size, turn, corners := by.between(0.5, 1.1)*(1.35-0.8*out), by.between(0, math.Pi), 3+by.Roll(2)
		stones[i].Role = f.Role
		for corner := range corners {
			angle := turn + 2*math.Pi*(float64(corner)+by.between(-0.15, 0.15))/float64(corners)
			stones[i].Points = append(stones[i].Points, at.Along(angle, size*by.between(0.85, 1.15)))
		}
	}
	return stones
}

func (f Feature) ragged(by *jitter) Feature {
	corners, closed := f.Path()
	spacing := 1 + 2*f.Rough
	if f.Radius > 0 {
		corners = f.rim(min(max(int(2*math.Pi*f.Radius/spacing), 9), maxKinks))
	}
	shape := Feature{Role: f.Role, Stroke: f.Stroke, Closed: closed}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		if !closed && i == len(corners)-1 {
			to = from
		}
		kinks := min(max(int(from.Distance(to)/spacing), 1), maxKinks)
		for kink := range kinks {
			at := from.Towards(to, float64(kink)/float64(kinks))
			shape.Points = append(shape.Points, at.Along(by.between(0, 2*math.Pi), by.between(0, f.Rough)))
		}
	}
	return shape
}
