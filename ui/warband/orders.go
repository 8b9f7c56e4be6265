package warband

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// orders is the dialog in which a side picks its mission and fits its force to its strength.
type orders struct {
	desk
	party   rules.Party
	secrets rules.Secrets
	command rules.GiveOrders

	missions  *widgets.List[*widgets.Chip]
	aim       *widgets.Text
	objective *widgets.Field
	points    *widgets.Meter
	problem   *widgets.Text
	force     *widgets.List[*line]
	shop      *shop
	dialog    *widgets.Dialog
}

func newOrders(d desk, party rules.Party, secrets rules.Secrets) *orders {
	o := &orders{
		desk: d, party: party, secrets: secrets, command: rules.GiveOrders{Side: party.Side},
		missions: widgets.NewList(paint.Flow(), widgets.NewChip), aim: widgets.Muted(""), objective: widgets.NewField(""),
		points: widgets.NewMeter(), problem: widgets.NewText("", theme.Small, theme.Bad), force: widgets.NewList(paint.Spaced(paint.Tight), newLine),
	}
	if open := slices.DeleteFunc(slices.Clone(secrets.Orders), func(c rules.OrderChoice) bool { return c.Blocked != nil }); len(open) == 1 {
		o.command.Order = open[0].ID
	}
	o.shop = newShop(func(profile string) {
		o.command.Hire = append(o.command.Hire, profile)
		o.update()
	})
	return o
}

func (o *orders) open() {
	panes := paint.Sides(
		paint.Column(widgets.NewSection("The force: click a model to leave it behind"), paint.Grow(paint.Scroll(o.force))),
		paint.Column(widgets.NewSection("Hire for this battle only"), paint.Grow(o.shop)), 0.5, 300)
	room := paint.NewDrawing(func(*paint.Pen, paint.Box) fyne.Size {
		return fyne.NewSize(0, max(240, o.Window().Canvas().Size().Height-400))
	})
	o.dialog = widgets.NewDialog(o.Window(), o.party.Name+": secret orders", 900,
		paint.Spaced(paint.Tight, o.missions, o.aim, o.objective), paint.Spaced(paint.Tight, o.points, o.problem), paint.Inset(0, 0, room, panes))
	o.dialog.Submit("Seal the orders", func() error {
		if o.command.Objective = ""; o.objective.Visible() {
			o.command.Objective = o.objective.Text
		}
		return o.Do(o.command)
	})
	o.update()
	o.Drafts().Keep(o.dialog, draft.Form{Name: "orders", Of: o.thisBattle(o.party), Parts: o.parts(), Show: o.update})
	o.dialog.Open()
}

func (o *orders) parts() draft.Parts {
	s := o.session()
	listed := func(offers []rules.Offer, id string) bool {
		return slices.ContainsFunc(offers, func(offer rules.Offer) bool { return offer.Card.ID == id })
	}
	roster, lists := s.Draft(o.command).Roster, s.Hirelings(o.command)
	return draft.Parts{
		"objective": draft.Text(o.objective),
		"order": draft.OneOf(&o.command.Order, func(id string) bool {
			return id == rules.RandomOrder || slices.ContainsFunc(o.secrets.Orders, func(c rules.OrderChoice) bool { return c.ID == id && c.Blocked == nil })
		}),
		"bench": draft.AnyOf(&o.command.Bench, func(id string) bool { return listed(roster, id) }),
		"hire": draft.AnyOf(&o.command.Hire, func(id string) bool {
			return slices.ContainsFunc(lists, func(list rules.Shelf) bool { return listed(list.Offers, id) })
		}),
	}
}

func (o *orders) update() {
	o.fillMissions()
	force := o.session().Draft(o.command)
	o.points.Set(strengthLine(o.secrets), fmt.Sprintf("%d of %d", force.Points, o.secrets.Allowance), force.Points, o.secrets.Allowance)
	o.problem.SetText(widgets.Sentence(force.Refusal))
	o.problem.SetTone(theme.Bad)
	if force.Refusal == nil {
		o.problem.SetText(fmt.Sprintf("The force is legal, with %d points to spare.", o.secrets.Allowance-force.Points))
		o.problem.SetTone(theme.Good)
	}
	o.force.Set(len(force.Hires)+len(force.Roster), func(i int, l *line) {
		if i < len(force.Hires) {
			e := offerEntry(force.Hires[i], theme.IconClose)
			e.remark = "For this battle only"
			l.set(e, func() { o.command.Hire = slices.Delete(o.command.Hire, i, i+1); o.update() })
		} else {
			o.fillMember(l, force.Roster[i-len(force.Hires)])
		}
	})
	o.shop.set(o.session().Hirelings(o.command))
	o.dialog.Refuse(nil)
}

func (o *orders) fillMember(l *line, member rules.Offer) {
	e := offerEntry(member, theme.IconCheck)
	if e.blocked != "" {
		e.note, e.blocked, e.icon = "free, and always fights", "", theme.IconLock
		l.set(e, nil)
		return
	}
	if e.dim = slices.Contains(o.command.Bench, member.Card.ID); e.dim {
		e.icon, e.note = theme.IconMinus, "stays behind"
	}
	l.set(e, func() { o.command.Bench = widgets.Toggled(o.command.Bench, member.Card.ID); o.update() })
}

func (o *orders) fillMissions() {
	choices := slices.Clone(o.secrets.Orders)
	if len(choices) > 1 {
		choices = append(choices, rules.OrderChoice{Order: &rules.Order{ID: rules.RandomOrder, Name: "Let the dice choose", Text: "Look at your orders afterwards to learn which it is."}})
	}
	chosen := &rules.Order{Text: "Choose your mission."}
	widgets.Fill(o.missions, choices, func(chip *widgets.Chip, c rules.OrderChoice) {
		if c.ID == o.command.Order {
			chosen = c.Order
		}
		chip.Set(widgets.Choice{Title: c.Name, Blocked: widgets.Sentence(c.Blocked), Selected: c.ID == o.command.Order}, func() { o.onMission(c.ID) })
	})
	o.aim.SetText(chosen.Summary())
	o.objective.SetPlaceHolder(chosen.Objective)
	paint.SetVisible(o.objective, chosen.Objective != "")
}

func (o *orders) onMission(id string) {
	o.command.Order = id
	o.update()
	if o.objective.Visible() {
		widgets.Focus(o.objective)
	}
}
