package parts

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/stat"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// AskModifier asks for a stat or skill and an amount. The extra object stands beside the
// amount, and the form lists only its parts.
func (h Host) AskModifier(title, action string, extra fyne.CanvasObject, form draft.Form, submit func(stat.Modifier) error) {
	content := h.Company().Content
	stats, skills := content.Stats(catalog.BaseRecruitment), content.Skills()

	to, statBoard, skillBoard := "", NewBoard(), NewBoard()
	var choose func(id string)
	choose = func(id string) {
		to = id
		statBoard.Set(OneOf(stats, to, choose))
		skillBoard.Set(Bare(OneOf(skills, to, choose)))
	}
	choose("")
	amount := NewNumbers(110, Number{ID: "by", Label: "By, such as 2 or -1", Value: 1, Fraction: true})
	dialog := widgets.NewDialog(h.Window(), title, 760,
		widgets.Labelled("A stat", statBoard), widgets.Labelled("Or a skill", skillBoard), paint.Sides(amount, extra, 0.75, 0))
	dialog.Submit(action, func() error {
		typed, err := amount.Read()
		switch {
		case err != nil:
			return err
		case to == "":
			return errors.New("choose a stat or a skill")
		}
		return submit(stat.Modifier{To: to, By: typed["by"]})
	})
	form.Parts = amount.Parts("amount").And(form.Parts).And(draft.Parts{"to": draft.OneOf(&to, Among(slices.Concat(stats, skills)))})
	form.Show = func() { choose(to) }
	h.Drafts().Keep(dialog, form)
	dialog.Open()
}
