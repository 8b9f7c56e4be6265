package view

import (
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Tabletop is the game in hand, once its plans are made.
func (v *View) Tabletop() *sheet.Table {
	t := table.View(v.run, v.Battle)
	t.Tally = v.Battle.after.Tally()
	t.Experience = t.Tally
	t.Bestiary = func() []sheet.Creature {
		return each(v.run.Def().Enemies, func(id string) sheet.Creature { return sheet.Creature{ID: id, Name: v.profileCard(id).Name} })
	}
	return t
}

// Offer implements table.Figures. A figure's last wound is one of its ways off the table.
func (b Battle) Offer(f *scenario.Figure, m *sheet.Menu) {
	m.Wound.Most = f.Health - 1
	switch {
	case f.Place != sheet.OnTable:
		m.Wound.Most, m.Heal.Most = 0, 0
	case f.Hero:
		for _, exit := range b.catalog.Style.Exits {
			m.Actions = append(m.Actions, table.Move(f, exit.Label, exit.To))
		}
	default:
		out := table.Move(f, "Out of action", sheet.Down)
		if f.Health > 0 {
			out.Command = m.Wound.Command(f.Health, false) // each wound can earn experience
		}
		m.Actions = append(m.Actions, out, table.Move(f, "Remove it", sheet.Gone))
	}
}
