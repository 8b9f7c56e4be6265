package warband

import (
	"cmp"
	"fmt"
	"slices"
)

// Discharge takes a model off its roster.
type Discharge struct {
	Model string `json:"model"`
}

// Verb implements Command.
func (Discharge) Verb() string { return "discharge" }

// CanDischarge says why a model must stay.
func (s *Session) CanDischarge(b *Band, m *Model) error {
	switch escorted := s.Catalog.escorted[m.Profile]; {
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
		if s.HasAirlift(b) {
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
	return cmp.Or(s.withinCaps(to.Side, append(slices.Clone(to.Models), *m)), s.affordable(to, s.cost(m)))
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
	case s.seats(b) <= 0:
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
