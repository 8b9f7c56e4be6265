package warband

import (
	"cmp"
	"slices"

	"rangerbook/core/scenario"
)

// Party is what everybody may know of one side in the game in hand.
type Party struct {
	Side, Name string
	// Secret marks a side that plans in private, and Sealed one that has done so.
	Secret, Sealed bool
	// Strength and Order are empty until they are revealed.
	Strength  string
	Order     *Order
	OrderName string
	// Retreat is the order that it could switch to, or has if Retreated.
	Retreat   *Order
	Retreated bool
	Figures   []*scenario.Figure
}

// Parties lists the sides in the game in hand, and gives no secret away.
func (s *Session) Parties() []Party {
	var parties []Party
	forces := cmp.Or(s.State.Battle, &Battle{}).Forces
	for i := range forces {
		f := &forces[i]
		party := Party{
			Side: f.Side, Name: s.forceName(f), Secret: len(s.muster(f.Side).Sizings) > 0, Sealed: f.Sealed,
			Retreat: s.retreatOf(f), Retreated: f.Retreated, Figures: s.figuresAt(f, scenario.Places...),
		}
		if party.Secret && f.Shown {
			party.Strength = s.bandOf(f).Name + ", at " + s.strengthText(f)
		}
		if f.Told && f.Order != "" {
			party.Order, party.OrderName = s.orderOf(f), s.orderName(f)
		}
		parties = append(parties, party)
	}
	return parties
}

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
	// Order and Models are set once the plans are sealed.
	Order     *Order
	OrderName string
	Models    []Model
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
		secrets.Order, secrets.OrderName, secrets.Models = s.orderOf(f), s.orderName(f), s.fielded(f)
	}
	return secrets
}

// Draft is what orders would field, before they are sealed.
type Draft struct {
	Points  int
	Refusal error
	// Roster is the band's models, each blocked if it cannot be left behind.
	Roster  []Offer
	Shelves []Shelf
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
		draft.Roster = append(draft.Roster, Offer{Card: s.Card(&b.Models[i]), Price: s.worth(b.Models[i:i+1], ""), Blocked: s.canBench(b, &b.Models[i])})
	}
	draft.Shelves = s.shelves(b, func(p Profile) Offer {
		with := f
		with.Models, with.Hires = slices.Clone(f.Models), slices.Clone(f.Hires)
		if err := s.hire(&with, p); err != nil {
			return Offer{Price: p.Cost, Blocked: err}
		}
		models := s.fielded(&with)
		return Offer{Price: s.worth(models, "") - draft.Points, Blocked: s.withinCaps(f.Side, models)}
	})
	return draft
}
