package warband

import (
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// overview is where the campaign stands, and the one thing to do next.
type overview struct {
	host
	content          fyne.CanvasObject
	choice, standing *fyne.Container

	title, story *widgets.Text
	games        *widgets.Badge
	next         *nextStep
	route        *routeMap
	goalPanel    *widgets.Panel
	goals        *widgets.List[*goal]
	bandPanel    *fyne.Container
	bands        *widgets.List[*widgets.Tile]
	last         *lastGame
	briefing     *play.Briefing
	conclude     *widgets.Button
}

func newOverview(h host) *overview {
	o := &overview{
		host: h, title: widgets.Title(""), story: widgets.Story(""), games: widgets.NewBadge("", theme.Cool),
		next: newNextStep(h), route: newRouteMap(h.showBrief), last: newLastGame(h), briefing: play.NewBriefing(),
		goals: widgets.NewList(paint.Columns(220), newGoal), bands: widgets.NewList(paint.Grid(290), widgets.NewTile),
	}
	o.goalPanel = widgets.NewPanel(widgets.NewSection("How things stand"), o.goals)
	o.bandPanel = paint.Column(widgets.NewSection(h.pages().Game().Bands), o.bands)
	o.conclude = widgets.NewButton("End the campaign…", o.onConclude).Small().Quiet()
	o.choice = o.buildChoice()
	o.standing = paint.Spaced(paint.Padding, o.next, o.last, o.route, o.goalPanel, o.bandPanel, o.briefing, paint.Row(paint.Grow(), o.conclude))
	o.content = paint.Page(paint.Spaced(paint.Tight, paint.Row(paint.Grow(o.title), o.games), o.story), o.choice, o.standing)
	return o
}

func (o *overview) buildChoice() *fyne.Container {
	tiles := paint.Grid(380)
	for _, m := range o.pages().Campaign.Overview().Choices {
		choice := widgets.Choice{Title: m.Title, Detail: m.Briefing, Icon: theme.IconSwords, Note: "page " + strconv.Itoa(m.Page)}
		tiles.Add(widgets.TileFor(choice, screen.Doing(o.Host, m.Command)))
	}
	return paint.Column(widgets.NewSection("Which campaign will you play?"), tiles)
}

func (o *overview) Content() fyne.CanvasObject { return o.content }

// Showing implements screen.Briefer: Print follows the choice of the next game.
func (o *overview) Showing() string { return o.next.begin.Scenario }

func (o *overview) Refresh() {
	now, bands := o.pages().Campaign.Overview(), o.pages().Rosters.Bands()
	chosen := len(now.Choices) == 0
	paint.SetVisible(o.choice, !chosen)
	paint.SetVisible(o.standing, chosen)
	if !chosen {
		now.Title, now.Briefing = o.View().Game.Title, o.View().Game.Summary
	}
	o.title.SetText(now.Title)
	o.story.SetText(now.Briefing)
	o.games.Set("", theme.Cool)
	if now.Games > 0 {
		o.games.Set(text.Count(now.Games, "game")+" played", theme.Cool)
	}
	o.next.set(now)
	o.route.set(now.Route)
	paint.SetVisible(o.route, len(now.Route) > 0)
	paint.SetVisible(o.goalPanel, len(now.Goals) > 0)
	widgets.Fill(o.goals, now.Goals, (*goal).set)
	paint.SetVisible(o.bandPanel, len(bands) > 0)
	widgets.Fill(o.bands, bands, o.fillBand)
	o.last.update()
	o.showBriefing(now)
	paint.SetVisible(o.conclude, now.Concludes)
}

// showBriefing fills the page before the first game, in a campaign that has no route or goals to show.
func (o *overview) showBriefing(now view.Overview) {
	paint.SetVisible(o.briefing, now.Games == 0 && len(now.Next) == 1 && len(now.Route)+len(now.Goals) == 0)
	if o.briefing.Visible() {
		brief := o.pages().Brief(now.Next[0].ID)
		brief.Briefing = "" // the next step tells it
		o.briefing.Set(brief)
	}
}

// TypedKey implements screen.KeyTaker: Enter takes the next step.
func (o *overview) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) && o.standing.Visible() {
		o.next.button.Press()
	}
}

func (o *overview) fillBand(tile *widgets.Tile, b view.Band) {
	choice := widgets.Choice{Title: b.Name, Detail: b.Summary, Icon: theme.IconCompany}
	if b.Points != nil {
		choice.Note = b.Points.String()
	}
	if b.Broken {
		choice.Icon, choice.Note = theme.IconGrave, "broken up"
	}
	tile.Set(choice, func() { o.Go(screen.Route{Page: screen.Company, Item: b.ID}) })
}

func (o *overview) onConclude() {
	question := draft.Question{Title: "End the campaign", Label: "How did it end?", Action: "End it"}
	o.Drafts().Ask(o.Window(), question, draft.Form{Name: "ending"}, func(ending string) error {
		return o.Do(command.Conclude{Ending: ending})
	})
}
