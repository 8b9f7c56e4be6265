// Package photo turns a camera's file into the only kind of picture that is
// stored: a small, upright JPEG with no metadata, named by its digest.
package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"

	"github.com/bep/imagemeta"
	"golang.org/x/image/riff"
	"golang.org/x/image/vp8"
	"golang.org/x/image/vp8l"
	"golang.org/x/image/webp"
)

// The limits on what is taken in.
const (
	MaxBytes      = 40 << 20
	MaxMegapixels = 64
	leastSide     = 16
)

// Why a file cannot be taken, for errors.Is.
var (
	ErrHEIC = errors.New("this is a HEIC or AVIF photo, which Rangerbook cannot read. Open it in your photo viewer and save or export it as a JPEG. " +
		"An iPhone takes JPEGs once Settings > Camera > Formats is set to Most Compatible")
	ErrFormat   = errors.New("this is not a JPEG, PNG or WebP picture")
	ErrDamaged  = errors.New("this picture is damaged, cut short or animated; save it again as a JPEG")
	ErrTooLarge = fmt.Errorf("a photo can be %d MB and %d megapixels at most; save a smaller copy of this one", MaxBytes>>20, MaxMegapixels)
	ErrTooSmall = fmt.Errorf("a photo must be at least %d pixels each way", leastSide)
)

// Extensions are how the names of photos end, those that are only told apart and refused included.
var Extensions = []string{".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".avif"}

// format is known by how its files begin, never by their names.
type format struct {
	begins  func(file []byte) bool
	measure func(io.Reader) (image.Config, error)
	decode  func(io.Reader) (image.Image, error)
	meta    imagemeta.ImageFormat
}

var formats = []format{
	{func(file []byte) bool { return marked(file, 0, "\xff\xd8") }, jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG},
	{func(file []byte) bool { return marked(file, 0, "\x89PNG") }, png.DecodeConfig, png.Decode, imagemeta.PNG},
	{func(file []byte) bool { return marked(file, 0, "RIFF") && marked(file, 8, "WEBP") }, measureWebP, webp.Decode, imagemeta.WebP},
}

func marked(file []byte, at int, mark string) bool {
	return len(file) > at && bytes.HasPrefix(file[at:], []byte(mark))
}

// Decode reads a JPEG, PNG or WebP file. Its size is checked before any pixel is decoded.
func Decode(r io.Reader) (Picture, error) { return decode(r, workingSide) }

// Thumbnail is Decode for a picture that is only large enough to be recognised.
func Thumbnail(r io.Reader) (Picture, error) { return decode(r, thumbnailSide) }

func decode(r io.Reader, longest int) (Picture, error) {
	file, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Picture{}, err
	}
	if len(file) > MaxBytes {
		return Picture{}, ErrTooLarge
	}
	for _, f := range formats {
		if f.begins(file) {
			return f.read(file, longest)
		}
	}
	if heif, _ := regexp.Match(`^(?s:.{4})ftyp(hei|hev|mif|msf|avi)`, file[:min(len(file), 12)]); heif {
		return Picture{}, ErrHEIC
	}
	return Picture{}, ErrFormat
}

func (f format) read(file []byte, longest int) (Picture, error) {
	size, err := f.measure(bytes.NewReader(file))
	switch {
	case err != nil:
		return Picture{}, ErrDamaged
	case float64(size.Width)*float64(size.Height) > MaxMegapixels*1e6:
		return Picture{}, ErrTooLarge
	case min(size.Width, size.Height) < leastSide:
		return Picture{}, ErrTooSmall
	}
	pixels, err := f.decode(bytes.NewReader(file))
	if err != nil {
		return Picture{}, ErrDamaged
	}
	return newPicture(pixels, longest).oriented(f.orientation(file)), nil
}

// measureWebP reads the frame's own size, which the file's header can understate.
func measureWebP(r io.Reader) (size image.Config, err error) {
	_, chunks, err := riff.NewReader(r)
	for err == nil {
		id, length, chunk, end := chunks.Next()
		switch err = end; string(id[:]) {
		case "VP8L":
			return vp8l.DecodeConfig(chunk)
		case "VP8 ":
			lossy := vp8.NewDecoder()
			lossy.Init(chunk, int(length))
			frame, err := lossy.DecodeFrameHeader()
			return image.Config{Width: max(frame.Width, size.Width), Height: max(frame.Height, size.Height)}, err
		case "VP8X": // the canvas, which any transparency is as large as
			var head [10]byte
			_, err = io.ReadFull(chunk, head[:])
			size = image.Config{Width: 1 + int(head[4]) + int(head[5])<<8 + int(head[6])<<16, Height: 1 + int(head[7]) + int(head[8])<<8 + int(head[9])<<16}
		}
	}
	return size, err
}

// orientation is EXIF's number for how the camera was held, or 0.
func (f format) orientation(file []byte) (turn uint16) {
	if f.meta == imagemeta.WebP { // imagemeta loses its place after a chunk of odd length
		file, f.meta = exifOfWebP(file), imagemeta.TIFF
	}
	// A picture whose metadata cannot be read is still a picture.
	_ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: f.meta, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			turn, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return turn
}

func exifOfWebP(file []byte) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	for err == nil {
		id, _, chunk, end := chunks.Next()
		if err = end; string(id[:]) == "EXIF" {
			block, _ := io.ReadAll(chunk) // a part may do
			return bytes.TrimPrefix(block, []byte("Exif\x00\x00"))
		}
	}
	return nil
}
