package pdf

import (
	"fmt"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// secretPages holds a scenario's cards and tables apart from its aid, to be kept face down.
func secretPages(b *page.Book, title string, s sheet.Secrets) {
	b.FitPage(func(c page.Column) {
		half := c.Half()
		b.NewPage()
		b.Pour(masthead(c, "Cards and tables", title+separator+"read only what play sends you to"))
		b.Pour(c.Section("Keep track of", counters(c, s.Counters)))
		b.PourColumns(page.Spaced(3,
			half.Section("As it happens", passages(half, s.Moments)),
			half.Section("Event cards", passages(half, s.Events)),
			half.Section("Things to try, in full", passages(half, s.Things)),
			half.Section("Tables", passages(half, s.Tables)),
			half.Section("Procedures", passages(half, s.Procedures)),
			half.Section("Notes", passages(half, s.Notes)),
			half.Section("Finds", entryList(half, s.Finds)),
			half.Section("More experience, and what to record", awardRows(half, s.Awards)),
		))
		pourForces(b, c, s.Enemies, s.Allies, 5.2*c.Scale)
	}, 1, 0.92, 0.85, 0.8)
	b.FillWithNotes()
}

// counters has a small box for each thing to tick, and a wide one for each number.
func counters(c page.Column, all []sheet.Counter) page.Flow {
	const mostAcross, gap, height = 5, 3, 5.0
	across := min(max(len(all), 1), mostAcross) // a few share the width, so that their names do not wrap
	cell := c.Share(across, gap)
	return c.Grid(across, gap, 1.2, slice.Map(all, func(counter sheet.Counter) page.Flow {
		width := 16.0
		if counter.Flag {
			width = height
		}
		box := page.Drawing(height, func(p *ink.Pen, x, y float64) {
			at := geom.NewRect(x, y, width, height)
			switch p.Box(at, ink.Thin); {
			case counter.Countdown:
				p.Label(geom.NewRect(x, y, 7, height), ink.Aside.Of("turn"))
			case !counter.Flag:
				p.Label(geom.NewRect(x, y, height, height), ink.Aside.Of(fmt.Sprint(counter.Start)))
			case counter.Start > 0:
				cross(p, at.Inset(0.8), ink.Frame)
			}
		})
		return page.Beside(box, page.Join(page.Space(0.6), cell.Narrowed(width+1.5).Text(ink.Strong.Of(counter.Name))).Indented(width+1.5))
	}))
}

func passages(c page.Column, all []sheet.Passage) page.Flow {
	return page.Spaced(1.8*c.Scale, slice.Map(all, func(p sheet.Passage) page.Flow { return passage(c, p) })...)
}

// passage is a title, with a box for each use at the end of its line, over what it says.
func passage(c page.Column, p sheet.Passage) page.Flow {
	const mostUses = 8
	size := 3.4 * c.Scale
	uses := min(p.Uses, mostUses)
	boxes := c.Wide(tickPitch(size)*float64(uses) + 0.01)
	if p.Uses > mostUses {
		p.Title += fmt.Sprintf(" (%d times)", p.Uses)
	}
	title := page.Beside(
		c.Narrowed(boxes.Width).Text(ink.Strong.Sized(9.5).Of(sheet.Dotted(p.Mark, p.Title))),
		tickBoxes(boxes, uses, 0, size).Indented(c.Width-boxes.Width),
	)
	return page.Join(title.LeadingIn(), instructions(c, p)).Together()
}

// instructions runs the story on into the first step, and sets in those that hang on another.
func instructions(c page.Column, p sheet.Passage) page.Flow {
	const indent, deepest = 3, 5
	story := ink.Story.Sized(9).Of(p.Story + " ")
	var lines []page.Flow
	if len(p.Steps) == 0 || p.Steps[0].Lead != "" {
		lines, story.Text = append(lines, c.Text(story)), ""
	}
	for _, step := range p.Steps {
		by := float64(min(step.Depth, deepest)) * indent
		line := c.Narrowed(by).Text(story, ink.Strong.Of(step.Lead+" "), ink.Body.Of(step.Text))
		lines, story.Text = append(lines, line.Indented(by)), ""
	}
	return page.Spaced(0.5*c.Scale, lines...)
}
