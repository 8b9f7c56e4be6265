package missions

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// checklist is what to see to before a game: who plays and on what Health, the cards, the order.
type checklist struct {
	host    screen.Host
	content fyne.CanvasObject

	problem             *widgets.Text
	todo                *widgets.List[*widgets.Tile]
	party               *sheetview.Facts
	playing             *widgets.List[*widgets.Chip]
	cards, order        *widgets.Text
	health, deck, turns fyne.CanvasObject
}

func newChecklist(host screen.Host) *checklist {
	c := &checklist{
		host: host, problem: widgets.NewText("", theme.Body, theme.Bad), party: sheetview.NewFacts(), cards: widgets.Body(""), order: widgets.Body(""),
		todo: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile), playing: widgets.NewChips(),
	}
	c.deck = paint.Spaced(paint.Tight, widgets.NewSection("Cards to pull"), c.cards, widgets.Muted("Or let the app draw them. Any set-up rolls come first, once you begin."))
	c.turns = paint.Spaced(paint.Tight, widgets.NewSection("Initiative"), c.order)
	c.health = paint.Column(widgets.NewSection("Starting Health"), c.party)
	c.content = paint.Scroll(widgets.NewPanel(widgets.Heading("Before you begin"), c.problem, c.playing, c.todo, c.health, c.deck, c.turns))
	return c
}

func (c *checklist) update(cards []string, barred error, waysOut ...widgets.Action) {
	list := c.host.View().Rangers().Missions().Checklist()
	c.problem.SetText(text.Sentence(barred))
	c.party.Set(list.Health)
	paint.SetVisible(c.health, len(list.Health) > 0)
	todo := append(waysOut, c.thingsToDo(list)...)
	paint.SetVisible(c.todo, len(todo) > 0)
	widgets.Fill(c.todo, todo, (*widgets.Tile).Offer)
	c.cards.SetText(strings.ReplaceAll(strings.ReplaceAll(strings.Join(cards, ","), " ", "\u00a0"), ",", ", "))
	paint.SetVisible(c.deck, len(cards) > 0)
	paint.SetVisible(c.playing, len(list.Attendance) > 1)
	widgets.Fill(c.playing, list.Attendance, func(chip *widgets.Chip, a sheet.Action) {
		chip.Set(widgets.Choice{Title: a.Label, Selected: a.On}, screen.Doing(c.host, a.Command))
	})
	c.order.SetText(strings.Join(list.Initiative, ", ") + ". Ties are rolled for.")
	paint.SetVisible(c.turns, len(list.Initiative) > 1)
}

func (c *checklist) thingsToDo(list view.Checklist) (todo []widgets.Action) {
	add := func(choice widgets.Choice, do func()) { todo = append(todo, widgets.Action{Choice: choice, Do: do}) }
	if step := c.host.View().Rangers().Guide.NextStep(); step.Kind == view.NextBuild || step.Kind == view.NextInherit || step.Kind == view.NextRecruit {
		add(widgets.Choice{Title: step.Label, Icon: theme.IconCompany}, func() { c.host.Go(screen.RouteTo(step)) })
	}
	// One tile however many choices are open, to leave room for the rest of the list.
	if owed := list.Owed; len(owed) > 0 {
		choice := widgets.Choice{Title: owed[0].Question, Icon: theme.IconStar}
		if len(owed) > 1 {
			choice.Detail = "Then " + text.Count(len(owed)-1, "more choice") + "."
		}
		add(choice, func() { parts.Host{Host: c.host}.Settle(owed[0]) })
	}
	for _, offer := range list.Offers {
		add(widgets.Choice{Title: offer.Label, Detail: offer.Note}, screen.Doing(c.host, offer.Command))
	}
	return todo
}
