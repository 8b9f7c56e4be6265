package pdf

import (
	"fmt"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

// chronicle is a title page with the growth charts, the games in two columns,
// and the roll of the fallen.
func (b *book) chronicle(title string, story sheet.Chronicle) {
	c, half := b.full(), b.full().half()
	b.newPage()
	b.pour(join(
		space(14), c.emblem(38, (*pen).star), space(8),
		c.centred(storyStyle.sized(15).of("The chronicle of")),
		c.centred(c.shrunk(titleStyle.sized(36).of(title), 18)),
		space(2), c.ornament(), space(5), c.totals(story), space(8),
	))
	b.pour(c.section("How they grew", c.growthCharts(story)))
	b.newPage()
	games := []flow{half.section("Before the first game", half.tale(story.Prologue))}
	mission := ""
	for _, chapter := range story.Chapters {
		game := half.chapter(chapter)
		if r := chapter.Report; r != nil && r.Mission != mission {
			mission = r.Mission
			game = join(half.missionBanner(mission), game)
		}
		games = append(games, game)
	}
	b.pourColumns(spaced(5, games...))
	if roll := c.rollOfTheFallen(story.Fallen); len(story.Fallen) > 0 || roll.height() <= b.room() {
		b.pour(roll)
	}
}

func (c column) totals(story sheet.Chronicle) flow {
	var games, xp, finds int
	for _, chapter := range story.Chapters {
		if r := chapter.Report; r != nil {
			games, xp, finds = games+1, xp+r.XP, finds+len(r.Finds)
		}
	}
	const inset = 25
	inner := c.narrowed(2 * inset)
	total := func(count int, label string) flow {
		cell := inner.share(4, 0)
		return join(cell.centred(strongStyle.sized(22).of(fmt.Sprint(count))), cell.centred(asideStyle.sized(10).of(label)))
	}
	return inner.grid(4, 0, 0, []flow{
		total(games, "played"), total(xp, "experience"), total(finds, "found"), total(len(story.Fallen), "fallen"),
	}).indented(inset)
}

func (c column) missionBanner(mission string) flow {
	if mission == "" {
		return nil
	}
	return join(c.centred(headingStyle.sized(16).of(mission)), c.ornament(), space(1)).leadingIn()
}

func (c column) chapter(chapter sheet.Chapter) flow {
	heading := c.heading(chapter.Title, fmt.Sprintf("Game %d", chapter.Number))
	r := chapter.Report
	if r == nil {
		return join(heading, spaced(1.5, c.text(asideStyle.of("Not finished.")), c.tale(chapter.Lines)))
	}
	return join(heading, spaced(1.5,
		c.text(strongStyle.of(r.Outcome)),
		c.tale(chapter.Lines),
		c.experience(*r),
		c.runIn("Found.", phrase("; ", r.Finds...)),
		c.bullets(r.Events),
	))
}

func (c column) experience(r sheet.Report) flow {
	if r.XP == 0 && len(r.Awards) == 0 {
		return nil
	}
	return c.text(strongStyle.of(fmt.Sprintf("%d XP. ", r.XP)), asideStyle.of(factsPhrase(r.Awards)))
}

// tale keeps the player's notes, and the story that a card or a note opens with.
// What comes after that is mostly where to put the miniatures.
func (c column) tale(lines []sheet.Line) flow {
	var paragraphs []flow
	var before sheet.Line
	told := map[string]bool{}
	for _, line := range lines {
		switch {
		case line.Kind == sheet.LineNote:
			paragraphs = append(paragraphs, c.quotation(line.Text))
		case line.Kind == sheet.LineStory && before.Kind == sheet.LineHeading && !told[line.Text]:
			paragraphs = append(paragraphs, c.text(asideStyle.of(before.Text+". "), bodyStyle.of(line.Text)))
			told[line.Text] = true
		}
		before = line
	}
	return spaced(1.2, paragraphs...)
}

// quotation sets the player's own words in italics beside a bar.
func (c column) quotation(text string) flow {
	const indent = 3
	return each(c.narrowed(indent).text(storyStyle.of(text)), func(line block) block {
		draw := line.draw
		line.draw = func(p *pen, x, y float64) {
			p.box(geom.NewRect(x, y, 0.7, line.height), filled(mid))
			draw(p, x+indent, y)
		}
		return line
	})
}

func (c column) rollOfTheFallen(fallen []sheet.Loss) flow {
	names := each(fallen, func(l sheet.Loss) flow {
		return join(c.centred(headingStyle.sized(12).of(l.Name)), c.centred(asideStyle.sized(9).of(epitaph(l)))).together()
	})
	if len(names) == 0 {
		names = []flow{c.centred(storyStyle.of("No name is written here yet."))}
	}
	heading := join(c.divider(frameInk, 4, 6), c.centred(headingStyle.sized(18).of("The roll of the fallen")), c.ornament(), space(1))
	return join(heading.leadingIn(), spaced(2.5, names...))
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
