package missions

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/printout"
	rangersplay "rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// prepare is a scenario's briefing beside the checklist for playing it.
type prepare struct {
	host    screen.Host
	content fyne.CanvasObject
	def     *script.Def

	scroll              *container.Scroll
	title, page, orders *widgets.Text
	briefing            *play.Briefing
	checklist           *checklist
	begin, paper, print *widgets.Button
}

func newPrepare(host screen.Host) *prepare {
	p := &prepare{
		host: host, title: widgets.Title(""), page: widgets.Muted("").OneLine(), orders: widgets.Story(""),
		briefing: play.NewBriefing(), checklist: newChecklist(host),
	}
	p.orders.SetTone(theme.Muted)
	p.begin = widgets.NewButton("", func() { p.inOrder(p.start) }).Primary().Big().WithIcon(theme.IconDie)
	p.paper = widgets.NewButton("Played on paper", func() {
		p.inOrder(func() { host.Go(screen.Route{Page: screen.After, Item: screen.ItemRecord + "/" + p.def.ID}) })
	}).WithIcon(theme.IconPencil).Small()
	p.print = widgets.NewButton("Print the aid", func() { host.Print(string(printout.AidFor(p.def.ID))) }).WithIcon(theme.IconPrint).Small()
	p.scroll = paint.Scroll(paint.Row(paint.Grow(p.title), p.page), p.orders, p.briefing)
	side := paint.Column(paint.Grow(p.checklist.content), p.begin, paint.Columns(120, p.paper, p.print))
	p.content = paint.Sides(p.scroll, side, 0.26, 300)
	return p
}

func (p *prepare) show(def *script.Def) fyne.CanvasObject {
	s := p.host.Campaign().Rangers()
	if p.def != def {
		p.scroll.ScrollToTop()
	}
	p.def = def
	brief := s.Guide.Brief(def)
	p.title.SetText(def.Title)
	p.page.SetText("")
	if def.Page > 0 {
		p.page.SetText(fmt.Sprintf("Page %d", def.Page))
	}
	p.orders.SetText("")
	if m := s.Run.Library.Mission(def.Mission); m != nil && len(m.Rooms) == 0 && len(m.Scenarios) > 0 && m.Scenarios[0] == def.ID {
		p.orders.SetText(m.Briefing)
	}
	p.briefing.Set(brief)
	p.checklist.update(brief.Cards)

	blocked := widgets.Sentence(s.Play.Setup.CanBegin(def))
	p.checklist.problem.SetText(blocked)
	p.paper.SetBlocked(blocked)
	p.begin.SetText("Begin")
	if p.onTable() {
		p.begin.SetText("Back to the game")
		blocked = ""
	}
	p.begin.SetBlocked(blocked)
	return p.content
}

func (p *prepare) onTable() bool {
	game := p.host.Campaign().Runner().Game
	return game != nil && game.Scenario == p.def.ID
}

// inOrder asks first if the scenario is not the one that comes next.
func (p *prepare) inOrder(do func()) {
	err := p.host.Campaign().Runner().Missions().CanPlay(p.def)
	if err == nil || p.onTable() {
		do()
		return
	}
	widgets.Confirm(p.host.Window(), "Play it out of order?", widgets.Sentence(err), "Play it anyway", func() error {
		do()
		return nil
	})
}

func (p *prepare) start() {
	if p.onTable() || p.host.Do(rangersplay.Begin{GameChoice: rangersplay.GameChoice{Scenario: p.def.ID, Anyway: true}}) == nil {
		p.host.Go(screen.RouteTo(p.host.Campaign().Rangers().Guide.NextStep()))
	}
}
