// Package desktop does what the toolkit leaves undone on a real desktop: it fits
// the window to the screen, tells of a missing OpenGL, and takes double-clicked files.
package desktop

import (
	"errors"
	"image"
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"rangerbook/resources"
)

// ErrNoOpenGL is why Show could make no window.
var ErrNoOpenGL = errors.New("the window needs OpenGL 2.1, which this computer does not offer. " +
	"Install or update the graphics driver (on Linux, Mesa). In a virtual machine or a remote desktop, turn on 3D acceleration. " +
	"Your campaigns are untouched")

// Show opens a window inside the screen, at its own size if there is room.
func Show(window fyne.Window) error {
	// Docks match a window to its launcher by class, which would otherwise be the first title.
	glfw.WindowHintString(glfw.X11ClassName, resources.AppName)
	glfw.WindowHintString(glfw.X11InstanceName, strings.ToLower(resources.AppName))

	scaling := newScaling()
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		scale, room, size := scaling.suit(monitor), workArea(monitor).Size(), window.Canvas().Size()
		// The toolkit rounds up both to pixels and back, which would grow the window at every start.
		fit := func(length float32, pixels int) float32 {
			return (float32(min(int(length*scale), pixels)) - 0.1) / scale
		}
		window.Resize(fyne.NewSize(fit(size.Width, room.X), fit(size.Height, room.Y)))
	}
	window.CenterOnScreen()
	view := create(window)
	if view == nil {
		return ErrNoOpenGL
	}
	bringInside(view)
	ignoreMinimising(view)
	scaling.follow(view)
	return nil
}

// create shows the window and gives GLFW's side of it, which the toolkit keeps to itself.
// Without OpenGL that is nil: by the cause, the toolkit either logs and runs on unseen, or panics.
func create(window fyne.Window) *glfw.Window {
	defer func() {
		fault := recover()
		if failure, ok := fault.(*glfw.Error); fault != nil && (!ok || failure.Code != glfw.FormatUnavailable) {
			panic(fault)
		}
	}()
	window.Show()
	return (*glfw.Window)(reflect.ValueOf(window).Elem().FieldByName("viewport").UnsafePointer())
}

// bringInside allows for the title bar and borders, which are known only once the window is up.
func bringInside(view *glfw.Window) {
	monitor := monitorOf(view)
	if monitor == nil {
		return
	}
	left, top, right, bottom := view.GetFrameSize()
	room, was := workArea(monitor), bounds(view)
	room.Min, room.Max = room.Min.Add(image.Pt(left, top)), room.Max.Sub(image.Pt(right, bottom))
	if now := inside(was, room); now != was {
		view.SetSize(now.Dx(), now.Dy())
		view.SetPos(now.Min.X, now.Min.Y)
	}
}

// inside shrinks and moves a window as little as will put it in the room.
func inside(window, room image.Rectangle) image.Rectangle {
	size := image.Pt(min(window.Dx(), room.Dx()), min(window.Dy(), room.Dy()))
	at := image.Pt(max(room.Min.X, min(window.Min.X, room.Max.X-size.X)), max(room.Min.Y, min(window.Min.Y, room.Max.Y-size.Y)))
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

// ignoreMinimising keeps from the toolkit the size of 0 by 0 that Windows gives a minimised window.
func ignoreMinimising(view *glfw.Window) {
	var resized glfw.SizeCallback
	resized = view.SetSizeCallback(func(view *glfw.Window, width, height int) {
		if width > 0 && height > 0 {
			resized(view, width, height)
		}
	})
}

// monitorOf is the monitor under the window's middle, or else the main one, if there is any.
func monitorOf(view *glfw.Window) *glfw.Monitor {
	window := bounds(view)
	for _, monitor := range glfw.GetMonitors() {
		if window.Min.Add(window.Size().Div(2)).In(workArea(monitor)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

func bounds(view *glfw.Window) image.Rectangle {
	at := image.Pt(view.GetPos())
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(view.GetSize()))}
}

// workArea is the monitor less its task bar or dock.
func workArea(monitor *glfw.Monitor) image.Rectangle {
	x, y, width, height := monitor.GetWorkarea()
	if width <= 0 || height <= 0 { // some window managers give one area for all monitors, which may miss this one
		x, y = monitor.GetPos()
		width, height = monitor.GetVideoMode().Width, monitor.GetVideoMode().Height
	}
	return image.Rect(x, y, x+width, y+height)
}
