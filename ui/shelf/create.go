package shelf

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Create asks for a new campaign's name and game, and opens it.
func (s *Shelf) Create() {
	games := s.folder.Shelf.Games()
	usual := slices.DeleteFunc(slices.Clone(games), func(game pack.Manifest) bool { return game.Game != pack.Rangers })
	games = slices.Concat(usual, slices.DeleteFunc(slices.Clone(games), func(game pack.Manifest) bool { return game.Game == pack.Rangers }))
	name := widgets.NewField("")
	name.Set(s.unusedName())
	chosen, shown := pack.Rangers, usual
	tiles := widgets.NewList(widgets.Spaced(6), widgets.NewTile)
	var show func()
	show = func() {
		widgets.Fill(tiles, shown, func(tile *widgets.Tile, game pack.Manifest) {
			tile.Set(widgets.Choice{Title: game.Title, Detail: game.Summary, Selected: game.Game == chosen}, func() {
				chosen = game.Game
				show()
			})
		})
	}
	show()
	others := widgets.NewButton("Other games", nil).WithIcon(theme.IconDown).Quiet()
	dialog := widgets.NewDialog(s.host.Window(), "New campaign", 560, widgets.Labelled("Name", name), widgets.Labelled("Game", tiles))
	others.OnTapped = func() {
		shown = games
		show()
		others.Hide()
		widgets.Relayout(dialog)
	}
	dialog.Aside(others)
	dialog.Submit("Begin", func() error { return s.enter(s.folder.Shelf.Create(name.Text, chosen)) })
	dialog.Open()
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (s *Shelf) unusedName() string {
	const usual = "My campaign"
	name := usual
	for n := 2; ; n++ {
		if _, err := s.folder.Shelf.Find(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s %d", usual, n)
	}
}
