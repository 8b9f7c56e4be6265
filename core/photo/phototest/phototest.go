// Package phototest makes the files that a camera would, for tests and benchmarks.
package phototest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"
	"testing"

	"rangerbook/core/photo"
)

// Secret is in every kind of metadata that Camera writes.
const Secret = "51.5007N-0.1246W"

// Scene is a figure on a round base under a sky, with a photo's grain. Each seed paints it differently.
func Scene(width, height, seed int) *image.RGBA {
	scene, grain := image.NewRGBA(image.Rect(0, 0, width, height)), uint32(seed)
	cloak := [3]float64{float64(50 + seed*67%170), float64(50 + seed*131%140), float64(40 + seed*29%170)}
	for y := range height {
		for x := range width {
			u, v := (float64(x)-float64(width)/2)/float64(min(width, height)), float64(y)/float64(height)
			paint := [3]float64{150 - 60*v, 170 - 60*v, 190 - 130*v}
			switch {
			case math.Hypot(u, v-0.28) < 0.09:
				paint = [3]float64{225, 180, 145}
			case v > 0.34 && v < 0.8 && math.Abs(u) < 0.06+(v-0.3)*0.3:
				paint = cloak
			case math.Hypot(u/3.5, v-0.82) < 0.08:
				paint = [3]float64{45, 40, 35}
			}
			grain = grain*1664525 + 1013904223
			light := 0.9 - u*0.2 + float64(grain>>24)/1500
			scene.SetRGBA(x, y, color.RGBA{uint8(min(paint[0]*light, 255)), uint8(min(paint[1]*light, 255)), uint8(min(paint[2]*light, 255)), 0xff})
		}
	}
	return scene
}

// EXIF is a block with an orientation, and Secret as the description.
func EXIF(orientation int) []byte {
	block := []byte("MM\x00\x2a\x00\x00\x00\x08\x00\x02")
	block = append(block, 0x01, 0x0e, 0, 2, 0, 0, 0, byte(len(Secret)+1), 0, 0, 0, 38)
	block = append(block, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, byte(orientation), 0, 0)
	return append(block, "\x00\x00\x00\x00"+Secret+"\x00\x00"...)
}

// Camera is a JPEG with EXIF, XMP, a comment, and a trailer such as holds a phone's film clip.
func Camera(pixels image.Image, orientation int) []byte {
	var plain bytes.Buffer
	_ = jpeg.Encode(&plain, pixels, &jpeg.Options{Quality: 92}) // a buffer takes all
	segment := func(marker byte, body string) []byte {
		return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
	}
	return slices.Concat(plain.Bytes()[:2], segment(0xe1, "Exif\x00\x00"+string(EXIF(orientation))),
		segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta>"+Secret+"</x:xmpmeta>"), segment(0xfe, Secret), plain.Bytes()[2:], []byte(Secret))
}

// Taken is a Scene as Rangerbook reads it from a Camera.
func Taken(t testing.TB, width, height, seed int) photo.Picture {
	t.Helper()
	picture, err := photo.Decode(bytes.NewReader(Camera(Scene(width, height, seed), 1)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// Portrait is a small photo that is ready to store.
func Portrait(t testing.TB, seed int) []byte {
	t.Helper()
	picture := Taken(t, 160, 120, seed)
	return picture.Portrait(picture.Rect)
}
