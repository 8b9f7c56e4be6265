package paint_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
)

// forgetful is an app whose toolkit no longer knows what is in its one window.
type forgetful struct {
	fyne.App
	window *watchedWindow
}

func (f forgetful) Driver() fyne.Driver { return forgetfulDriver{f.App.Driver(), f.window} }

type forgetfulDriver struct {
	fyne.Driver
	window *watchedWindow
}

func (forgetfulDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }
func (d forgetfulDriver) AllWindows() []fyne.Window                   { return []fyne.Window{d.window} }

type watchedWindow struct {
	fyne.Window
	canvas watchedCanvas
}

func (w *watchedWindow) Canvas() fyne.Canvas { return &w.canvas }

type watchedCanvas struct {
	fyne.Canvas
	pictures int
}

func (c *watchedCanvas) Refresh(o fyne.CanvasObject) {
	if _, ok := o.(*canvas.Raster); ok {
		c.pictures++
	}
}

func TestANewPictureReplacesOneThatTheToolkitHasLostTrackOf(t *testing.T) {
	screentest.NewApp(t)
	app, window := fyne.CurrentApp(), &watchedWindow{}
	fyne.SetCurrentApp(forgetful{app, window})
	defer fyne.SetCurrentApp(app)
	var pen paint.Pen
	for _, key := range []string{"stairs", "stairs", "chapel"} {
		pen.Art(paint.Box{W: 10, H: 10}, key, func(*paint.Art) {})
	}
	if window.canvas.pictures != 2 {
		t.Errorf("the window was given %d pictures, want 2", window.canvas.pictures)
	}
}
