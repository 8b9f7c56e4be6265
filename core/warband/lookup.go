package warband

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/text"
)

// Band finds a band by its id or its name.
func (s *Session) Band(key string) (*Band, error) {
	key = strings.TrimSpace(key)
	b := cmp.Or(s.bandByID(strings.ToLower(key)), first(s.State.Bands, func(b *Band) bool { return strings.EqualFold(b.Name, key) }),
		first(s.State.Bands, func(b *Band) bool { return text.Alike(b.Name, key) }))
	if b == nil {
		return nil, fmt.Errorf("there is no %s called %.60q", s.Catalog.Band, key)
	}
	return b, nil
}

func (s *Session) bandByID(id string) *Band {
	return first(s.State.Bands, func(b *Band) bool { return b.ID == id })
}

// Model finds a model on a roster by its id, or else by the name that a player gave it.
func (s *Session) Model(key string) (*Band, *Model, error) {
	key = strings.TrimSpace(key)
	for _, fits := range []func(*Model) bool{
		func(m *Model) bool { return strings.EqualFold(m.ID, key) },
		func(m *Model) bool { return m.Name != "" && strings.EqualFold(m.Name, key) },
		func(m *Model) bool { return m.Name != "" && text.Alike(m.Name, key) },
	} {
		for i := range s.State.Bands {
			if m := first(s.State.Bands[i].Models, fits); m != nil {
				return &s.State.Bands[i], m, nil
			}
		}
	}
	return nil, nil, fmt.Errorf("no roster has a model called %.60q", key)
}

// bandsOf lists a side's bands that still fight.
func (s *Session) bandsOf(side string) []*Band {
	var bands []*Band
	for i, b := range s.State.Bands {
		if b.Side == side && !b.Broken {
			bands = append(bands, &s.State.Bands[i])
		}
	}
	return bands
}

func (b *Band) remove(id string) {
	b.Models = slices.DeleteFunc(b.Models, func(m Model) bool { return m.ID == id })
}
