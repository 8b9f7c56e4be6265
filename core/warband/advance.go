package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// Advance improves one Stat by 1, or adds one Trait. The base game sets its price
// in XP or VP and the Points that it adds to the model, so players enter those.
type Advance struct {
	Model  string `json:"model"`
	Stat   string `json:"stat,omitempty"`
	Trait  string `json:"trait,omitempty"`
	XP     int    `json:"xp,omitempty"`
	VP     int    `json:"vp,omitempty"`
	Points int    `json:"points,omitempty"`
}

// Verb implements Command.
func (Advance) Verb() string { return "advance-model" }

// Apply implements Command.
func (c Advance) Apply(s *Session) (string, error) {
	b, m, err := s.Model(c.Model)
	if err = cmp.Or(s.buying(), err); err != nil {
		return "", err
	}
	if c.Stat != "" && c.VP == 0 {
		c.XP = cmp.Or(c.XP, s.rules().AdvanceXP)
	}
	gain, name, err := s.gain(m, c)
	if err = cmp.Or(err, s.checkBars(b, gain.Trait), s.checkPrice(b, m, c)); err != nil {
		return "", err
	}
	m.XP -= c.XP
	s.addVP(b, -c.VP)
	m.Advances = append(m.Advances, gain)
	if !m.Free {
		b.Growth += c.Points
	}
	return s.record(fmt.Sprintf("%s advances: %s", s.Name(m), name))
}

// checkBars refuses a trait that a band's side may not come by.
func (s *Session) checkBars(b *Band, trait string) error {
	if side := s.side(b.Side); slices.Contains(side.Bars, trait) {
		return fmt.Errorf("%s may not gain a %s", side.Name, s.Catalog.trait(trait).Name)
	}
	return nil
}

func (s *Session) checkPrice(b *Band, m *Model, c Advance) error {
	fixed := s.rules().AdvanceXP
	switch {
	case c.XP == 0 && c.VP == 0:
		return errors.New("give the advance's price from your rulebook, in experience or victory points")
	case fixed > 0 && c.Stat != "" && c.XP != 0 && c.XP != fixed:
		return fmt.Errorf("in this campaign a stat costs %d experience", fixed)
	case c.XP > m.XP:
		return fmt.Errorf("that takes %d experience, and %s has %d", c.XP, s.Name(m), m.XP)
	}
	return cmp.Or(text.Within("experience", c.XP, 0, MaxNumber), text.Within("VP", c.VP, 0, MaxNumber),
		text.Within("the rise in points", c.Points, 0, MaxNumber), s.checkVP(b, c.VP))
}

func (s *Session) gain(m *Model, c Advance) (gain Gain, name string, err error) {
	gain = Gain{Stat: text.Slug(c.Stat), Points: c.Points}
	switch def := s.Catalog.stat(gain.Stat); {
	case (c.Stat == "") == (c.Trait == ""):
		return gain, "", errors.New("an advance is one stat or one special rule")
	case c.Trait != "":
		if gain.Trait, err = s.traitKey(c.Trait); err != nil {
			return gain, "", err
		}
		return gain, s.Catalog.trait(gain.Trait).Name, s.canLearn(m, gain.Trait)
	case def == nil:
		return gain, "", fmt.Errorf("%s has no stat called %.60q", s.Catalog.Name, c.Stat)
	default:
		next := int(s.value(m, def, nil).Actual()) + def.step()
		return gain, fmt.Sprintf("%s %d%s", def.Name, next, def.Suffix), text.Within(def.Name, next, def.Min, def.Max)
	}
}

// step is the change that makes a stat better by one.
func (d *Stat) step() int {
	if d.LowerIsBetter {
		return -1
	}
	return 1
}

// canLearn says why a model cannot have a trait.
func (s *Session) canLearn(m *Model, key string) error {
	trait, name := s.Catalog.trait(key), s.Name(m)
	if trait.Family != "" && trait.Family == s.profile(m.Profile).Never {
		return fmt.Errorf("%s may never be given %s", name, trait.Name)
	}
	for _, had := range s.traits(m) {
		switch other := s.Catalog.trait(had); {
		case had == key:
			return fmt.Errorf("%s has %s already", name, trait.Name)
		case trait.NotWith != "" && trait.NotWith == other.Family, other.NotWith != "" && other.NotWith == trait.Family:
			return fmt.Errorf("%s does not go with %s", trait.Name, other.Name)
		}
	}
	for id, worst := range trait.NoWorseThan {
		if def := s.Catalog.stat(id); (int(s.value(m, def, nil).Actual())-worst)*def.step() < 0 {
			return fmt.Errorf("a %s needs %s %d%s or better", trait.Name, def.Name, worst, def.Suffix)
		}
	}
	return nil
}
