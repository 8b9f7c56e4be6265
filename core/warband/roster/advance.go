package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// Advance improves one of the model's stats, or adds a trait.
func (m Member) Advance(c command.Advance) (string, error) {
	if c.Stat != "" && c.VP == 0 {
		c.XP = cmp.Or(c.XP, m.Band.rosters.season.Campaign().AdvanceXP)
	}
	gain, name, err := m.gain(c)
	if side := m.Band.Party(); err == nil && slices.Contains(side.Bars, gain.Trait) {
		err = fmt.Errorf("%s may not gain a %s", side.Name, name)
	}
	if err = cmp.Or(m.Band.rosters.buying(), err, m.canPay(c)); err != nil {
		return "", err
	}
	m.XP -= c.XP
	m.Band.AddVP(-c.VP)
	m.Advances = append(m.Advances, gain)
	if !m.Free {
		m.Band.Growth += c.Points
	}
	return m.record("advances: " + name)
}

func (m Member) canPay(c command.Advance) error {
	switch fixed := m.Band.rosters.season.Campaign().AdvanceXP; {
	case c.XP == 0 && c.VP == 0:
		return errors.New("give the advance's price from your rulebook, in experience or victory points")
	case fixed > 0 && c.Stat != "" && c.XP != 0 && c.XP != fixed:
		return fmt.Errorf("in this campaign a stat costs %d experience", fixed)
	case c.XP > m.XP:
		return fmt.Errorf("that takes %d experience, and %s has %d", c.XP, m.Called(), m.XP)
	}
	return cmp.Or(text.Within("experience", c.XP, 0, MaxNumber), text.Within("VP", c.VP, 0, MaxNumber),
		text.Within("the rise in points", c.Points, 0, MaxNumber), m.Band.hasVP(c.VP))
}

func (m Member) gain(c command.Advance) (gain Gain, name string, err error) {
	gain = Gain{Stat: text.Slug(c.Stat), Points: c.Points}
	switch def := m.catalog.Stat(gain.Stat); {
	case (c.Stat == "") == (c.Trait == ""):
		return gain, "", errors.New("an advance is one stat or one special rule")
	case c.Trait != "":
		gain.Trait, err = m.catalog.TraitKey(c.Trait)
		return gain, m.catalog.Trait(gain.Trait).Name, cmp.Or(err, m.canLearn(gain.Trait))
	case def == nil:
		return gain, "", fmt.Errorf("%s has no stat called %.60q", m.catalog.Name, c.Stat)
	default:
		next := int(m.Value(def).Actual()) + def.Step()
		return gain, fmt.Sprintf("%s %d%s", def.Name, next, def.Suffix), text.Within(def.Name, next, def.Min, def.Max)
	}
}

// CanMark says why the model cannot take an optional trait.
func (m Member) CanMark(trait string) error {
	if def := m.catalog.Trait(trait); !def.Optional {
		return fmt.Errorf("%.60s is not free for the taking", def.Name)
	}
	return cmp.Or(m.between(), m.canLearn(trait))
}

// Mark gives the model an optional trait, or takes it away.
func (m Member) Mark(c command.MarkModel) (string, error) {
	id := text.Slug(c.Trait)
	switch err, name, at := m.between(), m.catalog.Trait(id).Name, slices.Index(m.Marks, id); {
	case err != nil:
		return "", err
	case c.Off && at < 0:
		return "", fmt.Errorf("%s is not marked as %.60s", m.Called(), name)
	case c.Off:
		m.Marks = slices.Delete(m.Marks, at, at+1)
		return m.record("drops " + name)
	case m.CanMark(id) != nil:
		return "", m.CanMark(id)
	default:
		m.Marks = append(m.Marks, id)
		return m.record("takes " + name)
	}
}
