// Package ink draws text and shapes on a page of a PDF, and measures text before
// there is a page. Lengths are millimetres and type sizes are points.
package ink

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/jung-kurt/gofpdf"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// A Pen draws on the current page. Nothing else touches gofpdf.
type Pen struct {
	// Photos reads those of portraits. Without it they are emblems.
	Photos sheet.Photos
	// ActualSize asks viewers not to scale the pages to fit the printer.
	ActualSize bool

	doc      *gofpdf.Fpdf
	loaded   map[*face]bool
	font     Style
	replaced map[rune]bool
}

func NewPen(paper geom.Rect, title string) *Pen {
	doc := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: paper.W, Ht: paper.H}})
	// A fixed date and a sorted catalogue make the bytes repeatable.
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(date)
	doc.SetModificationDate(date)
	doc.SetCatalogSort(true)
	doc.SetTitle(strings.Map(func(r rune) rune {
		if r > lastGlyph || unicode.IsControl(r) {
			return -1
		}
		return r
	}, title), true)
	doc.SetCreator("Rangerbook", false)
	doc.SetLineCapStyle("round")
	doc.SetLineJoinStyle("round")
	return &Pen{doc: doc, loaded: map[*face]bool{}, replaced: map[rune]bool{}}
}

// NewPage turns to a fresh page.
func (p *Pen) NewPage() { p.doc.AddPage() }

// Finish writes the document, and returns the characters that were printed as a stand-in.
func (p *Pen) Finish(w io.Writer) (replaced []rune, err error) {
	var file bytes.Buffer
	if err = p.doc.Output(&file); err == nil && p.ActualSize {
		_, err = w.Write(unscaled(file.Bytes()))
	} else if err == nil {
		_, err = file.WriteTo(w)
	}
	if err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	return slices.Sorted(maps.Keys(p.replaced)), nil
}

// unscaled adds a preference that gofpdf cannot write. The catalogue is the last
// object, so only the table after it moves.
func unscaled(file []byte) []byte {
	const catalogue, preference = "/Type /Catalog\n", "/Version /1.6\n/ViewerPreferences <</PrintScaling /None>>\n"
	at, end := bytes.LastIndex(file, []byte(catalogue))+len(catalogue), bytes.LastIndex(file, []byte("startxref\n"))
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1 + len(preference)
	return slices.Concat(file[:at], []byte(preference), file[at:end], fmt.Appendf(nil, "startxref\n%d\n%%%%EOF\n", table))
}

// Text sets a span with its left end at x and its baseline at y.
func (p *Pen) Text(x, y float64, s Span) {
	safe, lacking := s.face.printable(s.Text)
	if len(lacking) > 0 {
		p.shaped(x, y, s)
	} else if safe != "" {
		p.embedded(x, y, s.With(safe))
	}
}

// embedded sets text that the span's own face has every letter of.
func (p *Pen) embedded(x, y float64, s Span) {
	if !p.loaded[s.face] {
		// gofpdf writes into the bytes that it is given.
		p.doc.AddUTF8FontFromBytes(s.face.name, "", bytes.Clone(s.face.file))
		p.loaded[s.face] = true
	}
	if p.font != s.Style {
		p.doc.SetFont(s.face.name, "", s.Size)
		p.doc.SetTextColor(int(s.grey), int(s.grey), int(s.grey))
		p.font = s.Style
	}
	p.doc.Text(x, y, s.Text)
}

// Label centres a span in a rectangle, shrinking it if it is too wide.
func (p *Pen) Label(r geom.Rect, s Span) {
	const halfCapital = 0.31 * point
	s = s.Within(r.W * 0.92)
	p.Text(r.X+(r.W-s.Width())/2, r.Y+r.H/2+s.Size*halfCapital, s)
}

// useInk takes up an ink and returns gofpdf's name for what it paints.
func (p *Pen) useInk(i Ink) (paints string) {
	if i.Fill != None {
		p.doc.SetFillColor(int(i.Fill), int(i.Fill), int(i.Fill))
		paints = "F"
	}
	if i.Stroke != None {
		p.doc.SetDrawColor(int(i.Stroke), int(i.Stroke), int(i.Stroke))
		p.doc.SetLineWidth(i.weight)
		p.doc.SetDashPattern(i.dash, 0)
		paints += "D"
	}
	return paints
}

func (p *Pen) Box(r geom.Rect, i Ink) { p.doc.Rect(r.X, r.Y, r.W, r.H, p.useInk(i)) }

func (p *Pen) Disc(at geom.Point, radius float64, i Ink) {
	p.doc.Circle(at[0], at[1], radius, p.useInk(i))
}

func (p *Pen) Rule(x, y, width float64, i Ink) {
	p.Line(i, geom.Point{x, y}, geom.Point{x + width, y})
}

func (p *Pen) Line(i Ink, points ...geom.Point) { p.Path(points, false, i) }
func (p *Pen) Shape(points geom.Polygon, i Ink) { p.Path(points, true, i) }

func (p *Pen) Path(points geom.Polygon, closed bool, i Ink) {
	if len(points) < 2 {
		return
	}
	paints := p.useInk(i)
	p.trace(points, closed)
	p.doc.DrawPath(paints)
}

func (p *Pen) trace(points geom.Polygon, closed bool) {
	p.doc.MoveTo(points[0][0], points[0][1])
	for _, next := range points[1:] {
		p.doc.LineTo(next[0], next[1])
	}
	if closed {
		p.doc.ClosePath()
	}
}

// Clipped keeps whatever draw paints inside an outline.
func (p *Pen) Clipped(outline geom.Polygon, draw func()) {
	p.doc.ClipPolygon(slice.Map(outline, func(at geom.Point) gofpdf.PointType { return gofpdf.PointType{X: at[0], Y: at[1]} }), false)
	draw()
	p.doc.ClipEnd()
	// Ending a clip restores the earlier font and fill, unknown to gofpdf.
	p.font = Style{}
	p.useInk(Filled(Black))
}
