package bot

import (
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/dice"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
)

const (
	// casualGames is how many it plays of a campaign that has neither goals nor a route.
	casualGames = 3
	// crewSize is how many figures it enters for a band in a game without points.
	crewSize = 4
)

func (b *Bot) warband(s *view.View, run *scenario.Runner) []campaign.Command {
	overview := s.Campaign.Overview()
	switch {
	case len(overview.Choices) > 0:
		id := b.Mission
		if id == "" {
			id = oneOf(b, overview.Choices).Command.Campaign
		}
		return []campaign.Command{command.ChooseCampaign{Campaign: id}}
	case run.Game != nil:
		return b.table(run, b.battle(s, run)...)
	case s.Stage() != sheet.Between:
		return b.plans(s)
	case overview.Games >= casualGames && len(overview.Goals)+len(overview.Route) == 0:
		return []campaign.Command{command.Conclude{}}
	}
	return append(b.muster(s), command.BeginBattle{Scenario: oneOf(b, overview.Next).ID})
}

// muster founds the bands that are missing, and fills them all.
func (b *Bot) muster(s *view.View) []campaign.Command {
	var ideas []campaign.Command
	bands, sides := s.Rosters.Bands(), s.Rosters.Sides()
	for _, band := range bands {
		side := slice.Find(sides, func(side view.Side) bool { return side.ID == band.Side })
		if ideas = b.fill(s, band, side); len(ideas) > 0 {
			return ideas
		}
	}
	name := fmt.Sprintf("Band %d", len(bands)+1)
	for _, side := range sides {
		if side.Short > 0 && side.Full == nil {
			ideas = append(ideas, command.FoundBand{Name: name, Side: side.ID})
		}
	}
	return ideas
}

func (b *Bot) fill(s *view.View, band view.Band, side view.Side) []campaign.Command {
	if s.Game().Enters {
		return b.enter(s, band)
	}
	if vp := band.Points.VP; vp > 0 && !band.Broken {
		return []campaign.Command{command.SpendVP{Band: band.ID, VP: vp}}
	}
	if band.Models > 0 && !band.Broken && band.Unfit != nil {
		roster, _ := s.Rosters.Roster(band.ID)
		return []campaign.Command{command.Discharge{Model: roster.Members[len(roster.Members)-1].ID}}
	}
	// Where a side shares its points, the first band must leave some for the rest.
	if side.Short > 0 && band.Models > 0 {
		return nil
	}
	var offers []view.Offer
	for _, list := range s.Rosters.Recruits(band.ID) {
		offers = append(offers, slices.DeleteFunc(list.Offers, func(o view.Offer) bool { return o.Barred != nil })...)
	}
	if len(offers) == 0 {
		return nil
	}
	enlist := command.Enlist{Band: band.ID, Profile: oneOf(b, offers).Card.ID}
	several := enlist
	several.Count = b.between(1, 4)
	return []campaign.Command{several, enlist}
}

// enter makes up a figure, for the first role that has room.
func (b *Bot) enter(s *view.View, band view.Band) []campaign.Command {
	if band.Models >= crewSize && band.Unfit == nil {
		return nil
	}
	stats := map[string]int{}
	for _, stat := range s.Game().Stats {
		stats[stat.ID] = b.between(max(stat.Min, 1), min(stat.Max, 8))
	}
	var ideas []campaign.Command
	for _, role := range s.Game().Roles {
		ideas = append(ideas, command.EnterModel{Band: band.ID, Name: role.Name, Role: role.ID, Stats: stats})
	}
	return ideas
}

// plans rolls a side's strength, or benches models until its orders can be sealed.
func (b *Bot) plans(s *view.View) []campaign.Command {
	var ideas []campaign.Command
	for _, party := range s.Battle.Parties() {
		switch secrets := s.Battle.Secrets(party.Side); {
		case party.Sealed:
		case secrets.Strength == "":
			for _, band := range dice.Shuffled(&b.Dice, secrets.Bands) {
				ideas = append(ideas, command.SizeUp{Side: party.Side, Band: band.ID, Table: oneOf(b, secrets.Sizings).ID})
			}
		default:
			ideas = append(ideas, b.orders(s, party.Side))
		}
	}
	return ideas
}

func (b *Bot) orders(s *view.View, side string) command.GiveOrders {
	orders := command.GiveOrders{Side: side, Order: command.RandomOrder}
	lineup := s.Battle.Lineup(orders)
	spare := slices.DeleteFunc(lineup.Roster, func(o view.Offer) bool { return o.Barred != nil })
	for spare = dice.Shuffled(&b.Dice, spare); lineup.Barred != nil && len(spare) > 0; spare = spare[1:] {
		orders.Bench = append(orders.Bench, spare[0].Card.ID)
		lineup = s.Battle.Lineup(orders)
	}
	for _, offer := range dice.Shuffled(&b.Dice, oneOf(b, s.Battle.Hirelings(orders)).Offers) {
		more := orders
		more.Hire = append(slices.Clone(orders.Hire), offer.Card.ID)
		if s.Battle.Lineup(more).Barred == nil {
			orders = more
		}
	}
	return orders
}

// battle reveals a secret, retreats, or takes a figure out.
func (b *Bot) battle(s *view.View, run *scenario.Runner) []campaign.Command {
	party := oneOf(b, s.Battle.Parties())
	deeds := []campaign.Command{command.Reveal{Side: party.Side, Mission: b.chance(2)}}
	if b.chance(4) {
		deeds = append(deeds, command.Retreat{Side: party.Side, Abandon: true})
	}
	if f := oneOf(b, run.Query().Matching(&script.Filter{Who: script.Everyone}, scenario.Context{})); f != nil && b.chance(2) {
		deeds = append(deeds, table.MoveFigure{Figure: f.ID, To: sheet.Down})
	}
	return deeds
}
