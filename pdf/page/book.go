// Package page sets text and drawings in columns, and deals them onto pages. It
// knows no document.
package page

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
)

const (
	margin     = 12.0
	Gutter     = 6.0
	SectionGap = 3.5
	folioWidth = 40.0
)

// A Book deals flows onto pages.
type Book struct {
	Paper  geom.Rect
	Body   geom.Rect
	footer Flow
	pages  []page
	Y      float64 // the top of what is free on the last page
}

type page struct {
	flows []placed
	bare  bool // has no footer
}

type placed struct {
	Flow
	x, y float64
}

func NewBook(paper geom.Rect, title string) *Book {
	b := &Book{Paper: paper, Body: paper.Inset(margin)}
	b.footer = b.Full().Narrowed(folioWidth).Text(ink.Fine.Of(title))
	b.Body.H -= max(b.footer.Height(), ink.Fine.Leading())
	return b
}

func (b *Book) Full() Column  { return Column{b.Body.W, 1} }
func (b *Book) Room() float64 { return b.Body.Bottom() - b.Y }
func (b *Book) atTop() bool   { return b.Y == b.Body.Y }
func (b *Book) last() *page   { return &b.pages[len(b.pages)-1] }

func (b *Book) NewPage() {
	b.pages = append(b.pages, page{})
	b.Y = b.Body.Y
}

// NewBarePage starts a page that has no footer.
func (b *Book) NewBarePage() {
	b.NewPage()
	b.last().bare = true
}

func (b *Book) PageCount() int { return len(b.pages) }

func (b *Book) Place(f Flow, x, y float64) { b.last().flows = append(b.last().flows, placed{f, x, y}) }

// Take splits off what fits the rest of the page.
func (b *Book) Take(f Flow) (head, rest Flow) {
	if b.atTop() {
		return f.TakeSome(b.Room())
	}
	return f.Take(b.Room())
}

// Pour runs a section down the page, and on over as many more as it needs.
func (b *Book) Pour(f Flow) {
	for len(f) > 0 {
		var head Flow
		head, f = b.Take(f)
		b.Place(head, b.Body.X, b.Y)
		b.Advance(head.Height(), len(f) > 0)
	}
}

// PourColumns runs a section down two columns, which end level with each other.
func (b *Book) PourColumns(f Flow) {
	for len(f) > 0 {
		left, rest := b.Take(f)
		right, rest := b.Take(rest)
		if len(rest) == 0 {
			left, right = balance(f, left, right)
		}
		b.Place(left, b.Body.X, b.Y)
		b.Place(right, b.Body.Right()-b.Full().Half().Width, b.Y)
		f = rest
		b.Advance(max(left.Height(), right.Height()), len(f) > 0)
	}
}

// balance looks for a more even division of f than left and right.
func balance(f, left, right Flow) (Flow, Flow) {
	for room := f.Height() / 2; room < left.Height(); room++ {
		if head, rest := f.Take(room); rest.Height() <= room {
			return head, rest
		}
	}
	return left, right
}

func (b *Book) Advance(height float64, more bool) {
	b.Y += height + SectionGap
	if more {
		b.NewPage()
	}
}

// Fit keeps the first layout that takes no more than some new pages. If none
// does, it leaves the book as it was.
func (b *Book) Fit(pages int, layouts ...func()) bool {
	start := *b
	for _, layOut := range layouts {
		b.pages = slices.Clone(start.pages)
		layOut()
		if len(b.pages)-len(start.pages) <= pages {
			return true
		}
		*b = start
	}
	return false
}

// FitPage lays out at the first scale that takes one page, and failing all at full size.
func (b *Book) FitPage(layOut func(Column), scales ...float64) {
	at := func(scale float64) func() { return func() { layOut(b.Full().Scaled(scale)) } }
	if !b.Fit(1, slice.Map(scales, at)...) {
		layOut(b.Full())
	}
}

// FillWithNotes rules what is left of the page, if that is enough to write in.
func (b *Book) FillWithNotes() {
	b.Place(b.Full().notesArea(b.Room()), b.Body.X, b.Y)
	b.Y = b.Body.Bottom()
}

func (b *Book) Draw(p *ink.Pen) {
	for i, page := range b.pages {
		p.NewPage()
		for _, f := range page.flows {
			f.Draw(p, f.x, f.y)
		}
		if !page.bare {
			folio := ink.Fine.Of(fmt.Sprintf("Rangerbook · page %d of %d", i+1, len(b.pages)))
			Beside(b.footer, b.Full().Right(folio)).Draw(p, b.Body.X, b.Body.Bottom()+3)
		}
	}
}

// PourSection sets two columns under a heading that spans them.
func (b *Book) PourSection(c Column, title string, f Flow) {
	if len(f) == 0 {
		return
	}
	heading := c.Heading(title, "")
	if opening, _ := f.Take(b.Room() - heading.Height()); len(opening) == 0 {
		b.NewPage()
	}
	b.Place(heading, b.Body.X, b.Y)
	b.Y += heading.Height()
	b.PourColumns(f)
}
