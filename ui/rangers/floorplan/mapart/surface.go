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

// surface collects layers, lowest first, and puts them on all at once.
// Textures are dear, so it works from the top down and skips what is hidden.
// image/draw works from the bottom up, and takes more than twice as long.
type surface struct{ layers []layer }

// shader gives the colour of a pixel. It is called from several goroutines.
type shader func(x, y int) color.NRGBA

func flat(c color.NRGBA) shader { return func(int, int) color.NRGBA { return c } }

// layer is one shader over the joint area of some polygons.
type layer struct {
	shapes []geom.Polygon
	shader shader
	drop   int // blurs it by so many pixels, and moves it as far down and to the right
	mask   *image.Alpha
}

func (s *surface) fill(with shader, shapes ...geom.Polygon) {
	s.layers = append(s.layers, layer{shapes: shapes, shader: with})
}

// shadow lays a soft copy of the shapes down and to the right of them.
func (s *surface) shadow(c color.NRGBA, drop float64, shapes ...geom.Polygon) {
	s.layers = append(s.layers, layer{shapes: shapes, shader: flat(c), drop: int(drop + 0.5)})
}

// cutMask keeps the mask no larger than the shapes, so that a thousand stones are cheap.
func (l *layer) cutMask(m *raster.Masker, within image.Rectangle) {
	l.mask = m.Mask(l.shapes, raster.Bounds(l.shapes...).Inset(-l.drop).Intersect(within))
	if l.drop > 0 {
		raster.Blur(l.mask, l.drop)
		l.mask.Rect = l.mask.Rect.Add(image.Pt(l.drop, l.drop))
	}
}

// bandHeight is few enough rows to stay in the processor's cache.
const bandHeight = 16

// onto puts the layers on a picture, which it leaves opaque.
func (s *surface) onto(picture *image.RGBA) *image.RGBA {
	sampleOnce.Do(sampleCloud)
	area := picture.Rect
	inParallel(len(s.layers), func(i int, m *raster.Masker) { s.layers[i].cutMask(m, area) })
	inParallel((area.Dy()+bandHeight-1)/bandHeight, func(i int, b *band) {
		b.reset(image.Rect(0, i*bandHeight, area.Dx(), (i+1)*bandHeight).Intersect(area))
		for _, l := range slices.Backward(s.layers) {
			b.underlay(l.mask, l.shader)
		}
		b.over(picture)
	})
	return picture
}

// inParallel spreads numbered jobs over the processors, each with a tool of its own.
func inParallel[Tool any](jobs int, do func(job int, tool *Tool)) {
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
	pixels []blend
}

// blend is what has been put on one pixel so far: its colour times its cover, and that
// cover out of solid.
type blend struct{ r, g, b, cover uint32 }

const solid = 0xff * 0xff

func (b *band) reset(area image.Rectangle) {
	b.area, b.pixels = area, append(b.pixels[:0], make([]blend, area.Dx()*area.Dy())...)
}

func (b *band) row(x, y int) []blend { return b.pixels[(y-b.area.Min.Y)*b.area.Dx()+x:] }

// underlay slips a layer beneath what is there already.
func (b *band) underlay(mask *image.Alpha, with shader) {
	area := mask.Rect.Intersect(b.area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.row(area.Min.X, y)[:area.Dx()]
		for i, cover := range mask.Pix[mask.PixOffset(area.Min.X, y):][:len(row)] {
			if f := &row[i]; cover != 0 && f.cover != solid {
				c := with(area.Min.X+i, y)
				part := (solid - f.cover) * (uint32(c.A) * uint32(cover)) / solid
				*f = blend{f.r + part*uint32(c.R), f.g + part*uint32(c.G), f.b + part*uint32(c.B), f.cover + part}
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
