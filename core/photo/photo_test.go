package photo_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/photo"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/sheet"
)

// flag is 64 by 32 and white, but for its red top left quarter. So are the files in testdata.
func flag() *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, 64, 32))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(pixels, image.Rect(0, 0, 32, 16), image.NewUniform(color.RGBA{R: 0xff, A: 0xff}), image.Point{}, draw.Src)
	return pixels
}

func pngChunk(kind string, body []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(kind), body)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func asPNG(pixels image.Image, orientation int) []byte {
	const header = 33
	var file bytes.Buffer
	_ = png.Encode(&file, pixels)
	return slices.Concat(file.Bytes()[:header], pngChunk("tEXt", []byte("Place\x00"+phototest.Secret)), pngChunk("eXIf", phototest.EXIF(orientation)), file.Bytes()[header:])
}

func asWebP(t *testing.T, name string, orientation int) []byte {
	plain, err := os.ReadFile("testdata/" + name + ".webp")
	if err != nil {
		t.Fatal(err)
	}
	chunk := func(kind string, body []byte) []byte {
		return slices.Concat([]byte(kind), binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body)
	}
	return chunk("RIFF", slices.Concat([]byte("WEBP"), chunk("VP8X", []byte{8, 0, 0, 0, 63, 0, 0, 31, 0, 0}), plain[12:], chunk("EXIF", phototest.EXIF(orientation))))
}

func decode(file []byte) (photo.Picture, error) { return photo.Decode(bytes.NewReader(file)) }

func TestEveryFormatComesOutUprightAndWithoutItsMetadata(t *testing.T) {
	// Where EXIF says that the stored top left corner is to be shown, in quarters.
	corners := []image.Point{1: {1, 1}, 2: {3, 1}, 3: {3, 3}, 4: {1, 3}, 5: {1, 1}, 6: {3, 1}, 7: {3, 3}, 8: {1, 3}}
	for turn := 1; turn <= 8; turn++ {
		for format, file := range map[string][]byte{
			"JPEG": phototest.Camera(flag(), turn), "PNG": asPNG(flag(), turn), "lossy WebP": asWebP(t, "lossy", turn), "lossless WebP": asWebP(t, "lossless", turn),
		} {
			picture, err := decode(file)
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			size := picture.Rect.Size()
			red := picture.RGBAAt(size.X*corners[turn].X/4, size.Y*corners[turn].Y/4)
			if red.R < 200 || red.G > 60 || (size == image.Pt(32, 64)) != (turn > 4) {
				t.Errorf("%s turned %d is %v, with %v where it should be red", format, turn, size, red)
			}
			stored := picture.Table(picture.Rect)
			if _, err := photo.Measure(stored); err != nil || bytes.Contains(stored, []byte(phototest.Secret)) || !bytes.Contains(file, []byte(phototest.Secret)) {
				t.Errorf("%s keeps its metadata: %v", format, err)
			}
		}
	}
}

func TestWhatCannotBeTakenSaysWhy(t *testing.T) {
	camera := phototest.Camera(flag(), 1)
	// These have a header and no pixels, so they are refused before any is decoded.
	vast := slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", []byte{0, 0, 0x75, 0x30, 0, 0, 0x75, 0x30, 8, 2, 0, 0, 0}))
	understated := asWebP(t, "lossless", 1)
	copy(understated[bytes.Index(understated, []byte("VP8L"))+9:], "\xff\xff\xff\x0f")
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"an iPhone's": {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"), photo.ErrHEIC},
		"a GIF":       {[]byte("GIF89a......"), photo.ErrFormat},
		"empty":       {nil, photo.ErrFormat},
		"cut short":   {camera[:len(camera)-60], photo.ErrDamaged},
		"vast":        {vast, photo.ErrTooLarge},
		"understated": {understated, photo.ErrTooLarge},
		"long":        {append(camera, make([]byte, photo.MaxBytes)...), photo.ErrTooLarge},
		"a dot":       {asPNG(image.NewGray(image.Rect(0, 0, 1, 1)), 1), photo.ErrTooSmall},
	} {
		if _, err := decode(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestALargePhotoIsShrunkAndAClearOneIsWhite(t *testing.T) {
	picture, err := decode(asPNG(image.NewNRGBA(image.Rect(0, 0, 4000, 1000)), 1))
	if err != nil {
		t.Fatal(err)
	}
	table, _ := photo.Measure(picture.Table(picture.Rect))
	portrait, _ := photo.Measure(picture.Portrait(picture.Rect))
	if table != image.Pt(1280, 320) || portrait != image.Pt(400, 400) || picture.RGBAAt(5, 5) != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
		t.Errorf("the table is %v, the portrait %v and the ground %v", table, portrait, picture.RGBAAt(5, 5))
	}
}

func TestAnUprightPhotoIsCroppedNearItsTop(t *testing.T) {
	upright, wide := photo.Bust(image.Rect(0, 0, 900, 1300)), photo.Bust(image.Rect(0, 0, 1300, 900))
	if upright != image.Rect(0, 100, 900, 1000) || wide != image.Rect(200, 0, 1100, 900) {
		t.Error(upright, wide)
	}
}

func TestAnyCropCanBeStored(t *testing.T) {
	picture := phototest.Taken(t, 90, 60, 1)
	rapid.Check(t, func(t *rapid.T) {
		at := func() int { return rapid.IntRange(-20, 120).Draw(t, "edge") }
		part := image.Rect(at(), at(), at(), at())
		portrait, err := photo.Measure(picture.Portrait(part))
		if _, other := photo.Measure(picture.Table(part)); err != nil || other != nil || portrait.X != portrait.Y {
			t.Fatal(portrait, err, other)
		}
	})
}

func TestADamagedFileNeverPanics(t *testing.T) {
	files := [][]byte{phototest.Camera(flag(), 6), asPNG(flag(), 6), asWebP(t, "lossy", 6), asWebP(t, "lossless", 6), phototest.Portrait(t, 1)}
	rapid.Check(t, func(t *rapid.T) {
		file := bytes.Clone(rapid.SampledFrom(files).Draw(t, "file"))
		file[rapid.IntRange(0, len(file)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		_, _ = photo.Measure(file)
		if picture, err := decode(file); err == nil && picture.Rect.Empty() {
			t.Fatal("an empty picture")
		}
	})
}

func TestOnlyACleanFileCountsAsStored(t *testing.T) {
	clean := phototest.Portrait(t, 1)
	comment := []byte("\xff\xfe\x00\x06here")
	for name, file := range map[string][]byte{
		"a camera's": phototest.Camera(flag(), 1), "a trailer": append(bytes.Clone(clean), "here\xff\xd9"...),
		"an early comment": slices.Concat(clean[:2], comment, clean[2:]), "a late comment": slices.Concat(clean[:len(clean)-2], comment, clean[len(clean)-2:]),
	} {
		if _, err := photo.Measure(file); !errors.Is(err, photo.ErrNotClean) {
			t.Errorf("%s passes: %v", name, err)
		}
	}
	name := photo.Name(clean)
	found := photo.NamedIn([]byte(`{"a":"` + name + `","b":["` + name + `"],"c":"photo-../../rangerbook.db!!","d":"photo-`))
	if !slices.Equal(found, []sheet.Photo{name}) {
		t.Errorf("found %v", found)
	}
}

func BenchmarkPhotoOfTwelveMegapixels(b *testing.B) {
	file := phototest.Camera(phototest.Scene(4032, 3024, 1), 6)
	for b.Loop() {
		picture, _ := decode(file)
		picture.Portrait(picture.Rect)
	}
}
