package mapart

import (
	"image"
	"image/color"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"rangerbook/core/geom"
	"rangerbook/ui/paint/raster"
)

// surface collects coats of paint, lowest first, and puts them on all at once.
// Textures are dear, so it works from the top down and skips what is hidden.
type surface struct{ coats []coat }

// paint gives the colour of a pixel. It is called from several goroutines.
type paint func(x, y int) color.NRGBA

func flat(c color.NRGBA) paint { return func(int, int) color.NRGBA { return c } }

type coat struct {
	stencil
	paint paint
	mask  *image.Alpha
}

func (s *surface) fill(with paint, shapes ...geom.Polygon) { s.add(with, stencil{shapes: shapes}) }

// shadow lays a soft copy of the shapes down and to the right of them.
func (s *surface) shadow(c color.NRGBA, drop float64, shapes ...geom.Polygon) {
	s.add(flat(c), stencil{shapes, int(drop + 0.5)})
}

func (s *surface) add(with paint, through stencil) {
	if len(through.shapes) > 0 {
		s.coats = append(s.coats, coat{stencil: through, paint: with})
	}
}

// bandHeight is few enough rows to stay in the processor's cache.
const bandHeight = 16

// onto puts the coats on a picture, which it leaves opaque.
func (s *surface) onto(picture *image.RGBA) *image.RGBA {
	swatchOnce.Do(weaveSwatch)
	area := picture.Rect
	share(len(s.coats), func(i int, m *raster.Masker) { s.coats[i].mask = s.coats[i].cut(m, area) })
	share((area.Dy()+bandHeight-1)/bandHeight, func(i int, b *band) {
		b.reset(image.Rect(0, i*bandHeight, area.Dx(), (i+1)*bandHeight).Intersect(area))
		for _, c := range slices.Backward(s.coats) {
			b.underlay(c.mask, c.paint)
		}
		b.over(picture)
	})
	return picture
}

// share spreads numbered jobs over the processors, each with a tool of its own.
func share[Tool any](jobs int, do func(job int, tool *Tool)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), jobs) {
		workers.Go(func() {
			var tool Tool
			for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
				do(job, &tool)
			}
		})
	}
	workers.Wait()
}

// band is some rows of a picture in the making.
type band struct {
	area   image.Rectangle
	pixels []film
}

// film is the paint on one pixel so far: its colour times its cover, and that
// cover out of solid.
type film struct{ r, g, b, cover uint32 }

const solid = 0xff * 0xff

func (b *band) reset(area image.Rectangle) {
	b.area, b.pixels = area, append(b.pixels[:0], make([]film, area.Dx()*area.Dy())...)
}

func (b *band) row(x, y int) []film { return b.pixels[(y-b.area.Min.Y)*b.area.Dx()+x:] }

// underlay slips paint beneath what is there already.
func (b *band) underlay(mask *image.Alpha, with paint) {
	area := mask.Rect.Intersect(b.area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.row(area.Min.X, y)[:area.Dx()]
		for i, cover := range mask.Pix[mask.PixOffset(area.Min.X, y):][:len(row)] {
			if f := &row[i]; cover != 0 && f.cover != solid {
				c := with(area.Min.X+i, y)
				part := (solid - f.cover) * (uint32(c.A) * uint32(cover)) / solid
				*f = film{f.r + part*uint32(c.R), f.g + part*uint32(c.G), f.b + part*uint32(c.B), f.cover + part}
			}
		}
	}
}

func (b *band) over(picture *image.RGBA) {
	below := picture.Pix[picture.PixOffset(0, b.area.Min.Y):]
	for i, f := range b.pixels {
		if f.cover != 0 {
			p, rest := below[4*i:][:4], solid-f.cover
			p[0], p[1], p[2], p[3] = uint8((f.r+rest*uint32(p[0]))/solid), uint8((f.g+rest*uint32(p[1]))/solid), uint8((f.b+rest*uint32(p[2]))/solid), 0xff
		}
	}
}
