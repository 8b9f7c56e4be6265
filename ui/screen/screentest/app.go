package screentest

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rangerbook/ui/theme"
)

// NewApp starts a headless app in the dark theme. Call it before making widgets.
// Like a real one, it paints a window only when asked to, and its timers take time.
func NewApp(t testing.TB) fyne.App {
	headless := test.NewTempApp(t)
	headless.Settings().SetTheme(theme.Theme{})
	a := &app{headless, &driver{Driver: headless.Driver()}}
	fyne.SetCurrentApp(a)
	return a
}

type app struct {
	fyne.App
	driver *driver
}

func (a *app) Driver() fyne.Driver { return a.driver }

func (a *app) NewWindow(title string) fyne.Window {
	headless := a.App.NewWindow(title)
	w := &window{headless, newFrames(headless.Canvas())}
	a.driver.windows = append(a.driver.windows, w)
	return w
}

type window struct {
	fyne.Window
	frames *frames
}

func (w *window) Canvas() fyne.Canvas { return w.frames }

func (w *window) SetContent(content fyne.CanvasObject) {
	w.Window.SetContent(content)
	w.frames.SetDirty()
}

func (w *window) Resize(size fyne.Size) {
	w.Window.Resize(size)
	w.frames.SetDirty()
}

type driver struct {
	fyne.Driver
	windows []fyne.Window
	timers  []*fyne.Animation
}

func (d *driver) AllWindows() []fyne.Window { return d.windows }

// CanvasForObject knows only what has been painted, so refreshing anything else asks for no frame.
func (d *driver) CanvasForObject(o fyne.CanvasObject) fyne.Canvas {
	for _, w := range d.windows {
		if on := w.Canvas().(*frames); on.knows(o) {
			return on
		}
	}
	return nil
}

func (d *driver) StartAnimation(a *fyne.Animation) { d.timers = append(d.timers, a) }

func (d *driver) StopAnimation(a *fyne.Animation) {
	d.timers = slices.DeleteFunc(d.timers, func(timer *fyne.Animation) bool { return timer == a })
}

func (d *driver) runTimers() {
	due := d.timers
	d.timers = nil
	for _, timer := range due {
		timer.Tick(1)
	}
}
