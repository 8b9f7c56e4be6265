package roster

import (
	"cmp"
	"fmt"

	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// Enter adds one of a player's own figures.
func (b Band) Enter(c command.EnterModel) (string, error) {
	if err := b.canEnter(); err != nil {
		return "", err
	}
	if err := b.enter(c); err != nil {
		return "", err
	}
	return b.rosters.record(b.Models[len(b.Models)-1].Name + " joins " + b.Name)
}

func (b Band) canEnter() error {
	if !b.rosters.catalog.Style.Enters {
		return fmt.Errorf("in %s, models are enlisted from profiles", b.rosters.catalog.Name)
	}
	return b.rosters.season.Between()
}

func (b Band) enter(c command.EnterModel) error {
	r := b.rosters
	name, err := cleanName("figure", c.Name)
	if err != nil {
		return err
	}
	b.Models = append(b.Models, ModelState{ID: r.modelID(name), Name: name, Role: text.Slug(c.Role), Count: groupOf(c.Count), Stats: c.Stats, XP: c.XP})
	m := &b.Models[len(b.Models)-1]
	return cmp.Or(b.checkRole(m.Role), r.Model(m).checkCount(), r.catalog.CheckStats(c.Stats), text.Within("experience", c.XP, 0, MaxNumber),
		setNotes(&m.Notes, &c.Notes), b.Party().WithinCaps(b.All()))
}

// VacantRole is the likeliest role of the band's next figure: the first that has room.
func (b Band) VacantRole() string {
	for _, role := range b.rosters.catalog.Roles {
		if role.Max == 0 || b.All().Count(role.ID) < role.Max {
			return role.ID
		}
	}
	return ""
}

// checkRole is for a band that has the model in that role already.
func (b Band) checkRole(id string) error {
	switch role := b.rosters.catalog.Role(id); {
	case role == nil:
		return fmt.Errorf("%s has no role called %.60q", b.rosters.catalog.Name, id)
	case role.Max > 0 && b.All().Count(id) > role.Max:
		return fmt.Errorf("%s has its %s already", b.Name, role.Name)
	}
	return nil
}

// Member is a model on a roster.
type Member struct {
	Model
	Band Band
}

func (m Member) between() error { return m.Band.rosters.season.Between() }

func (m Member) record(deed string) (string, error) {
	return m.Band.rosters.record(m.Called() + " " + deed)
}

// Edit renames the model or corrects it by hand.
func (m Member) Edit(c command.EditModel) (label string, err error) {
	if err := m.between(); err != nil {
		return "", err
	}
	if c.Name != "" && c.Name != m.Called() {
		m.Name, err = cleanName("figure", c.Name)
	}
	err = cmp.Or(err, setNotes(&m.Notes, c.Notes), m.Band.rosters.correct(m.Called(), "experience", m.XP, c.XP, func(by int) { m.XP += by }))
	switch {
	case m.Profile == "":
		if m.Role = cmp.Or(text.Slug(c.Role), m.Role); c.Stats != nil {
			m.Stats = c.Stats
		}
		m.Count = groupOf(cmp.Or(c.Count, m.Count))
		err = cmp.Or(err, m.Band.checkRole(m.Role), m.checkCount(), m.catalog.CheckStats(m.Stats), m.Band.Party().WithinCaps(m.Band.All()))
	case c.Role != "" || c.Stats != nil || c.Count > 1:
		err = fmt.Errorf("%s has a profile, which changes only by advances", m.Called())
	}
	return "Edit " + m.Called(), err
}
