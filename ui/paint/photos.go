package paint

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"sync"

	"fyne.io/fyne/v2/canvas"

	"rangerbook/core/emblem"
	"rangerbook/core/geom"
	"rangerbook/core/photo"
	"rangerbook/core/sheet"
)

// Portrait draws a stored photo to fill a box, with round corners. Its emblem shows
// without one. The box is empty until the photo has been read, which never holds up a frame.
func (p *Pen) Portrait(box Box, portrait sheet.Portrait) {
	const density = 2 // sharp on any screen, and cheap to scale down
	size := image.Pt(density*int(Round(box.W)), density*int(Round(box.H)))
	if !p.measuring && size.X > 0 && size.Y > 0 {
		made := prints.of(printKey{portrait.Photo, portrait.Emblem, size})
		if shown, changed := p.image(box, made.pixels); changed && made.pending {
			made.shownIn = append(made.shownIn, shown)
		}
	}
}

// Image stretches some pixels over a box.
func (p *Pen) Image(box Box, pixels *image.RGBA) {
	if !p.measuring {
		p.image(box, pixels)
	}
}

func (p *Pen) image(box Box, pixels *image.RGBA) (shown *canvas.Image, changed bool) {
	shown = onTop(p, p.images.next())
	if changed = shown.Image != pixels; changed {
		shown.Resource, shown.Image, shown.ScaleMode = nil, pixels, canvas.ImageScaleFastest
		defer shown.Refresh()
	}
	box.Place(shown)
	return shown, changed
}

// UsePhotos says where stored photos are read. Meanwhile does work off the window's thread, and then calls done on it.
func UsePhotos(read sheet.Photos, meanwhile func(work, done func())) {
	prints = &printCache{read: read, meanwhile: meanwhile}
}

// prints is shared by every pen, as the theme is. A photo's name always means the same pixels.
var prints = &printCache{}

// printCache keeps portraits at the sizes in which they are shown.
type printCache struct {
	read      sheet.Photos
	meanwhile func(work, done func())
	made      map[printKey]*photoPrint
	bytes     int

	waiting sync.Mutex
	queue   []*photoPrint
}

type printKey struct {
	photo  sheet.Photo
	emblem emblem.Emblem
	size   image.Point
}

type photoPrint struct {
	printKey
	pixels *image.RGBA
	// While it is pending, pixels is blank, and shownIn is where that has to be replaced.
	pending bool
	shownIn []*canvas.Image
}

func (c *printCache) of(key printKey) *photoPrint {
	const mostBytes = 12 << 20
	if made := c.made[key]; made != nil {
		return made
	}
	if c.bytes += 4 * key.size.X * key.size.Y; c.made == nil || c.bytes > mostBytes {
		c.made, c.bytes = map[printKey]*photoPrint{}, 0
	}
	made := &photoPrint{printKey: key, pending: key.photo != "" && c.read != nil}
	if c.made[key] = made; made.pending {
		made.pixels = image.NewRGBA(image.Rect(0, 0, 1, 1))
		c.order(made)
	} else {
		made.pixels = key.drawEmblem()
	}
	return made
}

func (key printKey) drawEmblem() *image.RGBA {
	art := Art{pixels: image.NewRGBA(image.Rectangle{Max: key.size}), view: geom.Projection{Scale: float64(key.size.Y) / emblem.Side}}
	if key.emblem.Device == 0 {
		return art.pixels
	}
	for _, layer := range key.emblem.Layers() {
		art.Fill(layer.Ink, layer.Shapes...)
	}
	return rounded(art.pixels)
}

// order has all that one frame asks for read in one go.
func (c *printCache) order(wanted *photoPrint) {
	c.waiting.Lock()
	c.queue = append(c.queue, wanted)
	first := len(c.queue) == 1
	c.waiting.Unlock()
	if !first {
		return
	}
	developed := map[*photoPrint]*image.RGBA{}
	c.meanwhile(func() {
		c.waiting.Lock()
		batch := c.queue
		c.queue = nil
		c.waiting.Unlock()
		for _, next := range batch {
			developed[next] = c.develop(next.printKey)
		}
	}, func() {
		for made, pixels := range developed {
			made.finish(pixels)
		}
	})
}

// develop gives the emblem for a photo that cannot be read.
func (c *printCache) develop(key printKey) *image.RGBA {
	file, err := c.read(key.photo)
	if err != nil {
		return key.drawEmblem()
	}
	whole, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return key.drawEmblem()
	}
	return rounded(photo.Scaled(whole, photo.Middle(whole.Bounds(), key.size), key.size))
}

func (made *photoPrint) finish(pixels *image.RGBA) {
	stale, shownIn := made.pixels, made.shownIn
	made.pixels, made.pending, made.shownIn = pixels, false, nil
	for _, shown := range shownIn {
		if shown.Image == stale {
			shown.Image = pixels
			shown.Refresh()
		}
	}
}

// rounded cuts a picture's corners off, in place.
func rounded(pixels *image.RGBA) *image.RGBA {
	const radius = 2 * Radius
	area := pixels.Rect
	for y := range min(radius, area.Dy()/2) {
		for x := range min(radius, area.Dx()/2) {
			kept := min(1, max(0, radius+0.5-math.Hypot(radius-0.5-float64(x), radius-0.5-float64(y))))
			left, right, top, bottom := area.Min.X+x, area.Max.X-1-x, area.Min.Y+y, area.Max.Y-1-y
			for _, at := range [...]image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
				pixel := pixels.Pix[pixels.PixOffset(at.X, at.Y):][:4]
				for i, level := range pixel {
					pixel[i] = uint8(float64(level) * kept)
				}
			}
		}
	}
	return pixels
}
