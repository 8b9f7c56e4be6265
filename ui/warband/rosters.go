package warband

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	rules "rangerbook/core/warband"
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
	name           *widgets.Text
	facts, advice  *widgets.Text
	problem        *widgets.Text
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
		problem: widgets.NewText("", theme.Body, theme.Bad), points: widgets.NewMeter(),
		sides: widgets.NewList(widgets.Spaced(widgets.Wide), newSidePanel),
		lines: widgets.NewList(widgets.Spaced(widgets.Tight), newLine),
		cards: widgets.NewList(widgets.Grid(330), func() *modelCard { return newModelCard(d) }),
	}
	r.shop = newShop(func(profile string) { r.doing(rules.Enlist{Band: r.chosen, Profile: profile})() })
	r.spend = widgets.NewButton("", func() { r.askSpend(r.band()) }).Small()
	r.options = widgets.IconButton("More", theme.IconMenu, r.onOptions)
	r.enter = widgets.NewButton("Add a figure", func() { r.askFigure(r.band(), nil) }).Primary().WithIcon(theme.IconPlus)
	r.done = widgets.NewButton("On to the game", func() { r.Go(screen.Route{Page: screen.Camp}) }).WithIcon(theme.IconNext)
	r.content = r.build()
	return r
}

func (r *rosters) build() fyne.CanvasObject {
	s := r.session()
	printer := widgets.IconButton("Print the rosters", theme.IconPrint, func() { r.Print("sheet") })
	head := widgets.Spaced(widgets.Tight, widgets.Row(widgets.Grow(r.name), r.enter, printer, r.options), r.facts, widgets.Row(widgets.Grow(r.points), r.spend), r.problem)
	r.sheet = widgets.Column(widgets.Inset(widgets.Tight, 0, head), widgets.Grow(widgets.Scroll(r.advice, r.lines, r.cards)))
	widgets.SetVisible(r.enter, s.Catalog.Points == nil)
	widgets.SetVisible(r.points, s.Catalog.Points != nil)
	if s.Catalog.Points != nil {
		own := widgets.NewButton("Your own profile", r.askProfile).Small().Quiet().WithIcon(theme.IconPencil)
		r.sheet = widgets.Sides(r.sheet, widgets.Column(widgets.Row(widgets.Grow(widgets.NewSection("Enlist")), own), widgets.Grow(widgets.Scroll(r.shop))), 0.47, 300)
	}
	r.empty = widgets.Empty(theme.IconCompany, "No "+s.Catalog.Band+"s yet", "Each player needs one. Start the first at the left.")
	bands := widgets.Column(widgets.Grow(widgets.Scroll(r.sides)), r.done)
	return widgets.Inset(widgets.Wide, widgets.Wide, widgets.Sides(bands, widgets.Inset(0, 0, r.empty, r.sheet), 0.79, 560))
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
	r.done.SetBlocked(reason(s.CanBegin(rules.BeginBattle{})))
	widgets.SetVisible(r.empty, b == nil)
	widgets.SetVisible(r.sheet, b != nil)
	if b == nil {
		return
	}
	roster := s.Roster(b)
	r.name.SetText(b.Name)
	r.facts.SetText(summary(s, b))
	r.advice.SetText(strings.TrimSpace(s.Advice(b) + "\n" + b.Notes))
	r.problem.SetText(reason(s.Fit(b)))
	r.spend.SetText(fmt.Sprintf("Spend %d VP", s.VP(b)))
	widgets.SetVisible(r.spend, s.VP(b) > 0 && !b.Broken)
	if s.Catalog.Points == nil {
		r.enter.SetBlocked(reason(s.Between()))
		widgets.Fill(r.cards, roster.Followers, func(card *modelCard, f sheet.Figure) { card.set(f) })
		return
	}
	r.points.Set(fmt.Sprintf("%d points left", s.Limit(b)-s.Spent(b)), fmt.Sprintf("%d of %d", s.Spent(b), s.Limit(b)), s.Spent(b), s.Limit(b))
	widgets.Fill(r.lines, roster.Followers, func(l *line, f sheet.Figure) {
		l.set(rosterEntry(f), func() { r.modelMenu(l, f.ID) })
	})
	r.shop.set(s.Shelves(b))
}

func rosterEntry(f sheet.Figure) entry {
	e := entry{card: f, icon: theme.IconDown}
	for _, fact := range f.Facts {
		if fact.Label == rules.FactPoints {
			e.note = fact.Value
		} else if fact.Value != "0" {
			e.remark = fact.Value + " " + fact.Label
		}
	}
	e.remark = strings.Trim(f.Kind+" · "+e.remark, " ·")
	return e
}

// summary is a band's facts in one line, but for the points, which have a meter.
func summary(s *rules.Session, b *rules.Band) string {
	facts := slices.DeleteFunc(s.Facts(b), func(f sheet.Fact) bool { return f.Label == rules.FactPoints })
	return strings.Join(namesOf(facts, func(f sheet.Fact) string { return strings.TrimSpace(f.Label + " " + f.Value) }), " · ")
}

func (r *rosters) onOptions() {
	s, b := r.session(), r.band()
	widgets.Menu(r.options,
		r.action("Rename or correct…", nil, func() { r.askCorrection(b) }),
		r.action("Disband", s.CanDisband(b), r.doing(rules.Disband{Band: b.ID})))
}

// modelCard is an entered figure, with its menu.
type modelCard struct {
	widgets.Composite
	card *widgets.FigureCard
	id   string
}

func newModelCard(d desk) *modelCard {
	c := &modelCard{card: widgets.NewFigureCard(widgets.Full, d.Lookup)}
	var edit *widgets.Button
	edit = widgets.NewButton("Change", func() { d.modelMenu(edit, c.id) }).Small().Quiet().WithIcon(theme.IconPencil)
	c.card.Bare, c.card.OnTapped = true, edit.Press
	c.Init(c, widgets.NewPanel(c.card, widgets.Grow(), widgets.Row(widgets.Grow(), edit)))
	return c
}

func (c *modelCard) set(f sheet.Figure) {
	c.id = f.ID
	c.card.Set(f)
}
