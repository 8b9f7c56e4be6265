package view

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

// Tabletop is the game in hand, once its plans are made.
func (v *View) Tabletop() *sheet.Table {
	t := table.View(v.run, v.Battle)
	for i, f := range v.run.Game.Figures {
		t.Figures[i].Ranker = f.Hero && f.Profile != ""
		t.Figures[i].Conditions = v.run.Statuses().Describe(shownStatuses(f))
		if f.Hero {
			t.Figures[i].OwnFate = v.catalog.Style.Exit(f.Place).Fate
		}
		t.Figures[i].Tile = func() sheet.Tile { return v.Battle.tile(f) }
	}
	t.Grid, t.Markers, t.Deeds = v.Battle.grid(), v.Battle.markers(), v.Battle.deeds(t)
	t.Advice = yetToAct(t.Grid)
	t.Tally = v.Battle.after.Tally()
	t.Experience = t.Tally
	t.Bestiary = func() []sheet.Creature {
		return slice.Map(v.run.Def().Enemies, func(id string) sheet.Creature { return sheet.Creature{ID: id, Name: v.profileCard(id).Name} })
	}
	return t
}

func (b Battle) deeds(t *sheet.Table) (deeds []sheet.Action) {
	if b.battle.CanScatter() == nil {
		deeds = append(deeds, sheet.Action{Label: "Roll the scatter", Command: command.RollScatter{}})
	}
	if !t.Over && b.turnHasDice() {
		deeds = append(deeds, sheet.Action{Label: "End turn and roll", Command: command.EndTurnAndRoll{}, Barred: t.Waiting})
	}
	return deeds
}

// turnHasDice reports whether anything is rolled as turns end and begin.
func (b Battle) turnHasDice() (rolls bool) {
	tour := b.run.Library.Tour(nil, func(e script.Effect) {
		switch e.(type) {
		case *script.Dice, *script.Roll:
			rolls = true
		}
	})
	tour.Hooks(script.Hooks{Triggers: slices.DeleteFunc(b.run.Hooks().Triggers, func(t script.Trigger) bool {
		return t.On != script.OnTurnStart && t.On != script.OnTurnEnd
	})})
	return rolls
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
		m.Actions = append(m.Actions, outOfAction(f, "Out of action"), table.Move(f, "Remove it", sheet.Gone))
	}
}
