package emblem

import (
	"math"
	"slices"

	"rangerbook/core/geom"
)

// Device is the sign on an emblem.
type Device int

// The devices.
const (
	Star Device = iota + 1
	Sword
	Bow
	Shield
	Axe
	Flame
	Paw
	Wing
	Skull
	Claws
	Tower
	Crescent
	Chevrons
	Fir
)

var arms = []Device{Sword, Tower, Crescent, Chevrons, Fir}

// drawing is what is inked, and what is then cut out of it.
type drawing struct{ solid, cut []geom.Polygon }

var drawings = map[Device]func() drawing{
	Star: star, Sword: sword, Bow: bow, Shield: shield, Axe: axe, Flame: flame, Paw: paw,
	Wing: wing, Skull: skull, Claws: claws, Tower: tower, Crescent: crescent, Chevrons: chevrons, Fir: fir,
}

func (d Device) drawing() drawing {
	if draw, known := drawings[d]; known {
		return draw()
	}
	return drawing{}
}

var middle = geom.Point{Side / 2, Side / 2}

// outline takes each corner's x and y in turn.
func outline(xy ...float64) (corners geom.Polygon) {
	for at := range slices.Chunk(xy, 2) {
		corners = append(corners, geom.Point(at))
	}
	return corners
}

// mirrored takes the right half of an outline, from top to bottom.
func mirrored(xy ...float64) geom.Polygon {
	whole := outline(xy...)
	for _, at := range slices.Backward(outline(xy...)) {
		whole = append(whole, geom.Point{Side - at[0], at[1]})
	}
	return whole
}

func oval(x, y, w, h float64) geom.Polygon { return geom.Around(geom.Point{x, y}, w, h).Ring(20, 1) }

func bar(x, y, w, h float64) geom.Polygon { return geom.NewRect(x, y, w, h).Corners() }

// arc runs round a centre from one bearing to another.
func arc(x, y, radius, from, to float64) (points geom.Polygon) {
	const steps = 12
	for i := range steps + 1 {
		points = append(points, geom.Point{x, y}.Along(geom.Bearing(from+(to-from)*float64(i)/steps), radius))
	}
	return points
}

// leaning turns a drawing clockwise about the middle.
func (d drawing) leaning(degrees float64) drawing {
	for _, shape := range slices.Concat(d.solid, d.cut) {
		for i, at := range shape {
			shape[i] = middle.Along(math.Atan2(at[1]-middle[1], at[0]-middle[0])+degrees*math.Pi/180, middle.Distance(at))
		}
	}
	return d
}

func solid(shapes ...geom.Polygon) drawing { return drawing{solid: shapes} }

func (d drawing) less(cut ...geom.Polygon) drawing { return drawing{d.solid, cut} }

func star() drawing {
	return solid(geom.Around(middle, 80, 80).Ring(16, 1, 0.3, 0.62, 0.3)).less(oval(50, 50, 11, 11))
}

func sword() drawing {
	return solid(mirrored(50, 2, 57, 15, 56, 65, 69, 65, 69, 73, 53.5, 73, 53.5, 86), oval(50, 89, 12, 12)).less(bar(49, 20, 2, 40)).leaning(45)
}

func bow() drawing {
	limb := append(arc(50, 72, 46, -66, 66), arc(50, 80, 45, 60, -60)...)
	return solid(limb, bar(10, 54, 80, 2.5), mirrored(50, 4, 58, 20, 52, 19, 52, 70, 58, 76, 58, 90, 50, 83)).leaning(45)
}

func shield() drawing {
	return solid(mirrored(50, 13, 64, 19, 79, 20, 79, 46, 76, 60, 69, 72, 60, 81, 50, 88)).less(mirrored(50, 36, 72, 54, 67, 65, 50, 51))
}

func axe() drawing {
	blade := func(side float64) geom.Polygon {
		return append(arc(50, 36, 33, 48*side, 132*side), outline(50+13*side, 45, 50, 42, 50, 30, 50+13*side, 27)...)
	}
	return solid(blade(1), blade(-1), mirrored(50, 10, 53.5, 17, 53.5, 93)).leaning(30)
}

func flame() drawing {
	outer := outline(52, 9, 54, 26, 76, 44, 78, 72, 62, 88, 38, 88, 22, 72, 24, 50, 33, 36).Smoothed()
	return solid(append(outer, outline(38, 50, 38, 26, 52, 9).Smoothed()...)).less(outline(51, 52, 64, 68, 59, 82, 41, 82, 37, 69, 51, 52).Smoothed())
}

func paw() drawing {
	pad := outline(50, 48, 60, 48, 68, 62, 78, 72, 68, 86, 50, 79, 32, 86, 22, 72, 32, 62, 40, 48, 50, 48).Smoothed()
	return solid(pad, oval(21, 48, 15, 21), oval(39, 29, 17, 25), oval(61, 29, 17, 25), oval(79, 48, 15, 21))
}

func wing() drawing {
	return solid(mirrored(50, 37, 56, 28, 58, 43, 66, 39, 73, 25, 86, 35, 93, 58, 83, 52, 76, 63, 68, 57, 59, 66, 56, 64, 50, 78))
}

func skull() drawing {
	return solid(oval(50, 43, 62, 58), mirrored(50, 50, 76, 56, 74, 67, 66, 70, 65, 85)).
		less(oval(37, 49, 17, 18), oval(63, 49, 17, 18), mirrored(50, 58, 55, 69), bar(41.5, 75, 2.5, 10), bar(48.7, 75, 2.5, 10), bar(56, 75, 2.5, 10))
}

func claws() drawing {
	slash := func(x, reach float64) geom.Polygon {
		return outline(x-3, 50-reach, x+6, 50-reach/2, x+8, 50, x+5, 50+reach/2, x-4, 50+reach, x-2, 50+reach/3, x-2, 50-reach/3)
	}
	return solid(slash(28, 32), slash(48, 42), slash(68, 32)).leaning(28)
}

func tower() drawing {
	return solid(mirrored(55, 16, 55, 25, 62, 25, 62, 16, 72, 16, 72, 34, 65, 41, 68, 77, 75, 79, 75, 85)).
		less(append(arc(50, 70, 7.5, -90, 90), outline(57.5, 85, 42.5, 85)...), bar(47.5, 40, 5, 13))
}

func crescent() drawing {
	return solid(append(arc(50, 50, 35, 125, 385), arc(61, 47, 29, 8, -217)...), geom.Around(geom.Point{64, 46}, 24, 24).Ring(8, 1, 0.36))
}

func chevrons() drawing {
	chevron := func(y float64) geom.Polygon { return mirrored(50, y, 80, y+22, 80, y+36, 50, y+14) }
	return solid(chevron(18), chevron(44))
}

func fir() drawing {
	return solid(mirrored(50, 10, 66, 35, 58, 35, 74, 55, 63, 55, 81, 76, 54, 76, 54, 89))
}
