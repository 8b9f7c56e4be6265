package warband

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// rosters is the list of bands, the one in hand, and in a game of points what it can buy.
type rosters struct {
	host
	content fyne.CanvasObject
	chosen  string
	band    view.Roster // the chosen one, as last shown

	sides              *widgets.List[*sidePanel]
	empty, sheet       fyne.CanvasObject
	unchosen, body     fyne.CanvasObject
	name               *widgets.Text
	facts, advice      *widgets.Text
	problem, hitch     *widgets.Text
	points             *widgets.Meter
	spend, options     *widgets.Button
	enter, paste, done *widgets.Button
	lines              *widgets.List[*line]
	cards              *widgets.List[*modelCard]
	shop               *shop
}

func newRosters(h host) *rosters {
	r := &rosters{
		host: h, name: widgets.Title(""), facts: widgets.Muted(""), advice: widgets.Story(""),
		problem: widgets.NewText("", theme.Body, theme.Bad), hitch: widgets.NewText("", theme.Small, theme.Accent), points: widgets.NewMeter(),
		sides: widgets.NewList(paint.Spaced(paint.Wide), newSidePanel),
		lines: widgets.NewList(paint.Spaced(paint.Tight), newLine),
		cards: widgets.NewList(paint.Grid(330), func() *modelCard { return newModelCard(h) }),
	}
	r.shop = newShop(func(profile string) { _ = r.Do(command.Enlist{Band: r.chosen, Profile: profile}) })
	r.spend = widgets.NewButton("", func() { r.askSpend(r.band) }).Small()
	r.options = widgets.IconButton("More", theme.IconMenu, r.onOptions)
	r.enter = widgets.NewButton("Add a figure", func() { r.askFigure(r.chosen, nil) }).Primary().WithIcon(theme.IconPlus)
	r.paste = widgets.NewButton("Paste a list", func() { r.askList(r.band) }).WithIcon(theme.IconImport)
	r.done = widgets.NewButton("On to the game", r.onDone).WithIcon(theme.IconNext)
	r.content = r.build()
	return r
}

func (r *rosters) build() fyne.CanvasObject {
	game := r.pages().Game()
	printer := widgets.IconButton("Print the rosters", theme.IconPrint, func() { r.Print("sheet") })
	head := paint.Spaced(paint.Tight, paint.Row(paint.Grow(r.name), r.paste, r.enter, printer, r.options), r.facts, paint.Row(paint.Grow(r.points), r.spend), r.problem)
	r.sheet = paint.Column(paint.Inset(paint.Tight, 0, head), paint.Grow(paint.Scroll(r.advice, r.lines, r.cards)))
	paint.SetVisible(r.enter, game.Enters)
	paint.SetVisible(r.paste, game.Enters)
	paint.SetVisible(r.points, game.Buys)
	if game.Buys {
		own := widgets.NewButton("Your own profile", func() { r.askProfile(func() { r.shop.show(view.OwnList) }) }).Small().Quiet().WithIcon(theme.IconPencil)
		r.sheet = paint.Sides(r.sheet, paint.Column(paint.Row(paint.Grow(widgets.NewSection("Enlist")), own), paint.Grow(r.shop)), 0.47, 300)
	}
	found := widgets.NewButton("Start the first", func() { r.askBand(r.pages().Rosters.Sides()[0], r.choose) }).Primary().WithIcon(theme.IconPlus)
	r.empty = widgets.Empty(theme.IconCompany, "No "+game.Band+"s yet", "Each player needs one.", found)
	r.unchosen = widgets.Empty(theme.IconCompany, "Choose a campaign first", "It decides the sides, and whom they can enlist.",
		widgets.NewButton("To the campaigns", r.toCampaign).Primary().WithIcon(theme.IconNext))
	bands := paint.Column(paint.Grow(paint.Scroll(r.sides)), r.hitch, r.done)
	r.body = paint.Sides(bands, paint.Inset(0, 0, r.empty, r.sheet), 0.79, 560)
	return paint.Inset(paint.Wide, paint.Wide, r.unchosen, r.body)
}

// onDone goes straight to the table, unless there is something to choose or to be warned of first.
func (r *rosters) onDone() {
	switch ready := r.pages().Campaign.Readiness(command.BeginBattle{}); {
	case r.pages().Stage() != sheet.Between:
		r.Go(screen.Route{Page: screen.Table})
	case !ready.SitOut && ready.Thin == "":
		if r.Do(command.BeginBattle{}) == nil {
			r.Go(screen.Route{Page: screen.Table})
		}
	default:
		r.toCampaign()
	}
}

func (r *rosters) Content() fyne.CanvasObject { return r.content }

// Visit implements screen.Visitor. The item is a band's id.
func (r *rosters) Visit(item string) {
	if item != "" {
		r.choose(item)
	}
}

func (r *rosters) choose(band string) {
	r.chosen = band
	r.Refresh()
	screen.Settle(r.Window().Canvas())
}

func (r *rosters) Refresh() {
	page := r.pages().Rosters
	sides, bands := page.Sides(), page.Bands()
	if len(bands) > 0 && !slices.ContainsFunc(bands, func(b view.Band) bool { return b.ID == r.chosen }) {
		r.chosen = bands[0].ID
	}
	widgets.Fill(r.sides, sides, func(p *sidePanel, side view.Side) { r.fillSide(p, side, bands) })
	r.showHitch()
	paint.SetVisible(r.unchosen, len(sides) == 0)
	paint.SetVisible(r.body, len(sides) > 0)
	paint.SetVisible(r.empty, len(bands) == 0)
	paint.SetVisible(r.sheet, len(bands) > 0)
	if b, none := page.Roster(r.chosen); none == nil {
		r.showBand(b)
	}
}

func (r *rosters) showBand(b view.Roster) {
	r.band = b
	r.name.SetText(b.Name)
	r.facts.SetText(b.Summary)
	r.advice.SetText(strings.TrimSpace(b.Advice + "\n" + b.Notes))
	paint.SetVisible(r.spend, b.Points != nil && b.Points.VP > 0 && !b.Broken)
	if b.Points == nil {
		r.showProblem("Paste its list, or add its figures one by one, starting with the leader.")
		r.enter.SetBlocked(text.Sentence(b.Fixed))
		r.paste.SetBlocked(text.Sentence(b.Fixed))
		widgets.Fill(r.cards, b.Lines, (*modelCard).set)
		return
	}
	r.showProblem("Click a profile under Enlist to buy a model.")
	r.spend.SetText(fmt.Sprintf("Spend %d VP", b.Points.VP))
	r.points.Set(fmt.Sprintf("%d points left", b.Points.Limit-b.Points.Spent), b.Points.String(), b.Points.Spent, b.Points.Limit)
	widgets.Fill(r.lines, b.Lines, func(l *line, f sheet.Figure) {
		l.set(rosterEntry(f), func() { r.modelMenu(l, f.ID) })
	})
	r.shop.set(r.pages().Rosters.Recruits(b.ID))
}

// showHitch says what keeps the next game from starting. Where bands can sit out, the way stays open.
func (r *rosters) showHitch() {
	ready := r.pages().Campaign.Readiness(command.BeginBattle{})
	var hitch string
	if ready.Between {
		hitch = text.Sentence(ready.Barred)
	}
	r.hitch.SetText(hitch)
	paint.SetVisible(r.done, !ready.Over)
	if !ready.SitOut {
		r.done.SetBlocked(hitch)
	}
}

// showProblem gives a new band a pointer in place of a refusal.
func (r *rosters) showProblem(pointer string) {
	words, tone := pointer, theme.Muted
	if r.band.Models > 0 || r.band.Broken {
		words, tone = text.Sentence(r.band.Unfit), theme.Bad
	}
	r.problem.SetText(words)
	r.problem.SetTone(tone)
}

func (r *rosters) onOptions() {
	r.menu(r.options, r.band.Actions, func(sheet.Command) { r.askCorrection(r.band) })
}
