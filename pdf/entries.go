package pdf

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// entryText is a name in bold and its line of rules, with a tick box for each use.
func entryText(c page.Column, e sheet.Entry) page.Flow {
	const inMargin = 4
	size := 3 * c.Scale
	name := e.Name
	if e.Text != "" && !strings.HasSuffix(name, "?") {
		name = text.Stopped(name)
	}
	words := []ink.Span{ink.Strong.Of(name), ink.Body.Of(" " + e.Text), ink.Aside.Sized(7).Of(" " + pageRef(e.Page, e.Book))}
	if e.Uses <= 0 {
		return c.Text(words...)
	}
	if e.Uses > inMargin {
		return page.Join(c.Text(words...).LeadingIn(), page.Space(0.4).LeadingIn(), tickBoxes(c, e.Uses, e.Spent, size))
	}
	indent := tickPitch(size)*float64(e.Uses) + 0.6
	return c.Narrowed(indent).Text(words...).Indented(indent).Marked(func(p *ink.Pen, x, y float64) {
		tickBoxes(c, e.Uses, e.Spent, size).Draw(p, x, y+0.4*c.Scale)
	})
}

func entryList(c page.Column, entries []sheet.Entry) page.Flow {
	return page.Spaced(1.1*c.Scale, slice.Map(entries, func(e sheet.Entry) page.Flow { return entryText(c, e) })...)
}

func tickPitch(size float64) float64 { return size * 1.25 }

// tickBoxes is rows of boxes with the spent ones struck out.
func tickBoxes(c page.Column, count, spent int, size float64) page.Flow {
	pitch := tickPitch(size)
	return boxRows(min(count, mostBoxes), max(1, int(c.Width/pitch)), size, pitch, func(p *ink.Pen, box geom.Rect, i int) {
		if i < spent {
			cross(p, box.Inset(0.4), ink.Frame)
		}
	})
}

// glossary gives the rules of the figures' entries, once each and by the alphabet.
func glossary(c page.Column, figures []sheet.Figure) page.Flow {
	var rules []sheet.Entry
	for _, f := range figures {
		for _, e := range allEntries(f) {
			if e.Unnamed { // or nobody could tell whose it is
				e.Name = f.Name
			}
			if e.Text != "" {
				rules = slice.AppendNew(rules, sheet.Entry{Name: e.Name, Text: e.Text, Page: e.Page, Book: e.Book})
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b sheet.Entry) int { return strings.Compare(a.Name, b.Name) })
	return entryList(c, rules)
}

func allEntries(f sheet.Figure) []sheet.Entry {
	return slices.Concat(slice.Map(f.Lists(), func(l sheet.List) []sheet.Entry { return l.Entries })...)
}

func namesPhrase(entries []sheet.Entry) string {
	names := slice.Map(entries, func(e sheet.Entry) string { return e.Name })
	if strings.Contains(strings.Join(names, ""), ",") {
		return phrase("; ", names...)
	}
	return phrase(", ", names...)
}

func freeSlots(f sheet.Figure) int { return min(max(f.Slots-f.SlotsUsed, 0), 12) }

func slotsPhrase(f sheet.Figure) string {
	if f.Slots == 0 || f.Name == "" {
		return ""
	}
	return fmt.Sprintf("%d of %d slots", f.SlotsUsed, f.Slots)
}
