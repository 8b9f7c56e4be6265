package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/scenario"
	"rangerbook/ui/tableparts"
	"rangerbook/ui/widgets"
)

// sidePane lies under the story: things to try, the XP so far and the special rules.
// It makes way while a question is waiting.
type sidePane struct {
	table   *table
	content fyne.CanvasObject
	tabs    *widgets.Tabs
	pages   []fyne.CanvasObject

	things *tableparts.Things
	tally  *widgets.Facts
	claims *widgets.List[*widgets.Tile]
	rules  *tableparts.Passages
}

func newSidePane(t *table) *sidePane {
	p := &sidePane{
		table: t, things: tableparts.NewThings(t.host), tally: widgets.NewFacts(), rules: tableparts.NewPassages(""),
		claims: widgets.NewList(widgets.Spaced(widgets.Tight), widgets.NewTile),
	}
	p.tabs = widgets.NewTabs(func(int) {
		p.update()
		widgets.Relayout(p.content)
	})
	p.pages = []fyne.CanvasObject{
		widgets.Column(p.claims, p.things),
		widgets.Column(p.tally, widgets.Row(widgets.NewButton("Correct the XP", t.correctXP).Small(), widgets.NewButton("Claim an objective", t.claim).Small())),
		p.rules,
	}
	p.content = widgets.Column(p.tabs, widgets.Grow(widgets.Scroll(p.pages...)))
	return p
}

func (p *sidePane) update() {
	run := p.table.session().Run
	widgets.SetVisible(p.content, len(run.Pending) == 0)
	facts, total := tableparts.TallyFacts(run)
	p.tabs.SetNames("Things to try", fmt.Sprintf("%d XP", total), "Rules")
	for i, page := range p.pages {
		widgets.SetVisible(page, i == p.tabs.Selected())
	}
	switch p.tabs.Selected() {
	case 0:
		p.things.Update()
		p.showObjectives(run)
	case 1:
		p.tally.Set(facts)
	default:
		p.rules.Set(run.Brief(run.Def()).Rules)
	}
}

// showObjectives offers those of the player's own scenario, which nothing else would book.
func (p *sidePane) showObjectives(run *scenario.Runner) {
	var open []scenario.Award
	if run.Game.Custom != nil {
		open = run.Unclaimed()
	}
	widgets.SetVisible(p.claims, len(open) > 0)
	widgets.Fill(p.claims, open, func(tile *widgets.Tile, award scenario.Award) {
		tile.Set(claimChoice(award), func() { _ = p.table.host.Do(scenario.Claim{Award: award.ID}) })
	})
}

func claimChoice(award scenario.Award) widgets.Choice {
	return widgets.Choice{Title: award.Label, Note: fmt.Sprintf("%+d XP", award.XP)}
}

// sideLayout sets the story over the side pane. The split stays put, so that
// things to try do not move under the pointer as the story grows.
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
	split := float32(int(size.Height * 0.45))
	story.Resize(fyne.NewSize(size.Width, split))
	pane.Move(fyne.NewPos(0, split))
	pane.Resize(fyne.NewSize(size.Width, size.Height-split))
}
