package rangers

import "cmp"

// AddGuest brings a free follower to a ranger, ForScenario or ForMission.
// With no name it takes its profile's.
func (s *Session) AddGuest(ranger *Hero, profile, name, stay string) (*Hero, error) {
	h := s.newCompanion(ranger, profile, name)
	h.Guest = stay
	if options := s.ProfileOf(h).Options; len(options) > 0 {
		h.Option = options[0]
	}
	return h, s.Company.enrol(h)
}

func (s *Session) newCompanion(ranger *Hero, profile, name string) *Hero {
	name = s.Company.freeName(cmp.Or(name, s.Catalog.Profile(profile).Name))
	return &Hero{Name: name, Ranger: ranger.ID, Profile: profile, Standing: Active}
}
