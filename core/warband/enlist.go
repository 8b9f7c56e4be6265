package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// recruitment is what one purchase from a profile comes to.
type recruitment struct {
	models []Model
	gap    int  // the index of the gap that it fills, or -1
	refund int  // points that the airlift makes good
	seated bool // it takes one of the airlift's seats
}

// recruit prices a purchase. A band that has a dead model of that profile is replacing it.
func (s *Session) recruit(b *Band, p Profile) recruitment {
	r := recruitment{models: []Model{{Profile: p.ID}}}
	if p.ComesWith != "" && s.available(s.profile(p.ComesWith)) == nil {
		r.models = append(r.models, Model{Profile: p.ComesWith})
	}
	if r.gap = slices.IndexFunc(b.Gaps, func(g Gap) bool { return g.Profile == p.ID }); r.gap < 0 {
		return r
	}
	if s.isRare(p) {
		r.models[0].Replacement = b.Gaps[r.gap].Replacement + 1
	}
	if lift := s.side(b.Side).Airlift; lift != nil {
		r.seated = slices.Contains(lift.Profiles, p.ID) && s.seats(b) > 0
		if r.seated || slices.Contains(lift.Besides, p.ID) {
			r.refund = p.Cost
		}
	}
	return r
}

// HasAirlift reports whether a band's losses are made good from the air.
func (s *Session) HasAirlift(b *Band) bool { return s.side(b.Side).Airlift != nil }

// seats is how many more models the airlift can bring a band's side before the next game.
func (s *Session) seats(b *Band) int {
	if lift := s.side(b.Side).Airlift; lift != nil {
		return lift.Seats - s.State.Lifted
	}
	return 0
}

func (s *Session) price(r recruitment) int { return s.worth(r.models, "") - r.refund }

func (s *Session) canEnlist(b *Band, p Profile, r recruitment) error {
	if err := s.admits(b, p); err != nil {
		return err
	}
	if escorted := s.Catalog.escorted[p.ID]; escorted != "" {
		return fmt.Errorf("%s comes only with %s", p.Name, s.profile(escorted).Name)
	}
	return cmp.Or(s.withinCaps(b.Side, slices.Concat(b.Models, r.models)), s.affordable(b, s.price(r)))
}

// add puts a model on a roster, numbered after the others of its profile.
func (s *Session) add(b *Band, m Model) {
	m.Number = nextNumber(b.Models, m.Profile)
	if m.ID == "" {
		m.ID = s.modelID(s.Name(&m))
	}
	b.Models = append(b.Models, m)
}

func nextNumber(models []Model, profile string) int {
	number := 1
	for slices.ContainsFunc(models, func(m Model) bool { return m.Profile == profile && m.Number == number }) {
		number++
	}
	return number
}

// Enlist buys models from a profile, as replacements while the band has dead of that kind.
type Enlist struct {
	Band    string `json:"band"`
	Profile string `json:"type"`
	Count   int    `json:"count,omitempty"`
}

// Verb implements Command.
func (Enlist) Verb() string { return "enlist" }

// Apply implements Command.
func (c Enlist) Apply(s *Session) (string, error) {
	b, err := s.recruiter(c.Band)
	count, p := cmp.Or(c.Count, 1), s.profile(text.Slug(c.Profile))
	if err = cmp.Or(err, text.Within("the number to enlist", count, 1, MaxModels)); err != nil {
		return "", err
	}
	for range count {
		r := s.recruit(b, p)
		if err := s.canEnlist(b, p, r); err != nil {
			return "", err
		}
		if r.gap >= 0 {
			b.Gaps = slices.Delete(b.Gaps, r.gap, r.gap+1)
		}
		if r.seated {
			s.State.Lifted++
		}
		b.Growth += r.refund
		for _, m := range r.models {
			s.add(b, m)
		}
	}
	return s.record(fmt.Sprintf("%s enlists %s", b.Name, text.Times(p.Name, count)))
}
