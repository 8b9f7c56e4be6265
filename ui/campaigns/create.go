package campaigns

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Create asks for a new campaign's name, game and edition, and opens it.
func (m *Manager) Create() {
	games := m.folder.Shelf.Games()
	usual := slice.Filter(games, func(game pack.Manifest) bool { return game.Game == pack.Rangers })
	games = slices.Concat(usual, slice.Filter(games, func(game pack.Manifest) bool { return game.Game != pack.Rangers }))
	name := widgets.NewField("")
	suggested := m.unusedName()
	name.Set(suggested)
	chosen, shown := pack.Rangers, usual
	tiles := widgets.NewList(paint.Spaced(6), widgets.NewTile)
	books := newBookChoice(m.folder.Shelf.Editions(pack.Rangers))
	var show func()
	show = func() {
		paint.SetVisible(books.content, chosen == pack.Rangers)
		widgets.Fill(tiles, shown, func(tile *widgets.Tile, game pack.Manifest) {
			tile.Set(widgets.Choice{Title: game.Title, Detail: game.Summary, Selected: game.Game == chosen}, func() {
				chosen = game.Game
				show()
				widgets.RelayoutAround(tiles)
			})
		})
	}
	show()
	others := widgets.NewButton("Other games", nil).WithIcon(theme.IconDown).Quiet()
	dialog := widgets.NewDialog(m.host.Window(), "New campaign", 620, widgets.Labelled("Name", name), widgets.Labelled("Game", tiles), books.content)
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
	dialog.Submit("Begin", func() error {
		if chosen != pack.Rangers {
			return m.enter(m.folder.Shelf.Create(name.Text, chosen))
		}
		return m.enter(m.folder.Shelf.CreateIn(name.Text, chosen, books.chosen))
	})
	game := draft.OneOf(&chosen, func(id string) bool {
		return slices.ContainsFunc(games, func(game pack.Manifest) bool { return game.Game == id })
	})
	m.host.Drafts().Keep(dialog, draft.Form{
		Name: "campaign", Shared: true, Parts: draft.Parts{"name": draft.Text(name), "game": game, "edition": books.part()},
		Show: func() {
			books.show()
			list(chosen != pack.Rangers)
		},
	})
	dialog.Open()
	name.SelectSuggestion(suggested)
}

// bookChoice asks which edition the player owns.
type bookChoice struct {
	content  fyne.CanvasObject
	editions []ruleset.Edition
	tiles    *widgets.List[*widgets.Tile]
	chosen   string
}

func newBookChoice(editions []ruleset.Edition) *bookChoice {
	b := &bookChoice{editions: editions, tiles: widgets.NewList(paint.Columns(240), widgets.NewTile), chosen: editions[0].ID}
	b.content = widgets.Labelled("Which book do you own?", paint.Spaced(6, b.tiles, widgets.Muted("You can change this later, under Edit > Edition.")))
	b.show()
	return b
}

func (b *bookChoice) show() {
	widgets.Fill(b.tiles, b.editions, func(tile *widgets.Tile, edition ruleset.Edition) {
		tile.Set(widgets.Choice{Title: edition.Name, Detail: edition.Summary, Selected: edition.ID == b.chosen}, func() {
			b.chosen = edition.ID
			b.show()
		})
	})
}

func (b *bookChoice) part() draft.Part {
	return draft.OneOf(&b.chosen, func(id string) bool {
		return slices.ContainsFunc(b.editions, func(edition ruleset.Edition) bool { return edition.ID == id })
	})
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
