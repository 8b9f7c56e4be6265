// Package corrections holds the dialogs that change a hero's record by hand.
package corrections

import (
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/stat"
	"rangerbook/ui/draft"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Actions lists the corrections that can be made to a hero, or taken back.
func Actions(host parts.Host, h *company.Hero) []widgets.Action {
	counts := "Progression and Health"
	if h.IsRanger() {
		counts = "Level, XP and Health"
	}
	actions := []widgets.Action{
		{
			Choice: widgets.Choice{Title: "A stat or skill", Detail: "Adds a named modifier, and hides no earned bonus."},
			Do:     func() { askModifier(host, h) },
		},
		{Choice: widgets.Choice{Title: counts}, Do: func() { askCounts(host, h) }},
		{Choice: widgets.Choice{Title: "Abilities, spells and injuries"}, Do: func() { offerLists(host, h) }},
	}
	for _, gain := range h.Corrections() {
		title := "Take back " + parts.ModifierText(host.Session().Catalog, gain.To, gain.By)
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: title, Detail: gain.Source, Icon: theme.IconClose},
			Do:     host.Sends(camp.RemoveCorrection{Hero: h.ID, To: gain.To, Reason: gain.Source}),
		})
	}
	return actions
}

func askModifier(host parts.Host, h *company.Hero) {
	reason := widgets.NewField("Shown wherever the number is explained")
	form := draft.Form{Name: "correction", Of: h.ID, About: h.Name, Parts: draft.Parts{"reason": draft.Text(reason)}}
	host.AskModifier("Correct "+h.Name, "Add the correction", widgets.Labelled("Its name", reason), form, func(m stat.Modifier) error {
		return host.Do(camp.Correct{Hero: h.ID, To: m.To, By: m.By, Reason: reason.Text})
	})
}

func askCounts(host parts.Host, h *company.Hero) {
	const level, xp, progress, health = "level", "xp", "progress", "health"
	numbers := []parts.Number{{ID: progress, Label: "Progression points", Value: float64(h.Progress)}}
	advice := "A reward that falls due is offered on the card."
	if h.IsRanger() {
		numbers = []parts.Number{{ID: level, Label: "Level", Value: float64(h.Level)}, {ID: xp, Label: "XP unspent", Value: float64(h.XP)}}
		advice = "A level set here brings no bonus."
	}
	numbers = append(numbers, parts.Number{ID: health, Label: "Health now", Value: float64(host.Session().Sheets.Hero(h).Health)})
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

func offerLists(host parts.Host, hero *company.Hero) {
	host.Offer("Correct "+hero.Name, func() []parts.Group {
		s := host.Session()
		h := s.Company.Hero(hero.ID)
		if h == nil {
			return nil
		}
		group := func(name string, choices []catalog.Choice, has []string, many bool, amend func(id string) camp.Amend) parts.Group {
			options := parts.AnyOf(choices, has, many, nil)
			for i, choice := range choices {
				command := amend(choice.ID)
				command.Hero = h.ID
				options[i].Add = host.Sends(command)
				command.Remove = true
				options[i].Remove = host.Sends(command)
			}
			return parts.Group{Name: name, Hint: "Each click is saved, and marked in the journal as by hand.", Options: options}
		}
		return []parts.Group{
			group("Abilities", parts.AbilityChoices(s.Catalog), h.Abilities, false, func(id string) camp.Amend { return camp.Amend{Ability: id} }),
			group("Spells", s.Catalog.SpellChoices(), h.Spells, true, func(id string) camp.Amend { return camp.Amend{Spell: id} }),
			group("Injuries", parts.InjuryChoices(s.Catalog), h.Injuries, true, func(id string) camp.Amend { return camp.Amend{Injury: id} }),
		}
	})
}
