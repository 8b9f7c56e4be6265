package ink

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image"
	"image/draw"
	"image/png"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/jung-kurt/gofpdf"

	"rangerbook/core/geom"
)

// shaped sets a span that needs the computer's fonts. Their letters are drawn as shapes, so no font is embedded.
func (p *Pen) shaped(x, y float64, s Span) {
	line, em := s.face.shape(s.Text), s.Size*point
	for _, r := range line.replaced {
		p.replaced[r] = true
	}
	for _, piece := range line.pieces {
		if piece.text != "" {
			p.embedded(x, y, s.With(piece.text))
		}
		for _, g := range piece.glyphs {
			at := geom.Point{x + g.x*em, y - g.y*em}
			if g.picture != nil {
				p.glyphPicture(geom.NewRect(at[0], at[1], g.width*em, g.height*em), g.picture)
			} else if len(g.outline) > 0 {
				p.outline(at, g.unit*em, g, s.grey)
			}
		}
		x += piece.ems * em
	}
}

func (p *Pen) outline(origin geom.Point, scale float64, g glyph, tone Grey) {
	paints := p.useInk(Filled(tone))
	var at geom.Point
	for _, segment := range g.outline {
		var to [3]geom.Point
		for i, arg := range segment.Args {
			to[i] = geom.Point{origin[0] + float64(arg.X)*scale, origin[1] - float64(arg.Y)*scale}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			at = to[0]
			p.doc.MoveTo(at[0], at[1])
			continue
		case opentype.SegmentOpLineTo:
			at = to[0]
			p.doc.LineTo(at[0], at[1])
			continue
		case opentype.SegmentOpQuadTo: // a PDF has only cubic curves
			to = [3]geom.Point{at.Towards(to[0], 2.0/3), to[1].Towards(to[0], 2.0/3), to[1]}
		}
		at = to[2]
		p.doc.CurveBezierCubicTo(to[0][0], to[0][1], to[1][0], to[1][1], at[0], at[1])
	}
	p.doc.DrawPath(paints)
}

// glyphPicture prints a coloured emoji in grey.
func (p *Pen) glyphPicture(r geom.Rect, file []byte) {
	sum := sha256.Sum256(file)
	name, options := hex.EncodeToString(sum[:8]), gofpdf.ImageOptions{ImageType: "PNG"}
	if p.doc.GetImageInfo(name) == nil {
		coloured, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			return
		}
		grey := image.NewGray(coloured.Bounds())
		draw.Draw(grey, grey.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(grey, grey.Rect, coloured, grey.Rect.Min, draw.Over)
		var encoded bytes.Buffer
		_ = png.Encode(&encoded, grey) // it writes to memory
		p.doc.RegisterImageOptionsReader(name, options, &encoded)
	}
	p.doc.ImageOptions(name, r.X, r.Y, r.W, r.H, false, options, 0, "")
}
