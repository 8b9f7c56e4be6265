package rangers

import (
	"cmp"

	"rangerbook/core/text"
)

// Rename changes a hero's name.
type Rename struct {
	Hero string `json:"hero"`
	Name string `json:"name"`
}

// Verb implements Command.
func (Rename) Verb() string { return "rename" }

// Apply implements Command.
func (c Rename) Apply(s *Session) (string, error) {
	h, err := s.Company.Find(c.Hero)
	if err != nil {
		return "", err
	}
	name, err := s.availableName(c.Name, h)
	if err != nil {
		return "", err
	}
	label := "Rename " + h.Name + " to " + name
	h.Name = name
	if f := s.figureOf(h); f != nil {
		f.Name = name
	}
	return label, nil
}

// SetNotes replaces the notes on a hero's sheet.
type SetNotes struct {
	Hero string `json:"hero"`
	Text string `json:"text,omitempty"`
}

// Verb implements Command.
func (SetNotes) Verb() string { return "hero-notes" }

// Apply implements Command.
func (c SetNotes) Apply(s *Session) (string, error) {
	h, err := s.Company.Find(c.Hero)
	if err := cmp.Or(err, text.Fits("notes", c.Text, MaxNotes)); err != nil {
		return "", err
	}
	h.Notes = c.Text
	return "Edit " + h.Name + "'s notes", nil
}
