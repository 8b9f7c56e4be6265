package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	rules "rangerbook/core/warband"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// partyPanel is one side at the table: what it still hides, and its figures once they are known.
type partyPanel struct {
	paint.Composite
	desk
	name, strength, mission, aim   *widgets.Text
	state                          *widgets.Badge
	plan, peek, force, order, flee *widgets.Button
	ranks                          *widgets.List[*rankView]
}

func newPartyPanel(d desk) *partyPanel {
	p := &partyPanel{
		desk: d, name: widgets.Heading(""), strength: widgets.Muted(""), mission: widgets.Strong(""), aim: widgets.Muted(""),
		state: widgets.NewBadge("", theme.Cool),
		ranks: widgets.NewList(paint.Spaced(paint.Gap), func() *rankView { return newRankView(d) }),
		plan:  widgets.NewButton("Plan in secret", nil).Primary().WithIcon(theme.IconLock),
		peek:  widgets.NewButton("Look at my orders", nil).WithIcon(theme.IconLock),
		force: widgets.NewButton("Reveal force", nil).Small(),
		order: widgets.NewButton("Reveal mission", nil).Small(),
		flee:  widgets.NewButton("", nil).Small().Danger(),
	}
	p.Init(p, widgets.NewPanel(paint.Row(paint.Grow(p.name), p.state), p.strength, paint.Spaced(0, p.mission, p.aim),
		p.plan, p.peek, paint.Flow(p.force, p.order, p.flee), p.ranks))
	return p
}

func (p *partyPanel) set(party rules.Party) {
	run := p.session().Run
	p.name.SetText(party.Name)
	p.strength.SetText(party.Strength)
	paint.SetVisible(p.ranks, len(party.Figures) > 0)
	widgets.Fill(p.ranks, ranksOf(p.session(), party.Figures), (*rankView).set)
	p.setOrder(party)

	p.state.Set(stateOf(party))

	p.plan.OnTapped = func() { p.inPrivate(party) }
	p.plan.SetBlocked(widgets.Sentence(run.Idle()))
	p.peek.OnTapped = p.plan.OnTapped
	p.force.OnTapped, p.order.OnTapped = p.doing(rules.Reveal{Side: party.Side}), p.doing(rules.Reveal{Side: party.Side, Mission: true})
	playing, unseen, untold := run.Game.Playing() == nil, party.Secret && party.Strength == "", party.Secret && party.Order == nil
	paint.SetVisible(p.plan, !party.Sealed)
	paint.SetVisible(p.peek, party.Sealed && (unseen || untold))
	paint.SetVisible(p.force, playing && unseen)
	paint.SetVisible(p.order, playing && untold)
	paint.SetVisible(p.flee, playing && party.Retreat != nil && !party.Retreated)
}

func stateOf(party rules.Party) (string, theme.Tone) {
	switch {
	case !party.Sealed:
		return "To plan", theme.Accent
	case len(party.Figures) == 0:
		return "Sealed", theme.Cool
	}
	standing := slices.DeleteFunc(slices.Clone(party.Figures), func(f *scenario.Figure) bool { return f.Place != sheet.OnTable })
	return fmt.Sprintf("%d of %d", len(standing), len(party.Figures)), theme.Muted
}

func (p *partyPanel) setOrder(party rules.Party) {
	order, name := cmp.Or(party.Order, &rules.Order{}), party.OrderName
	if retreat := party.Retreat; retreat != nil {
		if party.Retreated {
			order, name = retreat, retreat.Name
		}
		p.flee.SetText(retreat.Name)
		p.flee.OnTapped = func() {
			widgets.Confirm(p.Window(), "Give up the mission?", retreat.Text, retreat.Name, func() error {
				return p.Do(rules.Retreat{Side: party.Side, Abandon: true})
			})
		}
	}
	p.mission.SetText(name)
	p.aim.SetText(order.Text)
}
