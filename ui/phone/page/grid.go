package page

import (
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// grid lists the test that each of his figures takes as it activates.
func (s sides) grid() []block {
	if s.table == nil || s.table.Grid == nil {
		return nil
	}
	his := slice.Filter(s.table.Grid.Rows, func(row sheet.GridRow) bool { return s.Player.Runs(s.View, row.Figure) })
	return section(s.table.Grid.Title, rows, slice.Map(his, func(row sheet.GridRow) control {
		outcome := slice.Find(row.Outcomes, func(a sheet.Action) bool { return a.On })
		c := choice(row.Name, row.Acted, s.at.opening(gridCard, row.Figure))
		return c.noted(row.Roll, sheet.Dotted(outcome.Label, strings.Join(row.Standing, ", ")))
	}))
}

func (s sides) gridRow(figure string) *card {
	if s.table == nil || s.table.Grid == nil {
		return nil
	}
	grid := s.table.Grid
	row, found := first(grid.Rows, func(row sheet.GridRow) bool { return row.Figure == figure })
	if !found {
		return nil
	}
	modifiers, outcomes := s.switches(row.Modifiers), s.sendEach(row.Outcomes, s.at.closed())
	for i := range modifiers {
		modifiers[i].Note = grid.Modifiers[i].Text
	}
	for i := range outcomes {
		outcomes[i].Detail = grid.Outcomes[i].Text
	}
	return &card{Title: row.Name + ": " + row.Roll, Caption: grid.Title, Blocks: slices.Concat(
		[]block{{Aside: row.Why, Look: chips, Controls: modifiers}}, section("What it came to", rows, outcomes))}
}
