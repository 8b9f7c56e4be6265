// Package corrections holds the dialogs that change a hero's record by hand.
package corrections

import (
	"rangerbook/core/rangers"
	"rangerbook/core/stat"
	"rangerbook/ui/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Actions lists the corrections that can be made to a hero, or taken back.
func Actions(desk parts.Desk, h *rangers.Hero) []widgets.Action {
	counts := "Progression and Health"
	if h.IsRanger() {
		counts = "Level, XP and Health"
	}
	actions := []widgets.Action{
		{
			Choice: widgets.Choice{Title: "A stat or skill", Detail: "Adds a named modifier, and hides no earned bonus."},
			Do:     func() { askModifier(desk, h) },
		},
		{Choice: widgets.Choice{Title: counts}, Do: func() { askCounts(desk, h) }},
		{Choice: widgets.Choice{Title: "Abilities, spells and injuries"}, Do: func() { offerLists(desk, h) }},
	}
	for _, gain := range h.Corrections() {
		title := "Take back " + parts.ModifierText(desk.Session().Catalog, gain.To, gain.By)
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: title, Detail: gain.Source, Icon: theme.IconClose},
			Do:     desk.Sends(rangers.RemoveCorrection{Hero: h.ID, To: gain.To, Reason: gain.Source}),
		})
	}
	return actions
}

func askModifier(desk parts.Desk, h *rangers.Hero) {
	reason := widgets.NewField("Shown wherever the number is explained")
	desk.AskModifier("Correct "+h.Name, "Add the correction", widgets.Labelled("Its name", reason), func(m stat.Modifier) error {
		return desk.Do(rangers.Correct{Hero: h.ID, To: m.To, By: m.By, Reason: reason.Text})
	})
}

func askCounts(desk parts.Desk, h *rangers.Hero) {
	const level, xp, progress, health = "level", "xp", "progress", "health"
	numbers := []parts.Number{{ID: progress, Label: "Progression points", Value: float64(h.Progress)}}
	advice := "A reward that falls due is offered on the card."
	if h.IsRanger() {
		numbers = []parts.Number{{ID: level, Label: "Level", Value: float64(h.Level)}, {ID: xp, Label: "XP unspent", Value: float64(h.XP)}}
		advice = "A level set here brings no bonus."
	}
	numbers = append(numbers, parts.Number{ID: health, Label: "Health now", Value: float64(desk.Session().FigureSheet(h).Health)})
	fields := parts.NewNumbers(120, numbers...)
	widgets.Form(desk.Window(), "Correct "+h.Name, "Keep", func() error {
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
		return desk.Do(rangers.SetCounts{Hero: h.ID, Level: changed[level], XP: changed[xp], Progress: changed[progress], Health: changed[health]})
	}, fields, widgets.Muted(advice))
}

func offerLists(desk parts.Desk, hero *rangers.Hero) {
	desk.Offer("Correct "+hero.Name, func() []parts.Group {
		s := desk.Session()
		h := s.Company.Hero(hero.ID)
		if h == nil {
			return nil
		}
		group := func(name string, choices []rangers.Choice, has []string, many bool, amend func(id string) rangers.Amend) parts.Group {
			options := parts.AnyOf(choices, has, many, nil)
			for i, choice := range choices {
				command := amend(choice.ID)
				command.Hero = h.ID
				options[i].Add = desk.Sends(command)
				command.Remove = true
				options[i].Remove = desk.Sends(command)
			}
			return parts.Group{Name: name, Hint: "Each click is saved, and marked in the journal as by hand.", Options: options}
		}
		return []parts.Group{
			group("Abilities", parts.AbilityChoices(s.Catalog), h.Abilities, false, func(id string) rangers.Amend { return rangers.Amend{Ability: id} }),
			group("Spells", s.Catalog.SpellChoices(), h.Spells, true, func(id string) rangers.Amend { return rangers.Amend{Spell: id} }),
			group("Injuries", parts.InjuryChoices(s.Catalog), h.Injuries, true, func(id string) rangers.Amend { return rangers.Amend{Injury: id} }),
		}
	})
}
