package pdf

import (
	"fmt"

	"rangerbook/core/geom"
)

const (
	margin     = 12.0
	gutter     = 6.0
	sectionGap = 3.5
	folioWidth = 40.0
)

// A book deals flows onto pages.
type book struct {
	paper  geom.Rect
	body   geom.Rect
	footer flow
	pages  []page
	y      float64 // the top of what is free on the last page
}

type page struct {
	flows []placed
	bare  bool // has no footer
}

type placed struct {
	flow
	x, y float64
}

func newBook(paper geom.Rect, title string) *book {
	b := &book{paper: paper, body: paper.Inset(margin)}
	b.footer = b.full().narrowed(folioWidth).text(fineStyle.of(title))
	b.body.H -= max(b.footer.height(), fineStyle.leading())
	return b
}

func (b *book) full() column  { return column{b.body.W, 1} }
func (b *book) room() float64 { return b.body.Bottom() - b.y }
func (b *book) atTop() bool   { return b.y == b.body.Y }
func (b *book) last() *page   { return &b.pages[len(b.pages)-1] }

func (b *book) newPage() {
	b.pages = append(b.pages, page{})
	b.y = b.body.Y
}

func (b *book) place(f flow, x, y float64) { b.last().flows = append(b.last().flows, placed{f, x, y}) }

// take splits off what fits the rest of the page.
func (b *book) take(f flow) (head, rest flow) {
	if b.atTop() {
		return f.takeSome(b.room())
	}
	return f.take(b.room())
}

// pour runs a section down the page, and on over as many more as it needs.
func (b *book) pour(f flow) {
	for len(f) > 0 {
		var head flow
		head, f = b.take(f)
		b.place(head, b.body.X, b.y)
		b.advance(head.height(), len(f) > 0)
	}
}

// pourColumns runs a section down two columns, which end level with each other.
func (b *book) pourColumns(f flow) {
	for len(f) > 0 {
		left, rest := b.take(f)
		right, rest := b.take(rest)
		if len(rest) == 0 {
			left, right = balance(f, left, right)
		}
		b.place(left, b.body.X, b.y)
		b.place(right, b.body.Right()-b.full().half().width, b.y)
		f = rest
		b.advance(max(left.height(), right.height()), len(f) > 0)
	}
}

// balance looks for a more even division of f than left and right.
func balance(f, left, right flow) (flow, flow) {
	for room := f.height() / 2; room < left.height(); room++ {
		if head, rest := f.take(room); rest.height() <= room {
			return head, rest
		}
	}
	return left, right
}

func (b *book) advance(height float64, more bool) {
	b.y += height + sectionGap
	if more {
		b.newPage()
	}
}

// fit keeps the first layout that takes no more than some new pages. If none
// does, it leaves the book as it was.
func (b *book) fit(pages int, layouts ...func()) bool {
	start := *b
	for _, layOut := range layouts {
		layOut()
		if len(b.pages)-len(start.pages) <= pages {
			return true
		}
		*b = start
	}
	return false
}

// fillWithNotes rules what is left of the page, if that is enough to write in.
func (b *book) fillWithNotes() {
	b.place(b.full().notesArea(b.room()), b.body.X, b.y)
	b.y = b.body.Bottom()
}

func (b *book) draw(p *pen) {
	for i, page := range b.pages {
		p.doc.AddPage()
		for _, f := range page.flows {
			f.draw(p, f.x, f.y)
		}
		if !page.bare {
			folio := fineStyle.of(fmt.Sprintf("Rangerbook · page %d of %d", i+1, len(b.pages)))
			beside(b.footer, b.full().right(folio)).draw(p, b.body.X, b.body.Bottom()+3)
		}
	}
}

// pourSection sets two columns under a heading that spans them.
func (b *book) pourSection(c column, title string, f flow) {
	if len(f) == 0 {
		return
	}
	heading := c.heading(title, "")
	if opening, _ := f.take(b.room() - heading.height()); len(opening) == 0 {
		b.newPage()
	}
	b.place(heading, b.body.X, b.y)
	b.y += heading.height()
	b.pourColumns(f)
}
