package freerolls

import (
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func buildCards(pg *page) {
	var chosen []string
	var suits bool
	pg.keep("cards", draft.Value(&chosen))
	decks, name := widgets.NewList(paint.Column(), newDeckRow), pg.field("name", "Events")
	grid := widgets.NewControl(func(p *paint.Pen, box paint.Box) fyne.Size {
		for _, suit := range free.Suits {
			if cards := free.CardsOf(suit); suits || cards[len(cards)-1].IsJoker() || len(among(cards, chosen)) > 0 {
				box.Y += paintSuit(p, box, suit, chosen, func(to []string) {
					chosen = to
					pg.refresh()
				}) + paint.Tight
			}
		}
		return fyne.NewSize(0, box.Y)
	})
	shuffle := widgets.NewButton("", func() {
		deck := free.MakeDeck{Name: name.Text, Cards: chosen}
		if text.Blank(deck.Name) {
			deck.Name = name.PlaceHolder
		}
		pg.submit(deck)
	}).Primary()
	name.OnSubmitted = func(string) { shuffle.Press() }
	yours := section("Your decks", decks)
	pg.show = func() {
		paint.SetVisible(yours, len(pg.view.Decks) > 0)
		widgets.Fill(decks, pg.view.Decks, func(row *deckRow, deck free.DeckView) { row.set(pg, deck) })
		shuffle.SetText("Shuffle " + text.Count(len(chosen), "card"))
		grid.Refresh()
	}
	pg.content = sections(yours, section("A new deck", widgets.Muted("Click the cards that your book lists, or a row's name for all of it."), grid,
		paint.Row(pg.toggle(free.LabelFourSuits, &suits), widgets.Body("Call it"), paint.Grow(name), shuffle)))
}

func among(cards []free.Card, chosen []string) []free.Card {
	return slice.Filter(cards, func(c free.Card) bool { return slices.Contains(chosen, string(c)) })
}

// paintSuit draws one row of cards to choose from, and returns its height.
func paintSuit(p *paint.Pen, box paint.Box, suit string, chosen []string, changed func([]string)) float32 {
	const columns = 14
	c, cards := theme.Colors(), free.CardsOf(suit)
	label := paint.Box{Y: box.Y, W: theme.Scaled(84), H: theme.Scaled(48)}
	p.Text(label.Inset(paint.Tight, 0), text.Title(suit), theme.Strong, inkOf(cards[0]))
	p.Spot(text.Title(suit), label, func() {
		to, missing := slices.Clone(chosen), false
		for _, card := range cards {
			if !card.IsJoker() && !slices.Contains(to, string(card)) {
				to, missing = append(to, string(card)), true
			}
		}
		if !missing {
			to = slices.DeleteFunc(to, func(id string) bool { return slices.Contains(cards, free.Card(id)) })
		}
		changed(to)
	})
	width := (box.W - label.W) / columns
	for i, card := range cards {
		at := paint.Box{X: label.W + float32(i)*width, Y: box.Y, W: width - paint.Tight, H: label.H}
		if slices.Contains(chosen, string(card)) {
			paintFace(p, at, card)
			p.Outline(at, c.Accent, 2, paint.Radius)
		} else {
			p.Frame(at, c.Well, theme.Mix(c.Line, c.Edge, 0.5), paint.Radius)
			p.Centred(at, card.Index(), theme.Body, c.Muted)
		}
		p.Spot(card.Name(), at, func() { changed(widgets.Toggled(chosen, string(card))) })
	}
	return label.H
}

func inkOf(card free.Card) color.NRGBA {
	if card.Red() {
		return theme.Colors().Bad
	}
	return theme.Colors().Text
}

// paintFace names the suit as well, so that colour is not the only sign of it.
func paintFace(p *paint.Pen, at paint.Box, card free.Card) {
	p.Frame(at, theme.Mix(theme.Colors().Raised, inkOf(card), 0.08), theme.Colors().Edge, paint.Radius)
	p.Centred(paint.Box{X: at.X, Y: at.Y + 2, W: at.W, H: at.H * 0.6}, card.Index(), theme.Number, inkOf(card))
	foot := paint.Box{X: at.X, Y: at.Y + at.H*0.55, W: at.W, H: at.H * 0.4}
	if pip := pips[card.Suit()]; pip != "" {
		p.Icon(foot.Square(theme.Scaled(16)), pip, inkOf(card))
	} else {
		p.Centred(foot, text.Title(card.Suit()), theme.Caption, inkOf(card))
	}
}

var pips = map[string]theme.Icon{
	"hearts":   "M12 21C-3 10 6 -1 12 8C18 -1 27 10 12 21Z",
	"diamonds": "M12 2L20 12L12 22L4 12Z",
	"clubs":    "M10 11C2 0 22 0 14 11C24 6 23 22 12 15C1 22 0 6 10 11ZM12 15V22M9 22H15",
	"spades":   "M12 2C-3 13 6 21 12 15C18 21 27 13 12 2ZM12 15V22M9 22H15",
}

// deckRow is a pile to draw from, beside the cards that have come up.
type deckRow struct {
	paint.Composite
	deck  free.DeckView
	draw  func()
	cards *widgets.Control
	more  *chips
}

func newDeckRow() *deckRow {
	r := &deckRow{more: widgets.NewChips()}
	r.cards = widgets.NewControl(r.paint)
	r.Init(r, paint.Spaced(6, r.cards, r.more))
	return r
}

func (r *deckRow) set(pg *page, deck free.DeckView) {
	r.deck, r.draw = deck, func() { pg.doAndLeave(deck.Draw.Command) }
	r.cards.Refresh()
	widgets.Fill(r.more, deck.More, func(chip *widgets.Chip, a sheet.Action) {
		chip.Set(play.ChoiceOf(a), func() { pg.do(a.Command) })
	})
}

func (r *deckRow) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c := theme.Colors()
	pile := paint.Box{W: theme.Scaled(58), H: theme.Scaled(78)}
	if r.deck.Left > 0 {
		p.Frame(paint.Box{X: 3, Y: 3, W: pile.W, H: pile.H}, c.Raised, c.Edge, paint.Radius)
		p.Fill(pile, c.Accent, paint.Radius)
		p.Outline(pile.Inset(4, 4), c.OnAccent, 1, 3)
		p.Centred(pile, r.deck.Draw.Label, theme.Strong, c.OnAccent)
	} else {
		p.Frame(pile, color.NRGBA{}, c.Line, paint.Radius)
		p.Centred(pile, "Empty", theme.Small, c.Muted)
	}
	p.Spot("Draw from "+r.deck.Name, pile, func() { r.draw() })
	left := pile.W + paint.Margin
	title := paint.Box{X: left, W: box.W - left, H: theme.Heading.LineHeight()}
	title.W -= p.Aligned(title, strconv.Itoa(r.deck.Left)+" left", theme.Strong, c.Muted, fyne.TextAlignTrailing) + paint.Gap
	p.Text(title, r.deck.Name, theme.Heading, c.Text)
	drawn := paint.Box{X: left, Y: title.H + paint.Tight, W: box.W - left}
	if len(r.deck.Drawn) == 0 {
		p.Paragraph(drawn, "No card has been drawn.", theme.Small, c.Muted)
	}
	flow := paint.FlowOfBoxes(drawn, theme.Scaled(48))
	for _, card := range r.deck.Drawn {
		paintFace(p, flow.Next(theme.Scaled(40)), card)
	}
	return fyne.NewSize(0, max(pile.H+3, drawn.Y+flow.Taken()))
}
