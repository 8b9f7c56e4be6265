package pdf

import (
	"fmt"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// chronicle is a title page with the growth charts, the games in two columns,
// and the roll of the fallen.
func chronicle(b *page.Book, title string, story sheet.Chronicle) {
	c, half := b.Full(), b.Full().Half()
	b.NewPage()
	b.Pour(page.Join(
		page.Space(14), centredEmblem(c, 38, star), page.Space(8),
		c.Centred(ink.Story.Sized(15).Of("The chronicle of")),
		c.Centred(c.Shrunk(ink.Title.Sized(36).Of(title), 18)),
		page.Space(2), ornament(c), page.Space(5), totals(c, story), page.Space(8),
	))
	b.Pour(c.Section("How they grew", growthCharts(c, story)))
	b.NewPage()
	games := []page.Flow{half.Section("Before the first game", tale(half, story.Prologue))}
	mission := ""
	for _, chapter := range story.Chapters {
		game := chapterText(half, chapter)
		if r := chapter.Report; r != nil && r.Mission != mission {
			mission = r.Mission
			game = page.Join(missionBanner(half, mission), game)
		}
		games = append(games, game)
	}
	b.PourColumns(page.Spaced(5, games...))
	if roll := rollOfTheFallen(c, story.Fallen); len(story.Fallen) > 0 || roll.Height() <= b.Room() {
		b.Pour(roll)
	}
}

func totals(c page.Column, story sheet.Chronicle) page.Flow {
	var games, xp, finds int
	for _, chapter := range story.Chapters {
		if r := chapter.Report; r != nil {
			games, xp, finds = games+1, xp+r.XP, finds+len(r.Finds)
		}
	}
	const inset = 25
	inner := c.Narrowed(2 * inset)
	total := func(count int, label string) page.Flow {
		cell := inner.Share(4, 0)
		return page.Join(cell.Centred(ink.Strong.Sized(22).Of(fmt.Sprint(count))), cell.Centred(ink.Aside.Sized(10).Of(label)))
	}
	return inner.Grid(4, 0, 0, []page.Flow{
		total(games, "played"), total(xp, "experience"), total(finds, "found"), total(len(story.Fallen), "fallen"),
	}).Indented(inset)
}

func missionBanner(c page.Column, mission string) page.Flow {
	if mission == "" {
		return nil
	}
	return page.Join(c.Centred(ink.Heading.Sized(16).Of(mission)), ornament(c), page.Space(1)).LeadingIn()
}

func chapterText(c page.Column, chapter sheet.Chapter) page.Flow {
	heading := c.Heading(chapter.Title, fmt.Sprintf("Game %d", chapter.Number))
	r := chapter.Report
	if r == nil {
		return page.Join(heading, page.Spaced(1.5, c.Text(ink.Aside.Of("Not finished.")), tale(c, chapter.Lines)))
	}
	return page.Join(heading, page.Spaced(1.5,
		c.Text(ink.Strong.Of(r.Outcome)),
		tale(c, chapter.Lines),
		experience(c, *r),
		c.RunIn("Found.", phrase("; ", r.Finds...)),
		c.Bullets(r.Events),
	))
}

func experience(c page.Column, r sheet.Report) page.Flow {
	if r.XP == 0 && len(r.Awards) == 0 {
		return nil
	}
	return c.Text(ink.Strong.Of(fmt.Sprintf("%d XP. ", r.XP)), ink.Aside.Of(factsPhrase(r.Awards)))
}

// tale keeps the player's notes, and the story that a card or a note opens with.
// What comes after that is mostly where to put the miniatures.
func tale(c page.Column, lines []sheet.Line) page.Flow {
	var paragraphs []page.Flow
	var before sheet.Line
	told := map[string]bool{}
	for _, line := range lines {
		switch {
		case line.Kind == sheet.LineNote:
			paragraphs = append(paragraphs, quotation(c, line.Text))
		case line.Kind == sheet.LineStory && before.Kind == sheet.LineHeading && !told[line.Text]:
			paragraphs = append(paragraphs, c.Text(ink.Aside.Of(before.Text+". "), ink.Body.Of(line.Text)))
			told[line.Text] = true
		}
		before = line
	}
	return page.Spaced(1.2, paragraphs...)
}

// quotation sets the player's own words in italics beside a bar.
func quotation(c page.Column, text string) page.Flow {
	const indent = 3
	return page.Each(c.Narrowed(indent).Text(ink.Story.Of(text)), func(line page.Block) page.Block {
		draw := line.Draw
		line.Draw = func(p *ink.Pen, x, y float64) {
			p.Box(geom.NewRect(x, y, 0.7, line.Height), ink.Filled(ink.Mid))
			draw(p, x+indent, y)
		}
		return line
	})
}

func rollOfTheFallen(c page.Column, fallen []sheet.Loss) page.Flow {
	names := page.Each(fallen, func(l sheet.Loss) page.Flow {
		return page.Join(c.Centred(ink.Heading.Sized(12).Of(l.Name)), c.Centred(ink.Aside.Sized(9).Of(epitaph(l)))).Together()
	})
	if len(names) == 0 {
		names = []page.Flow{c.Centred(ink.Story.Of("No name is written here yet."))}
	}
	heading := page.Join(c.Divider(ink.Frame, 4, 6), c.Centred(ink.Heading.Sized(18).Of("The roll of the fallen")), ornament(c), page.Space(1))
	return page.Join(heading.LeadingIn(), page.Spaced(2.5, names...))
}

// epitaph says who, how and when, without saying anything twice.
func epitaph(l sheet.Loss) string {
	if strings.Contains(l.Name, l.Kind) {
		l.Kind = ""
	}
	if strings.Contains(l.Fate, l.Title) {
		l.Title = ""
	}
	return phrase(separator, l.Kind, l.Fate, phrase(", ", fmt.Sprintf("game %d", l.Game), l.Title))
}
