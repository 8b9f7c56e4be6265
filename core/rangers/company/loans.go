package company

import "rangerbook/core/slice"

// OwnerOf is RangerOf, but for a companion on loan it is the ranger who lent him.
func (c *Company) OwnerOf(h *Hero) *Hero {
	if lender := c.Hero(h.Lender); lender != nil {
		return lender
	}
	return c.RangerOf(h)
}

// LentBy lists a ranger's living companions who are with other rangers.
func (c *Company) LentBy(ranger *Hero) []*Hero {
	return slice.Filter(c.Heroes, func(h *Hero) bool { return h.Lender == ranger.ID && !h.Gone() })
}

// GiveBack ends a loan. One who is alive goes into his own ranger's reserve.
func (h *Hero) GiveBack() {
	if h.Lender == "" {
		return
	}
	if h.Ranger, h.Lender = h.Lender, ""; !h.Gone() {
		h.Standing = Reserve
	}
}

// EndLoans gives back all whom a ranger has borrowed or lent, as he leaves the company.
// One whom he lent for the mission under way sees it out, unless he takes them home.
func (c *Company) EndLoans(ranger *Hero, goingHome bool) {
	for _, h := range c.Heroes {
		if h.Ranger == ranger.ID || h.Lender == ranger.ID && (goingHome || !c.OnMission) {
			h.GiveBack()
		}
	}
}
