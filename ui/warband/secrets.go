package warband

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	rules "rangerbook/core/warband"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// inPrivate has the other player look away before a side's secrets are shown.
func (d desk) inPrivate(party rules.Party) {
	dialog := widgets.NewDialog(d.Window(), "For one player's eyes", 440,
		widgets.Empty(theme.IconLock, party.Name, "Everybody else looks away until this closes."))
	alone := false
	dialog.Submit("Only I am looking", func() error {
		alone = true
		return nil
	})
	dialog.OnClosed(func() {
		if alone {
			d.showSecrets(party)
		}
	})
	dialog.Open()
}

func (d desk) showSecrets(party rules.Party) {
	switch secrets := d.session().Secrets(party.Side); {
	case secrets.Band == nil:
		d.askStrength(party, secrets)
	case secrets.Order == nil:
		newOrders(d, party, secrets).open()
	default:
		d.showPlan(party, secrets)
	}
}

func (d desk) askStrength(party rules.Party, secrets rules.Secrets) {
	s := d.session()
	command := rules.SizeUp{Side: party.Side}
	bands := widgets.NewList(widgets.Grid(220), widgets.NewTile)
	var fill func()
	fill = func() {
		widgets.Fill(bands, secrets.Bands, func(tile *widgets.Tile, b *rules.Band) {
			if command.Band == "" && s.Fit(b) == nil {
				command.Band = b.ID
			}
			choice := widgets.Choice{Title: b.Name, Detail: fmt.Sprintf("%d of %d points", s.Spent(b), s.Limit(b)), Blocked: reason(s.Fit(b))}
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
	widgets.SetVisible(tables, len(secrets.Sizings) > 1)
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
	dialog.Open()
}

func diceFields(count int) ([]numberField, fyne.CanvasObject) {
	var fields []numberField
	row := widgets.Row()
	for _, label := range []string{"First die", "Second die"}[:count] {
		fields = append(fields, newNumberField(label, ""))
		row.Add(fields[len(fields)-1].labelled())
	}
	row.Add(widgets.Grow(widgets.Muted("Type your own roll, or leave it empty for the app's.")))
	return fields, row
}

func strengthLine(secrets rules.Secrets) string {
	return fmt.Sprintf("%s fights at %s. Its victory points count %d%%.", secrets.Band.Name, secrets.Strength, secrets.Adjustment)
}

func (d desk) showPlan(party rules.Party, secrets rules.Secrets) {
	scoring, lines := widgets.NewFacts(), widgets.NewList(widgets.Grid(300), newLine)
	scoring.Set(secrets.Order.Facts())
	widgets.Fill(lines, secrets.Force.Followers, func(l *line, f sheet.Figure) {
		e := rosterEntry(f)
		e.icon = ""
		l.set(e, nil)
	})
	widgets.NewDialog(d.Window(), party.Name+": "+secrets.OrderName, 760,
		widgets.Body(secrets.Order.Text), scoring, widgets.NewSection("The force"), widgets.Body(strengthLine(secrets)), lines).Open()
}
