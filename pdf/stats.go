package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// mostBoxes keeps a mistyped Health or number of uses from filling pages with boxes.
const mostBoxes = 120

// statBoxes is a row of stats, each a large number under a black label.
func (c column) statBoxes(stats []stat.Value, height, gap float64) flow {
	if len(stats) == 0 {
		return nil
	}
	across := min(len(stats), 10)
	cell := c.share(across, gap)
	band := max(3.2, height*0.28)
	return c.grid(across, gap, gap, each(stats, func(v stat.Value) flow {
		return drawing(height, func(p *pen, x, y float64) {
			label, number := geom.NewRect(x, y, cell.width, band), geom.NewRect(x, y+band, cell.width, height-band)
			p.box(label, filled(black))
			p.box(geom.NewRect(x, y, cell.width, height), frameInk)
			p.label(label, labelStyle.sized(band*2.05).in(white).of(v.Name))
			if len(v.Parts) > 0 {
				p.label(number, strongStyle.sized(number.H*1.85).of(v.String()))
			}
		})
	}))
}

// workings explains the stats that gear, wounds or circumstances change.
func (c column) workings(values []stat.Value) flow {
	var spans []span
	for _, v := range values {
		if slices.ContainsFunc(v.Parts, func(p stat.Part) bool { return !p.Innate || p.When != "" }) {
			spans = append(spans, labelStyle.in(dark).of(v.Name+": "), asideStyle.sized(7.5).of(v.Explain()+". "))
		}
	}
	return c.text(spans...)
}

// healthTrack has a numbered box for each point, with those already lost struck out.
func (c column) healthTrack(f sheet.Figure, largest float64) flow {
	count := min(f.MaxHealth, mostBoxes)
	size := max(min(largest, c.width/float64(max(count, 1))), largest*0.7)
	return boxRows(count, int(c.width/size+0.01), size, size, func(p *pen, box geom.Rect, i int) {
		p.label(box, fineStyle.sized(size*1.35).in(mid).of(fmt.Sprint(i+1)))
		if f.Name != "" && i >= f.Health {
			p.cross(box.Inset(0.5), frameInk)
		}
	})
}

// boxRows sets out square boxes, a pitch apart each way, and has mark fill each in.
func boxRows(count, across int, size, pitch float64, mark func(p *pen, box geom.Rect, index int)) flow {
	var rows flow
	for first := 0; first < count; first += across {
		rows = append(rows, drawing(pitch, func(p *pen, x, y float64) {
			for i := first; i < min(count, first+across); i++ {
				box := geom.NewRect(x+float64(i-first)*pitch, y, size, size)
				p.box(box, boxInk)
				mark(p, box, i)
			}
		})...)
	}
	return rows
}

const factGap = 3

// factsWidth is what factBoxes needs to set them in one row without crowding.
func factsWidth(facts []sheet.Fact) float64 {
	widest := 18.0
	for _, f := range facts {
		widest = max(widest, labelStyle.of(f.Label).width(), strongStyle.sized(11).of(f.Value).width(), fineStyle.of(f.Detail).width()/2)
	}
	return float64(len(facts)) * (widest + factGap)
}

// factBoxes is a row of labelled fields, with room beside each value to change it.
func (c column) factBoxes(facts []sheet.Fact) flow {
	if len(facts) == 0 {
		return nil
	}
	const mostAcross = 6
	rows := (len(facts) + mostAcross - 1) / mostAcross
	across := (len(facts) + rows - 1) / rows
	cell := c.share(across, factGap)
	return c.grid(across, factGap, 1.5, each(facts, func(f sheet.Fact) flow {
		value := cell.text(cell.shrunk(strongStyle.sized(13).of(f.Value), 9))
		return join(
			cell.text(labelStyle.in(dark).of(f.Label)),
			beside(value, cell.ruled(1)),
			cell.text(fineStyle.of(f.Detail)),
		)
	}))
}

// skillGrid lists skills down five columns. An untrained one has an empty box.
func (c column) skillGrid(skills []stat.Value) flow {
	const across, gap, boxWidth = 5, 4, 10.0
	boxHeight := 4.7 * c.scale
	if len(skills) == 0 {
		return nil
	}
	cell := c.share(across, gap)
	var columns []flow
	for part := range slices.Chunk(skills, (len(skills)+across-1)/across) {
		columns = append(columns, spaced(0.7, each(part, func(v stat.Value) flow {
			name, value := bodyStyle.of(v.Name), ""
			if v.Actual() != 0 || v.Effective() != 0 {
				name, value = strongStyle.of(v.Name), v.String()
			}
			box := drawing(boxHeight, func(p *pen, x, y float64) {
				at := geom.NewRect(x, y, boxWidth, boxHeight)
				p.box(at, boxInk)
				p.label(at, strongStyle.sized(10).of(value))
			})
			return beside(box, join(space(0.5), cell.narrowed(boxWidth+1.5).text(name)).indented(boxWidth+1.5))
		})...))
	}
	return spaced(1, c.grid(across, gap, 0, columns), c.workings(skills))
}

func valuesPhrase(values []stat.Value) string {
	return phrase(", ", each(values, func(v stat.Value) string { return v.Name + "\u00a0" + v.String() })...)
}
