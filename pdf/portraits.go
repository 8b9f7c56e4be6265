package pdf

import (
	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

func portraitOf(portrait sheet.Portrait, side float64) page.Flow {
	return page.Drawing(side, func(p *ink.Pen, x, y float64) { p.Portrait(geom.NewRect(x, y, side, side), portrait) })
}

// besidePortrait sets words to the right of a portrait, or across the column if there is none.
func besidePortrait(c page.Column, portrait sheet.Portrait, side float64, words func(page.Column) page.Flow) page.Flow {
	if !portrait.Shown() {
		return words(c)
	}
	indent := side + min(side/5, 3)
	return page.Beside(portraitOf(portrait, side), words(c.Narrowed(indent)).Indented(indent))
}

// photoRows sets photos in rows of one height, which span the column unless that would make them too tall.
func photoRows(c page.Column, pictures []ink.Picture, tallest float64) page.Flow {
	const gap, mostInRow = 2.0, 3
	var rows []page.Flow
	count := (len(pictures) + mostInRow - 1) / mostInRow
	for i := range count {
		row := pictures[len(pictures)*i/count : len(pictures)*(i+1)/count]
		across, gaps := 0.0, gap*float64(len(row)-1)
		for _, picture := range row {
			across += picture.Shape
		}
		height := min((c.Width-gaps)/across, tallest)
		rows = append(rows, page.Drawing(height, func(p *ink.Pen, x, y float64) {
			x += (c.Width - gaps - across*height) / 2
			for _, picture := range row {
				p.Picture(geom.NewRect(x, y, picture.Shape*height, height), picture)
				x += picture.Shape*height + gap
			}
		}))
	}
	return page.Spaced(gap, rows...)
}
