package pdf

import (
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// Cards are the size of playing cards, so they fit the usual sleeves.
const (
	cardWidth, cardHeight = 63.0, 88.0
	cardsAcross           = 3
	cardsPerPage          = 9
	cardBorder            = 2.5
	cardPad               = 2.5
	cardBand              = 5.5
	cardRoom              = cardHeight - 2*cardBorder - cardBand - 2*cardPad
	smallestCardType      = 0.72
)

const actualSize = "Print at 100% (“actual size”), not “fit to page”. Each card then measures 63 by 88 mm."

var cardColumn = page.Column{Width: cardWidth - 2*cardBorder - 2*cardPad, Scale: 1}

// A card is one cut-out: a body under a black band that names its kind.
type card struct {
	kind string
	body page.Flow
}

// cardsOf gives a set for each subject of a document: one card, or more if it has much to say.
func cardsOf(d sheet.Document) [][]card {
	sets := slices.Concat(slice.Map(d.Cards, bandCards)...)
	for _, f := range d.Creatures {
		sets = append(sets, creatureCards(f))
	}
	if d.Deck != nil {
		sets = append(sets, deckCards(d.Subject, *d.Deck)...)
	}
	return sets
}

func cutOuts(b *page.Book, sets [][]card) {
	var onPage []card
	for _, set := range sets {
		// A card stays on the same page as its continuations.
		if len(onPage)+len(set) > cardsPerPage {
			cardPages(b, onPage)
			onPage = nil
		}
		onPage = append(onPage, set...)
	}
	cardPages(b, onPage)
}

func bandCards(band sheet.Band) [][]card {
	var sets [][]card
	follower, owners := "Model", band.Followers
	if band.Leader != nil {
		follower, owners = "Companion", append([]sheet.Figure{*band.Leader}, owners...)
		sets = append(sets, fitCard("Ranger", band.Leader.Name, func(c page.Column) page.Flow { return companionCard(c, inBrief(*band.Leader)) }))
	}
	for _, f := range band.Followers {
		sets = append(sets, fitCard(follower, f.Name, func(c page.Column) page.Flow { return companionCard(c, f) }))
	}
	for _, f := range owners {
		add := func(kind string, emblem func(*ink.Pen, geom.Rect), entries []sheet.Entry) {
			for _, e := range slices.DeleteFunc(slices.Clone(entries), saysNothing) {
				sets = append(sets, fitCard(kind, e.Name, func(c page.Column) page.Flow { return entryCard(c, e, f.Name, emblem) }))
			}
		}
		add("Heroic ability", star, f.Abilities)
		add("Spell", sigil, f.Spells)
		add("Item", gem, f.Items)
	}
	return sets
}

// saysNothing reports an entry that its owner's card tells all about.
func saysNothing(e sheet.Entry) bool { return e.Ordinary || e.Text == "" && e.Uses == 0 }

// inBrief only names what has a card of its own.
func inBrief(f sheet.Figure) sheet.Figure {
	named := func(title string, entries []sheet.Entry) []sheet.Entry {
		own := slices.DeleteFunc(slices.Clone(entries), saysNothing)
		entries = slice.Filter(entries, saysNothing)
		for i := range entries {
			entries[i].Page = 0
		}
		if len(own) > 0 {
			entries = append(entries, sheet.Entry{Name: title, Text: namesPhrase(own)})
		}
		return entries
	}
	f.Abilities, f.Spells, f.Items = named("Abilities", f.Abilities), named("Spells", f.Spells), named("Items", f.Items)
	f.Facts, f.Notes = f.Facts[:min(len(f.Facts), 1)], ""
	return f
}

// creatureCards spends the room to spare on Health tracks.
func creatureCards(f sheet.Figure) []card {
	health := f.MaxHealth
	f.Traits, f.Gear, f.MaxHealth = slices.Concat(f.Traits, f.Gear), nil, 0
	return fitCard("Creature", f.Name, func(c page.Column) page.Flow {
		const most, box = 12, 5
		body := page.Join(companion(c, f), page.Space(2))
		tracks := healthTracks(c, health, 1, box)
		for count := 2; count <= most; count++ {
			if more := healthTracks(c, health, count, box); body.Height()+more.Height() <= cardRoom {
				tracks = more
			}
		}
		return page.Join(body, page.Space(max(0, cardRoom-body.Height()-tracks.Height())), tracks)
	})
}

// deckCards are the events, and after them the tables and procedures that they can send players to.
func deckCards(scenario string, deck sheet.Secrets) (sets [][]card) {
	add := func(kind string, emblem func(*ink.Pen, geom.Rect), p sheet.Passage) {
		sets = append(sets, fitCard(kind, sheet.Dotted(p.Mark, p.Title), func(c page.Column) page.Flow {
			title, foot := page.Join(c.Centred(c.Shrunk(ink.Heading.Sized(15).Of(p.Title), 11)), ornament(c)), c.Centred(ink.Aside.Of(scenario))
			// The words are larger than other cards', unless that would take a second card.
			words := instructions(c.Scaled(1.15), p)
			if c.Scale <= smallestCardType && title.Height()+words.Height()+foot.Height()+1 > cardRoom {
				words = instructions(c, p)
			}
			return underEmblem(c, emblem, page.Join(title, words), foot)
		}))
	}
	for _, event := range deck.Events {
		add(event.Mark, omen, event)
		// Only one card of an event may go into the deck.
		if set := sets[len(sets)-1]; len(set) > 1 {
			for i := range set {
				set[i].kind = "Look-up" + separator + event.Mark
			}
			set[0].kind = event.Mark + separator + "goes on in a look-up"
		}
	}
	for _, p := range deck.LookedUpFrom(deck.Events) {
		add(sheet.Dotted("Look-up", p.Mark), gem, p)
	}
	return sets
}

// fitCard shrinks the type while it stays legible, and then runs on to more cards.
func fitCard(kind, name string, build func(page.Column) page.Flow) []card {
	var body page.Flow
	for _, scale := range []float64{1, 0.9, 0.8, smallestCardType} {
		body = build(cardColumn.Scaled(scale))
		if _, over := body.Take(cardRoom); len(over) == 0 {
			break
		}
	}
	return slice.Map(continued(cardColumn.Scaled(smallestCardType), name, body, cardRoom), func(part page.Flow) card { return card{kind, part} })
}

// companionCard spends the room to spare on larger Health boxes, and then on lines to write on.
func companionCard(c page.Column, f sheet.Figure) page.Flow {
	body := companion(c, f)
	var foot page.Flow
	if f.Track != nil {
		foot = page.Join(page.Space(1.5), c.Text(ink.Label.Of(progressPhrase(f.Track))), pipRows(c, f.Track))
	}
	trackless := f
	trackless.MaxHealth = 0
	for _, across := range []int{6, 8} {
		box := c.Width / float64(across)
		if roomy := page.Spaced(2, companion(c, trackless), healthBoxRows(f, across, box)); roomy.Height()+foot.Height() <= cardRoom {
			body = roomy
			break
		}
	}
	spare := cardRoom - body.Height() - foot.Height()
	lines := c.Ruled(int(spare / (page.PencilLine * c.Scale)))
	return page.Join(body, lines, page.Space(max(0, spare-lines.Height())), foot)
}

func entryCard(c page.Column, e sheet.Entry, owner string, emblem func(*ink.Pen, geom.Rect)) page.Flow {
	const box = 5.0
	top := page.Join(
		c.Centred(c.Shrunk(ink.Heading.Sized(15).Of(e.Name), 11)),
		ornament(c),
		c.Centred(ink.Body.Sized(10.5).Of(e.Text)),
	)
	boxesWidth := min(c.Width, float64(e.Uses)*tickPitch(box)-(tickPitch(box)-box))
	foot := page.Spaced(0.5,
		tickBoxes(c, e.Uses, e.Spent, box).Indented((c.Width-boxesWidth)/2),
		c.Centred(ink.Aside.Of(sheet.Dotted(owner, pageRef(e.Page, e.Book)))),
	)
	return underEmblem(c, emblem, top, foot)
}

// underEmblem fills a card. The emblem takes only room that the words leave over.
func underEmblem(c page.Column, emblem func(*ink.Pen, geom.Rect), top, foot page.Flow) page.Flow {
	if size := min(19, cardRoom-top.Height()-foot.Height()-6); size >= 8 {
		top = page.Join(page.Space(1), centredEmblem(c, size, emblem), page.Space(3), top)
	}
	return page.Join(top, page.Space(max(1, cardRoom-top.Height()-foot.Height())), foot)
}

// cardPages butts the cards together, so that one cut serves two of them.
func cardPages(b *page.Book, cards []card) {
	grid := geom.Around(b.Paper.Centre(), cardsAcross*cardWidth, cardsPerPage/cardsAcross*cardHeight)
	// On Letter, the line under the cards is only just within a printer's reach.
	const lowest = 9
	grid.Y = min(grid.Y, b.Paper.H-lowest-grid.H)
	for onPage := range slices.Chunk(cards, cardsPerPage) {
		b.NewBarePage()
		b.Place(page.Column{Width: grid.W, Scale: 1}.Centred(ink.Fine.Of(actualSize)), grid.X, grid.Bottom())
		for i, c := range onPage {
			b.Place(page.Drawing(cardHeight, c.draw), grid.X+float64(i%cardsAcross)*cardWidth, grid.Y+float64(i/cardsAcross)*cardHeight)
		}
	}
}

func (c card) draw(p *ink.Pen, x, y float64) {
	edge := geom.NewRect(x, y, cardWidth, cardHeight)
	frame := edge.Inset(cardBorder)
	band := geom.NewRect(frame.X, frame.Y, frame.W, cardBand)
	p.Box(edge, ink.Stroked(ink.Mid, 0.1))
	p.Box(frame, ink.Stroked(ink.Black, 0.5))
	p.Box(band, ink.Filled(ink.Black))
	p.Label(band, ink.Heading.Sized(9.5).In(ink.White).Of(c.kind))
	c.body.Draw(p, frame.X+cardPad, band.Bottom()+cardPad)
}
