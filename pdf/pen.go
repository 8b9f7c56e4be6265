package pdf

import (
	"bytes"
	"time"

	"github.com/jung-kurt/gofpdf"

	"rangerbook/core/geom"
)

// A pen draws on the current page. Nothing else touches gofpdf.
type pen struct {
	doc      *gofpdf.Fpdf
	loaded   map[*face]bool
	font     style
	replaced map[rune]bool
}

func newPen(paper geom.Rect, title string) *pen {
	doc := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: paper.W, Ht: paper.H}})
	// A fixed date and a sorted catalogue make the bytes repeatable.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(date)
	doc.SetModificationDate(date)
	doc.SetCatalogSort(true)
	safe, _ := regular.printable(title)
	doc.SetTitle(safe, true)
	doc.SetCreator("Rangerbook", false)
	doc.SetLineCapStyle("round")
	doc.SetLineJoinStyle("round")
	return &pen{doc: doc, loaded: map[*face]bool{}, replaced: map[rune]bool{}}
}

// text sets a span with its left end at x and its baseline at y.
func (p *pen) text(x, y float64, s span) {
	safe, replaced := s.face.printable(s.text)
	if safe == "" {
		return
	}
	for _, r := range replaced {
		p.replaced[r] = true
	}
	if !p.loaded[s.face] {
		// gofpdf writes into the bytes that it is given.
		p.doc.AddUTF8FontFromBytes(s.face.name, "", bytes.Clone(s.face.file))
		p.loaded[s.face] = true
	}
	if p.font != s.style {
		p.doc.SetFont(s.face.name, "", s.size)
		p.doc.SetTextColor(int(s.grey), int(s.grey), int(s.grey))
		p.font = s.style
	}
	p.doc.Text(x, y, safe)
}

// label centres a span in a rectangle, shrinking it if it is too wide.
func (p *pen) label(r geom.Rect, s span) {
	const halfCapital = 0.31 * point
	s = s.within(r.W * 0.92)
	p.text(r.X+(r.W-s.width())/2, r.Y+r.H/2+s.size*halfCapital, s)
}

// useInk takes up an ink and returns gofpdf's name for what it paints.
func (p *pen) useInk(i ink) (paints string) {
	if i.fill != none {
		p.doc.SetFillColor(int(i.fill), int(i.fill), int(i.fill))
		paints = "F"
	}
	if i.stroke != none {
		p.doc.SetDrawColor(int(i.stroke), int(i.stroke), int(i.stroke))
		p.doc.SetLineWidth(i.weight)
		p.doc.SetDashPattern(i.dash, 0)
		paints += "D"
	}
	return paints
}

func (p *pen) box(r geom.Rect, i ink) { p.doc.Rect(r.X, r.Y, r.W, r.H, p.useInk(i)) }

func (p *pen) disc(at geom.Point, radius float64, i ink) {
	p.doc.Circle(at[0], at[1], radius, p.useInk(i))
}

func (p *pen) rule(x, y, width float64, i ink) {
	p.line(i, geom.Point{x, y}, geom.Point{x + width, y})
}

func (p *pen) line(i ink, points ...geom.Point) { p.path(points, false, i) }
func (p *pen) shape(points geom.Polygon, i ink) { p.path(points, true, i) }

func (p *pen) path(points geom.Polygon, closed bool, i ink) {
	if len(points) < 2 {
		return
	}
	paints := p.useInk(i)
	p.doc.MoveTo(points[0][0], points[0][1])
	for _, next := range points[1:] {
		p.doc.LineTo(next[0], next[1])
	}
	if closed {
		p.doc.ClosePath()
	}
	p.doc.DrawPath(paints)
}

// clipped keeps whatever draw paints inside an outline.
func (p *pen) clipped(outline geom.Polygon, draw func()) {
	p.doc.ClipPolygon(each(outline, func(at geom.Point) gofpdf.PointType {
		return gofpdf.PointType{X: at[0], Y: at[1]}
	}), false)
	draw()
	p.doc.ClipEnd()
	// Ending a clip restores the earlier font and fill, unknown to gofpdf.
	p.font = style{}
	p.useInk(filled(black))
}
