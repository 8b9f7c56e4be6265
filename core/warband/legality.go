package warband

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/text"
)

// listsOf is the lists that a band recruits from. None means all.
func (s *Session) listsOf(b *Band) []string {
	for _, lists := range [][]string{s.charter(b.ID).Lists, s.muster(b.Side).Lists} {
		if len(lists) > 0 {
			return lists
		}
	}
	return s.side(b.Side).Lists
}

func (s *Session) drawsOn(b *Band, list string) bool {
	lists := s.listsOf(b)
	return len(lists) == 0 || list == ownList || slices.Contains(lists, list)
}

// admits says why a band may not recruit from a profile, whatever it costs.
func (s *Session) admits(b *Band, p Profile) error {
	side, recruit := s.side(b.Side), &Model{Profile: p.ID}
	barred := slices.IndexFunc(side.Bars, func(tag string) bool { return s.is(recruit, tag) })
	switch {
	case p.list == "":
		return fmt.Errorf("there is no profile called %.60q", p.ID)
	case !s.drawsOn(b, p.list):
		return fmt.Errorf("%s cannot recruit from %s now", b.Name, s.Catalog.list(p.list).Name)
	case p.Cost == 0:
		return fmt.Errorf("the book gives %s no cost, so it cannot be bought", p.Name)
	}
	if err := s.available(p); err != nil {
		return err
	}
	if barred >= 0 && !p.Roams {
		return fmt.Errorf("%s may not recruit a %s", side.Name, s.Catalog.trait(side.Bars[barred]).Name)
	}
	return nil
}

// available says why a unique profile is not to be had.
func (s *Session) available(p Profile) error {
	if !s.isUnique(p) {
		return nil
	}
	if slices.Contains(s.State.Slain, p.ID) {
		return fmt.Errorf("%s is Unique and dead, and cannot be replaced", p.Name)
	}
	if b := first(s.State.Bands, func(b *Band) bool { return s.countTagged(b.Models, p.ID) > 0 }); b != nil {
		return fmt.Errorf("%s is Unique, and is with %s", p.Name, b.Name)
	}
	return nil
}

// withinCaps says which of a stage's limits these models break.
func (s *Session) withinCaps(side string, models []Model) error {
	if len(models) > MaxModels {
		return fmt.Errorf("a %s holds %d models at most", s.Catalog.Band, MaxModels)
	}
	for tag, most := range s.muster(side).Caps {
		name := strings.ToLower(s.Catalog.trait(tag).Name)
		switch count := s.countTagged(models, tag); {
		case count > most && most == 0:
			return fmt.Errorf("there are no %ss in this stage", name)
		case count > most:
			return fmt.Errorf("this stage allows %s to a %s", text.Count(most, name), s.Catalog.Band)
		}
	}
	return nil
}

// fit says why these models cannot take the field together.
func (s *Session) fit(b *Band, models []Model) error {
	if len(models) == 0 {
		return fmt.Errorf("%s has no models", b.Name)
	}
	for _, role := range s.Catalog.Roles {
		if s.countTagged(models, role.ID) < role.Min {
			return fmt.Errorf("%s needs a %s", b.Name, role.Name)
		}
	}
	for _, t := range s.Catalog.Traits {
		if t.Needs != "" && s.countTagged(models, t.Needs) < s.countTagged(models, t.ID) {
			return fmt.Errorf("each %s in %s needs a model with %s", t.Name, b.Name, s.Catalog.trait(t.Needs).Name)
		}
	}
	return s.withinCaps(b.Side, models)
}

// Fit says why a band cannot fight as it stands.
func (s *Session) Fit(b *Band) error {
	switch {
	case b.Broken:
		return fmt.Errorf("%s broke up when its leader died", b.Name)
	case s.Catalog.Points != nil && s.Spent(b) > s.Limit(b):
		return fmt.Errorf("%s has %d points of models, and its limit is %d", b.Name, s.Spent(b), s.Limit(b))
	}
	return s.fit(b, b.Models)
}
