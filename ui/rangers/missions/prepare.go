package missions

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/printout"
	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// prepare is a scenario's briefing beside the checklist for playing it.
type prepare struct {
	host     screen.Host
	content  fyne.CanvasObject
	scenario view.Scenario

	scroll              *container.Scroll
	title, page, orders *widgets.Text
	briefing            *play.Briefing
	checklist           *checklist
	challenge           *challenge
	begin, paper, print *widgets.Button
}

func newPrepare(host screen.Host) *prepare {
	p := &prepare{
		host: host, title: widgets.Title(""), page: widgets.Muted("").OneLine(), orders: widgets.Story(""),
		briefing: play.NewBriefing(), checklist: newChecklist(host), challenge: newChallenge(host),
	}
	p.orders.SetTone(theme.Muted)
	p.begin = widgets.NewButton("", func() { p.inOrder(p.start) }).Primary().Big().WithIcon(theme.IconDie)
	p.paper = widgets.NewButton("Played on paper", func() {
		p.inOrder(func() { host.Go(screen.Route{Page: screen.After, Item: screen.ItemRecord + "/" + p.scenario.ID}) })
	}).WithIcon(theme.IconPencil).Small()
	p.print = widgets.NewButton("Print the aid", func() { host.Print(string(printout.AidFor(p.scenario.ID))) }).WithIcon(theme.IconPrint).Small()
	p.scroll = paint.Scroll(paint.Row(paint.Grow(p.title), p.page), p.orders, p.briefing)
	side := paint.Column(paint.Grow(p.checklist.content), p.challenge.content, p.begin, paint.Columns(120, p.paper, p.print))
	p.content = paint.Sides(p.scroll, side, 0.26, 300)
	return p
}

// show takes the ways out of whatever other mission is under way.
func (p *prepare) show(s view.Scenario, waysOut []widgets.Action) fyne.CanvasObject {
	if p.scenario.ID != s.ID {
		p.scroll.ScrollToTop()
	}
	p.scenario = s
	p.title.SetText(s.Title)
	p.page.SetText(sheet.Cite("Page ", s.Page, s.Book))
	p.challenge.set(s.ID, s.Challenge)
	p.orders.SetText(s.Orders)
	p.briefing.Set(s.Brief)
	p.checklist.update(s.Cards, s.Barred, waysOut...)

	label, blocked := "Begin", text.Sentence(s.Barred)
	p.paper.SetBlocked(blocked)
	if s.OnTable {
		label, blocked = "Back to the game", ""
	}
	p.begin.SetText(label)
	p.begin.SetBlocked(blocked)
	return p.content
}

// inOrder asks first if the scenario is not the one that comes next.
func (p *prepare) inOrder(do func()) {
	if p.scenario.OutOfOrder == nil {
		do()
		return
	}
	widgets.Confirm(p.host.Window(), "Play it out of order?", text.Sentence(p.scenario.OutOfOrder), "Play it anyway", func() error {
		do()
		return nil
	})
}

func (p *prepare) start() {
	begin := rangersplay.Begin{GameChoice: rangersplay.GameChoice{Scenario: p.scenario.ID, Anyway: true}, Enemies: p.challenge.counts()}
	if p.scenario.OnTable || p.challenge.draft.Submit(func() error { return p.host.Do(begin) }) == nil {
		p.host.Go(screen.RouteTo(p.host.View().Rangers().Guide.NextStep()))
	}
}
