package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"rangerbook/persistence"
	"rangerbook/persistence/safefile"
)

var errNoDisplay = errors.New(`there is no display to open the window on; "rangerbook help" lists what works without one`)

// Launch is what the window is opened with.
type Launch struct {
	DataDir string
	// Listen, if given, is the one address on which phones are invited.
	Listen string
	// Files are exports and packs to open.
	Files []string
}

// allFiles reports that the arguments, if any, are files for the window and not a subcommand.
func allFiles(args []string) bool {
	return !slices.ContainsFunc(args, func(arg string) bool {
		return !slices.Contains([]string{persistence.Extension, persistence.PackExtension}, strings.ToLower(filepath.Ext(arg)))
	})
}

func (c *call) window(files []string) (err error) {
	for i, path := range files {
		// In a Mac's bundle, opening the window changes the working folder.
		if files[i], err = filepath.Abs(path); err == nil {
			_, err = os.Stat(path)
		}
		if err != nil {
			return fmt.Errorf("%s cannot be opened: %w", path, safefile.WithoutPath(err))
		}
	}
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
	defer persistence.WatchForCrashes(c.dataDir)()
	return c.Window(Launch{DataDir: c.dataDir, Listen: c.listen, Files: files})
}

// isProcessNumber reports the argument that a Mac can add when a download is first opened.
func isProcessNumber(arg string) bool { return strings.HasPrefix(arg, "-psn_") }
