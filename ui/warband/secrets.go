package warband

import (
	"fmt"

	"rangerbook/core/sheet"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// inPrivate has the other player look away before a side's secrets are shown.
func (h host) inPrivate(party view.Party) {
	dialog := widgets.NewDialog(h.Window(), "For one player's eyes", 440,
		widgets.Empty(theme.IconLock, party.Name, "Everybody else looks away until this closes."))
	alone := false
	dialog.Submit("Only I am looking", func() error {
		alone = true
		return nil
	})
	dialog.OnClosed(func() {
		if alone {
			h.showSecrets(party)
		}
	})
	dialog.Open()
}

func (h host) showSecrets(party view.Party) {
	switch secrets := h.pages().Battle.Secrets(party.Side); {
	case secrets.Strength == "":
		h.askStrength(party, secrets)
	case secrets.Sealed == nil:
		newOrders(h, party, secrets).open()
	default:
		h.showPlan(party, secrets)
	}
}

// thisBattle is the subject of a side's secret drafts.
func (h host) thisBattle(party view.Party) string {
	return fmt.Sprint(h.pages().Campaign.Overview().Games, "/", party.Side)
}

func (h host) showPlan(party view.Party, secrets view.Secrets) {
	scoring, lines := sheetview.NewFacts(), widgets.NewList(paint.Grid(300), newLine)
	scoring.Set(secrets.Sealed.Scoring)
	widgets.Fill(lines, secrets.Force.Followers, func(l *line, f sheet.Figure) {
		e := rosterEntry(f)
		e.icon = ""
		l.set(e, nil)
	})
	widgets.NewDialog(h.Window(), party.Name+": "+secrets.Sealed.Name, 960,
		widgets.Body(secrets.Sealed.Text), newKeyPanel(h, party.Side), scoring, widgets.NewSection("The force"), widgets.Body(secrets.Strength), lines).Open()
}
