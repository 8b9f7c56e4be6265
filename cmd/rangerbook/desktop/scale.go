package desktop

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// scaleVariable is the one way to tell the toolkit a scale. It multiplies the system's.
const scaleVariable = "FYNE_SCALE"

// The room that the window needs with its title bar, in the toolkit's units: to play in, and to open at all.
var roomToPlay, roomToOpen = image.Pt(1100, 650), image.Pt(800, 630)

// scaling is the factor that the player has given the toolkit, usually 1.
type scaling float64

func newScaling() scaling {
	asked, _ := strconv.ParseFloat(os.Getenv(scaleVariable), 64)
	return scaling(cmp.Or(max(asked, 0), float64(fyne.CurrentApp().Settings().Scale()), 1))
}

// suit sets the scale for a monitor, and gives it.
func (s scaling) suit(monitor *glfw.Monitor) float32 {
	system := systemScale(monitor)
	scale := scaleWithin(workArea(monitor).Size(), float64(s)*system)
	_ = os.Setenv(scaleVariable, fmt.Sprint(scale/system)) // the name is sound, so it cannot fail
	return float32(scale)
}

// follow suits the scale to each monitor that the window is dragged to.
func (s scaling) follow(view *glfw.Window) {
	var moved glfw.PosCallback
	moved = view.SetPosCallback(func(view *glfw.Window, x, y int) {
		if len(glfw.GetMonitors()) > 1 {
			s.suit(monitorOf(view))
		}
		moved(view, x, y)
	})
}

// scaleWithin is the wanted scale, or as much of it as leaves room to play. It goes
// below 1 only where the window could not otherwise open. The toolkit scales in tenths.
func scaleWithin(room image.Point, wanted float64) float64 {
	most := func(needed image.Point) float64 { return float64(min(10*room.X/needed.X, 10*room.Y/needed.Y)) }
	return max(1, min(math.Round(10*wanted), max(most(roomToPlay), min(10, most(roomToOpen))))) / 10
}

// systemScale is what the toolkit will find for a monitor, which it tells only once the window is up.
func systemScale(monitor *glfw.Monitor) float64 {
	switch runtime.GOOS {
	case "darwin":
		return 1
	case "windows":
		scale, _ := monitor.GetContentScale()
		return cmp.Or(float64(scale), 1)
	}
	const plainDPI, unlikelyDPI, steamDeckMM = 120, 1000, 60
	width, height := monitor.GetPhysicalSize()
	dpi := float64(monitor.GetVideoMode().Width) / (float64(width) / 25.4)
	if dpi > unlikelyDPI || width == steamDeckMM && height == steamDeckMM {
		return 1
	}
	return max(1, dpi/plainDPI)
}
