package page

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// card is the one thing in hand. A phone has it at the foot of the screen, under the thumb.
type card struct {
	// ID changes with the question, so that the script can tell a new one.
	ID, Title, Caption string
	// Close puts it away. Fold only lowers it, for it is still to be dealt with.
	Close, Fold string
	// Moments are the latest step's, which a tall card would otherwise cover.
	Moments []block
	// Lead is the story that led to it.
	Lead    []line
	Fight   *fight
	Blocks  []block
	Buttons []control
}

// The cards that a player can open.
const (
	figureMenuCard = "figure"
	healthCard     = "health"
	powerCard      = "power"
	amountCard     = "amount"
	markCard       = "mark"
	adjustCard     = "adjust"
	fightCard      = "fight"
	thingCard      = "thing"
	bestiaryCard   = "bestiary"
	articleCard    = "article"
	owedCard       = "owed"
	itemCard       = "item"
	sheetCard      = "sheet"
	undoCard       = "undo"
	ordersCard     = "orders"
	retreatCard    = "retreat"
	markerCard     = "marker"
	gridCard       = "grid"
	woundsCard     = "wounds"
	modelCard      = "model"
	advanceCard    = "advance"
	expandCard     = "expand"
)

func keyOf(parts ...string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(parts, "\n"))))
}

// openCard is nil if none is open, or if play has left it behind.
func (p *page) openCard() *card {
	kind, id := p.at.get("open"), p.at.get("id")
	menus, sides, growth := menus{p}, sides{p}, growth{p}
	build := map[string]func(id string) *card{
		figureMenuCard: p.ofPiece(menus.figureMenu), healthCard: p.ofPiece(menus.health), powerCard: p.ofPiece(menus.power),
		amountCard: p.ofPiece(menus.amount), markCard: p.ofPiece(menus.mark), adjustCard: p.ofPiece(menus.adjust),
		fightCard: p.setUp, thingCard: p.thing, bestiaryCard: p.bestiary, articleCard: p.article,
		owedCard: p.owed, itemCard: p.item, ordersCard: sides.orders, retreatCard: sides.retreat, markerCard: sides.marker, gridCard: sides.gridRow,
		woundsCard: menus.wounds, modelCard: growth.model, advanceCard: growth.advance, expandCard: growth.expand, sheetCard: p.sheetOf, undoCard: p.undoOthers,
	}[kind]
	if build == nil {
		return nil
	}
	c := build(id)
	if c != nil {
		c.ID, c.Close = keyOf(kind, id, c.ID), p.at.closed().String()
		if kind == articleCard {
			c.Close = p.at.with("open").with("id").String() // back to the search
		}
	}
	return c
}

func (p *page) ofPiece(build func(*sheet.Piece) *card) func(id string) *card {
	return func(id string) *card {
		if p.table == nil || p.table.Piece(id) == nil {
			return nil
		}
		piece := p.table.Piece(id)
		for _, seat := range p.View.Seats() { // its tile may stand for a whole group
			if shown, found := first(p.piecesOf(seat), func(shown *sheet.Piece) bool { return shown.ID == id }); found {
				piece = shown
			}
		}
		return build(piece)
	}
}

// dueCard is what play asks of him, or offers, without his opening anything.
func (p *page) dueCard() *card {
	asked := p.prompt != nil && p.awaited == ""
	if asked {
		if c := p.askedFight(); c != nil {
			return c
		}
	}
	if result := p.fightResult(); result != nil && (!asked || p.prompt.Optional && !p.at.has("for")) {
		return result
	}
	if asked {
		return p.question()
	}
	return p.turnCard()
}

// turnCard is the creature whose go it is, or the choice that a won fight leaves open.
func (p *page) turnCard() *card {
	if !p.playing || p.table == nil || p.table.Waiting != nil {
		return nil
	}
	walk, won := p.table.Walk, p.won()
	if walk == nil {
		if won == nil {
			return nil
		}
		return &card{ID: keyOf(won[0].Text), Title: "The fight is won", Blocks: won}
	}
	creature := p.table.Piece(walk.Figure)
	c := &card{
		ID: keyOf(creature.ID, p.table.TurnName()), Title: creature.Name + " acts", Lead: p.lead(),
		Caption: sheet.Dotted(fmt.Sprintf("%d of %d", walk.Number, walk.Of), creature.Mark()),
		Blocks:  append(won, block{Text: strings.Join(walk.Says, "\n")}),
	}
	if c.Lead == nil { // somebody else may have rolled the last creature's fight
		c.Lead = p.latest()
	}
	if walk.Against != nil {
		var targets []control
		for _, hero := range slice.Filter(p.table.Heroes, creature.Opposes) {
			targets = append(targets, p.offer(walk.Against(hero.ID)))
			targets[len(targets)-1].Label = hero.Name
		}
		c.Blocks = append(c.Blocks, section("It attacks", chips, slice.Filter(targets, func(c control) bool { return c.Barred == "" }))...)
	}
	actions := slices.Clone(walk.Actions)
	if walk.RollAll.Command != nil {
		actions = append(actions, walk.RollAll)
	}
	c.Buttons = leading(slice.Map(actions, p.offer))
	return c
}

func (p *page) won() []block {
	won := p.table.Won
	if won == nil || p.table.Waiting != nil {
		return nil
	}
	return []block{{Text: won.Text, Look: chips, Controls: p.sendEach(won.Actions, p.back())}}
}

// toldCard is what came of his last tap, once nothing more is asked of him.
func (p *page) toldCard() *card {
	lines := p.lead()
	if len(lines) == 0 || p.at.path == storyPath {
		return nil
	}
	done := link("Done", p.back()).as(primary)
	return &card{ID: "told", Title: "What happened", Close: done.Href, Lead: lines, Buttons: []control{done}}
}
