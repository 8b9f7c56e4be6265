package company

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/ui/company/parts"
	"rangerbook/ui/widgets"
)

func askName(desk parts.Desk, h *rangers.Hero) {
	widgets.AskText(desk.Window(), "Rename", "Name", h.Name, "Rename", func(name string) error {
		if name == h.Name {
			return nil
		}
		return desk.Do(rangers.Rename{Hero: h.ID, Name: name})
	})
}

func askNotes(desk parts.Desk, h *rangers.Hero) {
	notes := widgets.NewTextArea("Looks, history, grudges, which miniature. They are printed on the sheet.", 8)
	notes.Set(h.Notes)
	widgets.Form(desk.Window(), "Notes: "+h.Name, "Keep", func() error {
		if notes.Text == h.Notes {
			return nil
		}
		return desk.Do(rangers.SetNotes{Hero: h.ID, Text: notes.Text})
	}, notes)
}

func settle(desk parts.Desk, owed rangers.Owed) {
	if owed.Kind == rangers.OwedSpell {
		offerSpells(desk, owed.Hero)
		return
	}
	answer := func(id string) error { return desk.Do(rangers.Settle{Hero: owed.Hero, Kind: owed.Kind, Choice: id}) }
	desk.Pick(owedTitles[owed.Kind], owed.Question, owed.Choices, answer)
}

func offerSpells(desk parts.Desk, hero string) {
	desk.Offer("Spells for the next scenario", func() []parts.Group {
		s := desk.Session()
		h := s.Company.Hero(hero)
		if h == nil {
			return nil
		}
		chosen := fmt.Sprintf("%d of %d chosen.", len(h.Spells), s.SpellPicks(h))
		options := parts.SpellOptions(s.Catalog, h.Spells, s.SpellPicks(h), chosen+" Give one up to take another.", func(spells []string) {
			desk.Sends(rangers.PrepareSpells{Hero: hero, Spells: spells})()
		})
		return []parts.Group{{Hint: chosen + " A spell taken twice can be cast twice.", Options: options}}
	})
}

func askCure(desk parts.Desk, h *rangers.Hero, potion string) {
	suffered := slices.DeleteFunc(parts.InjuryChoices(desk.Session().Catalog), func(c rangers.Choice) bool {
		return !slices.Contains(h.Injuries, c.ID)
	})
	desk.Pick(potion, "Choose the injury that it mends. The potion is used up.", suffered, func(injury string) error {
		return desk.Do(rangers.CureInjury{Hero: h.ID, Injury: injury})
	})
}
