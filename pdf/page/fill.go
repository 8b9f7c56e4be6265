package page

import "slices"

// Filled is how much of the last page has been used, from 0 to 1.
func (b *Book) Filled() float64 { return (b.Y - b.Body.Y) / b.Body.H }

// FillWell lays out at each size in turn, until the last page is well filled. Failing that, it keeps the fullest.
func (b *Book) FillWell(layOut func(size float64), sizes ...float64) {
	const well = 0.4
	start, best := *b, Book{}
	for i, size := range sizes {
		*b = start
		b.pages = slices.Clone(start.pages)
		for n := range b.pages {
			b.pages[n].flows = slices.Clip(b.pages[n].flows)
		}
		if layOut(size); i == 0 || b.Filled() > best.Filled() {
			best = *b
		}
		if b.Filled() >= well {
			break
		}
	}
	*b = best
}
