package floorplan

import (
	"image"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/floorplan/mapart"
	"rangerbook/ui/widgets"
)

// floorPlan is the lettering over the painted map, and takes its clicks and keys.
type floorPlan struct {
	widgets.Control
	// onRoom is told whether the room was picked with the keyboard.
	onRoom func(id string, byKey bool)

	plan     *sheet.Plan
	selected string
	pointed  string // the room under the mouse
	picture  picture
	backdrop *canvas.Raster
}

func newFloorPlan(onRoom func(id string, byKey bool)) *floorPlan {
	f := &floorPlan{onRoom: onRoom}
	f.backdrop = canvas.NewRaster(func(width, height int) image.Image { return f.picture.paint(f.plan, width, height) })
	f.Init(f, f.paint)
	return f
}

func (f *floorPlan) content() fyne.CanvasObject { return paint.Inset(0, 0, f.backdrop, f) }

func (f *floorPlan) set(plan *sheet.Plan, selected string) {
	changed := !reflect.DeepEqual(plan, f.plan)
	if !changed && selected == f.selected {
		return
	}
	f.plan, f.selected = plan, selected
	if changed {
		paint.Redraw(f.backdrop)
	}
	f.Refresh()
}

// forget drops the painted ruins, before another mission's plan is set.
func (f *floorPlan) forget() { f.picture = picture{} }

func (f *floorPlan) roomAt(at fyne.Position) string {
	if f.plan == nil {
		return ""
	}
	layout := mapart.Fit(f.plan, float64(f.Size().Width), float64(f.Size().Height))
	return layout.RoomAt(f.plan, geom.Point{float64(at.X), float64(at.Y)})
}

// Tapped picks a room by any part of its floor, and none by the ground outside.
func (f *floorPlan) Tapped(e *fyne.PointEvent) { f.onRoom(f.roomAt(e.Position), false) }

// MouseIn implements desktop.Hoverable.
func (f *floorPlan) MouseIn(e *desktop.MouseEvent) { f.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (f *floorPlan) MouseMoved(e *desktop.MouseEvent) { f.point(f.roomAt(e.Position)) }

// MouseOut implements desktop.Hoverable.
func (f *floorPlan) MouseOut() { f.point("") }

func (f *floorPlan) point(room string) { paint.Update(f, &f.pointed, room) }

// Cursor implements desktop.Cursorable.
func (f *floorPlan) Cursor() desktop.Cursor {
	if f.pointed != "" {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// TypedRune picks a room by its letter.
func (f *floorPlan) TypedRune(r rune) {
	if !f.pickLetter(r) {
		f.Control.TypedRune(r)
	}
}

func (f *floorPlan) pickLetter(r rune) bool {
	if f.plan == nil {
		return false
	}
	for _, room := range f.plan.Rooms() {
		if strings.EqualFold(room.Letter, string(r)) {
			f.onRoom(room.ID, true)
			return true
		}
	}
	return false
}
