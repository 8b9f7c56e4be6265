package widgets

import (
	"slices"

	"rangerbook/ui/paint"
)

// Segments is a line of chips, of which one is selected.
type Segments struct {
	paint.Composite
	chips    *List[*Chip]
	names    []string
	selected int
	changed  func(index int)
}

// NewSegments makes the chips. Picking one selects it and reports it.
func NewSegments(selected int, changed func(index int), names ...string) *Segments {
	s := &Segments{chips: NewChips(), names: names, changed: changed}
	s.Init(s, s.chips)
	s.Select(selected)
	return s
}

// Select marks a chip.
func (s *Segments) Select(selected int) {
	s.selected = selected
	s.chips.Set(len(s.names), func(i int, chip *Chip) {
		chip.Set(Choice{Title: s.names[i], Selected: i == selected}, func() { s.pick(i) })
	})
	paint.Relayout(s)
}

// Selected is the name of the marked chip.
func (s *Segments) Selected() string { return s.names[s.selected] }

// Pick does what a click on the chip of that name would, if there is one.
func (s *Segments) Pick(name string) {
	if i := slices.Index(s.names, name); i >= 0 {
		s.pick(i)
	}
}

func (s *Segments) pick(index int) {
	s.Select(index)
	s.changed(index)
}
