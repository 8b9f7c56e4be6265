package warband

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

func (d desk) askStrength(party rules.Party, secrets rules.Secrets) {
	s := d.session()
	command := rules.SizeUp{Side: party.Side, Band: fullest(s, secrets.Bands)}
	bands := widgets.NewList(paint.Grid(220), widgets.NewTile)
	var fill func()
	fill = func() {
		widgets.Fill(bands, secrets.Bands, func(tile *widgets.Tile, b *rules.Band) {
			choice := widgets.Choice{Title: b.Name, Detail: fmt.Sprintf("%d of %d points", s.Spent(b), s.Limit(b)), Blocked: widgets.Sentence(s.Fit(b))}
			choice.Selected = b.ID == command.Band
			tile.Set(choice, func() { command.Band = b.ID; fill() })
		})
	}
	fill()
	table, rule := secrets.Sizings[0], widgets.Muted(secrets.Sizings[0].Text)
	tables := widgets.NewSegments(0, func(i int) {
		table = secrets.Sizings[i]
		rule.SetText(table.Text)
	}, namesOf(secrets.Sizings, func(t *rules.Sizing) string { return t.Name })...)
	paint.SetVisible(tables, len(secrets.Sizings) > 1)
	fields, dice := diceFields(table.Dice())
	dialog := widgets.NewDialog(d.Window(), party.Name+": who fights, and how many?", 720,
		bands, widgets.NewSection("Strength"), tables, rule, dice)
	dialog.Submit("Roll for strength", func() error {
		var n numbers
		command.Table, command.Dice = table.ID, nil
		for _, field := range fields {
			if face := n.optional(field); face != nil {
				command.Dice = append(command.Dice, *face)
			}
		}
		return n.submit(d, command)
	})
	dialog.OnClosed(func() {
		if d.session().Secrets(party.Side).Band != nil {
			d.showSecrets(party)
		}
	})
	parts := draft.Parts{
		"table": draft.Segment(tables),
		"band": draft.OneOf(&command.Band, func(id string) bool {
			return slices.ContainsFunc(secrets.Bands, func(b *rules.Band) bool { return b.ID == id })
		}),
	}
	for _, field := range fields {
		parts[field.label] = field.part()
	}
	d.Drafts().Keep(dialog, draft.Form{Name: "strength", Of: d.thisBattle(party), Show: fill, Parts: parts})
	dialog.Open()
}

// fullest is the id of the band with the most points, of those that can fight.
func fullest(s *rules.Session, bands []*rules.Band) (id string) {
	most := -1
	for _, b := range bands {
		if s.Spent(b) > most && s.Fit(b) == nil {
			id, most = b.ID, s.Spent(b)
		}
	}
	return id
}

func diceFields(count int) ([]numberField, fyne.CanvasObject) {
	var fields []numberField
	row := paint.Row()
	for _, label := range []string{"First die", "Second die"}[:count] {
		fields = append(fields, newNumberField(label, ""))
		row.Add(fields[len(fields)-1].labelled())
	}
	row.Add(paint.Grow(widgets.Muted("Type your own roll, or leave it empty for the app's.")))
	return fields, row
}
