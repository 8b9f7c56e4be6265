package pdf

import (
	"fmt"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// reportText is a game in brief, with its experience itemised.
func reportText(c page.Column, r sheet.Report) page.Flow {
	var experience page.Flow
	if r.XP != 0 || len(r.Awards) > 0 {
		experience = c.Text(ink.Strong.Of(r.Worth()+". "), ink.Aside.Of(factsPhrase(r.Awards)))
	}
	return page.Join(c.Heading(r.Title, fmt.Sprintf("Game %d", r.Number)), page.Spaced(1.5,
		c.Text(ink.Strong.Of(r.Outcome)),
		experience,
		c.RunIn("Found.", phrase("; ", r.Finds...)),
		c.Bullets(r.Events),
	))
}

// quotation sets the player's own words in italics beside a bar.
func quotation(c page.Column, text string) page.Flow {
	const indent = 3
	return slice.Map(c.Narrowed(indent).Text(ink.Story.Of(text)), func(line page.Block) page.Block {
		draw := line.Draw
		line.Draw = func(p *ink.Pen, x, y float64) {
			p.Box(geom.NewRect(x, y, 0.7, line.Height), ink.Filled(ink.Mid))
			draw(p, x+indent, y)
		}
		return line
	})
}
