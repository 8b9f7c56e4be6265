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

// kind is one sort of custom content. Its id is what rangers.Undefine calls it.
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

// group is the definitions of one kind, and the way to make another.
type group struct {
	kind    kind
	create  func()
	entries []widgets.Action
}

func groups(host parts.Host) []group {
	own := host.Session().Company.Custom
	item := func(def catalog.ItemDef) catalog.About { return def.About }
	power := func(def catalog.PowerDef) catalog.About { return def.About }
	profile := func(def catalog.Profile) catalog.About { return def.About }
	return []group{
		groupOf(host, itemKind, own.Items, item, editItem),
		groupOf(host, abilityKind, own.Abilities, power, editPower),
		groupOf(host, spellKind, own.Spells, power, editPower),
		groupOf(host, companionKind, own.Companions, profile, editProfile),
		groupOf(host, creatureKind, own.Creatures, profile, editProfile),
	}
}

func groupOf[D any](host parts.Host, k kind, defs []D, about func(D) catalog.About, edit func(parts.Host, kind, D)) group {
	var blank D
	s := group{kind: k, create: func() { edit(host, k, blank) }}
	for _, def := range defs {
		choice := widgets.Choice{Title: about(def).Name, Detail: about(def).Summary}
		s.entries = append(s.entries, widgets.Action{Choice: choice, Do: func() { edit(host, k, def) }})
	}
	return s
}

// Actions is a menu that makes something new of any kind, from another page.
func Actions(host parts.Host) []widgets.Action {
	var actions []widgets.Action
	for _, s := range groups(host) {
		actions = append(actions, widgets.Action{Choice: widgets.Choice{Title: s.kind.fresh(), Icon: s.kind.icon}, Do: s.create})
	}
	return actions
}

func (k kind) fresh() string { return "New " + k.id }

type page struct {
	host    parts.Host
	content fyne.CanvasObject
	tiles   []*widgets.List[*widgets.Tile] // for each group
}

// New builds the page.
func New(host parts.Host) screen.Screen {
	p, columns := &page{host: host}, paint.Columns(175)
	for _, s := range groups(host) {
		tiles := widgets.NewList(paint.Spaced(6), widgets.NewTile)
		p.tiles = append(p.tiles, tiles)
		columns.Add(widgets.NewPanel(emblem(s.kind.icon), widgets.Heading(s.kind.title).Centred(),
			widgets.NewButton(s.kind.fresh(), s.create).WithIcon(theme.IconPlus).Small(), widgets.Muted(s.kind.use).Centred(), tiles))
	}
	p.content = paint.Scroll(
		widgets.Story("From a supplement, or from your own head. What you add belongs to this campaign, and travels with any export."), columns)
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
	for i, s := range groups(p.host) {
		widgets.Fill(p.tiles[i], s.entries, func(tile *widgets.Tile, entry widgets.Action) { tile.Set(entry.Choice, entry.Do) })
	}
}
