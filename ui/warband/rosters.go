package warband

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	rules "rangerbook/core/warband"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// rosters is the list of bands, the one in hand, and in a game of points what it can buy.
type rosters struct {
	desk
	content fyne.CanvasObject
	chosen  string

	sides          *widgets.List[*sidePanel]
	empty, sheet   fyne.CanvasObject
	unchosen, body fyne.CanvasObject
	name           *widgets.Text
	facts, advice  *widgets.Text
	problem, hitch *widgets.Text
	points         *widgets.Meter
	spend, options *widgets.Button
	enter, done    *widgets.Button
	lines          *widgets.List[*line]
	cards          *widgets.List[*modelCard]
	shop           *shop
}

func newRosters(d desk) *rosters {
	r := &rosters{
		desk: d, name: widgets.Title(""), facts: widgets.Muted(""), advice: widgets.Story(""),
		problem: widgets.NewText("", theme.Body, theme.Bad), hitch: widgets.NewText("", theme.Small, theme.Accent), points: widgets.NewMeter(),
		sides: widgets.NewList(paint.Spaced(paint.Wide), newSidePanel),
		lines: widgets.NewList(paint.Spaced(paint.Tight), newLine),
		cards: widgets.NewList(paint.Grid(330), func() *modelCard { return newModelCard(d) }),
	}
	r.shop = newShop(func(profile string) { r.doing(rules.Enlist{Band: r.chosen, Profile: profile})() })
	r.spend = widgets.NewButton("", func() { r.askSpend(r.band()) }).Small()
	r.options = widgets.IconButton("More", theme.IconMenu, r.onOptions)
	r.enter = widgets.NewButton("Add a figure", func() { r.askFigure(r.band(), nil) }).Primary().WithIcon(theme.IconPlus)
	r.done = widgets.NewButton("On to the game", r.onDone).WithIcon(theme.IconNext)
	r.content = r.build()
	return r
}

func (r *rosters) build() fyne.CanvasObject {
	s := r.session()
	printer := widgets.IconButton("Print the rosters", theme.IconPrint, func() { r.Print("sheet") })
	head := paint.Spaced(paint.Tight, paint.Row(paint.Grow(r.name), r.enter, printer, r.options), r.facts, paint.Row(paint.Grow(r.points), r.spend), r.problem)
	r.sheet = paint.Column(paint.Inset(paint.Tight, 0, head), paint.Grow(paint.Scroll(r.advice, r.lines, r.cards)))
	paint.SetVisible(r.enter, s.Catalog.Points == nil)
	paint.SetVisible(r.points, s.Catalog.Points != nil)
	if s.Catalog.Points != nil {
		own := widgets.NewButton("Your own profile", r.askProfile).Small().Quiet().WithIcon(theme.IconPencil)
		r.sheet = paint.Sides(r.sheet, paint.Column(paint.Row(paint.Grow(widgets.NewSection("Enlist")), own), paint.Grow(r.shop)), 0.47, 300)
	}
	found := widgets.NewButton("Start the first", func() { r.askBand(sidesOf(r.session())[0].ID, r.choose) }).Primary().WithIcon(theme.IconPlus)
	r.empty = widgets.Empty(theme.IconCompany, "No "+s.Catalog.Band+"s yet", "Each player needs one.", found)
	r.unchosen = widgets.Empty(theme.IconCompany, "Choose a campaign first", "It decides the sides, and whom they can enlist.",
		widgets.NewButton("To the campaigns", r.toCampaign).Primary().WithIcon(theme.IconNext))
	bands := paint.Column(paint.Grow(paint.Scroll(r.sides)), r.hitch, r.done)
	r.body = paint.Sides(bands, paint.Inset(0, 0, r.empty, r.sheet), 0.79, 560)
	return paint.Inset(paint.Wide, paint.Wide, r.unchosen, r.body)
}

// onDone goes straight to the table, unless there is something to choose or to be warned of first.
func (r *rosters) onDone() {
	switch s := r.session(); {
	case s.State.Battle != nil:
		r.Go(screen.Route{Page: screen.Table})
	case s.Catalog.Points != nil && s.Underfilled() == nil:
		if r.Do(rules.BeginBattle{}) == nil {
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

// band is the one in hand, or else the first, or nil.
func (r *rosters) band() *rules.Band {
	s := r.session()
	if b, err := s.Band(r.chosen); err == nil || len(s.State.Bands) == 0 {
		return b
	}
	r.chosen = s.State.Bands[0].ID
	return &s.State.Bands[0]
}

func (r *rosters) Refresh() {
	s, b := r.session(), r.band()
	widgets.Fill(r.sides, sidesOf(s), r.fillSide)
	r.showHitch(s)
	paint.SetVisible(r.unchosen, s.Campaign() == nil)
	paint.SetVisible(r.body, s.Campaign() != nil)
	paint.SetVisible(r.empty, b == nil)
	paint.SetVisible(r.sheet, b != nil)
	if b == nil {
		return
	}
	roster := s.Roster(b)
	r.name.SetText(b.Name)
	r.facts.SetText(s.Summary(b))
	r.advice.SetText(strings.TrimSpace(s.Advice(b) + "\n" + b.Notes))
	r.showProblem(s, b)
	r.spend.SetText(fmt.Sprintf("Spend %d VP", s.VP(b)))
	paint.SetVisible(r.spend, s.VP(b) > 0 && !b.Broken)
	if s.Catalog.Points == nil {
		r.enter.SetBlocked(widgets.Sentence(s.Between()))
		widgets.Fill(r.cards, roster.Followers, func(card *modelCard, f sheet.Figure) { card.set(f) })
		return
	}
	r.points.Set(fmt.Sprintf("%d points left", s.Limit(b)-s.Spent(b)), fmt.Sprintf("%d of %d", s.Spent(b), s.Limit(b)), s.Spent(b), s.Limit(b))
	widgets.Fill(r.lines, roster.Followers, func(l *line, f sheet.Figure) {
		l.set(rosterEntry(f), func() { r.modelMenu(l, f.ID) })
	})
	r.shop.set(s.Shelves(b))
}

// showHitch says what keeps the next game from starting. Where bands can sit out, the way stays open.
func (r *rosters) showHitch(s *rules.Session) {
	var hitch string
	if s.Between() == nil {
		hitch = widgets.Sentence(s.CanBegin(rules.BeginBattle{}))
	}
	r.hitch.SetText(hitch)
	if s.Catalog.Points != nil {
		r.done.SetBlocked(hitch)
	}
}

// showProblem gives a new band a pointer in place of a refusal.
func (r *rosters) showProblem(s *rules.Session, b *rules.Band) {
	text, tone := "Add its figures, starting with the leader.", theme.Muted
	switch {
	case len(b.Models) > 0 || b.Broken:
		text, tone = widgets.Sentence(s.Fit(b)), theme.Bad
	case s.Catalog.Points != nil:
		text = "Click a profile under Enlist to buy a model."
	}
	r.problem.SetText(text)
	r.problem.SetTone(tone)
}

func (r *rosters) onOptions() {
	s, b := r.session(), r.band()
	widgets.Menu(r.options,
		r.action("Rename or correct…", nil, func() { r.askCorrection(b) }),
		r.action("Disband", s.CanDisband(b), r.doing(rules.Disband{Band: b.ID})))
}
