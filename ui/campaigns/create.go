package campaigns

import (
	"fmt"
	"slices"

	"rangerbook/core/pack"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Create asks for a new campaign's name and game, and opens it.
func (m *Manager) Create() {
	games := m.folder.Shelf.Games()
	usual := slices.DeleteFunc(slices.Clone(games), func(game pack.Manifest) bool { return game.Game != pack.Rangers })
	games = slices.Concat(usual, slices.DeleteFunc(slices.Clone(games), func(game pack.Manifest) bool { return game.Game == pack.Rangers }))
	name := widgets.NewField("")
	suggested := m.unusedName()
	name.Set(suggested)
	chosen, shown := pack.Rangers, usual
	tiles := widgets.NewList(paint.Spaced(6), widgets.NewTile)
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
	dialog := widgets.NewDialog(m.host.Window(), "New campaign", 560, widgets.Labelled("Name", name), widgets.Labelled("Game", tiles))
	list := func(all bool) {
		if shown = usual; all {
			shown = games
		}
		show()
		paint.SetVisible(others, !all)
		paint.Relayout(dialog)
	}
	others.OnTapped = func() { list(true) }
	dialog.AddAtLeft(others)
	dialog.Submit("Begin", func() error { return m.enter(m.folder.Shelf.Create(name.Text, chosen)) })
	game := draft.OneOf(&chosen, func(id string) bool {
		return slices.ContainsFunc(games, func(game pack.Manifest) bool { return game.Game == id })
	})
	m.host.Drafts().Keep(dialog, draft.Form{
		Name: "campaign", Shared: true, Parts: draft.Parts{"name": draft.Text(name), "game": game}, Show: func() { list(chosen != pack.Rangers) },
	})
	dialog.Open()
	name.SelectSuggestion(suggested)
}

func (m *Manager) unusedName() string {
	const usual = "My campaign"
	name := usual
	for n := 2; ; n++ {
		if _, err := m.folder.Shelf.Find(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s %d", usual, n)
	}
}
