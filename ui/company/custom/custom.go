// Package custom is where players add items, powers and figures that the book lacks.
package custom

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/ui/company/parts"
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
	itemKind      = kind{"item", "Items", theme.IconAfter, "Hand one out with Add an item, under Items."}
	abilityKind   = kind{"ability", "Abilities", theme.IconSwords, "Offered in the builder, on levelling and under Correct."}
	spellKind     = kind{"spell", "Spells", theme.IconStar, "Offered wherever the book's spells are."}
	companionKind = kind{"companion", "Companions", theme.IconCompany, "For hire under Recruit."}
	creatureKind  = kind{"creature", "Creatures", theme.IconGrave, "An enemy to add at the table, with its XP."}
)

type page struct {
	desk    parts.Desk
	content fyne.CanvasObject
	shelves map[kind]*widgets.List[*widgets.Tile]
}

// New builds the page.
func New(desk parts.Desk) screen.Screen {
	p := &page{desk: desk, shelves: map[kind]*widgets.List[*widgets.Tile]{}}
	column := widgets.Spaced(10, widgets.Muted("From a supplement or your own head. It belongs to this campaign, and travels with any export."))
	for _, k := range []kind{itemKind, abilityKind, spellKind, companionKind, creatureKind} {
		p.shelves[k] = widgets.NewList(widgets.Grid(300), widgets.NewTile)
		column.Add(widgets.Spaced(widgets.Tight, widgets.NewSection(k.title), p.shelves[k]))
	}
	p.content = widgets.Scroll(column)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	own := p.desk.Session().Company.Custom
	item := func(def rangers.ItemDef) rangers.About { return def.About }
	power := func(def rangers.PowerDef) rangers.About { return def.About }
	profile := func(def rangers.Profile) rangers.About { return def.About }
	stock(p, itemKind, own.Items, item, editItem)
	stock(p, abilityKind, own.Abilities, power, editPower)
	stock(p, spellKind, own.Spells, power, editPower)
	stock(p, companionKind, own.Companions, profile, editProfile)
	stock(p, creatureKind, own.Creatures, profile, editProfile)
}

// stock fills a shelf with a tile that makes a new definition, then one to edit each.
func stock[D any](p *page, k kind, defs []D, about func(D) rangers.About, edit func(parts.Desk, kind, D)) {
	p.shelves[k].Set(len(defs)+1, func(i int, tile *widgets.Tile) {
		var def D
		choice := widgets.Choice{Title: "New " + k.id, Detail: k.use, Icon: theme.IconPlus}
		if i > 0 {
			def = defs[i-1]
			choice = widgets.Choice{Title: about(def).Name, Detail: about(def).Summary, Icon: k.icon}
		}
		tile.Set(choice, func() { edit(p.desk, k, def) })
	})
}
