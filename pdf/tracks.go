package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// turnTrack has a box for each turn, and a card in those that end with one.
func turnTrack(c page.Column, brief sheet.Brief, whereToLook string) page.Flow {
	const openEnded, height, gap = 14, 11.0, 1.2
	turns, remark := min(brief.Turns, mostBoxes), fmt.Sprintf("ends after turn %d", brief.Turns)
	if turns <= 0 {
		turns, remark = openEnded, "no turn limit"
	}
	if len(brief.CardTurns) > 0 {
		remark = "draw a card where one is shown" + separator + remark
	}
	across := min(max(turns, 8), 16)
	width := c.Share(across, gap).Width
	boxes := make([]page.Flow, turns)
	for i := range boxes {
		boxes[i] = page.Drawing(height, func(p *ink.Pen, x, y float64) {
			p.Box(geom.NewRect(x, y, width, height), ink.Frame)
			p.Text(x+1, y+4, ink.Strong.Sized(11).Of(fmt.Sprint(i+1)))
			if slices.Contains(brief.CardTurns, i+1) {
				card := geom.NewRect(x+width-4.6, y+height-6, 3.6, 5)
				p.Box(card, ink.Thin)
				p.Shape(card.Inset(0.8).Ring(4, 1), ink.Filled(ink.Black))
			}
		})
	}
	body := page.Spaced(1.2, c.Grid(across, gap, gap, boxes), c.RunIn("Event deck.", phrase(". ", phrase(", ", brief.Cards...), whereToLook)))
	return page.Join(c.Heading("Turns", remark), page.Space(0.6), body).Together()
}

// pourForces gives each kind of figure its stat line over its Health tracks, and then the rules that they name.
func pourForces(b *page.Book, c page.Column, enemies, allies []sheet.Force, box float64) {
	var all []sheet.Figure
	for i, forces := range [][]sheet.Force{enemies, allies} {
		figures := slice.Map(forces, func(force sheet.Force) sheet.Figure {
			if force.Kind = ""; i > 0 {
				force.Facts = nil
			}
			return force.Figure
		})
		l := newLineUp(c, []string{"Enemies", "Allies"}[i], figures, 0.22)
		l.portrait = box
		var rows page.Flow
		for n, f := range figures {
			rules := l.rest.Text(ink.Aside.Sized(8.5).Of(phrase(", ", namesPhrase(allEntries(f)), valuesPhrase(f.TrainedSkills()))))
			row := l.row(f, rules, healthTracks(c, f.MaxHealth, tracksFor(forces[n]), box))
			// Tracks on another page than their name would be anybody's.
			if row.Height() <= b.Body.H/2 {
				row[:len(row)-1].LeadingIn()
			}
			rows = page.Join(rows, row)
		}
		pourRows(b, l, rows)
		all = append(all, figures...)
	}
	b.PourColumns(glossary(c.Half().Scaled(0.9), all))
}

// tracksFor is a track for each that can come. In a horde, a number is used again once its figure is dead.
func tracksFor(force sheet.Force) int {
	const most, unknown = 24, 4
	if count := force.AtStart + force.Later; count > 0 {
		return min(count, max(most, min(force.AtStart, mostBoxes)))
	}
	if force.Unique {
		return 1
	}
	return max(unknown, min(16, 40/max(force.MaxHealth, 1)))
}

// healthTracks sets numbered tracks side by side, in boxes as near the given size as the page allows.
func healthTracks(c page.Column, health, count int, box float64) page.Flow {
	const gap, numberWidth, smallest = 2.5, 4.6, 4
	if health = min(health, mostBoxes); health <= 0 {
		return nil
	}
	size := max(min(box, (c.Width-numberWidth-0.1)/float64(health)), smallest)
	one := c.Wide(min(c.Width, numberWidth+float64(health)*size+0.05))
	across := max(1, int((c.Width+gap)/(one.Width+gap)))
	tracks := make([]page.Flow, count)
	for i := range tracks {
		track := healthTrack(one.Narrowed(numberWidth), sheet.Figure{MaxHealth: health}, size)
		tracks[i] = track.Indented(numberWidth).Marked(func(p *ink.Pen, x, y float64) {
			p.Label(geom.NewRect(x, y, numberWidth-0.4, size), ink.Strong.Of(fmt.Sprint(i+1)))
		})
	}
	return c.Wide(float64(across)*(one.Width+gap)-gap).Grid(across, gap, 1, tracks)
}

// awardRow is one thing that earns experience, with room to keep count.
func awardRow(c page.Column, value string, label ...ink.Span) page.Flow {
	const countWidth, valueWidth = 22.0, 8.0
	words := c.Narrowed(countWidth + valueWidth + 3).Text(label...).Indented(valueWidth + 2)
	box := page.Drawing(4.6*c.Scale, func(p *ink.Pen, x, y float64) {
		p.Box(geom.NewRect(x+c.Width-countWidth, y, countWidth, 4.6*c.Scale), ink.Thin)
	})
	worth := c.Wide(valueWidth)
	return page.Beside(page.Join(page.Space(0.4), page.Beside(worth.Right(worth.Shrunk(ink.Strong.Of(value), 5)), words)), box)
}

func awardRows(c page.Column, awards []sheet.Fact) page.Flow {
	return page.Spaced(0.8, slice.Map(awards, func(a sheet.Fact) page.Flow {
		if a.Value == "+0" {
			a.Value = ""
		}
		return awardRow(c, a.Value, ink.Body.Of(a.Label), ink.Aside.Of(" "+a.Detail))
	})...)
}

// tally lists what earns experience, in the order of the form that records the game.
func tally(c page.Column, book sheet.Playbook) page.Flow {
	if len(book.Awards) == 0 {
		return nil
	}
	var notes page.Flow
	if book.HasNotes {
		notes = page.Beside(page.Join(page.Space(1), c.Text(ink.Body.Of("Notes read"))).Indented(10), c.Narrowed(28).Ruled(1).Indented(28))
	}
	total := []ink.Span{ink.Strong.Of("Total")}
	if book.Secrets != nil && len(book.Secrets.Awards) > 0 {
		total = append(total, ink.Aside.Of(" with that under “Cards and tables”"))
	}
	return page.Spaced(0.8, awardRows(c, book.Awards), notes, awardRow(c, "", ink.Body.Of("Anything else")), awardRow(c, "", total...))
}

// heroEndings has a line for each hero, with what recording the game will ask.
func heroEndings(c page.Column, book sheet.Playbook) page.Flow {
	if len(book.Heroes) == 0 {
		return nil
	}
	const cell = 11.8
	half, height, labels := c.Half(), 4.2*c.Scale, []string{"Downed", "Treasure", "Diseased", "Hungry"}
	if book.AsksHealth {
		labels = append(labels, "Health")
	}
	names := half.Narrowed(cell * float64(len(labels)))
	each := func(height float64, draw func(p *ink.Pen, at geom.Rect, label string)) page.Flow {
		return page.Drawing(height, func(p *ink.Pen, x, y float64) {
			for i, label := range labels {
				draw(p, geom.NewRect(x+names.Width+float64(i)*cell, y, cell, height), label)
			}
		})
	}
	header := each(3.2, func(p *ink.Pen, at geom.Rect, label string) { p.Label(at, ink.Label.Of(label)) })
	rows := slice.Map(book.Heroes, func(hero sheet.Figure) page.Flow {
		return page.Beside(names.Text(ink.Strong.Of(hero.Name), ink.Aside.Of(fmt.Sprintf(" starts on\u00a0%d", hero.Health))), each(height, func(p *ink.Pen, at geom.Rect, label string) {
			width := height
			if label == "Health" {
				width = cell - 1
			}
			p.Box(geom.Around(at.Centre(), width, height), ink.Thin)
		}))
	})
	rows = slices.Insert(rows, 0, slices.Repeat([]page.Flow{header}, min(len(rows), 2))...)
	heading := c.Heading("How each hero ended", "tick what was spent on the sheets")
	return page.Join(heading, c.Grid(2, page.Gutter, 0.7, rows)).Unbroken()
}

// heroTracks gives the heroes their Health beside the enemies', if the page has room to spare.
func heroTracks(b *page.Book, heroes []sheet.Figure) {
	const nameWidth = 30
	c := b.Full()
	for _, box := range healthBoxes[:5] {
		tracks := c.Section("The heroes’ Health", page.Spaced(1.2, slice.Map(heroes, func(hero sheet.Figure) page.Flow {
			name := page.Join(page.Space(box/2-2), c.Wide(nameWidth-1).Text(ink.Strong.Of(hero.Name)))
			return page.Beside(name, healthTrack(c.Narrowed(nameWidth), hero, box).Indented(nameWidth))
		})...))
		if tracks.Height() <= b.Room() {
			b.Pour(tracks)
			return
		}
	}
}

// markerKey has a numbered line for each marker. Each side fills in its own.
func markerKey(c page.Column, count int) page.Flow {
	const across, gap = 5, 3
	lines := make([]page.Flow, min(count, mostBoxes))
	for i := range lines {
		lines[i] = c.Share(across, gap).Prompt(fmt.Sprint(i + 1))
	}
	if count == 0 {
		return nil
	}
	return page.Join(c.Heading("Your markers", "keep this hidden; a line left empty is a dummy"), c.Grid(across, gap, 0, lines)).Together().Unbroken()
}
