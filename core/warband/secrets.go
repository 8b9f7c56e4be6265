package warband

import (
	"cmp"
	"slices"

	"rangerbook/core/sheet"
)

// Secrets is one side's private business, for that player's eyes only.
type Secrets struct {
	Bands   []*Band
	Sizings []*Sizing
	// The rest is set once strength has been rolled.
	Band       *Band
	Strength   string
	Allowance  int
	Adjustment int // percent
	Orders     []OrderChoice
	// Order and Force are set once the plans are sealed.
	Order     *Order
	OrderName string
	Force     sheet.Band
}

// OrderChoice is a mission, and why it cannot be taken.
type OrderChoice struct {
	*Order
	Blocked error
}

// Secrets is the only view of what a side has rolled and chosen before it is revealed.
func (s *Session) Secrets(side string) Secrets {
	f, err := s.force(side)
	if err != nil {
		return Secrets{}
	}
	muster := s.muster(f.Side)
	secrets := Secrets{Bands: s.bandsOf(f.Side)}
	for _, id := range muster.Sizings {
		secrets.Sizings = append(secrets.Sizings, s.Catalog.sizing(id))
	}
	if len(f.Dice) == 0 {
		return secrets
	}
	secrets.Band, secrets.Strength = s.bandOf(f), s.strengthText(f)
	secrets.Allowance, secrets.Adjustment = s.allowance(f), s.adjustment(f)
	for _, id := range muster.Orders {
		secrets.Orders = append(secrets.Orders, OrderChoice{s.Catalog.order(id), s.canOrder(muster, id)})
	}
	if f.Sealed {
		secrets.Order, secrets.OrderName, secrets.Force = s.orderOf(f), s.orderName(f), s.forceSheet(f)
	}
	return secrets
}

// Draft is what orders would field, before they are sealed.
type Draft struct {
	Points  int
	Refusal error
	// Roster is the band's models, each blocked if it cannot be left behind.
	Roster []Offer
	Hires  []Offer
}

// Draft tries out a side's choice of models.
func (s *Session) Draft(c GiveOrders) Draft {
	planned, err := s.planning(c.Side)
	if err != nil {
		return Draft{Refusal: err}
	}
	f, refusal := s.compose(*planned, c)
	b := s.bandOf(&f)
	draft := Draft{Points: s.worth(s.fielded(&f), ""), Refusal: refusal}
	for i := range b.Models {
		m := &b.Models[i]
		draft.Roster = append(draft.Roster, Offer{Card: s.Card(m), Price: s.worth([]Model{*m}, ""), Blocked: s.canBench(m)})
	}
	for _, id := range c.Hire {
		draft.Hires = append(draft.Hires, Offer{Card: s.ProfileCard(id), Price: s.hirePrice(&f, s.profile(id))})
	}
	return draft
}

// Hirelings lists what could be added to a side's choice of models.
func (s *Session) Hirelings(c GiveOrders) []Shelf {
	planned, err := s.planning(c.Side)
	if err != nil {
		return nil
	}
	f, _ := s.compose(*planned, c) // Draft gives the refusal
	return s.shelves(s.bandOf(&f), func(p Profile) Offer {
		with := f
		with.Models, with.Hires = slices.Clone(f.Models), slices.Clone(f.Hires)
		err := s.hire(&with, p)
		return Offer{Price: s.hirePrice(&f, p), Blocked: cmp.Or(err, s.withinCaps(f.Side, s.fielded(&with)))}
	})
}

func (s *Session) hirePrice(f *Force, p Profile) int {
	return s.cost(cmp.Or(s.roamer(f.Side, p), &s.recruit(s.bandOf(f), p).models[0]))
}
