package pdf

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// rangerSheet starts a page with the leader and follows him with his companions.
// A figure with no name is a blank one, and gets more lines to write on.
func rangerSheet(b *page.Book, band sheet.Band) {
	b.FitPage(func(c page.Column) { company(b, c, band) }, 1, 0.94, 0.88)
	// The panels only name a companion's gear; its rules follow if there is room.
	c := b.Full()
	gear := glossary(c.Half().Scaled(0.9), slice.Map(band.Followers, func(f sheet.Figure) sheet.Figure { return sheet.Figure{Gear: f.Gear} }))
	if gear.Height()*0.6+2*page.PencilLine < b.Room() {
		b.PourSection(c, "Companions’ gear", gear)
	}
	b.FillWithNotes()
}

func company(b *page.Book, c page.Column, band sheet.Band) {
	ranger := *band.Leader
	b.NewPage()
	b.Pour(mastheadOf(c, ranger.Portrait, ranger.Name, ranger.Caption(), ranger.Facts...))
	b.Pour(page.Spaced(1.6,
		statBoxes(c, ranger.Stats, 15*c.Scale, 2),
		healthTrack(c, ranger, 8*c.Scale),
		workings(c, ranger.Stats),
	))
	b.Pour(c.Section("Skills", skillGrid(c, ranger.Skills)))
	b.PourColumns(rangerLists(c.Half(), ranger))
	panels(b, c, c.Heading("Companions", factsPhrase(band.Facts)), c.Heading(phrase(": ", ranger.Name, "companions"), ""), band.Followers)
	panels(b, c, c.Heading("In reserve", ""), c.Heading(phrase(": ", ranger.Name, "reserves"), ""), band.Reserves)
}

// rangerLists has powers on the left and items on the right, and evens them up with the rest.
func rangerLists(c page.Column, f sheet.Figure) page.Flow {
	var toWrite page.Flow
	if f.Name == "" {
		toWrite = c.Section("Abilities and spells", c.Ruled(9)).Unbroken()
	}
	carried := page.Spaced(0.5, entryList(c, slices.Concat(f.Gear, f.Items)), c.Ruled(freeSlots(f)))
	const gap = 2.5
	section := func(title string, body page.Flow) page.Flow { return c.Section(title, body).Unbroken() }
	left := page.Spaced(gap, toWrite,
		section("Heroic abilities", entryList(c, f.Abilities)),
		section("Spells", entryList(c, f.Spells)),
		section("Traits", entryList(c, f.Traits)),
	)
	right := page.Join(c.Heading("Items", slotsPhrase(f)), carried).Unbroken()
	for _, extra := range []page.Flow{
		section("Injuries and conditions", page.Join(entryList(c, slices.Concat(f.Injuries, f.Conditions)), c.Ruled(1))),
		section("Remarks", c.Text(ink.Story.Of(f.Notes))),
	} {
		if left.Height() < right.Height() {
			left = page.Spaced(gap, left, extra)
		} else {
			right = page.Spaced(gap, right, extra)
		}
	}
	return page.Spaced(gap, left, right)
}
