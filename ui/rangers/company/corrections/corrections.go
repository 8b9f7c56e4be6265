// Package corrections holds the dialogs that change a hero's record by hand.
package corrections

import (
	"errors"
	"slices"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Actions lists the corrections that can be made to a hero, or taken back.
func Actions(host parts.Host, h sheet.Figure) []widgets.Action {
	record, counts := host.Company().Heroes.Record(h.ID), "Progression and Health"
	if record.Ranger {
		counts = "Level, XP and Health"
	}
	actions := []widgets.Action{
		{
			Choice: widgets.Choice{Title: "A stat or skill", Detail: "Adds a named modifier, and hides no earned bonus."},
			Do:     func() { askModifier(host, h) },
		},
		widgets.Titled(counts, func() { askCounts(host, h, record) }),
		widgets.Titled("Abilities, spells, traits and injuries", func() { offerLists(host, h) }),
	}
	for _, a := range record.TakeBack {
		takeBack := host.Action(a)
		takeBack.Icon = theme.IconClose
		actions = append(actions, takeBack)
	}
	return actions
}

func askModifier(host parts.Host, h sheet.Figure) {
	reason := widgets.NewField("Shown wherever the number is explained")
	content := host.Company().Content
	stats, skills := content.Stats(catalog.BaseRecruitment), content.Skills()

	to, statBoard, skillBoard := "", parts.NewBoard(), parts.NewBoard()
	amount := parts.NewNumbers(110, parts.Number{ID: "by", Label: "By, such as 2 or -1", Value: 1, Fraction: true})
	dialog := widgets.NewDialog(host.Window(), "Correct "+h.Name, 760,
		widgets.Labelled("A stat", statBoard), widgets.Labelled("Or a skill", skillBoard), paint.Sides(amount, widgets.Labelled("Its name", reason), 0.75, 0))
	var choose func(id string)
	choose = func(id string) {
		to = id
		dialog.Refuse(nil)
		statBoard.Set(parts.OneOf(stats, to, choose))
		skillBoard.Set(parts.TitlesOnly(parts.OneOf(skills, to, choose)))
	}
	choose("")
	dialog.Submit("Add the correction", func() error {
		typed, err := amount.Read()
		switch {
		case err != nil:
			return err
		case to == "":
			return errors.New("choose a stat or a skill")
		}
		return host.Do(camp.Correct{Hero: h.ID, To: to, By: typed["by"], Reason: reason.Text})
	})
	host.Drafts().Keep(dialog, draft.Form{
		Name: "correction", Of: h.ID, About: h.Name, Show: func() { choose(to) },
		Parts: amount.Parts("amount").And(draft.Parts{"reason": draft.Text(reason), "to": draft.OneOf(&to, parts.Among(slices.Concat(stats, skills)))}),
	})
	dialog.Open()
}

func askCounts(host parts.Host, h sheet.Figure, record companyview.Record) {
	const level, xp, progress, health = "level", "xp", "progress", "health"
	numbers := []parts.Number{{ID: progress, Label: "Progression points", Value: float64(record.Progress)}}
	advice := "A reward that falls due is offered on the card."
	if record.Ranger {
		numbers = []parts.Number{{ID: level, Label: "Level", Value: float64(record.Level)}, {ID: xp, Label: "XP unspent", Value: float64(record.XP)}}
		advice = "A level set here brings no bonus."
	}
	numbers = append(numbers, parts.Number{ID: health, Label: "Health now", Value: float64(h.Health)})
	fields := parts.NewNumbers(120, numbers...)
	dialog := widgets.Form(host.Window(), "Correct "+h.Name, "Keep", func() error {
		typed, err := fields.ReadWhole()
		if err != nil {
			return err
		}
		changed := map[string]*int{}
		for _, number := range numbers {
			if typed[number.ID] != int(number.Value) {
				changed[number.ID] = new(typed[number.ID])
			}
		}
		if len(changed) == 0 {
			return nil
		}
		return host.Do(camp.SetCounts{Hero: h.ID, Level: changed[level], XP: changed[xp], Progress: changed[progress], Health: changed[health]})
	}, fields, widgets.Muted(advice))
	host.Drafts().Keep(dialog, draft.Form{Name: "counts", Of: h.ID, About: h.Name, Parts: fields.Parts("counts")})
}

func offerLists(host parts.Host, h sheet.Figure) {
	parts.Offer(host, "Correct "+h.Name, func() []companyview.Group[sheet.Command] { return host.Company().Heroes.Amendments(h.ID) }, host.Send)
}
