package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

const sizingDie = 6

// Dice is how many dice the table takes. The second is rolled even when it does
// not count, so that rolling it gives nothing away.
func (t *Sizing) Dice() int {
	if slices.ContainsFunc(t.Rows, func(row []int) bool { return len(row) > 1 }) {
		return 2
	}
	return 1
}

func (t *Sizing) size(faces []int) (int, error) {
	for _, face := range faces {
		if face < 1 || face > sizingDie {
			return 0, fmt.Errorf("a d%d shows 1 to %d, not %d", sizingDie, sizingDie, face)
		}
	}
	switch row := t.Rows[faces[0]-1]; {
	case len(faces) > t.Dice():
		return 0, fmt.Errorf("%s takes no more than %d dice", t.Name, t.Dice())
	case len(row) == 1:
		return row[0], nil
	case len(faces) == 1:
		return 0, errors.New("that roll calls for a second die")
	default:
		return row[faces[1]-1], nil
	}
}

// SizeUp has a side choose its band and learn its strength, both in secret.
// Without Dice the app rolls. Band and Table can be left out where there is no choice.
type SizeUp struct {
	Side  string `json:"side"`
	Band  string `json:"band,omitempty"`
	Table string `json:"table,omitempty"`
	Dice  []int  `json:"dice,omitempty"`
}

// Verb implements Command.
func (SizeUp) Verb() string { return "size-up" }

// planning finds a side that has yet to seal its plans.
func (s *Session) planning(side string) (*Force, error) {
	f, err := s.force(side)
	if err = cmp.Or(err, s.Run.Idle()); err == nil && f.Sealed {
		err = fmt.Errorf("the plans of %s are sealed", s.forceName(f))
	}
	return f, err
}

// Apply implements Command.
func (c SizeUp) Apply(s *Session) (string, error) {
	f, err := s.planning(c.Side)
	if err != nil {
		return "", err
	}
	b, err := s.champion(f, c.Band)
	if err != nil {
		return "", err
	}
	tables := s.muster(f.Side).Sizings
	id := cmp.Or(text.Slug(c.Table), tables[0])
	if !slices.Contains(tables, id) {
		return "", fmt.Errorf("strength is rolled on %s here", strings.Join(tables, " or "))
	}
	table := s.Catalog.sizing(id)
	f.Bands, f.Dice = []string{b.ID}, c.Dice
	for len(c.Dice) == 0 && len(f.Dice) < table.Dice() {
		f.Dice = append(f.Dice, s.Run.Dice.Roll(sizingDie))
	}
	f.Size, err = table.size(f.Dice)
	s.Run.Journal.Tellf(sheet.LinePlain, "%s: strength is rolled in secret.", s.forceName(f))
	return s.forceName(f) + ": roll strength", err
}

// champion is the band that a side sends.
func (s *Session) champion(f *Force, key string) (*Band, error) {
	if f.Size != 0 {
		return nil, fmt.Errorf("the strength of %s has been rolled", s.forceName(f))
	}
	if own := s.bandsOf(f.Side); key == "" && len(own) == 1 {
		key = own[0].ID
	}
	b, err := s.Band(key)
	switch {
	case key == "":
		return nil, fmt.Errorf("say which %s fights", s.Catalog.Band)
	case err != nil:
		return nil, err
	case b.Side != f.Side:
		return nil, fmt.Errorf("%s is on the other side", b.Name)
	}
	return b, s.Fit(b)
}

// bandOf is the band of a force that has been sized up. Where several fight, it is the first.
func (s *Session) bandOf(f *Force) *Band {
	return cmp.Or(first(s.State.Bands, func(b *Band) bool { return slices.Contains(f.Bands, b.ID) }), &Band{})
}

// allowance is the points that a force may field, rounded down.
func (s *Session) allowance(f *Force) int { return s.Limit(s.bandOf(f)) * f.Size / 100 }

// adjustment is the percentage of its victory points that a force keeps.
func (s *Session) adjustment(f *Force) int {
	for _, a := range s.Catalog.Points.Adjustments {
		if a.Size == f.Size {
			return a.VP
		}
	}
	return 100
}
