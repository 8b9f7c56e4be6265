package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// MarkModel gives a model an optional trait, which costs nothing, or takes it away.
type MarkModel struct {
	Model string `json:"model"`
	Trait string `json:"trait"`
	Off   bool   `json:"off,omitempty"`
}

// Verb implements Command.
func (MarkModel) Verb() string { return "mark-model" }

// CanMark says why a model cannot take an optional trait.
func (s *Session) CanMark(m *Model, trait string) error {
	if def := s.Catalog.trait(trait); !def.Optional {
		return fmt.Errorf("%.60s is not free for the taking", def.Name)
	}
	return cmp.Or(s.Between(), s.canLearn(m, trait))
}

// Apply implements Command.
func (c MarkModel) Apply(s *Session) (string, error) {
	_, m, err := s.Model(c.Model)
	if err = cmp.Or(s.Between(), err); err != nil {
		return "", err
	}
	id := text.Slug(c.Trait)
	name, at := s.Catalog.trait(id).Name, slices.Index(m.Marks, id)
	switch {
	case c.Off && at < 0:
		return "", fmt.Errorf("%s is not marked as %.60s", s.Name(m), name)
	case c.Off:
		m.Marks = slices.Delete(m.Marks, at, at+1)
		return s.record(s.Name(m) + " drops " + name)
	}
	if err := s.CanMark(m, id); err != nil {
		return "", err
	}
	m.Marks = append(m.Marks, id)
	return s.record(s.Name(m) + " takes " + name)
}
