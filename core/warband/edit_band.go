package warband

import (
	"cmp"
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// EditBand renames a band or corrects it by hand. What is left out stays as it is.
type EditBand struct {
	Band  string         `json:"band"`
	Name  string         `json:"name,omitempty"`
	Notes *string        `json:"notes,omitempty"`
	VP    *int           `json:"vp,omitempty"`
	Limit *int           `json:"limit,omitempty"`
	Stash map[string]int `json:"stash,omitempty"`
}

// Verb implements Command.
func (EditBand) Verb() string { return "edit-band" }

// Apply implements Command.
func (c EditBand) Apply(s *Session) (string, error) {
	b, err := s.Band(c.Band)
	if err != nil {
		return "", err
	}
	err = cmp.Or(s.nameBand(b, cmp.Or(c.Name, b.Name)), setNotes(&b.Notes, c.Notes),
		s.correct(b.Name, "VP", s.VP(b), c.VP, func(by int) { s.addVP(b, by) }),
		s.correct(b.Name, "the points limit", s.Limit(b), c.Limit, func(by int) { b.Growth += by }))
	for _, item := range s.Catalog.Items {
		if n, given := c.Stash[item.ID]; given && item.Pooled {
			err = cmp.Or(err, s.correct(b.Name, item.Name, b.Stash[item.ID], &n, func(by int) { s.stash(b, &item, by) }))
		}
	}
	for id := range c.Stash {
		if item := s.Catalog.item(id); item == nil || !item.Pooled {
			return "", fmt.Errorf("a %s cannot hold %.60q", s.Catalog.Band, id)
		}
	}
	return "Edit " + b.Name, err
}

// correct changes a number by hand, if a new one is given, and says so in the journal.
func (s *Session) correct(owner, what string, from int, to *int, change func(by int)) error {
	if to == nil || *to == from {
		return nil
	}
	change(*to - from)
	s.Run.Journal.Tellf(sheet.LineByHand, "%s: %s corrected from %d to %d.", owner, what, from, *to)
	return text.Within(what, *to, 0, MaxNumber)
}

func setNotes(notes, to *string) error {
	if to != nil {
		*notes = strings.TrimSpace(*to)
	}
	return text.Fits("notes", *notes, scenario.MaxText)
}
