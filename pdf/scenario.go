package pdf

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// An aid is for setting a scenario up and then for playing it.
type aid struct {
	sheet.Brief
	sheet.Playbook
}

// newAid takes a nil playbook for a game that has only a brief.
func newAid(brief sheet.Brief, book *sheet.Playbook) aid {
	if book != nil {
		return aid{brief, *book}
	}
	return aid{brief, sheet.Playbook{Awards: brief.Awards, Enemies: slice.Map(brief.Enemies, func(f sheet.Figure) sheet.Force { return sheet.Force{Figure: f} })}}
}

// healthBoxes are the sizes of the enemies' Health boxes, from the one most wished for.
var healthBoxes = []float64{9, 8, 7, 6, 5.2, 4.5, 4}

// pour takes one side of a sheet if it can, and otherwise both. Whatever room is to spare goes to Health boxes.
func (a aid) pour(b *page.Book) {
	before := b.PageCount()
	attempt := func(pages int, scale float64, boxes []float64) func() {
		return func() {
			c := b.Full().Scaled(scale)
			b.NewPage()
			a.settingUp(b, c)
			a.playing(b, c)
			endings := slice.Map(boxes, func(box float64) func() { return func() { a.keepingScore(b, c, box) } })
			if !b.Fit(before+pages-b.PageCount(), endings...) {
				endings[len(endings)-1]()
			}
		}
	}
	if !b.Fit(1, attempt(1, 1, healthBoxes[:5])) &&
		!b.Fit(2, attempt(2, 1, healthBoxes[:6]), attempt(2, 0.92, healthBoxes), attempt(2, 0.85, healthBoxes), attempt(2, 0.8, healthBoxes)) {
		attempt(3, 1, healthBoxes)()
	}
	heroTracks(b, a.Heroes)
	b.FillWithNotes()
	if !a.Secrets.Empty() {
		secretPages(b, a.Title, *a.Secrets)
	}
}

func (a aid) settingUp(b *page.Book, c page.Column) {
	mission := a.Mission
	if mission == a.Title {
		mission = ""
	}
	b.Pour(page.Spaced(2.5,
		masthead(c, a.Title, sheet.Dotted(mission, pageRef(a.Page, a.Book))),
		c.Text(ink.Story.Sized(10).Of(a.Briefing)),
	))
	b.Pour(a.tableSetUp(c))
	b.PourSection(c, "Set-up", c.Half().Numbered(a.Setup))
	b.PourSection(c, "Special rules", entryList(c.Half(), slices.Concat(a.Rules, slice.Map(a.Carried, carriedOver))))
}

// carriedOver makes a rule of a tally, which has only a name and would look like a heading over nothing.
func carriedOver(e sheet.Entry) sheet.Entry {
	if e.Text == "" {
		e.Name, e.Text = "Carried over", text.Stopped(e.Name)
	}
	return e
}

func (a aid) playing(b *page.Book, c page.Column) {
	b.PourSection(c, "Things to try", passages(c.Half(), a.Things))
	b.PourSection(c, "Tables and procedures", passages(c.Half(), a.Tables))
	b.PourSection(c, "How creatures act", entryList(c.Half(), a.Conduct))
	// Between the rooms of a mission there is a map, but no game yet.
	if a.Plan == nil || a.Turns > 0 || len(a.Playbook.Enemies) > 0 {
		b.Pour(turnTrack(c, a.Brief, a.whereToLook()))
	}
}

// whereToLook says where the cards and tables are that the aid itself keeps back.
func (a aid) whereToLook() string {
	switch {
	case len(a.Conduct) == 0 || len(a.Cards) == 0:
		return ""
	case a.Secrets != nil:
		return "Look each one up under “Cards and tables” as it is drawn."
	case a.Page > 0:
		return "What they do is in your book, or print this aid with its cards and tables."
	}
	return "For what they do, print this aid with its cards and tables."
}

func (a aid) keepingScore(b *page.Book, c page.Column, box float64) {
	pourForces(b, c, a.Playbook.Enemies, a.Allies, box)
	b.PourSection(c, "Experience", tally(c.Half(), a.Playbook))
	b.Pour(markerKey(c, a.Markers))
	b.Pour(heroEndings(c, a.Playbook))
	b.Pour(c.RunIn("Afterwards.", a.Afterwards))
	mapSoFar(b, c, a.Plan)
	b.PourSection(c, "Read only when play sends you here", passages(c.Half(), a.Spoilers))
}

// arrivals says when more miniatures may be needed.
func (a aid) arrivals() (lines []string) {
	var sources, named []string
	kinds := map[string][]string{}
	for _, force := range a.Playbook.Enemies {
		switch from := text.List(force.From, "or"); {
		case force.Later > 0 && force.Unique:
			named = append(named, force.Name+", from "+from)
		case force.Later > 0:
			if kinds[from] == nil {
				sources = append(sources, from)
			}
			kinds[from] = append(kinds[from], text.CountOf(force.Later, force.Name, text.Plural(force.Name)))
		}
	}
	for _, from := range sources {
		lines = append(lines, "At most "+text.List(kinds[from], "and")+" from "+from)
	}
	if lines = append(lines, named...); a.Unnamed > 0 {
		lines = append(lines, "Perhaps "+text.CountOf(a.Unnamed, "other kind of enemy", "other kinds of enemy")+", which a card or a table will name")
	}
	return lines
}

// tableSetUp is the diagram, beside its legend and the things to fetch. A long list of those goes beneath.
func (a aid) tableSetUp(c page.Column) page.Flow {
	// Packs write them to be run together in a sentence.
	things := slice.Map(slices.Concat(a.Miniatures, a.Terrain), text.UpperFirst)
	needs := func(c page.Column, across int) page.Flow {
		var lists []page.Flow
		for list := range slices.Chunk(things, max(1, (len(things)+across-1)/across)) {
			lists = append(lists, c.Share(across, page.Gutter).Scaled(0.94).Bullets(list))
		}
		return c.Section("You will need", c.Grid(across, page.Gutter, 0, lists))
	}
	later := c.Scaled(0.94).RunIn("More may come.", phrase(" ", slice.Map(a.arrivals(), text.Stopped)...))
	if !a.Diagram.Drawable() {
		return page.Spaced(2, needs(c, 2), later)
	}
	picture, width := diagram(a.Diagram, 100*c.Scale)
	side := c.Narrowed(width + page.Gutter)
	key, beneath := side.Section("The table", legend(side, a.Diagram)), needs(c, 3)
	if all := page.Spaced(2.5, key, needs(side, 1)); all.Height() <= max(picture.Height(), key.Height())+beneath.Height() {
		key, beneath = all, nil
	}
	return page.Spaced(2, page.Beside(picture, key.Indented(width+page.Gutter)), beneath, later)
}
