package warband

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/text"
)

// EnterModel adds one of a player's own figures, in a game without points.
// Stats that are left out stay blank.
type EnterModel struct {
	Band  string         `json:"band"`
	Name  string         `json:"name"`
	Role  string         `json:"role"`
	Stats map[string]int `json:"stats,omitempty"`
	XP    int            `json:"xp,omitempty"`
	Notes string         `json:"notes,omitempty"`
}

// Verb implements Command.
func (EnterModel) Verb() string { return "enter-model" }

// Apply implements Command.
func (c EnterModel) Apply(s *Session) (string, error) {
	if s.Catalog.Points != nil {
		return "", fmt.Errorf("in %s, models are enlisted from profiles", s.Catalog.Name)
	}
	b, err := s.Band(c.Band)
	name, noName := cleanName("a figure", c.Name)
	if err := cmp.Or(s.Between(), err, noName); err != nil {
		return "", err
	}
	m := Model{ID: s.modelID(name), Name: name, Role: text.Slug(c.Role), Stats: c.Stats, XP: c.XP}
	b.Models = append(b.Models, m)
	if err := cmp.Or(s.checkRole(b, m.Role), s.checkStats(c.Stats), text.Within("experience", c.XP, 0, MaxNumber),
		setNotes(&b.Models[len(b.Models)-1].Notes, &c.Notes), s.withinCaps(b.Side, b.Models)); err != nil {
		return "", err
	}
	return s.record(name + " joins " + b.Name)
}

// VacantRole is the likeliest role of a band's next figure: the first that has room.
func (s *Session) VacantRole(b *Band) string {
	vacant := first(s.Catalog.Roles, func(r *Role) bool { return r.Max == 0 || s.countTagged(b.Models, r.ID) < r.Max })
	return cmp.Or(vacant, &Role{}).ID
}

// checkRole is for a band that has the model in that role already.
func (s *Session) checkRole(b *Band, id string) error {
	role := s.Catalog.role(id)
	switch {
	case role == nil:
		return fmt.Errorf("%s has no role called %.60q", s.Catalog.Name, id)
	case role.Max > 0 && s.countTagged(b.Models, id) > role.Max:
		return fmt.Errorf("%s has its %s already", b.Name, role.Name)
	}
	return nil
}

func (s *Session) checkStats(stats map[string]int) error {
	for _, id := range slices.Sorted(maps.Keys(stats)) {
		def := s.Catalog.stat(id)
		if def == nil || def.Hidden {
			return fmt.Errorf("%s has no stat called %.60q", s.Catalog.Name, id)
		}
		if err := text.Within(def.Name, stats[id], def.Min, def.Max); err != nil {
			return err
		}
	}
	return nil
}

// EditModel renames a model or corrects it by hand. What is left out stays as it
// is. Role and Stats are for entered figures, and Stats replaces them all.
type EditModel struct {
	Model string         `json:"model"`
	Name  string         `json:"name,omitempty"`
	Role  string         `json:"role,omitempty"`
	Stats map[string]int `json:"stats,omitempty"`
	XP    *int           `json:"xp,omitempty"`
	Notes *string        `json:"notes,omitempty"`
}

// Verb implements Command.
func (EditModel) Verb() string { return "edit-model" }

// Apply implements Command.
func (c EditModel) Apply(s *Session) (string, error) {
	b, m, err := s.Model(c.Model)
	if err = cmp.Or(s.Between(), err); err != nil {
		return "", err
	}
	if c.Name != "" && c.Name != s.Name(m) {
		m.Name, err = cleanName("a figure", c.Name)
	}
	err = cmp.Or(err, setNotes(&m.Notes, c.Notes), s.correct(s.Name(m), "experience", m.XP, c.XP, func(by int) { m.XP += by }))
	switch {
	case m.Profile == "":
		if m.Role = cmp.Or(text.Slug(c.Role), m.Role); c.Stats != nil {
			m.Stats = c.Stats
		}
		err = cmp.Or(err, s.checkRole(b, m.Role), s.checkStats(m.Stats))
	case c.Role != "" || c.Stats != nil:
		err = fmt.Errorf("%s has a profile, which changes only by advances", s.Name(m))
	}
	return "Edit " + s.Name(m), err
}
