package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// field is the heroes beside the enemies, with the things to try at the foot of one side.
type field struct {
	table                   *tabletop
	content                 fyne.CanvasObject
	heroes, enemies, trying *container.Scroll
	heading                 *widgets.Section
	things                  *play.Things
	objectives              *widgets.List[*widgets.Tile]
	treasure                *widgets.Tile
}

func newField(t *tabletop) *field {
	f := &field{
		table: t, heroes: paint.Scroll(t.board.Heroes), enemies: paint.Scroll(t.board.Enemies), things: play.NewThings(t.host), treasure: widgets.NewTile(),
		objectives: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
	}
	f.heading = widgets.NewSection(sheet.LabelThingsToTry)
	f.trying = paint.Scroll(f.heading, f.objectives, f.things, f.treasure)
	f.content = container.New(f, f.heroes, f.enemies, f.trying)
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
	open := game.ToTick
	paint.SetVisible(f.objectives, len(open) > 0)
	paint.SetVisible(f.trying, len(open) > 0 || f.things.Count() > 0 || game.Treasure != nil)
	widgets.Fill(f.objectives, play.ActionsOf(f.table.host, open), (*widgets.Tile).Offer)
}

// wanted is the height that a list needs to be wholly in view.
func wanted(list *container.Scroll) float32 {
	if !list.Visible() {
		return 0
	}
	return list.Content.MinSize().Height
}

// MinSize follows the lists' heights, so that a change in any brings a new layout.
func (f *field) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(theme.Scaled(300)+wanted(f.heroes)*paint.Negligible, theme.Scaled(120)+(wanted(f.enemies)+2*wanted(f.trying))*paint.Negligible)
}

// Layout puts the things to try under the heroes, unless a large party leaves more room under
// the enemies. Where both cannot fit, the things give way, down to the height of the first.
func (f *field) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	split := paint.Round(size.Width * 0.55)
	if split < theme.Scaled(386) { // too narrow for two lanes of heroes, and wider than one needs
		split = paint.Round(size.Width * 0.43)
	}
	boxes := map[*container.Scroll]paint.Box{
		f.heroes: {W: split, H: size.Height}, f.enemies: {X: split + paint.Tight, W: size.Width - split - paint.Tight, H: size.Height},
	}
	f.table.board.Fit(fyne.NewSize(split, size.Height))
	for list, box := range boxes {
		paint.HeightAt(list, box.W)
	}
	over := f.heroes
	if size.Height-wanted(f.heroes) < theme.Scaled(170) && wanted(f.enemies) < wanted(f.heroes) {
		over = f.enemies
	}
	if box := boxes[over]; f.trying.Visible() {
		spare := size.Height - wanted(over) - paint.Gap
		paint.SetVisible(f.heading, spare >= theme.Scaled(100))
		paint.HeightAt(f.trying, box.W)
		foot := paint.Round(min(wanted(f.trying), max(spare, theme.Scaled(38))))
		paint.Box{X: box.X, Y: size.Height - foot, W: box.W, H: foot}.Place(f.trying)
		box.H -= foot + paint.Gap - 1
		boxes[over] = box
	}
	for list, box := range boxes {
		box.Place(list)
	}
	f.table.board.Follow()
}
