package photo

import (
	"bytes"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// The longest sides of what is stored, in pixels.
const (
	PortraitSide = 400
	TableSide    = 1280
	// workingSide leaves enough to crop a small miniature from.
	workingSide   = 3200
	thumbnailSide = 360
)

// Picture is a photo that has been read: upright, opaque, and nothing but pixels.
type Picture struct{ *image.RGBA }

func newPicture(from image.Image, longest int) Picture {
	size := from.Bounds().Size()
	for max(size.X, size.Y) > longest {
		size = image.Pt(max(size.X/2, 1), max(size.Y/2, 1))
	}
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	from = halved(from, from.Bounds(), size.Mul(2))
	draw.ApproxBiLinear.Scale(flat, flat.Rect, from, from.Bounds(), draw.Over, nil)
	return Picture{flat}
}

// halved averages a part of an image down for as long as it stays as large as least.
// That is several times quicker than filtering it in one go.
func halved(from image.Image, part image.Rectangle, least image.Point) image.Image {
	if sub, ok := from.(interface {
		SubImage(image.Rectangle) image.Image
	}); ok {
		from = sub.SubImage(part)
	}
	for size := part.Size().Div(2); size.X >= least.X && size.Y >= least.Y; size = size.Div(2) {
		half := image.NewRGBA(image.Rectangle{Max: size})
		draw.ApproxBiLinear.Scale(half, half.Rect, from, from.Bounds(), draw.Src, nil)
		from = half
	}
	return from
}

// Scaled is a part of an image at another size.
func Scaled(from image.Image, part image.Rectangle, size image.Point) *image.RGBA {
	from = halved(from, part, image.Pt(max(size.X, 1), max(size.Y, 1)))
	to := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	return to
}

// oriented undoes one of EXIF's eight orientations.
func (p Picture) oriented(orientation uint16) Picture {
	w, h := float64(p.Rect.Dx()), float64(p.Rect.Dy())
	move, needed := map[uint16]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0}, 3: {-1, 0, w, 0, -1, h}, 4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, h, 1, 0, 0}, 7: {0, -1, h, -1, 0, w}, 8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !needed {
		return p
	}
	size := p.Rect.Size()
	if move[0] == 0 {
		size.X, size.Y = size.Y, size.X
	}
	upright := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(upright, move, p.RGBA, p.Rect, draw.Src, nil)
	return Picture{upright}
}

// Turned is the picture a quarter turn clockwise.
func (p Picture) Turned() Picture { return p.oriented(6) }

// Middle is the largest part of a rectangle that has a shape, at its centre.
func Middle(of image.Rectangle, shape image.Point) image.Rectangle {
	size := image.Pt(min(of.Dx(), of.Dy()*shape.X/shape.Y), min(of.Dy(), of.Dx()*shape.Y/shape.X))
	return image.Rectangle{Max: size}.Add(of.Min.Add(of.Size().Sub(size).Div(2)))
}

// Bust is the largest square of a rectangle. In an upright one it is near the top, where a miniature's head is.
func Bust(of image.Rectangle) image.Rectangle {
	square := Middle(of, image.Pt(1, 1))
	return square.Sub(image.Pt(0, (square.Min.Y-of.Min.Y)/2))
}

// Within is a size made small enough for its longer side to fit.
func Within(size image.Point, longest int) image.Point {
	long := max(size.X, size.Y, longest)
	return image.Pt(max(size.X*longest/long, 1), max(size.Y*longest/long, 1))
}

// Portrait is the Bust of a part of the picture, ready to store.
func (p Picture) Portrait(part image.Rectangle) []byte {
	return p.encode(Bust(p.held(part)), PortraitSide)
}

// Table is a part of the picture, ready to store as a photo of a game.
func (p Picture) Table(part image.Rectangle) []byte { return p.encode(p.held(part), TableSide) }

// held takes a part that misses the picture for the whole.
func (p Picture) held(part image.Rectangle) image.Rectangle {
	if part = part.Intersect(p.Rect); part.Empty() {
		return p.Rect
	}
	return part
}

func (p Picture) encode(part image.Rectangle, longest int) []byte {
	var file bytes.Buffer
	// It fails only on a size far beyond longest.
	_ = jpeg.Encode(&file, Scaled(p.RGBA, part, Within(part.Size(), longest)), &jpeg.Options{Quality: 82})
	return file.Bytes()
}
