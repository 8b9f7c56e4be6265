package warband

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/play/tile"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// board is the tiles of one side, or of the creatures.
type board struct {
	*tile.Board
	table  *tabletop
	pieces *sheet.Table
}

func (t *tabletop) newBoard() *board {
	b := &board{Board: tile.NewBoard(t.Host), table: t}
	b.OnPick, b.OnMenu, b.InRows = b.pick, b.showMenu, true
	return b
}

// show takes the pieces that stand for a side's figures. With none, it shows the creatures.
func (b *board) show(game *sheet.Table, side []*sheet.Piece) {
	part := *game
	if part.Heroes = side; side != nil {
		part.Figures, part.Seats = slices.Concat(side, game.Figures), nil
	}
	b.pieces = &part
	b.Show(b.pieces, tile.Aim{Chosen: b.table.prompt.Chosen()})
}

// pick answers a question that asks for the figure, and otherwise opens its menu.
func (b *board) pick(id string) {
	if b.table.prompt.Offers(id) {
		b.table.prompt.Choose(id)
		return
	}
	for _, t := range slices.Concat(b.Heroes.Rows(), b.Enemies.Rows()) {
		if t.ID() == id {
			b.showMenu(t, paint.Whole(t), id)
		}
	}
}

func (b *board) showMenu(beside fyne.CanvasObject, part paint.Box, id string) {
	b.table.showMenu(beside, part, b.pieces.Piece(id))
}

func (t *tabletop) showMenu(beside fyne.CanvasObject, part paint.Box, piece *sheet.Piece) {
	var links []widgets.Action
	for _, kind := range t.pages().Battle.Creatures() {
		if kind.ID == piece.Profile {
			links = append(links, widgets.Titled("Enter its stats", func() { t.askCreature(kind) }))
		}
	}
	play.ShowMenu(t.Host, beside, part, piece, sheetview.Full, links...)
}

// blankCreatures lists the kinds on the table whose stats have yet to be entered.
func (t *tabletop) blankCreatures(game *sheet.Table) []view.Creature {
	return slices.DeleteFunc(t.pages().Battle.Creatures(), func(kind view.Creature) bool {
		return len(kind.Stats) > 0 || !slices.ContainsFunc(game.Enemies, func(p *sheet.Piece) bool { return p.Profile == kind.ID })
	})
}

// focusNext gives the keyboard to the players' next tile, going on from one side to the next.
func (t *tabletop) focusNext() {
	var tiles []*tile.Tile
	for _, party := range t.parties.Rows() {
		tiles = append(tiles, party.board.Heroes.Rows()...)
	}
	widgets.FocusNext(tiles)
}
