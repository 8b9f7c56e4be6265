package warband

import (
	"slices"

	"rangerbook/core/sheet"
)

// Offer is a profile that a band might buy.
type Offer struct {
	Card  sheet.Figure
	Price int
	// Replaces counts the band's dead of this profile.
	Replaces int
	Blocked  error
}

// Shelf is one list's offers.
type Shelf struct {
	Name   string
	Offers []Offer
}

// Shelves lists what a band can recruit from, with prices and refusals.
func (s *Session) Shelves(b *Band) []Shelf {
	_, closed := s.recruiter(b.ID)
	return s.shelves(b, func(p Profile) Offer {
		r := s.recruit(b, p)
		offer := Offer{Price: s.price(r), Blocked: closed}
		offer.Replaces = len(slices.DeleteFunc(slices.Clone(b.Gaps), func(g Gap) bool { return g.Profile != p.ID }))
		if closed == nil {
			offer.Blocked = s.canEnlist(b, p, r)
		}
		return offer
	})
}

func (s *Session) shelves(b *Band, price func(Profile) Offer) []Shelf {
	lists := slices.DeleteFunc(slices.Clone(s.lists()), func(l List) bool { return !s.drawsOn(b, l.ID) })
	order := append(slices.Clone(s.listsOf(b)), ownList)
	slices.SortStableFunc(lists, func(a, b List) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
	if len(s.listsOf(b)) == 0 && len(b.Models) > 0 {
		// A band that may draw on every list is offered its own kind first.
		if at := slices.IndexFunc(lists, func(l List) bool { return l.ID == s.profile(b.Models[0].Profile).list }); at > 0 {
			lists = slices.Concat(lists[at:at+1], lists[:at], lists[at+1:])
		}
	}
	var shelves []Shelf
	for _, list := range lists {
		shelf := Shelf{Name: list.Name}
		for _, p := range list.Profiles {
			offer := price(s.profile(p.ID))
			offer.Card = s.ProfileCard(p.ID)
			shelf.Offers = append(shelf.Offers, offer)
		}
		shelves = append(shelves, shelf)
	}
	return shelves
}
