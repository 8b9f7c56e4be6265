package bot

import (
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband"
)

const (
	// casualGames is how many it plays of a campaign that has neither goals nor a route.
	casualGames = 3
	// crewSize is how many figures it enters for a band in a game without points.
	crewSize = 4
)

func (b *Bot) warband(s *warband.Session) []campaign.Command {
	overview := s.Overview()
	switch {
	case s.Campaign() == nil:
		id := b.Mission
		if id == "" {
			id = oneOf(b, s.Run.Library.Missions).ID
		}
		return []campaign.Command{warband.ChooseCampaign{Campaign: id}}
	case s.Run.Game != nil:
		return b.table(s.Run, b.battle(s)...)
	case s.State.Battle != nil:
		return b.plans(s)
	case overview.Games >= casualGames && len(overview.Goals)+len(overview.Route) == 0:
		return []campaign.Command{warband.Conclude{}}
	}
	return append(b.muster(s), warband.BeginBattle{Scenario: oneOf(b, overview.Next).ID})
}

// muster founds the bands that are missing, and fills them all.
func (b *Bot) muster(s *warband.Session) []campaign.Command {
	var ideas []campaign.Command
	for i := range s.State.Bands {
		if ideas = b.fill(s, &s.State.Bands[i]); len(ideas) > 0 {
			return ideas
		}
	}
	name := fmt.Sprintf("Band %d", len(s.State.Bands)+1)
	sides := slices.Clone(s.Campaign().Sides)
	if len(sides) == 0 {
		sides = []warband.Side{{}}
	}
	for _, side := range sides {
		if s.Short(side.ID) > 0 && s.CanFound(side.ID) == nil {
			ideas = append(ideas, warband.FoundBand{Name: name, Side: side.ID})
		}
	}
	return ideas
}

func (b *Bot) fill(s *warband.Session, band *warband.Band) []campaign.Command {
	if s.Catalog.Points == nil {
		return b.enter(s, band)
	}
	if vp := s.VP(band); vp > 0 && !band.Broken {
		return []campaign.Command{warband.SpendVP{Band: band.ID, VP: vp}}
	}
	if len(band.Models) > 0 && !band.Broken && s.Fit(band) != nil {
		return []campaign.Command{warband.Discharge{Model: band.Models[len(band.Models)-1].ID}}
	}
	// Where a side shares its points, the first band must leave some for the rest.
	if s.Short(band.Side) > 0 && len(band.Models) > 0 {
		return nil
	}
	var offers []warband.Offer
	for _, shelf := range s.Shelves(band) {
		offers = append(offers, slices.DeleteFunc(shelf.Offers, func(o warband.Offer) bool { return o.Blocked != nil })...)
	}
	if len(offers) == 0 {
		return nil
	}
	enlist := warband.Enlist{Band: band.ID, Profile: oneOf(b, offers).Card.ID}
	several := enlist
	several.Count = b.between(1, 4)
	return []campaign.Command{several, enlist}
}

// enter makes up a figure, for the first role that has room.
func (b *Bot) enter(s *warband.Session, band *warband.Band) []campaign.Command {
	if len(band.Models) >= crewSize && s.Fit(band) == nil {
		return nil
	}
	stats := map[string]int{}
	for _, stat := range s.Catalog.ShownStats() {
		stats[stat.ID] = b.between(max(stat.Min, 1), min(stat.Max, 8))
	}
	var ideas []campaign.Command
	for _, role := range s.Catalog.Roles {
		ideas = append(ideas, warband.EnterModel{Band: band.ID, Name: role.Name, Role: role.ID, Stats: stats})
	}
	return ideas
}

// plans rolls a side's strength, or benches models until its orders can be sealed.
func (b *Bot) plans(s *warband.Session) []campaign.Command {
	var ideas []campaign.Command
	for _, party := range s.Parties() {
		switch secrets := s.Secrets(party.Side); {
		case party.Sealed:
		case secrets.Band == nil:
			for _, band := range shuffled(b, secrets.Bands) {
				ideas = append(ideas, warband.SizeUp{Side: party.Side, Band: band.ID, Table: oneOf(b, secrets.Sizings).ID})
			}
		default:
			ideas = append(ideas, b.orders(s, party.Side))
		}
	}
	return ideas
}

func (b *Bot) orders(s *warband.Session, side string) warband.GiveOrders {
	orders := warband.GiveOrders{Side: side, Order: warband.RandomOrder}
	draft := s.Draft(orders)
	spare := slices.DeleteFunc(draft.Roster, func(o warband.Offer) bool { return o.Blocked != nil })
	for spare = shuffled(b, spare); draft.Refusal != nil && len(spare) > 0; spare = spare[1:] {
		orders.Bench = append(orders.Bench, spare[0].Card.ID)
		draft = s.Draft(orders)
	}
	for _, offer := range shuffled(b, oneOf(b, s.Hirelings(orders)).Offers) {
		more := orders
		more.Hire = append(slices.Clone(orders.Hire), offer.Card.ID)
		if s.Draft(more).Refusal == nil {
			orders = more
		}
	}
	return orders
}

// battle reveals a secret, retreats, or takes a figure out.
func (b *Bot) battle(s *warband.Session) []campaign.Command {
	party := oneOf(b, s.Parties())
	deeds := []campaign.Command{warband.Reveal{Side: party.Side, Mission: b.chance(2)}}
	if b.chance(4) {
		deeds = append(deeds, warband.Retreat{Side: party.Side, Abandon: true})
	}
	if f := oneOf(b, s.Run.Query().Matching(&script.Filter{Who: script.Everyone}, scenario.Context{})); f != nil && b.chance(2) {
		deeds = append(deeds, table.MoveFigure{Figure: f.ID, To: sheet.Down})
	}
	return deeds
}
