// Package custom is where players add items, powers, figures and kinds of ranger that the book lacks.
package custom

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/rangers/editor"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// column is one sort of custom content.
type column struct {
	kind  companyview.Kind
	title string
	use   string // where one turns up once it is made
}

var columns = []column{
	{companyview.KindItem, "Items", "Handed out under Items."},
	{companyview.KindAbility, "Abilities", "Offered wherever the book's abilities are."},
	{companyview.KindSpell, "Spells", "Offered wherever the book's spells are."},
	{companyview.KindCompanion, "Companions", "For hire under Recruit."},
	{companyview.KindCreature, "Creatures", "Enemies to add at the table."},
	{companyview.KindArchetype, "Archetypes", "Kinds of ranger, for the builder."},
	{companyview.KindTrait, "Traits", "Knacks and limitations, bought in the builder."},
}

type page struct {
	host    parts.Host
	content fyne.CanvasObject
	tiles   []*widgets.List[*widgets.Tile] // for each column
}

// New builds the page.
func New(host parts.Host) screen.Screen {
	p, grid := &page{host: host}, paint.Grid(225)
	for _, c := range columns {
		tiles := widgets.NewList(paint.Spaced(6), widgets.NewTile)
		p.tiles = append(p.tiles, tiles)
		create := widgets.NewButton("New "+string(c.kind), func() { editor.Open(host, companyview.Sought{Kind: c.kind}.Blank(""), nil) })
		grid.Add(widgets.NewPanel(emblem(editor.Icons[c.kind]), widgets.Heading(c.title).Centred(), create.WithIcon(theme.IconPlus).Small(), widgets.Muted(c.use).Centred(), tiles))
	}
	p.content = paint.Scroll(
		widgets.Story("From a supplement, or from your own head. What you add is there in all your campaigns and missions, and travels with any that uses it."), grid)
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
	for i, c := range columns {
		widgets.Fill(p.tiles[i], p.host.Company().Content.Own(c.kind), func(tile *widgets.Tile, own companyview.Own) {
			if where := own.Definition.About().KeptIn; where != "" {
				own.Rules = strings.TrimSpace(own.Rules + "\nFrom “" + where + "”.")
			}
			tile.Set(widgets.Choice{Title: own.Name, Detail: own.Rules}, func() { editor.Open(p.host, own.Definition, nil) })
		})
	}
}
