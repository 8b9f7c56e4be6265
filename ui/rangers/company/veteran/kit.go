package veteran

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// kit is a figure's items, with the uses left in those that have several.
type kit struct {
	host    parts.Host
	changed func()
	items   []company.PaperItem

	content fyne.CanvasObject
	tags    *parts.Tags
	charges *widgets.List[*chargeRow]
}

type chargeRow struct {
	paint.Composite
	label *widgets.Text
	left  *widgets.Stepper
}

func newChargeRow() *chargeRow {
	// Drafted by the form, with its item.
	r := &chargeRow{label: widgets.Muted(""), left: widgets.NewStepper(nil)}
	r.Init(r, paint.Row(r.left, paint.Grow(r.label)))
	return r
}

func newKit(host parts.Host, changed func()) *kit {
	k := &kit{host: host, changed: changed, charges: widgets.NewList(paint.Spaced(paint.Tight), newChargeRow)}
	k.tags = parts.NewTags("Add items", k.offer)
	k.content = paint.Column(k.tags, k.charges)
	return k
}

func (k *kit) remove(i int) {
	k.items = slices.Delete(k.items, i, i+1)
	k.changed()
}

func (k *kit) offer() {
	k.host.Offer("Items", func() []parts.Group {
		return parts.ItemGroups(k.host.Session().Catalog, func(def *catalog.ItemDef, option *parts.Option) {
			option.Many = true
			option.Add = func() {
				k.items = append(k.items, company.PaperItem{Item: def.ID, Left: def.Uses})
				k.changed()
			}
			for i, item := range k.items {
				if item.Item == def.ID {
					option.Count++
					option.Remove = func() { k.remove(i) }
				}
			}
		})
	})
}

func (k *kit) refresh() {
	catalog := k.host.Session().Catalog
	var names []string
	var charged []int
	for i, item := range k.items {
		def := catalog.Item(item.Item)
		names = append(names, def.Name)
		if def.Uses > 1 && !def.Refreshes {
			charged = append(charged, i)
		}
	}
	k.tags.Set(names, k.remove)
	widgets.Fill(k.charges, charged, func(row *chargeRow, i int) {
		row.label.SetText("uses left in " + names[i])
		row.left.Name = "Uses"
		row.left.Set(k.items[i].Left, 1, catalog.Item(k.items[i].Item).Uses)
		row.left.OnChanged = func(left int) {
			k.items[i].Left = left
			k.changed()
		}
	})
}
