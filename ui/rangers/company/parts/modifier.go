package parts

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"

	"fyne.io/fyne/v2"

	"rangerbook/core/stat"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// ModifierText writes a modifier as "+1 Fight".
func ModifierText(cat *catalog.Catalog, to string, by float64) string {
	return fmt.Sprintf("%+g %s", by, cat.ValueName(to))
}

// AskModifier asks for a stat or skill and an amount. The extra object stands beside the
// amount, and the form lists only its parts.
func (d Host) AskModifier(title, action string, extra fyne.CanvasObject, form draft.Form, submit func(stat.Modifier) error) {
	cat := d.Session().Catalog
	var stats []catalog.Choice
	for _, id := range append(slices.Clip(catalog.StatIDs), catalog.BaseRecruitment) {
		stats = append(stats, catalog.Choice{ID: id, Name: cat.ValueName(id)})
	}
	skills := Choices(cat.Skills.All(), func(def *catalog.SkillDef) catalog.About { return def.About })

	to, statBoard, skillBoard := "", NewBoard(), NewBoard()
	var choose func(id string)
	choose = func(id string) {
		to = id
		statBoard.Set(OneOf(stats, to, choose))
		skillBoard.Set(Bare(OneOf(skills, to, choose)))
	}
	choose("")
	amount := NewNumbers(110, Number{ID: "by", Label: "By, such as 2 or -1", Value: 1, Fraction: true})
	dialog := widgets.NewDialog(d.Window(), title, 760,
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
	d.Drafts().Keep(dialog, form)
	dialog.Open()
}
