package company

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	rangerscompany "rangerbook/core/rangers/company"
	rangersview "rangerbook/core/rangers/view"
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
		tabs: widgets.NewTabs(func(i int) { c.show(view(i)) }, "Company", "Recruit", "Items", "Beyond the book"),
	}
	h.add = widgets.NewButton("Add a ranger", h.onAdd).WithIcon(theme.IconPlus).Quiet()
	h.next = widgets.NewButton("", h.onNext).WithIcon(theme.IconNext).Primary()
	h.content = paint.Column(paint.Row(h.tabs, paint.Grow(), h.add, h.next), h.rangers)
	return h
}

func (h *header) refresh() {
	c := h.company
	s, chosen := c.host.Session(), c.ranger()
	h.tabs.Select(int(c.view))
	h.add.SetBlocked(widgets.Sentence(s.Roster.CanAddRanger()))

	step := s.Guide.NextStep()
	here := step.Kind == rangersview.NextRecruit && c.view == recruitView && step.Item == chosen.ID
	h.next.SetText(step.Label)
	paint.SetVisible(h.next, !here)

	all := s.Company.Rangers()
	paint.SetVisible(h.rangers, len(all) > 1 && c.view <= recruitView)
	widgets.Fill(h.rangers, all, func(chip *widgets.Chip, ranger *rangerscompany.Hero) {
		chip.Set(widgets.Choice{Title: ranger.Name, Note: rangerNote(s, ranger), Selected: ranger == chosen}, func() {
			c.chosen = ranger.ID
			c.show(c.view)
		})
	})
}

func rangerNote(s *rangers.Rules, ranger *rangerscompany.Hero) string {
	switch {
	case ranger.Standing == rangerscompany.Absent:
		return "sitting out"
	case s.Roster.Band(ranger).CheckBudget() != nil:
		return "over budget"
	case ranger.IsVisitor():
		return "visiting"
	}
	return ""
}

func (h *header) onAdd() {
	widgets.Menu(h.add,
		widgets.Action{
			Choice: widgets.Choice{Title: "Build a ranger", Detail: "Ready-made, or with the points spent your way.", Icon: theme.IconStar},
			Do:     h.company.buildNew,
		},
		widgets.Action{
			Choice: widgets.Choice{Title: "Bring one from paper", Detail: "A veteran with levels, scars, gear and companions.", Icon: theme.IconPencil},
			Do:     func() { h.company.show(veteranView) },
		})
}

func (h *header) onNext() {
	route := screen.RouteTo(h.company.host.Session().Guide.NextStep())
	if route.Page == screen.Company {
		h.company.Visit(route.Item)
		return
	}
	h.company.host.Go(route)
}
