package veteran

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

// kit is a figure's items, with the uses left in those that have several.
type kit struct {
	host    parts.Host
	changed func()
	items   []companyview.PaperItem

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

func (k *kit) change(items []companyview.PaperItem) {
	k.items = items
	k.changed()
}

func (k *kit) offer() {
	parts.Offer(k.host, "Items", func() []companyview.Group[[]companyview.PaperItem] { return k.host.Company().Items.OnPaper(k.items) }, k.change)
}

func (k *kit) refresh() {
	names, charges := make([]string, len(k.items)), make([]int, len(k.items))
	var charged []int
	for i, item := range k.items {
		if names[i], charges[i], _ = k.host.Company().Items.Describe(item); charges[i] > 1 {
			charged = append(charged, i)
		}
	}
	k.tags.Set(names, func(i int) { k.change(slices.Delete(k.items, i, i+1)) })
	widgets.Fill(k.charges, charged, func(row *chargeRow, i int) {
		row.label.SetText("uses left in " + names[i])
		row.left.Name = "Uses"
		row.left.Set(k.items[i].Left, 1, charges[i])
		row.left.OnChanged = func(left int) {
			k.items[i].Left = left
			k.changed()
		}
	})
}
