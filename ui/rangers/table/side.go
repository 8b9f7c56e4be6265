package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/rangers/fight"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// sidePane lies under the story: the XP so far and the special rules.
// It makes way while a question is waiting, a fight is on show or the creatures act.
type sidePane struct {
	table   *tabletop
	content fyne.CanvasObject
	tabs    *widgets.Tabs
	pages   []fyne.CanvasObject

	tally *sheetview.Facts
	claim *widgets.Button
	rules *play.Passages
}

func newSidePane(t *tabletop) *sidePane {
	p := &sidePane{
		table: t, tally: sheetview.NewFacts(), rules: play.NewPassages(""),
	}
	p.tabs = widgets.NewTabs(func(int) {
		p.update()
		paint.Relayout(p.content)
	})
	p.claim = widgets.NewButton(sheet.LabelClaimObjective, t.claim).Small()
	p.pages = []fyne.CanvasObject{
		paint.Column(paint.Row(widgets.NewButton("Correct the XP", t.correctXP).Small(), p.claim), p.tally),
		p.rules,
	}
	p.content = paint.Column(p.tabs, paint.Grow(paint.Scroll(p.pages...)))
	return p
}

func (p *sidePane) update() {
	game := p.table.game()
	paint.SetVisible(p.content, p.table.host.View().Prompt() == nil && !p.table.fight.Visible() && game.Walk == nil)
	p.tabs.SetNames(fmt.Sprintf("%d XP so far", game.XP), "Special rules")
	for i, page := range p.pages {
		paint.SetVisible(page, i == p.tabs.Selected())
	}
	p.tally.Set(game.Experience)
	paint.SetVisible(p.claim, len(game.Objectives) > 0)
	if p.rules.Visible() {
		p.rules.Set(p.table.brief().Rules)
	}
}

// footLayout widens the bottom margin in a window that has the height to spare.
type footLayout struct{}

func (footLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (footLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Height > theme.Scaled(720) {
		size.Height -= paint.Margin - paint.Gap
	}
	objects[0].Resize(size)
}

// turnLayout keeps the turn's card at the foot of the right-hand column, where it hides no figure.
type turnLayout struct {
	fight  *fight.Panel
	prompt *play.Prompt
	card   *play.TurnCard
}

func (l turnLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	// The card's height is in the size, so that a change in it brings a new layout.
	return objects[0].MinSize().AddWidthHeight(0, l.card.Wants()*paint.Negligible)
}

func (l turnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	above := paint.Box{W: size.Width, H: size.Height}
	if l.card.Visible() {
		room := size.Height * 0.6
		if l.fight.Visible() {
			room = size.Height - paint.Round(l.fight.HeightAt(size.Width)+l.prompt.QuestionHeight(size.Width)) - paint.Tight - 1
		}
		foot := l.card.HeightIn(fyne.NewSize(size.Width, room))
		paint.Box{Y: size.Height - foot, W: size.Width, H: foot}.Place(l.card)
		above.H -= foot + paint.Tight
	}
	above.Place(objects[0])
}

// sideLayout sets the fight over the story, or the story over the side pane.
// The story takes all the room while both are hidden.
type sideLayout struct {
	fight  *fight.Panel
	prompt *play.Prompt
}

func (l sideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	// What is on show is in the size, so that a change in it brings a new layout.
	size := fyne.NewSize(l.prompt.MinSize().Width, 1)
	if objects[2].Visible() {
		size.Height++
	}
	if l.fight.Visible() {
		size.Height += l.fight.Wants() * paint.Negligible
	}
	return size
}

func (l sideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	story, pane := paint.Box{W: size.Width, H: size.Height}, objects[2]
	switch {
	case l.fight.Visible():
		kept := min(l.prompt.QuestionHeight(size.Width), size.Height/2)
		story.Y = paint.Round(min(l.fight.HeightAt(size.Width), size.Height-kept))
		story.H -= story.Y
		l.fight.Place(paint.Box{W: size.Width, H: story.Y})
	case pane.Visible():
		story.H = paint.Round(size.Height * 0.62)
		paint.Box{Y: story.H, W: size.Width, H: size.Height - story.H}.Place(pane)
	}
	paint.SetVisible(l.prompt, story.H >= theme.Scaled(32))
	story.Place(l.prompt)
}
