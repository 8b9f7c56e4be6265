package pdf

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

// entry is a name in bold and its line of rules, with a tick box for each use.
func (c column) entry(e sheet.Entry) flow {
	const inMargin = 4
	size := 3 * c.scale
	name := e.Name
	if e.Text != "" {
		name += "."
	}
	words := []span{strongStyle.of(name), bodyStyle.of(" " + e.Text), asideStyle.sized(7).of(" " + pageRef(e.Page, e.Book))}
	if e.Uses <= 0 {
		return c.text(words...)
	}
	if e.Uses > inMargin {
		return join(c.text(words...).leadingIn(), space(0.4).leadingIn(), c.tickBoxes(e.Uses, e.Spent, size))
	}
	indent := tickPitch(size)*float64(e.Uses) + 0.6
	return c.narrowed(indent).text(words...).indented(indent).marked(func(p *pen, x, y float64) {
		c.tickBoxes(e.Uses, e.Spent, size).draw(p, x, y+0.4*c.scale)
	})
}

func (c column) entries(entries []sheet.Entry) flow {
	return spaced(1.1*c.scale, each(entries, c.entry)...)
}

func tickPitch(size float64) float64 { return size * 1.25 }

// tickBoxes is rows of boxes with the spent ones struck out.
func (c column) tickBoxes(count, spent int, size float64) flow {
	pitch := tickPitch(size)
	return boxRows(min(count, mostBoxes), max(1, int(c.width/pitch)), size, pitch, func(p *pen, box geom.Rect, i int) {
		if i < spent {
			p.cross(box.Inset(0.4), frameInk)
		}
	})
}

// glossary gives the rules of the figures' entries, once each and by the alphabet.
func (c column) glossary(figures []sheet.Figure) flow {
	var rules []sheet.Entry
	for _, f := range figures {
		for _, e := range allEntries(f) {
			rule := sheet.Entry{Name: e.Name, Text: e.Text, Page: e.Page, Book: e.Book}
			if rule.Text != "" && !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b sheet.Entry) int { return strings.Compare(a.Name, b.Name) })
	return c.entries(rules)
}

func allEntries(f sheet.Figure) []sheet.Entry {
	return slices.Concat(each(f.Lists(), func(l sheet.List) []sheet.Entry { return l.Entries })...)
}

func namesPhrase(entries []sheet.Entry) string {
	return phrase(", ", each(entries, func(e sheet.Entry) string { return e.Name })...)
}

func freeSlots(f sheet.Figure) int { return min(max(f.Slots-f.SlotsUsed, 0), 12) }

func slotsPhrase(f sheet.Figure) string {
	if f.Slots == 0 || f.Name == "" {
		return ""
	}
	return fmt.Sprintf("%d of %d slots", f.SlotsUsed, f.Slots)
}
