package settings

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/edition"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// ShowEdition shows what another edition would change, and changes to it as one step.
// It keeps no draft, for nothing is typed.
func ShowEdition(host screen.Host) {
	previews := host.View().Rangers().Editions().Previews()
	chosen := previews[max(slices.IndexFunc(previews, func(p edition.Preview) bool { return !p.InPlay }), 0)]
	tiles := widgets.NewList(paint.Columns(260), widgets.NewTile)
	heroes, rules, content := newChanges("Your company"), newChanges("The rules"), newChanges("The lists")
	note := widgets.Muted("")
	dialog := widgets.NewDialog(host.Window(), "Edition", 940, tiles, note, heroes.content, paint.Columns(380, rules.content, content.content))
	submit := dialog.Submit(chosen.Change.Label, func() error { return host.Do(chosen.Change.Command) })
	var show func()
	show = func() {
		widgets.Fill(tiles, previews, func(tile *widgets.Tile, p edition.Preview) {
			choice := widgets.Choice{Title: p.Name, Detail: p.Summary, Selected: p.ID == chosen.ID}
			if p.InPlay {
				choice.Note = "in play"
			}
			tile.Set(choice, func() {
				chosen = p
				show()
				paint.Relayout(dialog)
			})
		})
		note.SetText(cmp.Or(text.Sentence(chosen.Change.Barred), "Heroes keep all that they have, and visitors keep their own edition. Undo takes the change back."))
		heroes.set(chosen.Heroes)
		rules.set(chosen.Rules)
		content.set(chosen.Content)
		submit.SetText(chosen.Change.Label)
		submit.SetBlocked(text.Sentence(chosen.Change.Barred))
	}
	show()
	dialog.Open()
}

// changes is a headed list that is hidden while it is empty.
type changes struct {
	content fyne.CanvasObject
	facts   *sheetview.Facts
}

func newChanges(title string) changes {
	facts := sheetview.NewFacts()
	return changes{paint.Spaced(paint.Tight, widgets.NewSection(title), facts), facts}
}

func (c changes) set(facts []sheet.Fact) {
	c.facts.Set(facts)
	paint.SetVisible(c.content, len(facts) > 0)
}
