package warband

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// partyPanel is one side at the table: what it still hides, its markers, and those of its figures that are known.
type partyPanel struct {
	paint.Composite
	host
	name, strength, mission, aim   *widgets.Text
	state                          *widgets.Badge
	plan, peek, force, order, flee *widgets.Button
	secrets                        fyne.CanvasObject
	markers                        *markerPanel
	board                          *board
}

func newPartyPanel(t *tabletop) *partyPanel {
	p := &partyPanel{
		host: t.host, name: widgets.Heading(""), strength: widgets.Muted(""), mission: widgets.Strong(""), aim: widgets.Muted(""),
		state: widgets.NewBadge("", theme.Cool), markers: newMarkerPanel(t.host), board: t.newBoard(),
		plan:  widgets.NewButton(sheet.LabelPlan, nil).Primary().WithIcon(theme.IconLock),
		peek:  widgets.NewButton(sheet.LabelLookAtOrders, nil).Small().WithIcon(theme.IconLock),
		force: widgets.NewButton("", nil).Small(),
		order: widgets.NewButton("", nil).Small(),
		flee:  widgets.NewButton("", nil).Small().Danger(),
	}
	p.secrets = paint.Flow(p.peek, p.force, p.order, p.flee)
	p.Init(p, paint.Spaced(paint.Tight, paint.Inset(paint.Tight, 0, paint.Spaced(paint.Tight,
		paint.Row(paint.Grow(p.name), p.state), p.strength, p.mission, p.aim, p.plan, p.secrets, p.markers)), p.board.Heroes))
	return p
}

func (p *partyPanel) set(party view.Party, game *sheet.Table) {
	p.name.SetText(party.Name)
	p.strength.SetText(party.Strength)
	p.mission.SetText(party.Mission)
	p.aim.SetText(party.Aim)
	p.state.Set(party.State(), toneOf(party))
	p.showButtons(party)
	at := slices.IndexFunc(game.Markers, func(m sheet.Markers) bool { return m.Side == party.Side })
	if paint.SetVisible(p.markers, at >= 0); at >= 0 {
		p.markers.tray.set(game.Markers[at])
	}
	p.board.show(game, append([]*sheet.Piece{}, p.pages().Battle.Tiles(game, party.Side)...))
}

func (p *partyPanel) showButtons(party view.Party) {
	p.plan.OnTapped = func() { p.inPrivate(party) }
	p.plan.SetBlocked(text.Sentence(party.Waits))
	p.peek.OnTapped = p.plan.OnTapped
	paint.SetVisible(p.plan, !party.Sealed)
	paint.SetVisible(p.peek, party.Sealed && party.Hides)
	for button, action := range map[*widgets.Button]*sheet.Action{p.force: party.RevealForce, p.order: party.RevealMission, p.flee: party.Retreat} {
		p.offer(button, *cmp.Or(action, &sheet.Action{}))
	}
	p.flee.OnTapped = func() {
		widgets.Confirm(p.Window(), sheet.LabelGiveUp, party.Cost, party.Retreat.Label, func() error { return p.Do(party.Retreat.Command) })
	}
	paint.SetVisible(p.secrets, p.peek.Visible() || p.flee.Visible())
}

func toneOf(party view.Party) theme.Tone {
	switch {
	case !party.Sealed:
		return theme.Accent
	case party.Unseen:
		return theme.Cool
	}
	return theme.Muted
}
