package desktop

import (
	"image"
	"testing"
)

func TestTheScaleGivesWayOnlyOnASmallScreen(t *testing.T) {
	for name, c := range map[string]struct {
		room         image.Point // less Windows 11's task bar
		wanted, want float64
	}{
		"1366x768 at 100%":  {image.Pt(1366, 720), 1, 1},
		"1366x768 at 125%":  {image.Pt(1366, 708), 1.25, 1},
		"1366x768 at 150%":  {image.Pt(1366, 696), 1.5, 1},
		"1920x1080 at 150%": {image.Pt(1920, 1008), 1.5, 1.5},
		"1920x1080 at 175%": {image.Pt(1920, 996), 1.75, 1.5},
		"3840x2160 at 250%": {image.Pt(3840, 2040), 2.5, 2.5},
		"1024x768 at 100%":  {image.Pt(1024, 720), 1, 1},
		"1024x600 at 100%":  {image.Pt(1024, 552), 1, 0.8},
		"made smaller":      {image.Pt(1920, 1032), 0.8, 0.8},
	} {
		if got := scaleWithin(c.room, c.wanted); got != c.want {
			t.Errorf("%s is drawn at %v, want %v", name, got, c.want)
		}
	}
}

func TestAWindowIsMovedAndShrunkNoMoreThanItMustBe(t *testing.T) {
	room := image.Rect(0, 30, 1366, 720)
	for window, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(100, 50, 1000, 650):  image.Rect(100, 50, 1000, 650),
		image.Rect(600, 0, 1500, 600):   image.Rect(466, 30, 1366, 630),
		image.Rect(133, 34, 1233, 734):  image.Rect(133, 30, 1233, 720),
		image.Rect(-50, -50, 1900, 999): room,
	} {
		if got := inside(window, room); got != want {
			t.Errorf("%v is put at %v, want %v", window, got, want)
		}
	}
}
