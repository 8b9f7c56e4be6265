// Package custom is where players add items, powers and figures that the book lacks.
package custom

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// kind is one sort of custom content. Its id is what camp.Undefine calls it.
type kind struct {
	id, title string
	icon      theme.Icon
	use       string // where one turns up once it is made
}

var (
	itemKind      = kind{"item", "Items", theme.IconAfter, "Handed out with Add an item, under Items."}
	abilityKind   = kind{"ability", "Abilities", theme.IconSwords, "Offered wherever the book's abilities are."}
	spellKind     = kind{"spell", "Spells", theme.IconStar, "Offered wherever the book's spells are."}
	companionKind = kind{"companion", "Companions", theme.IconCompany, "For hire under Recruit, at the cost that you set."}
	creatureKind  = kind{"creature", "Creatures", theme.IconGrave, "Enemies to add at the table, each with its XP."}
)

// column is the definitions of one kind, and the way to make another.
type column struct {
	kind    kind
	create  func()
	entries []widgets.Action
}

func columns(host parts.Host) []column {
	own := host.Company().Content.Own()
	return []column{
		newColumn(host, itemKind, own.Items, editItem),
		newColumn(host, abilityKind, own.Abilities, editPower),
		newColumn(host, spellKind, own.Spells, editPower),
		newColumn(host, companionKind, own.Companions, editProfile),
		newColumn(host, creatureKind, own.Creatures, editProfile),
	}
}

func newColumn[D catalog.Definition](host parts.Host, k kind, defs []D, edit func(parts.Host, kind, D)) column {
	var blank D
	s := column{kind: k, create: func() { edit(host, k, blank) }}
	for _, def := range defs {
		choice := widgets.Choice{Title: def.Info().Name, Detail: def.Info().Summary}
		s.entries = append(s.entries, widgets.Action{Choice: choice, Do: func() { edit(host, k, def) }})
	}
	return s
}

// Actions is a menu that makes something new of any kind, from another page.
func Actions(host parts.Host) []widgets.Action {
	var actions []widgets.Action
	for _, s := range columns(host) {
		actions = append(actions, widgets.Action{Choice: widgets.Choice{Title: s.kind.newLabel(), Icon: s.kind.icon}, Do: s.create})
	}
	return actions
}

func (k kind) newLabel() string { return "New " + k.id }

type page struct {
	host    parts.Host
	content fyne.CanvasObject
	tiles   []*widgets.List[*widgets.Tile] // for each column
}

// New builds the page.
func New(host parts.Host) screen.Screen {
	p, row := &page{host: host}, paint.Columns(175)
	for _, s := range columns(host) {
		tiles := widgets.NewList(paint.Spaced(6), widgets.NewTile)
		p.tiles = append(p.tiles, tiles)
		row.Add(widgets.NewPanel(emblem(s.kind.icon), widgets.Heading(s.kind.title).Centred(),
			widgets.NewButton(s.kind.newLabel(), s.create).WithIcon(theme.IconPlus).Small(), widgets.Muted(s.kind.use).Centred(), tiles))
	}
	p.content = paint.Scroll(
		widgets.Story("From a supplement, or from your own head. What you add belongs to this campaign, and travels with any export."), row)
	return p
}

func emblem(icon theme.Icon) fyne.CanvasObject {
	return paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		side := theme.Scaled(40)
		p.Icon(box.Square(side), icon, theme.Colors().Accent)
		return fyne.NewSquareSize(side + paint.Gap)
	})
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	for i, s := range columns(p.host) {
		widgets.Fill(p.tiles[i], s.entries, func(tile *widgets.Tile, entry widgets.Action) { tile.Set(entry.Choice, entry.Do) })
	}
}
