package pdf

import (
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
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
)

var cardColumn = column{cardWidth - 2*cardBorder - 2*cardPad, 1}

// A card is one cut-out: a body under a black band that names its kind.
type card struct {
	kind string
	body flow
}

func (b *book) cutOuts(bands []sheet.Band) {
	var onPage []card
	for _, set := range slices.Concat(each(bands, bandCards)...) {
		// A card stays on the same page as its continuations.
		if len(onPage)+len(set) > cardsPerPage {
			b.cardPages(onPage)
			onPage = nil
		}
		onPage = append(onPage, set...)
	}
	b.cardPages(onPage)
}

// bandCards gives a set for each subject: one card, or more if it has much to say.
func bandCards(band sheet.Band) [][]card {
	var sets [][]card
	follower, owners := "Model", band.Followers
	if band.Leader != nil {
		follower, owners = "Companion", append([]sheet.Figure{*band.Leader}, owners...)
	}
	for _, f := range band.Followers {
		sets = append(sets, fitCard(follower, f.Name, func(c column) flow { return c.companionCard(f) }))
	}
	for _, f := range owners {
		add := func(kind string, emblem func(*pen, geom.Rect), entries []sheet.Entry) {
			for _, e := range entries {
				sets = append(sets, fitCard(kind, e.Name, func(c column) flow { return c.entryCard(e, f.Name, emblem) }))
			}
		}
		add("Heroic ability", (*pen).star, f.Abilities)
		add("Spell", (*pen).sigil, f.Spells)
		add("Item", (*pen).gem, f.Items)
	}
	return sets
}

// fitCard shrinks the type while it stays legible, and then runs on to more cards.
func fitCard(kind, name string, build func(column) flow) []card {
	var body flow
	for _, scale := range []float64{1, 0.9, 0.8, 0.72} {
		body = build(cardColumn.scaled(scale))
		if _, over := body.take(cardRoom); len(over) == 0 {
			break
		}
	}
	return each(cardColumn.scaled(0.72).parts(name, body, cardRoom), func(part flow) card { return card{kind, part} })
}

func (c column) companionCard(f sheet.Figure) flow {
	body := c.companion(f)
	var foot flow
	if f.Track != nil {
		foot = join(space(1.5), c.text(labelStyle.of(progressPhrase(f.Track))), c.pipRows(f.Track))
	}
	spare := cardRoom - body.height() - foot.height()
	lines := c.ruled(int(spare / (pencilLine * c.scale)))
	return join(body, lines, space(max(0, spare-lines.height())), foot)
}

func (c column) entryCard(e sheet.Entry, owner string, emblem func(*pen, geom.Rect)) flow {
	const box = 5.0
	top := join(
		c.centred(c.shrunk(headingStyle.sized(15).of(e.Name), 11)),
		c.ornament(),
		c.centred(bodyStyle.sized(10.5).of(e.Text)),
	)
	boxesWidth := min(c.width, float64(e.Uses)*tickPitch(box)-(tickPitch(box)-box))
	foot := spaced(0.5,
		c.tickBoxes(e.Uses, e.Spent, box).indented((c.width-boxesWidth)/2),
		c.centred(asideStyle.of(phrase(separator, owner, pageRef(e.Page, e.Book)))),
	)
	// The emblem takes only room that the words leave over.
	if size := min(19, cardRoom-top.height()-foot.height()-6); size >= 8 {
		top = join(space(1), c.emblem(size, emblem), space(3), top)
	}
	return join(top, space(max(1, cardRoom-top.height()-foot.height())), foot)
}

// cardPages butts the cards together, so that one cut serves two of them.
func (b *book) cardPages(cards []card) {
	grid := geom.Around(b.paper.Centre(), cardsAcross*cardWidth, cardsPerPage/cardsAcross*cardHeight)
	for onPage := range slices.Chunk(cards, cardsPerPage) {
		b.newPage()
		b.last().bare = true
		for i, c := range onPage {
			b.place(drawing(cardHeight, c.draw), grid.X+float64(i%cardsAcross)*cardWidth, grid.Y+float64(i/cardsAcross)*cardHeight)
		}
	}
}

func (c card) draw(p *pen, x, y float64) {
	edge := geom.NewRect(x, y, cardWidth, cardHeight)
	frame := edge.Inset(cardBorder)
	band := geom.NewRect(frame.X, frame.Y, frame.W, cardBand)
	p.box(edge, stroked(mid, 0.1))
	p.box(frame, stroked(black, 0.5))
	p.box(band, filled(black))
	p.label(band, headingStyle.sized(9.5).in(white).of(c.kind))
	c.body.draw(p, frame.X+cardPad, band.Bottom()+cardPad)
}
