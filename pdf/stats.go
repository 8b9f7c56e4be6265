package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// mostBoxes keeps a mistyped Health or number of uses from filling pages with boxes.
const mostBoxes = 120

// statBoxes is a row of stats, each a large number under a black label.
func statBoxes(c page.Column, stats []stat.Value, height, gap float64) page.Flow {
	if len(stats) == 0 {
		return nil
	}
	across := min(len(stats), 10)
	cell := c.Share(across, gap)
	band := max(3.2, height*0.28)
	return c.Grid(across, gap, gap, slice.Map(stats, func(v stat.Value) page.Flow {
		return page.Drawing(height, func(p *ink.Pen, x, y float64) {
			label, number := geom.NewRect(x, y, cell.Width, band), geom.NewRect(x, y+band, cell.Width, height-band)
			p.Box(label, ink.Filled(ink.Black))
			p.Box(geom.NewRect(x, y, cell.Width, height), ink.Frame)
			p.Label(label, ink.Label.Sized(band*2.05).In(ink.White).Of(v.Name))
			if len(v.Parts) > 0 {
				p.Label(number, ink.Strong.Sized(number.H*1.85).Of(v.String()))
			}
		})
	}))
}

// workings explains the stats that gear, wounds or circumstances change.
func workings(c page.Column, values []stat.Value) page.Flow {
	var spans []ink.Span
	for _, v := range values {
		if slices.ContainsFunc(v.Parts, func(p stat.Part) bool { return !p.Innate || p.When != "" }) {
			spans = append(spans, ink.Label.In(ink.Dark).Of(v.Name+": "), ink.Aside.Sized(7.5).Of(v.Explain()+". "))
		}
	}
	return c.Text(spans...)
}

// healthTrack has a numbered box for each point, with those already lost struck out.
func healthTrack(c page.Column, f sheet.Figure, largest float64) page.Flow {
	count := min(f.MaxHealth, mostBoxes)
	size := max(min(largest, c.Width/float64(max(count, 1))), largest*0.7)
	return healthBoxRows(f, int(c.Width/size+0.01), size)
}

func healthBoxRows(f sheet.Figure, across int, size float64) page.Flow {
	return boxRows(min(f.MaxHealth, mostBoxes), across, size, size, func(p *ink.Pen, box geom.Rect, i int) {
		p.Label(box, ink.Fine.Sized(size*1.35).In(ink.Mid).Of(fmt.Sprint(i+1)))
		if f.Name != "" && i >= f.Health {
			cross(p, box.Inset(0.5), ink.Frame)
		}
	})
}

// boxRows sets out square boxes, a pitch apart each way, and has mark fill each in.
func boxRows(count, across int, size, pitch float64, mark func(p *ink.Pen, box geom.Rect, index int)) page.Flow {
	var rows page.Flow
	for first := 0; first < count; first += across {
		rows = append(rows, page.Drawing(pitch, func(p *ink.Pen, x, y float64) {
			for i := first; i < min(count, first+across); i++ {
				box := geom.NewRect(x+float64(i-first)*pitch, y, size, size)
				p.Box(box, ink.Thin)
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
		widest = max(widest, ink.Label.Of(f.Label).Width(), ink.Strong.Sized(11).Of(f.Value).Width(), ink.Fine.Of(f.Detail).Width()/2)
	}
	return float64(len(facts)) * (widest + factGap)
}

// factBoxes is a row of labelled fields, with room beside each value to change it.
func factBoxes(c page.Column, facts []sheet.Fact) page.Flow {
	if len(facts) == 0 {
		return nil
	}
	const mostAcross = 6
	rows := (len(facts) + mostAcross - 1) / mostAcross
	across := (len(facts) + rows - 1) / rows
	cell := c.Share(across, factGap)
	return c.Grid(across, factGap, 1.5, slice.Map(facts, func(f sheet.Fact) page.Flow {
		value := cell.Text(cell.Shrunk(ink.Strong.Sized(13).Of(f.Value), 9))
		return page.Join(
			cell.Text(ink.Label.In(ink.Dark).Of(f.Label)),
			page.Beside(value, cell.Ruled(1)),
			cell.Text(ink.Fine.Of(f.Detail)),
		)
	}))
}

// skillGrid lists skills down five columns. An untrained one has an empty box.
func skillGrid(c page.Column, skills []stat.Value) page.Flow {
	const across, gap, boxWidth = 5, 4, 10.0
	boxHeight := 4.7 * c.Scale
	if len(skills) == 0 {
		return nil
	}
	cell := c.Share(across, gap)
	var columns []page.Flow
	for part := range slices.Chunk(skills, (len(skills)+across-1)/across) {
		columns = append(columns, page.Spaced(0.7, slice.Map(part, func(v stat.Value) page.Flow {
			name, value := ink.Body.Of(v.Name), ""
			if v.Actual() != 0 || v.Effective() != 0 {
				name, value = ink.Strong.Of(v.Name), v.String()
			}
			box := page.Drawing(boxHeight, func(p *ink.Pen, x, y float64) {
				at := geom.NewRect(x, y, boxWidth, boxHeight)
				p.Box(at, ink.Thin)
				p.Label(at, ink.Strong.Sized(10).Of(value))
			})
			return page.Beside(box, page.Join(page.Space(0.5), cell.Narrowed(boxWidth+1.5).Text(name)).Indented(boxWidth+1.5))
		})...))
	}
	return page.Spaced(1, c.Grid(across, gap, 0, columns), workings(c, skills))
}

func valuesPhrase(values []stat.Value) string {
	return phrase(", ", slice.Map(values, func(v stat.Value) string { return v.Name + "\u00a0" + v.String() })...)
}
