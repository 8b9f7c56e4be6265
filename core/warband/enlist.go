package warband

import (
	"cmp"
	"fmt"
	"slices"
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
		r.seated = slices.Contains(lift.Profiles, p.ID) && s.Seats(b) > 0
		if r.seated || slices.Contains(lift.Besides, p.ID) {
			r.refund = p.Cost
		}
	}
	return r
}

// Seats is how many more models the airlift can bring a band's side before the next game.
func (s *Session) Seats(b *Band) int {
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
	if escorted := s.escorted(p.ID); escorted != "" {
		return fmt.Errorf("%s comes only with %s", p.Name, s.profile(escorted).Name)
	}
	return cmp.Or(s.withinCaps(b.Side, slices.Concat(b.Models, r.models)), s.affordable(b, p.Name, s.price(r)))
}

// escorted is the profile that another always comes with, if any.
func (s *Session) escorted(id string) string {
	for _, p := range s.Catalog.profiles {
		if p.ComesWith == id && id != "" {
			return p.ID
		}
	}
	return ""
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
	count, p := cmp.Or(c.Count, 1), s.profile(slug(c.Profile))
	if err = cmp.Or(err, checkNumber("the number to enlist", count, 1, MaxModels)); err != nil {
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
	return s.record(fmt.Sprintf("%s enlists %s", b.Name, times(p.Name, count)))
}

func times(name string, count int) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%s × %d", name, count)
}

// Discharge takes a model off its roster.
type Discharge struct {
	Model string `json:"model"`
}

// Verb implements Command.
func (Discharge) Verb() string { return "discharge" }

// CanDischarge says why a model must stay.
func (s *Session) CanDischarge(b *Band, m *Model) error {
	switch escorted := s.escorted(m.Profile); {
	case m.Given && s.side(b.Side).Closed && !b.Broken:
		return fmt.Errorf("the campaign places %s with %s", s.Name(m), b.Name)
	case escorted != "" && s.countTagged(b.Models, escorted) > 0:
		return fmt.Errorf("%s never leaves %s", s.Name(m), s.profile(escorted).Name)
	}
	return s.Between()
}

// Apply implements Command.
func (c Discharge) Apply(s *Session) (string, error) {
	b, m, err := s.Model(c.Model)
	if err == nil {
		err = s.CanDischarge(b, m)
	}
	if err != nil {
		return "", err
	}
	gone, label := *m, s.Name(m)+" leaves "+b.Name
	if gone.Replacement > 0 {
		// Otherwise the next one would come at the first price again.
		b.Gaps = append(b.Gaps, Gap{gone.Profile, gone.Replacement - 1})
		if s.side(b.Side).Airlift != nil {
			b.Growth -= s.profile(gone.Profile).Cost
		}
	}
	escort := s.profile(gone.Profile).ComesWith
	b.Models = slices.DeleteFunc(b.Models, func(m Model) bool { return m.ID == gone.ID || escort != "" && m.Profile == escort })
	return s.record(label)
}

// Transfer moves a model that roams, or a broken band's survivor, to a band that pays for it.
type Transfer struct {
	Model string `json:"model"`
	To    string `json:"to"`
}

// Verb implements Command.
func (Transfer) Verb() string { return "transfer" }

// Mobile reports whether a model can change bands at all.
func (s *Session) Mobile(b *Band, m *Model) bool { return b.Broken || s.profile(m.Profile).Roams }

// CanTransfer says why a model cannot go to another band.
func (s *Session) CanTransfer(from *Band, m *Model, to *Band) error {
	switch _, err := s.recruiter(to.ID); {
	case err != nil:
		return err
	case from == to || from.Side != to.Side:
		return fmt.Errorf("%s can go only to another %s of the same side", s.Name(m), s.Catalog.Band)
	case !s.Mobile(from, m):
		return fmt.Errorf("%s stays with %s while its leader lives", s.Name(m), from.Name)
	}
	return cmp.Or(s.withinCaps(to.Side, append(slices.Clone(to.Models), *m)), s.affordable(to, s.Name(m), s.cost(m)))
}

// Apply implements Command.
func (c Transfer) Apply(s *Session) (string, error) {
	from, m, err := s.Model(c.Model)
	to, noBand := s.Band(c.To)
	if err = cmp.Or(err, noBand); err == nil {
		err = s.CanTransfer(from, m, to)
	}
	if err != nil {
		return "", err
	}
	moved := *m
	moved.Free, moved.Given = false, false
	from.remove(moved.ID)
	s.add(to, moved)
	return s.record(s.Name(&moved) + " joins " + to.Name)
}

// Evacuate flies a wounded model out, and a fresh one of its kind in.
type Evacuate struct {
	Model string `json:"model"`
}

// Verb implements Command.
func (Evacuate) Verb() string { return "evacuate" }

// CanEvacuate says why a model cannot be flown out.
func (s *Session) CanEvacuate(b *Band, m *Model) error {
	switch lift := s.side(b.Side).Airlift; {
	case lift == nil || !slices.Contains(lift.Profiles, m.Profile):
		return fmt.Errorf("no replacement can be flown in for %s", s.Name(m))
	case len(m.Statuses) == 0:
		return fmt.Errorf("%s is not wounded", s.Name(m))
	case s.Seats(b) <= 0:
		return fmt.Errorf("all %d replacements have been flown in since the last game", lift.Seats)
	}
	return s.Between()
}

// Apply implements Command.
func (c Evacuate) Apply(s *Session) (string, error) {
	b, m, err := s.Model(c.Model)
	if err == nil {
		err = s.CanEvacuate(b, m)
	}
	if err != nil {
		return "", err
	}
	label := s.Name(m) + " is flown out and replaced"
	*m = Model{ID: m.ID, Profile: m.Profile, Number: m.Number, Given: m.Given}
	s.State.Lifted++
	return s.record(label)
}
