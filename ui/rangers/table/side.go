package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// sidePane lies under the story: the XP so far and the special rules.
// It makes way while a question is waiting.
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
	p.claim = widgets.NewButton("Claim an objective", t.claim).Small()
	p.pages = []fyne.CanvasObject{
		paint.Column(p.tally, paint.Row(widgets.NewButton("Correct the XP", t.correctXP).Small(), p.claim)),
		p.rules,
	}
	p.content = paint.Column(p.tabs, paint.Grow(paint.Scroll(p.pages...)))
	return p
}

func (p *sidePane) update() {
	game := p.table.game()
	paint.SetVisible(p.content, game.Waiting == nil)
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

// sideLayout sets the story over the side pane. The story takes all the room
// while the pane is hidden.
type sideLayout struct{}

func (sideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	// The pane's visibility is in the size so that a change in it brings a new layout.
	if objects[1].Visible() {
		return fyne.NewSize(objects[0].MinSize().Width, 2)
	}
	return fyne.NewSize(objects[0].MinSize().Width, 1)
}

func (sideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	story, pane := objects[0], objects[1]
	if !pane.Visible() {
		story.Resize(size)
		return
	}
	split := float32(int(size.Height * 0.62))
	story.Resize(fyne.NewSize(size.Width, split))
	pane.Move(fyne.NewPos(0, split))
	pane.Resize(fyne.NewSize(size.Width, size.Height-split))
}
