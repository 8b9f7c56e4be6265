package view

import (
	"cmp"
	"fmt"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/command"
)

// grid is nil in a scenario that has none.
func (b Battle) grid() *sheet.Grid {
	g, none := b.battle.Grid()
	if none != nil {
		return nil
	}
	grid := &sheet.Grid{Title: fmt.Sprintf("%s against %d", g.Name, g.Difficulty), Rows: slice.Map(g.Rows(), b.gridRow)}
	for _, m := range g.Modifiers {
		if m.Asked() {
			grid.Modifiers = append(grid.Modifiers, sheet.Entry{Name: m.Label, Text: fmt.Sprintf("%+d", m.By)})
		}
	}
	for _, outcome := range g.Outcomes {
		grid.Outcomes = append(grid.Outcomes, sheet.Entry{Name: outcome.Label, Text: outcome.Text})
	}
	return grid
}

func (b Battle) gridRow(r battle.Row) sheet.GridRow {
	f := r.Figure
	row := sheet.GridRow{Figure: f.ID, Name: f.Name, Acted: b.run.Activations().Acted(f.ID)}
	for i, m := range r.Modifiers {
		if on := r.Has(i + 1); m.Asked() {
			row.Modifiers = append(row.Modifiers, sheet.Action{Label: m.Label, On: on, Command: command.SetModifier{Figure: f.ID, Modifier: i + 1, Off: on}})
		}
	}
	total, why := 0, []string{}
	for _, m := range r.Applied() {
		if total += m.By; m.Asked() {
			row.Standing = append(row.Standing, m.Label)
		} else {
			why = append(why, m.Term())
		}
	}
	row.Roll, row.Why = b.roll(r, total), strings.Join(why, "; ")
	for i, outcome := range r.Outcomes {
		row.Outcomes = append(row.Outcomes, sheet.Action{
			Label: outcome.Label, On: r.Outcome() == i+1, Command: command.GiveOutcome{Figure: f.ID, Outcome: i + 1}, Barred: r.CanTest(),
		})
	}
	return row
}

// roll joins a total of modifiers to the stat of the check's name, if the player has entered that.
func (b Battle) roll(r battle.Row, total int) string {
	id := text.Slug(r.Name)
	_, known := b.battle.Model(r.Figure).Base(id)
	switch value := int(b.battle.Stat(r.Figure, id)); {
	case !known:
	case b.catalog.Stat(id).Die && total == 0:
		return fmt.Sprintf("d%d", value)
	case b.catalog.Stat(id).Die:
		return fmt.Sprintf("d%d %+d", value, total)
	default:
		total += value
	}
	return fmt.Sprintf("%+d", total)
}

// yetToAct says who has still to take the grid's test.
func yetToAct(grid *sheet.Grid) string {
	const named = 4
	var due []string
	for _, row := range cmp.Or(grid, &sheet.Grid{}).Rows {
		if !row.Acted {
			due = append(due, row.Name)
		}
	}
	switch {
	case grid == nil:
		return ""
	case len(due) == 0:
		return "Everybody has acted."
	case len(due) > named:
		return fmt.Sprintf("%d have yet to act.", len(due))
	}
	return "Yet to act: " + text.Stopped(text.Clip(text.List(due, "and")))
}
