package company

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	rangersview "rangerbook/core/rangers/view"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// header holds the tabs, the choice of ranger and the way on to the next step.
type header struct {
	company   *company
	content   fyne.CanvasObject
	tabs      *widgets.Tabs
	rangers   *widgets.List[*widgets.Chip]
	add, next *widgets.Button
}

func newHeader(c *company) *header {
	h := &header{
		company: c, rangers: widgets.NewList(paint.Columns(120), widgets.NewChip),
		tabs: widgets.NewTabs(func(i int) { c.show(pageID(i)) }, "Company", "Recruit", "Items", "Beyond the book"),
	}
	h.add = widgets.NewButton("Add a ranger", h.onAdd).WithIcon(theme.IconPlus).Quiet()
	h.next = widgets.NewButton("", h.onNext).WithIcon(theme.IconNext).Primary()
	h.content = paint.Column(paint.Row(h.tabs, paint.Grow(), h.add, h.next), h.rangers)
	return h
}

func (h *header) refresh() {
	c := h.company
	bands, chosen := c.host.Company().Bands, c.ranger()
	h.tabs.Select(int(c.showing))
	h.add.SetBlocked(text.Sentence(bands.CanAddRanger()))

	step := c.host.View().Rangers().Guide.NextStep()
	here := step.Item == chosen &&
		(step.Kind == rangersview.NextRecruit && c.showing == recruitPage || step.Kind == rangersview.NextInherit && c.showing == bandPage)
	h.next.SetText(step.Label)
	paint.SetVisible(h.next, !here)

	all := bands.Rangers()
	paint.SetVisible(h.rangers, len(all) > 1 && c.showing <= recruitPage)
	widgets.Fill(h.rangers, all, func(chip *widgets.Chip, ranger catalog.Choice) {
		chip.Set(widgets.Choice{Title: ranger.Name, Note: ranger.Detail, Selected: ranger.ID == chosen}, func() {
			c.chosen = ranger.ID
			c.show(c.showing)
		})
	})
}

func (h *header) onAdd() {
	widgets.Menu(h.add,
		widgets.Action{
			Choice: widgets.Choice{Title: "Build a ranger", Detail: "Ready-made, or with the points spent your way.", Icon: theme.IconStar},
			Do:     h.company.buildNew,
		},
		widgets.Action{
			Choice: widgets.Choice{Title: "Bring one from paper", Detail: "A veteran with levels, scars, gear and companions.", Icon: theme.IconPencil},
			Do:     func() { h.company.show(veteranPage) },
		})
}

func (h *header) onNext() {
	route := screen.RouteTo(h.company.host.View().Rangers().Guide.NextStep())
	if route.Page == screen.Company {
		h.company.Visit(route.Item)
		return
	}
	h.company.host.Go(route)
}
