package mapart_test

import (
	"image"
	"math"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/ui/rangers/floorplan/mapart"
)

func convent(t testing.TB) *sheet.Plan {
	run := campaigntest.Start(t, pack.Rangers, 1).Runner()
	return run.Missions().Plan(run.Library.Mission("burning-light"))
}

func TestAtAnySizeEachRoomIsInThePictureAndUnderItsLabel(t *testing.T) {
	plan := convent(t)
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(50, 4000).Draw(t, "width"), rapid.IntRange(50, 4000).Draw(t, "height")
		layout := mapart.Fit(plan, float64(width), float64(height))
		for i, level := range plan.Levels {
			for _, room := range level.Rooms {
				at := layout.Levels[i].Point(room.Label)
				if !image.Pt(int(at[0]), int(at[1])).In(image.Rect(0, 0, width, height)) || layout.RoomAt(plan, at) != room.ID {
					t.Fatalf("%s is at %v, over %q", room.Name, at, layout.RoomAt(plan, at))
				}
			}
		}
	})
}

func TestTheFountainLiesBetweenTheSouthWestAndNorthEastTowers(t *testing.T) {
	plan := convent(t)
	library, _ := plan.Room("the-library")
	herbs, _ := plan.Room("the-herb-store")
	if plan.North != 0 || herbs.Label[0] <= library.Label[0] || herbs.Label[1] >= library.Label[1] {
		t.Errorf("%v is not north-east of %v", herbs.Label, library.Label)
	}
	nearest := math.Inf(1)
	for _, f := range plan.Levels[0].Features {
		if f.Role == sheet.RoleWater && f.Radius > 0 {
			nearest = min(nearest, f.At.Distance(library.Label.Towards(herbs.Label, 0.5)))
		}
	}
	if nearest > 3 {
		t.Errorf("the fountain is %g from the middle of that line", nearest)
	}
}

func TestTheRouteIsPaintedOnACopy(t *testing.T) {
	plan := convent(t)
	layout := mapart.Fit(plan, 300, 280)
	ruins := mapart.Ruins(plan, layout, mapart.Daylight)
	bare, before := string(ruins.Pix), mapart.Progress(ruins, plan, layout, mapart.Daylight)
	plan.Route = []string{"the-gatehouse", "the-courtyard"}
	if after := mapart.Progress(ruins, plan, layout, mapart.Daylight); string(after.Pix) == string(before.Pix) || string(ruins.Pix) != bare {
		t.Error("the route should change the copy, and not the ruins")
	}
}

func TestThePictureIsTheSameOnAnyNumberOfProcessors(t *testing.T) {
	plan := convent(t)
	paintOn := func(processors int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(processors))
		return string(mapart.Ruins(plan, mapart.Fit(plan, 301, 283), mapart.Moonlight).Pix)
	}
	if paintOn(1) != paintOn(5) {
		t.Error("the pictures differ")
	}
}

func TestAPlanThatSpillsOutOfATinyPictureStillFillsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.Float64Range(-300, 300)
		feature := sheet.Feature{
			Role:   rapid.SampledFrom([]sheet.Role{sheet.RoleGround, sheet.RoleWall, sheet.RoleRubble, "unknown"}).Draw(t, "role"),
			Rect:   [4]float64{number.Draw(t, "x"), number.Draw(t, "y"), number.Draw(t, "w"), number.Draw(t, "h")},
			Stroke: rapid.Float64Range(0, 3).Draw(t, "stroke"),
		}
		plan := &sheet.Plan{Levels: []sheet.Level{{Width: 20, Height: 20, Features: []sheet.Feature{feature}}}}
		side := float64(rapid.IntRange(1, 40).Draw(t, "side"))
		if !mapart.Ruins(plan, mapart.Fit(plan, side, side), mapart.Moonlight).Opaque() {
			t.Fatal("part of the picture is unpainted")
		}
	})
}

func TestARoomWithNoOutlineIsLeftUnlit(t *testing.T) {
	plan := &sheet.Plan{Levels: []sheet.Level{{Width: 20, Height: 20, Rooms: []sheet.Room{{State: sheet.RoomOpen}}}}}
	layout := mapart.Fit(plan, 40, 40)
	ruins := mapart.Ruins(plan, layout, mapart.Moonlight)
	if lit := mapart.Progress(ruins, plan, layout, mapart.Moonlight); string(lit.Pix) != string(ruins.Pix) {
		t.Error("something was painted for it")
	}
}

// BenchmarkRuins is paid once for each size and theme.
func BenchmarkRuins(b *testing.B) {
	plan := convent(b)
	layout := mapart.Fit(plan, 640, 570)
	for b.Loop() {
		mapart.Ruins(plan, layout, mapart.Moonlight)
	}
}

// BenchmarkResize is one frame of a window being dragged larger, on a big screen.
func BenchmarkResize(b *testing.B) {
	plan := convent(b)
	for grown := 0.0; b.Loop(); grown = math.Mod(grown+1, 50) {
		layout := mapart.Fit(plan, 1250+grown, 900+grown)
		mapart.Progress(mapart.Ruins(plan, layout, mapart.Daylight), plan, layout, mapart.Daylight)
	}
}

// BenchmarkProgress is paid after each room.
func BenchmarkProgress(b *testing.B) {
	plan := convent(b)
	layout := mapart.Fit(plan, 640, 570)
	ruins := mapart.Ruins(plan, layout, mapart.Moonlight)
	for b.Loop() {
		mapart.Progress(ruins, plan, layout, mapart.Moonlight)
	}
}
