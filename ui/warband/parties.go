package warband

import (
	"rangerbook/core/sheet"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// partyPanel is one side at the table: what it still hides, and its figures once they are known.
type partyPanel struct {
	paint.Composite
	host
	name, strength, mission, aim   *widgets.Text
	state                          *widgets.Badge
	plan, peek, force, order, flee *widgets.Button
	ranks                          *widgets.List[*rankView]
}

func newPartyPanel(h host) *partyPanel {
	p := &partyPanel{
		host: h, name: widgets.Heading(""), strength: widgets.Muted(""), mission: widgets.Strong(""), aim: widgets.Muted(""),
		state: widgets.NewBadge("", theme.Cool),
		ranks: widgets.NewList(paint.Spaced(paint.Gap), func() *rankView { return newRankView(h) }),
		plan:  widgets.NewButton("Plan in secret", nil).Primary().WithIcon(theme.IconLock),
		peek:  widgets.NewButton("Look at my orders", nil).WithIcon(theme.IconLock),
		force: widgets.NewButton("", nil).Small(),
		order: widgets.NewButton("", nil).Small(),
		flee:  widgets.NewButton("", nil).Small().Danger(),
	}
	p.Init(p, widgets.NewPanel(paint.Row(paint.Grow(p.name), p.state), p.strength, paint.Spaced(0, p.mission, p.aim),
		p.plan, p.peek, paint.Flow(p.force, p.order, p.flee), p.ranks))
	return p
}

func (p *partyPanel) set(party view.Party) {
	p.name.SetText(party.Name)
	p.strength.SetText(party.Strength)
	paint.SetVisible(p.ranks, party.Figures > 0)
	widgets.Fill(p.ranks, party.Ranks, (*rankView).set)
	p.mission.SetText(party.Mission)
	p.aim.SetText(party.Aim)

	p.state.Set(stateOf(party))

	p.plan.OnTapped = func() { p.inPrivate(party) }
	p.plan.SetBlocked(widgets.Sentence(party.Waits))
	p.peek.OnTapped = p.plan.OnTapped
	paint.SetVisible(p.plan, !party.Sealed)
	paint.SetVisible(p.peek, party.Sealed && party.Hides)
	offer(p.force, party.RevealForce, func() { p.doing(party.RevealForce.Command)() })
	offer(p.order, party.RevealMission, func() { p.doing(party.RevealMission.Command)() })
	offer(p.flee, party.Retreat, func() {
		widgets.Confirm(p.Window(), "Give up the mission?", party.Cost, party.Retreat.Label, func() error { return p.Do(party.Retreat.Command) })
	})
}

// offer hides the button of an action that is not on offer.
func offer(button *widgets.Button, action *sheet.Action, tapped func()) {
	if paint.SetVisible(button, action != nil); action != nil {
		button.SetText(action.Label)
		button.OnTapped = tapped
	}
}

func stateOf(party view.Party) (string, theme.Tone) {
	switch {
	case !party.Sealed:
		return party.State(), theme.Accent
	case party.Figures == 0:
		return party.State(), theme.Cool
	}
	return party.State(), theme.Muted
}
