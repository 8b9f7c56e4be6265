package settings

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"

	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// ShowHouseRules edits the campaign's departures from the book, as one step.
func ShowHouseRules(host screen.Host) {
	if !host.View().Takes(camp.SetHouseRules{}) {
		widgets.Inform(host.Window(), "House rules", "The house rules are for Rangers campaigns, and this one plays "+host.View().Game.Title+".")
		return
	}
	session := host.Campaign().Rangers()
	rules := session.Company.Rules
	rows := paint.Spaced(6)
	dialog := widgets.NewDialog(host.Window(), "House rules", 600,
		widgets.Muted("For this campaign only. Change them at any time: nothing already earned is rewritten."), rows)
	parts := draft.Parts{}
	for _, rule := range rules.Switches() {
		rows.Add(ruleRow(rule, dialog, parts))
	}
	dialog.Submit("Apply", func() error {
		if rules == session.Company.Rules {
			return nil
		}
		return host.Do(camp.SetHouseRules{HouseRules: rules})
	})
	host.Drafts().Keep(dialog, draft.Form{Name: "house-rules", Parts: parts})
	dialog.Open()
}

// ruleRow adds what it holds to the parts.
func ruleRow(rule catalog.Switch, dialog *widgets.Dialog, parts draft.Parts) fyne.CanvasObject {
	numbers := paint.Columns(220)
	for _, number := range rule.Numbers {
		stepper := widgets.NewStepper(func(value int) { *number.Value = value })
		stepper.Name = number.Name
		stepper.Set(max(*number.Value, number.Least), number.Least, number.Most)
		parts[number.Name] = draft.Number(stepper)
		numbers.Add(paint.Row(stepper, paint.Grow(widgets.Muted(number.Name))))
	}
	if rule.On == nil {
		return paint.Inset(10, paint.Tight, paint.Spaced(2, widgets.Strong(rule.Name), widgets.Muted(rule.Detail), numbers))
	}
	tile, inset := widgets.NewTile(), paint.Inset(10, 0, numbers)
	var show func()
	show = func() {
		note := "off"
		if *rule.On {
			note = "on"
		}
		paint.SetVisible(inset, *rule.On)
		tile.Set(widgets.Choice{Title: rule.Name, Detail: rule.Detail, Note: note, Selected: *rule.On}, func() {
			*rule.On = !*rule.On
			show()
			paint.Relayout(dialog)
		})
	}
	show()
	parts[rule.Name] = draft.Via(func() bool { return *rule.On }, func(on bool) {
		*rule.On = on
		show()
	})
	return paint.Spaced(6, tile, inset)
}
