// Package freerolls is the panel of rolls that no script asks for. It only calls
// for a roll: the dice are then taken by the same question as any others.
package freerolls

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// panel is a list of the kinds of roll, beside the page of one of them.
type panel struct {
	host   screen.Host
	view   *free.Panel
	dialog *widgets.Dialog
	index  *widgets.Control
	barred *widgets.Text
	stage  *fyne.Container
	pages  map[free.PageID]*page
	open   free.PageID
}

// page is built on its first visit. Each keeps its own draft, so a roll on one loses nothing on another.
type page struct {
	*panel
	content fyne.CanvasObject
	draft   *draft.Draft
	parts   draft.Parts
	// show brings it up to date with the view and with what has been entered.
	show func()
	// first, if set, takes the keyboard on each visit.
	first *widgets.Field
	// digit, if set, takes one that is typed outside any field.
	digit func(int)
}

type kind struct {
	icon  theme.Icon
	build func(*page)
}

func kindOf(id free.PageID) kind {
	return map[free.PageID]kind{
		free.StatPage:      {theme.IconCompany, buildStat},
		free.DicePage:      {theme.IconDie, buildDice},
		free.AttackPage:    {theme.IconSwords, buildAttack},
		free.ChancePage:    {theme.IconStar, buildChance},
		free.TreasurePage:  {theme.IconAfter, buildTreasure},
		free.CardsPage:     {theme.IconCard, buildCards},
		free.TimerPage:     {theme.IconHourglass, buildTimer},
		free.ConditionPage: {theme.IconPencil, buildCondition},
	}[id]
}

// Show opens the panel, always at the same page, so that the commonest roll always takes the same inputs.
func Show(host screen.Host) {
	p := &panel{host: host, view: host.View().Free(), pages: map[free.PageID]*page{}, stage: paint.Column()}
	p.index, p.barred = widgets.NewControl(p.paintIndex), widgets.NewText("", theme.Strong, theme.Accent)
	p.dialog = widgets.NewDialog(host.Window(), "Free rolls", 900, paint.Sides(p.index, paint.Inset(paint.Gap, 0, paint.Column(p.barred, p.stage)), 0.81, 0))
	p.dialog.OnClosed(func() {
		for _, pg := range p.pages {
			pg.draft.Close()
		}
	})
	p.dialog.OnRune(func(r rune) {
		if n, err := strconv.Atoi(string(r)); err == nil && p.pages[p.open].digit != nil {
			p.pages[p.open].digit(n)
		}
	})
	p.dialog.Open()
	p.turnTo(p.view.Pages[max(slices.IndexFunc(p.view.Pages[:2], func(pg free.Page) bool { return pg.Barred == nil }), 0)].ID)
}

func (p *panel) turnTo(id free.PageID) *page {
	pg := p.pages[id]
	if pg == nil {
		pg = &page{panel: p, draft: p.host.Drafts().New()}
		kindOf(id).build(pg)
		pg.content = paint.Column(pg.content, pg.draft)
		p.pages[id] = pg
		p.stage.Add(pg.content)
		pg.draft.Open(draft.Form{Name: "free-roll", Of: string(id), Parts: pg.parts, Show: pg.show})
	}
	p.open = id
	for _, other := range p.pages {
		paint.SetVisible(other.content, other == pg)
	}
	p.refresh()
	if pg.first != nil {
		widgets.Focus(pg.first)
		pg.first.SelectSuggestion(pg.first.Text)
	} else {
		widgets.FocusInto(pg.content)
	}
	return pg
}

// refresh follows any change, and takes away a refusal that it may have mended.
func (p *panel) refresh() {
	if pg := p.pages[p.open]; pg != nil {
		pg.show()
	}
	for _, pg := range p.view.Pages {
		if pg.ID == p.open {
			p.barred.SetText(text.Sentence(pg.Barred))
		}
	}
	p.index.Refresh()
	p.dialog.Refuse(nil)
}

func (p *panel) paintIndex(pen *paint.Pen, box paint.Box) fyne.Size {
	c, side := theme.Colors(), theme.Scaled(20)
	pen.Fill(box, c.Rail, paint.Radius)
	row := paint.Box{X: paint.Tight, Y: paint.Tight, W: box.W - 2*paint.Tight, H: theme.Scaled(44)}
	for _, pg := range p.view.Pages {
		icon, ink, style := c.Muted, c.Text, theme.Body
		switch {
		case pg.ID == p.open:
			icon, style = c.Accent, theme.Strong
			pen.Fill(row, theme.Fade(c.Accent, 0.13), paint.Radius)
			pen.Fill(paint.Box{X: row.X, Y: row.Y + paint.Gap, W: 3, H: row.H - 2*paint.Gap}, c.Accent, 0)
		case pg.Barred != nil:
			ink = c.Muted
		}
		words := row.Inset(paint.Padding, 0)
		pen.Icon(words.LeftSquare(side), kindOf(pg.ID).icon, icon)
		words = words.After(side + paint.Gap)
		if pg.Running > 0 {
			words.W -= pen.Aligned(words, strconv.Itoa(pg.Running), theme.Strong, c.Accent, fyne.TextAlignTrailing)
		}
		pen.Text(words, pg.Title, style, ink)
		pen.Spot(pg.Title, row, func() { p.turnTo(pg.ID) })
		row.Y += row.H
	}
	// It is as tall as most pages, so that the list stays under the pointer.
	return fyne.NewSize(theme.Scaled(150), theme.Scaled(450))
}

// submitAndLeave does what the page was filled in for, and makes way for the dice.
func (pg *page) submitAndLeave(command sheet.Command) {
	if pg.submit(command) {
		pg.leave()
	}
}

// leave closes the panel. With no question to follow, it says what was done.
func (pg *page) leave() {
	pg.dialog.Close()
	pg.host.Window().Canvas().Unfocus() // Enter now rolls, and must not open the panel again
	widgets.IgnoreDoubleClick()
	if pg.host.View().Prompt() == nil {
		if last, err := pg.host.Record().Journal(pg.host.Record().JournalLength()-1, 1); err == nil && len(last) > 0 {
			pg.host.Tell(last[0].Text)
		}
	}
}

// submit sends a command made of what has been entered, and clears that if it is accepted.
func (pg *page) submit(command sheet.Command) bool {
	return pg.showOutcome(pg.draft.Submit(func() error { return pg.host.Do(command) }))
}

// do acts on something that is running, and leaves what has been entered alone.
func (pg *page) do(command sheet.Command) bool { return pg.showOutcome(pg.host.Do(command)) }

// doAndLeave is for a roll that uses nothing that has been entered.
func (pg *page) doAndLeave(command sheet.Command) {
	if pg.do(command) {
		pg.leave()
	}
}

func (pg *page) showOutcome(err error) bool {
	pg.view = pg.host.View().Free()
	pg.refresh()
	pg.dialog.Refuse(err)
	return err == nil
}
