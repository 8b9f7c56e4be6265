package workshop

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// list is the player's missions, and the ways to start another.
type list struct {
	*page
	content                fyne.CanvasObject
	title                  *widgets.Field
	kept                   *draft.Draft
	mine, packs            *widgets.List[*widgets.Tile]
	played, deleted        *widgets.List[*widgets.Chip]
	none, bin, noOriginals fyne.CanvasObject
}

func newList(p *page) *list {
	l := &list{
		page: p, title: widgets.NewField("Its title"), kept: p.host.Drafts().New(),
		mine: widgets.NewList(paint.Grid(260), widgets.NewTile), packs: widgets.NewList(paint.Spaced(6), widgets.NewTile),
		played: widgets.NewChips(), deleted: widgets.NewChips(),
	}
	l.title.OnSubmitted = func(string) { l.create() }
	l.kept.Open(draft.Form{Name: "new-mission", Shared: true, Parts: draft.Parts{"title": draft.Text(l.title)}})
	l.none = widgets.Empty(theme.IconPencil, "Nothing on the bench yet", "The missions that you make are here in every campaign, and each edit is saved as you make it.")
	l.bin = paint.Column(widgets.NewSection("Deleted: click to bring back"), l.deleted)
	l.noOriginals = widgets.Muted("A pack that you install, or a scenario that you have played, will be here to copy.")
	start := widgets.NewPanel(widgets.Heading("A new mission"), paint.Row(paint.Grow(l.title), widgets.NewButton("Start it", l.create).Primary()), l.kept)
	otherGames := widgets.Muted("Packs for the other games do not open here: the Workshop has forms only for Rangers.")
	start.SetTone(theme.Accent)
	l.content = paint.Page(
		widgets.Title("The Workshop"),
		widgets.Story("Copy a mission out of a supplement, or make up your own. The app then runs it as it does the book's."),
		paint.Sides(
			paint.Column(widgets.NewSection("Your missions"), l.mine, l.none, l.bin),
			paint.Column(start, widgets.NewPanel(widgets.Heading("Start from a copy"), l.packs, l.played, l.noOriginals, otherGames)), 0.36, 320))
	return l
}

func (l *list) create() {
	var made *workshop.Draft
	err := l.kept.Submit(func() (err error) {
		made, err = l.shop.New(l.title.Text)
		return err
	})
	l.open(made, err)
}

func (l *list) refresh() {
	all, err := l.shop.List()
	if err != nil {
		l.host.Caution(text.Sentence(err))
	}
	mine := slice.Filter(all, func(s workshop.Summary) bool { return !s.Deleted })
	deleted := slice.Filter(all, func(s workshop.Summary) bool { return s.Deleted })
	widgets.Fill(l.mine, mine, func(tile *widgets.Tile, s workshop.Summary) {
		choice := widgets.Choice{Title: s.Title, Detail: "Edited on " + s.Edited.Format("2 January 2006 at 15:04"), Icon: theme.IconMissions}
		tile.Set(choice, func() { l.open(l.shop.Open(s.ID)) })
	})
	widgets.Fill(l.deleted, deleted, func(chip *widgets.Chip, s workshop.Summary) {
		chip.Set(widgets.Choice{Title: s.Title}, func() { l.open(nil, l.shop.SetDeleted(s.ID, false)) })
	})
	paint.SetVisible(l.none, len(mine) == 0)
	paint.SetVisible(l.bin, len(deleted) > 0)
	l.refreshOriginals()
}

func (l *list) refreshOriginals() {
	reports, _ := l.host.Record().Reports() // the Journal tells of a failure to read them
	packs, played := l.installed(), l.shop.Played(reports)
	widgets.Fill(l.packs, packs, func(tile *widgets.Tile, files pack.Files) {
		manifest, _ := files.Manifest() // it was checked when it was installed
		tile.Set(widgets.Choice{Title: manifest.Title, Detail: manifest.Summary, Icon: theme.IconImport}, func() { l.Visit(screen.ItemPack + manifest.ID) })
	})
	widgets.Fill(l.played, played, func(chip *widgets.Chip, c catalog.Choice) {
		chip.Set(widgets.Choice{Title: c.Name}, func() { l.Visit(screen.ItemScenario + c.ID) })
	})
	paint.SetVisible(l.noOriginals, len(packs)+len(played) == 0)
}
