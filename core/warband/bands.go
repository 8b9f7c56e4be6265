package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// FoundBand starts an empty roster. Strength counts only where the campaign sets none.
type FoundBand struct {
	Name     string `json:"name"`
	Side     string `json:"side,omitempty"`
	Strength int    `json:"strength,omitempty"`
}

// Verb implements Command.
func (FoundBand) Verb() string { return "found-band" }

// CanFound says why a side cannot have another band.
func (s *Session) CanFound(side string) error {
	def, most := s.side(side), cmp.Or(s.muster(side).Bands, s.rules().MaxBands, MaxBands)
	switch err := s.Between(); {
	case err != nil:
		return err
	case def.ID != side || side == "" && len(s.rules().Sides) > 0:
		return errors.New("say which of the campaign's sides it is on")
	case def.Closed:
		return fmt.Errorf("%s has only the %ss that the campaign gives it", def.Name, s.Catalog.Band)
	case len(s.bandsOf(side)) >= most:
		return fmt.Errorf("there is room for only %s", s.countBands(most))
	}
	return nil
}

// Short is how many more bands with models a side needs before it can fight.
func (s *Session) Short(side string) int {
	return max(s.muster(side).Bands, s.rules().MinBands, 1) - len(s.mannedBands(side))
}

func (s *Session) mannedBands(side string) []*Band {
	return slices.DeleteFunc(s.bandsOf(side), func(b *Band) bool { return len(b.Models) == 0 })
}

func (s *Session) countBands(n int) string {
	return text.Count(n, s.Catalog.Band)
}

// OwnStrength reports whether a side's players set the strength of their bands.
func (s *Session) OwnStrength(side string) bool {
	m := s.muster(side)
	return s.Catalog.Points != nil && m.Strength == 0 && m.Total == 0
}

// Apply implements Command.
func (c FoundBand) Apply(s *Session) (string, error) {
	b := Band{Side: text.Slug(c.Side)}
	if err := cmp.Or(s.CanFound(b.Side), s.nameBand(&b, c.Name), text.Within("a strength", c.Strength, 0, MaxNumber)); err != nil {
		return "", err
	}
	if s.OwnStrength(b.Side) {
		b.Strength = cmp.Or(c.Strength, s.Catalog.Points.Usual)
	} else if c.Strength != 0 {
		return "", fmt.Errorf("the campaign sets each %s's strength", s.Catalog.Band)
	}
	b.ID = text.FreshSlug(b.Name, func(id string) bool { return s.bandByID(id) != nil || s.charter(id).Band != "" })
	s.State.Bands = append(s.State.Bands, b)
	return s.record("Found " + b.Name)
}

func (s *Session) nameBand(b *Band, name string) error {
	if name == b.Name && name != "" {
		return nil // a stored name stands, whatever would be refused today
	}
	name, err := cleanName("a "+s.Catalog.Band, name)
	if err != nil {
		return err
	}
	if other, _ := s.Band(name); other != nil && other != b {
		return fmt.Errorf("there is a %s called %s already", s.Catalog.Band, other.Name)
	}
	b.Name = name
	return nil
}

// Disband takes one of the players' own bands out of the campaign.
type Disband struct {
	Band string `json:"band"`
}

// Verb implements Command.
func (Disband) Verb() string { return "disband" }

// CanDisband says why a band must stay.
func (s *Session) CanDisband(b *Band) error {
	if s.side(b.Side).Closed {
		return fmt.Errorf("%s is part of the campaign", b.Name)
	}
	return s.Between()
}

// Apply implements Command.
func (c Disband) Apply(s *Session) (string, error) {
	b, err := s.Band(c.Band)
	if err == nil {
		err = s.CanDisband(b)
	}
	if err != nil {
		return "", err
	}
	id, name := b.ID, b.Name
	if !s.rules().SharedVP {
		delete(s.State.VP, id)
	}
	s.State.Bands = slices.DeleteFunc(s.State.Bands, func(b Band) bool { return b.ID == id })
	return s.record("Disband " + name)
}
