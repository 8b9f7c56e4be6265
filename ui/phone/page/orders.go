package page

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
)

// sides shows what only the other games have: parties, secret orders, markers and the turn grid.
type sides struct{ *page }

func (s sides) partyOf(side string) (party view.Party, found bool) {
	if s.rangers || !s.playing {
		return party, false
	}
	return first(s.View.Warband().Battle.Parties(), func(party view.Party) bool { return party.Side == side })
}

// party is what everybody may know of a side, with its buttons if it is his.
func (s sides) party(side string) []block {
	party, found := s.partyOf(side)
	if !found {
		return nil
	}
	b := block{Title: party.Name, Badge: party.State(), Aside: party.Strength, Look: chips}
	if party.Mission != "" {
		b.Entries = []sheet.Entry{{Name: party.Mission, Text: party.Aim}}
	}
	if !s.Player.Holds(side) {
		return []block{b}
	}
	if secrets := s.at.opening(ordersCard, side); !party.Sealed {
		b.Controls = []control{link(sheet.LabelPlan, secrets).pictured("lock").as(primary).unless(text.Sentence(party.Waits))}
	} else if party.Hides {
		b.Controls = []control{link(sheet.LabelLookAtOrders, secrets).pictured("lock")}
	}
	if party.Sealed && s.table == nil {
		b.Text = "The battle begins once the other side has sealed its orders."
	}
	for _, reveal := range []*sheet.Action{party.RevealForce, party.RevealMission} {
		if reveal != nil {
			b.Controls = append(b.Controls, s.send(*reveal, s.told()))
		}
	}
	if party.Retreat != nil {
		b.Controls = append(b.Controls, link(party.Retreat.Label, s.at.opening(retreatCard, side)).as("bad"))
	}
	return []block{b}
}

func (s sides) retreat(side string) *card {
	party, _ := s.partyOf(side)
	if party.Retreat == nil {
		return nil
	}
	return &card{Title: sheet.LabelGiveUp, Blocks: []block{{Text: party.Cost}}, Buttons: []control{s.send(*party.Retreat, s.told()).as(primary)}}
}

// orders is the only way to a side's secrets, and opens only for the phone that holds it.
func (s sides) orders(side string) *card {
	party, found := s.partyOf(side)
	if !found || !s.Player.Holds(side) {
		return nil
	}
	c, secrets := &card{Title: party.Name, Caption: "For your eyes only"}, s.View.Warband().Battle.Secrets(side)
	switch {
	case secrets.Sealed != nil:
		force := slice.Map(secrets.Force.Followers, func(f sheet.Figure) figureCard { return figureCard{Figure: f, Glance: true} })
		c.ID, c.Buttons = "sealed", s.keyButtons(secrets.Key)
		c.Blocks = slices.Concat([]block{{Title: secrets.Sealed.Name, Text: secrets.Sealed.Text}}, s.key(secrets.Key),
			[]block{{Heading: "Scoring", Facts: secrets.Sealed.Scoring}, {Heading: "The force", Text: secrets.Strength, Cards: force}})
	case secrets.Strength != "":
		s.planOrders(c, side, secrets)
	case len(secrets.Sizings) > 0:
		s.askStrength(c, side, secrets)
	}
	return c
}

func (s sides) askStrength(c *card, side string, secrets view.Secrets) {
	sizing := secrets.Sizings[s.at.number("sizing", 0, 0, len(secrets.Sizings)-1)]
	roll := command.SizeUp{Side: side, Band: s.at.or("band", secrets.Fullest), Table: sizing.ID}
	strength := block{Heading: "Strength", Text: sizing.Text, Look: chips}
	for i := 0; i < len(secrets.Sizings) && len(secrets.Sizings) > 1; i++ {
		strength.Controls = append(strength.Controls, choice(secrets.Sizings[i].Name, secrets.Sizings[i] == sizing, s.at.withNumber("sizing", i)))
	}
	then := s.at.opening(ordersCard, side)
	dice := s.dice(s.at, slices.Repeat([]sheet.Die{{Sides: 6}}, sizing.Dice), func(faces []int) control {
		own := roll
		own.Dice = faces
		return s.do("", own, then)
	})
	c.Blocks = append(section("Who fights", rows, slice.Map(secrets.Bands, func(b view.Candidate) control {
		band := choice(b.Name, b.ID == roll.Band, s.at.with("band", b.ID)).unless(text.Sentence(b.Barred))
		if b.Points != nil {
			band.Note = b.Points.String()
		}
		return band
	})), strength, dice)
	c.Buttons = []control{s.do(sheet.LabelRollStrength, roll, then).as(primary)}
}

func (s sides) planOrders(c *card, side string, secrets view.Secrets) {
	battle := s.View.Warband().Battle
	lists := battle.Hirelings(command.GiveOrders{Side: side})
	given := command.GiveOrders{Side: side, Order: s.at.or("order", secrets.Forced()), Bench: s.at.list("bench"), Hire: slice.Filter(s.at.list("hire"), func(id string) bool {
		return slices.ContainsFunc(lists, func(l view.ArmyList) bool {
			return slices.ContainsFunc(l.Offers, func(o view.Offer) bool { return o.Card.ID == id })
		})
	})}
	force := battle.Lineup(given)
	aim := block{Aside: sheet.LabelChooseMission}
	if m, chosen := first(secrets.Missions, func(m view.Mission) bool { return m.ID == given.Order }); chosen {
		if aim.Aside = m.Summary; m.Objective != "" {
			aim.Fields = []field{{ID: "objective-" + side, Name: textField + "objective", Label: m.Objective}}
		}
	}
	missions := slice.Map(secrets.Missions, func(m view.Mission) control {
		return choice(m.Name, m.ID == given.Order, s.at.with("order", m.ID)).unless(text.Sentence(m.Barred))
	})
	c.ID, c.Caption = "plan", fmt.Sprintf("%d of %d points", force.Points, secrets.Allowance)
	c.Blocks = slices.Concat([]block{{Text: secrets.Strength}}, section("Mission", chips, missions), []block{aim},
		[]block{{Heading: "The force: tap a model to leave it behind", Warning: text.Sentence(force.Barred), Look: rows, Controls: s.lineup(given, force)}},
		s.hirelings(given))
	c.Buttons = []control{s.do(sheet.LabelSeal, given, s.at.closed()).typed().as(primary)}
}

func (s sides) lineup(given command.GiveOrders, force view.Lineup) (models []control) {
	for i, hire := range force.Hires {
		without := s.at.with("hire", slices.Delete(slices.Clone(given.Hire), i, i+1)...)
		models = append(models, link(hire.Card.Name, without).noted(strconv.Itoa(hire.Price), sheet.LabelOneBattle).pictured("close"))
	}
	for _, m := range force.Roster {
		model := choice(m.Card.Name, !slices.Contains(given.Bench, m.Card.ID), s.at.toggled("bench", m.Card.ID))
		if model.Note = strconv.Itoa(m.Price); !model.On {
			model.Note = "stays behind"
		}
		models = append(models, model.unless(text.Sentence(m.Barred)))
	}
	return models
}

func (s sides) hirelings(given command.GiveOrders) []block {
	lists := s.View.Warband().Battle.Hirelings(given)
	shown := slice.Find(lists, func(l view.ArmyList) bool { return l.Name == s.at.get("list") })
	return append(section(sheet.LabelHire, chips, slice.Map(lists, func(l view.ArmyList) control {
		return choice(l.Name, l.Name == shown.Name, s.at.with("list", l.Name))
	})), section("", rows, slice.Map(shown.Offers, func(o view.Offer) control {
		hiring := s.at.with("hire", append(slices.Clone(given.Hire), o.Card.ID)...)
		return link(o.Card.Name, hiring).noted(strconv.Itoa(o.Price), sheet.Names(o.Card.Traits)).pictured("plus").unless(text.Sentence(o.Barred))
	}))...)
}
