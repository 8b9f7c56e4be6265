package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/widgets"
)

// field is the middle of the table: the enemies, over the things to try.
type field struct {
	table           *tabletop
	content         fyne.CanvasObject
	enemies, trying *container.Scroll
	things          *play.Things
	objectives      *widgets.List[*widgets.Tile]
	treasure        *widgets.Tile
}

func newField(t *tabletop, enemies *container.Scroll) *field {
	f := &field{
		table: t, enemies: enemies, things: play.NewThings(t.host), treasure: widgets.NewTile(),
		objectives: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
	}
	f.trying = paint.Scroll(widgets.NewSection("Things to try"), f.objectives, f.things, f.treasure)
	f.content = container.New(f, f.enemies, f.trying)
	return f
}

func (f *field) update() {
	game := f.table.game()
	before := f.things.Count()
	if f.things.Update(); f.things.Count() > before {
		f.trying.ScrollToTop() // where a new one appears
	}
	if paint.SetVisible(f.treasure, game.Treasure != nil); game.Treasure != nil {
		f.treasure.Set(widgets.Choice{Title: game.Treasure.Label, Note: fmt.Sprintf("%d on the table", game.Treasure.Left)},
			func() { play.AskWho(f.table.host, f.treasure, *game.Treasure) })
	}
	// Nothing else would book the objectives of a player's own scenario.
	var open []sheet.Action
	if game.Scenario == "" {
		open = game.Objectives
	}
	paint.SetVisible(f.objectives, len(open) > 0)
	paint.SetVisible(f.trying, len(open) > 0 || f.things.Count() > 0 || game.Treasure != nil)
	widgets.Fill(f.objectives, open, func(tile *widgets.Tile, claim sheet.Action) { tile.Set(play.ChoiceOf(claim), f.table.doing(claim)) })
}

func (f *field) wanted() (enemies, things float32) {
	if f.trying.Visible() {
		things = f.trying.Content.MinSize().Height + paint.Gap
	}
	return f.enemies.Content.MinSize().Height + paint.Gap, things
}

// MinSize follows both lists' heights, so that a change in either brings a new layout.
func (f *field) MinSize([]fyne.CanvasObject) fyne.Size {
	const negligible = 1e-3
	enemies, things := f.wanted()
	return fyne.NewSize(enemies*negligible, things*negligible)
}

// Layout keeps the things to try at the foot, where they stay put as enemies
// come and go. If both lists cannot fit, the enemies get the larger part.
func (f *field) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	enemies, things := f.wanted()
	things = float32(int(min(things, max(size.Height-enemies, size.Height*0.35))))
	f.enemies.Resize(fyne.NewSize(size.Width, size.Height-things))
	f.trying.Move(fyne.NewPos(0, size.Height-things+paint.Tight))
	f.trying.Resize(fyne.NewSize(size.Width, max(things-paint.Tight, 0)))
}
