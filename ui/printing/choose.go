package printing

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/settings"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// A chooser is a dialog of printouts. One click prints one.
type chooser struct {
	Printer
	dialog *widgets.Dialog
}

// Choose offers every printout, with those of a scenario or a mission's map. No id means the next.
func (p Printer) Choose(id string) {
	c := &chooser{Printer: p}
	others := slices.DeleteFunc(slices.Clone(printout.Whats), func(w printout.What) bool { return slices.Contains(printout.OfAScenario, w) })
	c.open(880, c.tiles(others, ""), c.scenario(id))
}

// chooseFor offers those of one scenario.
func (p Printer) chooseFor(scenarioID string) {
	c := &chooser{Printer: p}
	c.open(560, c.scenario(scenarioID))
}

func (c *chooser) open(width float32, content ...fyne.CanvasObject) {
	c.dialog = widgets.NewDialog(c.Window, "Print", width, content...)
	c.dialog.AddAtLeft(settings.PaperChoice(c.Prefs))
	c.dialog.Open()
}

func (c *chooser) scenario(id string) fyne.CanvasObject {
	aid, err := printout.Build(c.source(), printout.AidFor(id))
	title := aid.Subject
	if err != nil {
		title = "The next game"
	}
	section := paint.Spaced(6, widgets.NewSection(title))
	if err == nil && aid.Playbook == nil && aid.Brief.Plan != nil {
		choice := widgets.Choice{Title: "The map", Detail: "Your route so far, the orders and the miniatures. Enter a room for its aid and cards.", Icon: theme.IconPrint}
		section.Add(widgets.TileFor(choice, func() { c.print(printout.AidFor(id)) }))
		return section
	}
	if printout.KeepsTablesBack(c.source(), id) {
		section.Add(c.tablesTick())
	}
	section.Add(c.tiles(printout.OfAScenario, id))
	return section
}

func (c *chooser) tablesTick() fyne.CanvasObject {
	tick := widgets.NewChip()
	var show func()
	show = func() {
		choice := widgets.Choice{Title: "Add the cards and tables", Selected: c.Prefs.PrintsTables(), Icon: theme.IconPlus}
		if choice.Selected {
			choice.Icon = theme.IconCheck
		}
		tick.Set(choice, func() {
			c.Prefs.SetPrintsTables(!choice.Selected)
			show()
		})
	}
	show()
	return paint.Row(tick, paint.Grow(widgets.Muted("They go on a page of their own, since they give the scenario away.")))
}

func (c *chooser) tiles(kinds []printout.What, scenarioID string) fyne.CanvasObject {
	tiles := paint.Grid(270)
	for _, kind := range printout.Offered(c.source()) {
		if !slices.Contains(kinds, kind) {
			continue
		}
		what := kind.For(scenarioID)
		choice := widgets.Choice{Title: what.Title(), Detail: what.Summary(), Icon: theme.IconPrint}
		if _, err := printout.Build(c.source(), what); err != nil {
			choice.Blocked = text.Sentence(err)
		}
		tiles.Add(widgets.TileFor(choice, func() { c.print(what) }))
	}
	return tiles
}

func (c *chooser) print(what printout.What) {
	if c.Prefs.PrintsTables() {
		what = what.WithTables()
	}
	if err := c.produce(what, c.dialog.Close); err != nil {
		c.dialog.Refuse(err)
	}
}
