package page

import (
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
)

// growth is what a player of the other games does with his winnings, between battles.
type growth struct{ *page }

func (g growth) rosters() (own []view.Roster) {
	if g.rangers || g.View.Stage() != sheet.Between {
		return nil
	}
	all := g.View.Warband().Rosters
	for _, band := range all.Bands() {
		if g.Player.May(g.View, command.SpendVP{Band: band.ID}) != nil {
			continue
		}
		if r, err := all.Roster(band.ID); err == nil {
			own = append(own, r)
		}
	}
	return own
}

// ownModel has only the actions that his seat may send.
func (g growth) ownModel(id string) (m view.Model, found bool) {
	if g.rangers || g.View.Stage() != sheet.Between || !g.Player.Runs(g.View, id) {
		return m, false
	}
	m, err := g.View.Warband().Rosters.Model(id)
	m.Actions = slice.Filter(m.Actions, func(a sheet.Action) bool { return a.Command != nil && g.mayDo(a) })
	return m, err == nil
}

func canExpand(r view.Roster) bool { return r.Points != nil && r.Points.VP > 0 && !r.Broken }

// offers lists each band that has victory points, and each model with something to spend or hand over.
func (g growth) offers() (blocks []block) {
	for _, r := range g.rosters() {
		var offers []control
		if canExpand(r) {
			offers = append(offers, link("Expand "+r.Name, g.at.opening(expandCard, r.ID)).noted(fmt.Sprint(r.Points.VP, " VP"), "").pictured("plus"))
		}
		for _, member := range r.Members {
			if m, _ := g.ownModel(member.ID); len(m.Actions) > 0 && m.XP+m.VP+len(m.Card.Items) > 0 {
				offers = append(offers, link(member.Name, g.at.opening(modelCard, member.ID)).noted(fmt.Sprint(m.XP, " XP"), ""))
			}
		}
		blocks = append(blocks, section(r.Name+": to spend", chips, offers)...)
	}
	return blocks
}

func (g growth) expand(band string) *card {
	r, found := first(g.rosters(), func(r view.Roster) bool { return r.ID == band && canExpand(r) })
	if !found {
		return nil
	}
	count, vp := counting("VP", g.at, "vp", r.Points.VP, 1, r.Points.VP)
	return &card{
		Title: "Expand " + r.Name, Blocks: []block{{Text: r.Points.Raising(vp), Aside: sheet.LabelKeptVP, Steppers: []stepper{count}}},
		Buttons: []control{g.do("Spend", command.SpendVP{Band: r.ID, VP: vp}, g.told()).as(primary)},
	}
}

func (g growth) model(id string) *card {
	m, found := g.ownModel(id)
	if !found || len(m.Actions) == 0 {
		return nil
	}
	if len(m.Card.Items) == 0 {
		return g.advance(id)
	}
	c := &card{Title: m.Card.Name}
	for _, a := range m.Actions {
		switch asked := a.Command.(type) {
		case command.Advance:
			c.Buttons = []control{link(a.Label, g.at.opening(advanceCard, id))}
		case command.PassItem:
			c.Blocks = append(c.Blocks, section(a.Label, chips, slice.Map(m.Takers(), func(to view.Named) control {
				asked.To = to.ID
				return g.do(to.Name, asked, g.told())
			}))...)
		default:
			c.Blocks = append(c.Blocks, section("", chips, []control{g.send(a, g.told())})...)
		}
	}
	return c
}

func (g growth) advance(id string) *card {
	const rule = "rule"
	m, _ := g.ownModel(id)
	offered, found := first(m.Actions, func(a sheet.Action) bool { return a.Command.Verb() == command.Advance{}.Verb() })
	if !found {
		return nil
	}
	advance, _ := offered.Command.(command.Advance)
	game := g.View.Warband().Game()
	chosen := g.at.or("gain", game.Stats[0].ID)
	gain := func(label, id string) control { return choice(label, id == chosen, g.at.with("gain", id)) }
	gains := append(slice.Map(game.Stats, func(s view.Stat) control { return gain("Better "+s.Name, s.ID) }), gain(sheet.LabelNewRule, rule))
	price := block{Aside: game.Pricing(), Steppers: make([]stepper, 3)}
	price.Steppers[0], advance.XP = counting(fmt.Sprintf("Experience (has %d)", m.XP), g.at, "xp", advance.XP, 0, m.XP)
	price.Steppers[1], advance.VP = counting(fmt.Sprintf("or VP (has %d)", m.VP), g.at, "vp", 0, 0, m.VP)
	price.Steppers[2], advance.Points = counting(sheet.LabelAddsPoints, g.at, "points", 0, 0, view.MaxPoints)
	if chosen != rule {
		advance.Stat = chosen
	}
	named := when(chosen == rule, block{Fields: []field{{ID: "rule-" + id, Name: textField + "trait", Label: "Special rule"}}})
	return &card{
		Title: "Advance " + m.Card.Name, Blocks: slices.Concat(section("", chips, gains), named, []block{price}),
		Buttons: []control{g.do("Advance", advance, g.told()).typed().as(primary).unless(text.Sentence(offered.Barred))},
	}
}
