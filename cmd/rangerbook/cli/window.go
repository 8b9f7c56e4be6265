package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"rangerbook/persistence"
)

var errNoDisplay = errors.New(`there is no display to open the window on; "rangerbook help" lists what works without one`)

func (c *call) window() (err error) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errNoDisplay
	}
	defer func() {
		switch fault := recover(); {
		case fault == nil:
		case strings.HasPrefix(fmt.Sprint(fault), "NotInitialized"): // how GLFW says that the display is not there
			err = errNoDisplay
		default:
			err = persistence.LogPanic(c.dataDir, fault)
		}
	}()
	persistence.WatchForCrashes(c.dataDir)
	return c.Window(c.dataDir, c.listen)
}
