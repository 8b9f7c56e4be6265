package warband

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// overview is where the campaign stands, and the one thing to do next.
type overview struct {
	desk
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
	conclude     *widgets.Button
}

func newOverview(d desk) *overview {
	o := &overview{
		desk: d, title: widgets.Title(""), story: widgets.Story(""), games: widgets.NewBadge("", theme.Cool),
		next: newNextStep(d), route: newRouteMap(d.showBrief), last: newLastGame(d),
		goals: widgets.NewList(paint.Columns(220), newGoal), bands: widgets.NewList(paint.Grid(290), widgets.NewTile),
	}
	o.goalPanel = widgets.NewPanel(widgets.NewSection("How things stand"), o.goals)
	o.bandPanel = paint.Column(widgets.NewSection(RostersName(d.session())), o.bands)
	o.conclude = widgets.NewButton("End the campaign…", o.onConclude).Small().Quiet()
	o.choice = o.buildChoice()
	o.standing = paint.Spaced(paint.Padding, o.next, o.last, o.route, o.goalPanel, o.bandPanel, paint.Row(paint.Grow(), o.conclude))
	o.content = paint.Page(paint.Spaced(paint.Tight, paint.Row(paint.Grow(o.title), o.games), o.story), o.choice, o.standing)
	return o
}

func (o *overview) buildChoice() *fyne.Container {
	tiles := paint.Grid(380)
	for _, m := range o.session().Run.Library.Missions {
		choice := widgets.Choice{Title: m.Title, Detail: m.Briefing, Icon: theme.IconSwords, Note: "page " + strconv.Itoa(m.Page)}
		tiles.Add(widgets.TileFor(choice, o.doing(rules.ChooseCampaign{Campaign: m.ID})))
	}
	return paint.Column(widgets.NewSection("Which campaign will you play?"), tiles)
}

func (o *overview) Content() fyne.CanvasObject { return o.content }

func (o *overview) Refresh() {
	s := o.session()
	view, chosen := s.Overview(), s.Campaign() != nil
	paint.SetVisible(o.choice, !chosen)
	paint.SetVisible(o.standing, chosen)
	if !chosen {
		view.Title, view.Briefing = o.Campaign().Game.Title, o.Campaign().Game.Summary
	}
	o.title.SetText(view.Title)
	o.story.SetText(view.Briefing)
	o.games.Set("", theme.Cool)
	if view.Games > 0 {
		o.games.Set(text.Count(view.Games, "game")+" played", theme.Cool)
	}
	o.next.set(view)
	o.route.set(view.Route)
	paint.SetVisible(o.route, len(view.Route) > 0)
	paint.SetVisible(o.goalPanel, len(view.Goals) > 0)
	widgets.Fill(o.goals, view.Goals, (*goal).set)
	paint.SetVisible(o.bandPanel, len(s.State.Bands) > 0)
	widgets.Fill(o.bands, s.State.Bands, o.fillBand)
	o.last.update()
	paint.SetVisible(o.conclude, view.Ending == "" && s.Between() == nil && view.Games > 0)
}

// TypedKey implements screen.KeyTaker: Enter takes the next step.
func (o *overview) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) && o.standing.Visible() {
		o.next.button.Press()
	}
}

func (o *overview) fillBand(tile *widgets.Tile, b rules.Band) {
	s := o.session()
	choice := widgets.Choice{Title: b.Name, Detail: s.Summary(&b), Icon: theme.IconCompany}
	if s.Catalog.Points != nil {
		choice.Note = fmt.Sprintf("%d of %d", s.Spent(&b), s.Limit(&b))
	}
	if b.Broken {
		choice.Icon, choice.Note = theme.IconGrave, "broken up"
	}
	tile.Set(choice, func() { o.Go(screen.Route{Page: screen.Company, Item: b.ID}) })
}

func (o *overview) onConclude() {
	question := draft.Question{Title: "End the campaign", Label: "How did it end?", Action: "End it"}
	o.Drafts().Ask(o.Window(), question, draft.Form{Name: "ending"}, func(ending string) error {
		return o.Do(rules.Conclude{Ending: ending})
	})
}
