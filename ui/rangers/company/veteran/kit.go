package veteran

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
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
	books   *widgets.List[*widgets.Button]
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
	k.books = widgets.NewList(paint.Spaced(paint.Tight), func() *widgets.Button { return widgets.NewButton("", nil).WithIcon(theme.IconBook).Small().Leading() })
	k.content = paint.Column(k.tags, k.charges, k.books)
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
	k.showSpells(names)
}

// showSpells has a button for each item that can hold spells, or that has some.
func (k *kit) showSpells(names []string) {
	var books []int
	for i, item := range k.items {
		if k.host.Company().Items.SpellRoom(item) > 0 || len(item.Spells) > 0 {
			books = append(books, i)
		}
	}
	widgets.Fill(k.books, books, func(button *widgets.Button, i int) {
		button.SetText(fmt.Sprintf("Spells in %s: %d of %d", names[i], len(k.items[i].Spells), k.host.Company().Items.SpellRoom(k.items[i])))
		button.OnTapped = func() { k.offerSpells(i, names[i]) }
	})
}

func (k *kit) offerSpells(i int, name string) {
	parts.Offer(k.host, "Spells in "+name, func() []companyview.Group[[]string] {
		held, room := k.items[i].Spells, k.host.Company().Items.SpellRoom(k.items[i])
		spells, hint := k.host.Company().Content.Spells(), fmt.Sprintf("%d of %d chosen.", len(held), room)
		if len(held) >= room {
			for n := range spells.Choices {
				spells.Choices[n].Why = hint + " Give one up to take another."
			}
		}
		return []companyview.Group[[]string]{spells.Group(hint, held)}
	}, func(spells []string) {
		k.items[i].Spells = spells
		k.changed()
	})
}
