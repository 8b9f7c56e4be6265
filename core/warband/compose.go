package warband

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/text"
)

// compose fills in a force's models. It returns as much as it could with any refusal.
func (s *Session) compose(f Force, c GiveOrders) (Force, error) {
	b := s.bandOf(&f)
	f.Models, f.Hires = openForce("", "", b).Models, nil
	refusal := text.Within("the number of hires", len(c.Hire), 0, MaxModels)
	if refusal != nil {
		return f, refusal
	}
	for _, key := range c.Bench {
		refusal = cmp.Or(refusal, s.bench(&f, key))
	}
	for _, id := range c.Hire {
		refusal = cmp.Or(refusal, s.hire(&f, s.profile(text.Slug(id))))
	}
	models := s.fielded(&f)
	if points, most := s.worth(models, ""), s.allowance(&f); points > most {
		refusal = cmp.Or(refusal, fmt.Errorf("these models come to %d points, and you may field %d", points, most))
	}
	return f, cmp.Or(refusal, s.together(b, models), s.fit(b, models))
}

func (s *Session) bench(f *Force, key string) error {
	_, m, err := s.Model(key)
	if err != nil {
		return err
	}
	if !slices.Contains(f.Models, m.ID) {
		return fmt.Errorf("%s is not in the force", s.Name(m))
	}
	f.Models = slices.DeleteFunc(f.Models, func(id string) bool { return id == m.ID })
	return s.canBench(m)
}

func (s *Session) canBench(m *Model) error {
	if m.Free {
		return fmt.Errorf("%s costs nothing, and always fights", s.Name(m))
	}
	return nil
}

// together refuses a force that parts two of its band who always go as a pair.
func (s *Session) together(b *Band, force []Model) error {
	for escort, master := range s.Catalog.escorted {
		if s.countTagged(b.Models, escort) > 0 && s.countTagged(b.Models, master) > 0 && s.countTagged(force, escort) != s.countTagged(force, master) {
			return fmt.Errorf("%s and %s fight together or not at all", s.profile(master).Name, s.profile(escort).Name)
		}
	}
	return nil
}

func (s *Session) hire(f *Force, p Profile) error {
	b := s.bandOf(f)
	if s.isUnique(p) && s.countTagged(s.fielded(f), p.ID) > 0 {
		return fmt.Errorf("%s is Unique, and is in the force already", p.Name)
	}
	if roamer := s.roamer(f.Side, p); roamer != nil {
		f.Models = append(f.Models, roamer.ID)
		return nil
	}
	if err := s.admits(b, p); err != nil {
		return err
	}
	// Both sides could hire the same one, and a refusal would give away a secret.
	if s.isUnique(p) && (!p.Roams || len(s.side(f.Side).Lists) == 0) {
		return fmt.Errorf("%s is Unique, and must be on the roster to fight", p.Name)
	}
	m := s.recruit(b, p).models[0]
	m.Number = nextNumber(slices.Concat(b.Models, f.Hires), p.ID)
	m.ID = "hired:" + f.Side + "-" + strconv.Itoa(len(f.Hires)+1)
	f.Hires = append(f.Hires, m)
	return nil
}

// roamer is the model of a roaming profile, if it is on one of a side's rosters.
func (s *Session) roamer(side string, p Profile) *Model {
	for _, b := range s.State.Bands {
		if m := first(b.Models, func(m *Model) bool { return m.Profile == p.ID }); m != nil && p.Roams && b.Side == side {
			return m
		}
	}
	return nil
}
