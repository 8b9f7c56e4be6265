package widgets

import (
	"rangerbook/ui/paint"
)

// Segments is a line of chips, of which one is selected.
type Segments struct {
	paint.Composite
	chips   *List[*Chip]
	names   []string
	changed func(index int)
}

// NewSegments makes the chips. Picking one selects it and reports it.
func NewSegments(selected int, changed func(index int), names ...string) *Segments {
	s := &Segments{chips: NewList(paint.Flow(), NewChip), names: names, changed: changed}
	s.Init(s, s.chips)
	s.Select(selected)
	return s
}

// Select marks a chip.
func (s *Segments) Select(selected int) {
	s.chips.Set(len(s.names), func(i int, chip *Chip) {
		chip.Set(Choice{Title: s.names[i], Selected: i == selected}, func() {
			s.Select(i)
			s.changed(i)
		})
	})
	paint.Relayout(s)
}
