package warband

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// orders is the dialog in which a side picks its mission and fits its force to its strength.
type orders struct {
	host
	party   view.Party
	secrets view.Secrets
	given   command.GiveOrders

	missions  *widgets.List[*widgets.Chip]
	aim       *widgets.Text
	objective *widgets.Field
	points    *widgets.Meter
	problem   *widgets.Text
	force     *widgets.List[*line]
	shop      *shop
	dialog    *widgets.Dialog
}

func newOrders(h host, party view.Party, secrets view.Secrets) *orders {
	o := &orders{
		host: h, party: party, secrets: secrets, given: command.GiveOrders{Side: party.Side, Order: secrets.Forced()},
		missions: widgets.NewChips(), aim: widgets.Muted(""), objective: widgets.NewField(""),
		points: widgets.NewMeter(), problem: widgets.NewText("", theme.Small, theme.Bad), force: widgets.NewList(paint.Spaced(paint.Tight), newLine),
	}
	o.shop = newShop(func(profile string) {
		o.given.Hire = append(o.given.Hire, profile)
		o.update()
	})
	return o
}

func (o *orders) open() {
	panes := paint.Sides(
		paint.Column(widgets.NewSection("The force: click a model to leave it behind"), paint.Grow(paint.Scroll(o.force))),
		paint.Column(widgets.NewSection(sheet.LabelHire), paint.Grow(o.shop)), 0.5, 300)
	room := paint.NewDrawing(func(*paint.Pen, paint.Box) fyne.Size {
		return fyne.NewSize(0, max(240, o.Window().Canvas().Size().Height-400))
	})
	o.dialog = widgets.NewDialog(o.Window(), o.party.Name+": secret orders", 900,
		paint.Spaced(paint.Tight, o.missions, o.aim, o.objective), paint.Spaced(paint.Tight, o.points, o.problem), paint.Inset(0, 0, room, panes))
	o.dialog.Submit(sheet.LabelSeal, func() error {
		if o.given.Objective = ""; o.objective.Visible() {
			o.given.Objective = o.objective.Text
		}
		return o.Do(o.given)
	})
	o.dialog.OnClosed(func() {
		if secrets := o.pages().Battle.Secrets(o.party.Side); secrets.Key != nil && len(secrets.Key.Markers) > 0 {
			o.showPlan(o.party, secrets) // while the others still look away
		}
	})
	o.update()
	o.Drafts().Keep(o.dialog, draft.Form{Name: "orders", Of: o.thisBattle(o.party), Parts: o.parts(), Show: o.update})
	o.dialog.Open()
}

func (o *orders) parts() draft.Parts {
	s := o.pages().Battle
	listed := func(offers []view.Offer, id string) bool {
		return slices.ContainsFunc(offers, func(offer view.Offer) bool { return offer.Card.ID == id })
	}
	roster, lists := s.Lineup(o.given).Roster, s.Hirelings(o.given)
	return draft.Parts{
		"objective": draft.Text(o.objective),
		"order": draft.OneOf(&o.given.Order, func(id string) bool {
			return slices.ContainsFunc(o.secrets.Missions, func(c view.Mission) bool { return c.ID == id && c.Barred == nil })
		}),
		"bench": draft.AnyOf(&o.given.Bench, func(id string) bool { return listed(roster, id) }),
		"hire": draft.AnyOf(&o.given.Hire, func(id string) bool {
			return slices.ContainsFunc(lists, func(list view.ArmyList) bool { return listed(list.Offers, id) })
		}),
	}
}

func (o *orders) update() {
	o.fillMissions()
	force := o.pages().Battle.Lineup(o.given)
	o.points.Set(o.secrets.Strength, fmt.Sprintf("%d of %d", force.Points, o.secrets.Allowance), force.Points, o.secrets.Allowance)
	o.problem.SetText(text.Sentence(force.Barred))
	o.problem.SetTone(theme.Bad)
	if force.Barred == nil {
		o.problem.SetText(fmt.Sprintf("The force is legal, with %d points to spare.", o.secrets.Allowance-force.Points))
		o.problem.SetTone(theme.Good)
	}
	o.force.Set(len(force.Hires)+len(force.Roster), func(i int, l *line) {
		if i < len(force.Hires) {
			e := offerEntry(force.Hires[i], theme.IconClose)
			e.remark = sheet.LabelOneBattle
			l.set(e, func() { o.given.Hire = slices.Delete(o.given.Hire, i, i+1); o.update() })
		} else {
			o.fillMember(l, force.Roster[i-len(force.Hires)])
		}
	})
	o.shop.set(o.pages().Battle.Hirelings(o.given))
	o.dialog.Refuse(nil)
}

func (o *orders) fillMember(l *line, member view.Offer) {
	e := offerEntry(member, theme.IconCheck)
	if e.blocked != "" {
		e.note, e.blocked, e.icon = "free, and always fights", "", theme.IconLock
		l.set(e, nil)
		return
	}
	if e.dim = slices.Contains(o.given.Bench, member.Card.ID); e.dim {
		e.icon, e.note = theme.IconMinus, "stays behind"
	}
	l.set(e, func() { o.given.Bench = widgets.Toggled(o.given.Bench, member.Card.ID); o.update() })
}

func (o *orders) fillMissions() {
	chosen := view.Mission{Summary: sheet.LabelChooseMission}
	widgets.Fill(o.missions, o.secrets.Missions, func(chip *widgets.Chip, c view.Mission) {
		if c.ID == o.given.Order {
			chosen = c
		}
		chip.Set(widgets.Choice{Title: c.Name, Blocked: text.Sentence(c.Barred), Selected: c.ID == o.given.Order}, func() { o.onMission(c.ID) })
	})
	o.aim.SetText(chosen.Summary)
	o.objective.SetPlaceHolder(chosen.Objective)
	paint.SetVisible(o.objective, chosen.Objective != "")
}

func (o *orders) onMission(id string) {
	o.given.Order = id
	o.update()
	if o.objective.Visible() {
		widgets.Focus(o.objective)
	}
}
