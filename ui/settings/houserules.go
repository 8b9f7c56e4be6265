package settings

import (
	"maps"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// ShowHouseRules edits the campaign's departures from the book, as one step.
func ShowHouseRules(host screen.Host) {
	view := host.View().Rangers()
	rules, settings := view.HouseRules()
	rows := paint.Spaced(6)
	dialog := widgets.NewDialog(host.Window(), "House rules", 600,
		widgets.Muted("For this campaign only. Change them at any time: nothing already earned is rewritten."), rows)
	parts := draft.Parts{}
	for _, rule := range rules {
		rows.Add(ruleRow(rule, settings, dialog, parts))
	}
	dialog.Submit("Apply", func() error {
		maps.DeleteFunc(settings, func(_ string, s ruleset.Setting) bool { return s == 0 })
		if _, before := view.HouseRules(); maps.Equal(settings, before) {
			return nil
		}
		return host.Do(camp.SetHouseRules(settings))
	})
	host.Drafts().Keep(dialog, draft.Form{Name: "house-rules", Parts: parts})
	dialog.Open()
}

// ruleRow adds what it holds to the parts.
func ruleRow(rule ruleset.HouseRule, settings ruleset.Settings, dialog *widgets.Dialog, parts draft.Parts) fyne.CanvasObject {
	numbers := paint.Columns(220)
	for _, number := range rule.Numbers {
		stepper := widgets.NewStepper(func(value int) { settings[number.ID] = ruleset.Setting(value) })
		stepper.Name = number.Name
		stepper.Set(number.Value(settings), number.Least, number.Most)
		parts[number.Name] = draft.Number(stepper)
		numbers.Add(paint.Row(stepper, paint.Grow(widgets.Muted(number.Name))))
	}
	if rule.ID == "" {
		return paint.Inset(10, paint.Tight, paint.Spaced(2, widgets.Strong(rule.Name), widgets.Muted(rule.Summary), numbers))
	}
	tile, inset := widgets.NewTile(), paint.Inset(10, 0, numbers)
	var show func()
	show = func() {
		note := "off"
		if rule.InForce(settings) {
			note = "on"
		}
		paint.SetVisible(inset, rule.InForce(settings))
		tile.Set(widgets.Choice{Title: rule.Name, Detail: rule.Summary, Note: note, Selected: rule.InForce(settings)}, func() {
			settings[rule.ID] = ruleset.Switch(!rule.InForce(settings))
			show()
			paint.Relayout(dialog)
		})
	}
	show()
	parts[rule.Name] = draft.Via(func() bool { return rule.InForce(settings) }, func(on bool) {
		settings[rule.ID] = ruleset.Switch(on)
		show()
	})
	return paint.Spaced(6, tile, inset)
}
