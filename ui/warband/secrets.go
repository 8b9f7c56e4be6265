package warband

import (
	"fmt"

	"rangerbook/core/sheet"
	rules "rangerbook/core/warband"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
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

// thisBattle is the subject of a side's secret drafts.
func (d desk) thisBattle(party rules.Party) string {
	return fmt.Sprint(d.session().Overview().Games, "/", party.Side)
}

func strengthLine(secrets rules.Secrets) string {
	return fmt.Sprintf("%s fights at %s. Its victory points count %d%%.", secrets.Band.Name, secrets.Strength, secrets.Adjustment)
}

func (d desk) showPlan(party rules.Party, secrets rules.Secrets) {
	scoring, lines := sheetview.NewFacts(), widgets.NewList(paint.Grid(300), newLine)
	scoring.Set(secrets.Order.Facts())
	widgets.Fill(lines, secrets.Force.Followers, func(l *line, f sheet.Figure) {
		e := rosterEntry(f)
		e.icon = ""
		l.set(e, nil)
	})
	widgets.NewDialog(d.Window(), party.Name+": "+secrets.OrderName, 760,
		widgets.Body(secrets.Order.Text), scoring, widgets.NewSection("The force"), widgets.Body(strengthLine(secrets)), lines).Open()
}
