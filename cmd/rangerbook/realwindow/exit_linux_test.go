package realwindow

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"rangerbook/persistence/shelftest"
)

func TestEveryWayOutIsCleanAndKeepsTheDraft(t *testing.T) {
	signal := func(s syscall.Signal) func(*hand) {
		return func(h *hand) { shelftest.OK(h, syscall.Kill(h.window.pid, s)) }
	}
	for name, leave := range map[string]func(*hand){
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGINT":  signal(syscall.SIGINT),
		// Quit is the last line of the first menu.
		"Quit": func(h *hand) { h.send("mousemove 30 10 click 1 key%s Return", strings.Repeat(" Down", 30)) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			h := sitAt(t, dir)
			h.clicks("New campaign")
			h.types("Unfinished")
			h.clicks("Other games") // which shows that every letter has arrived
			if name == "Quit" {
				h.clicks("Cancel") // the dialog covers the menus
			}
			leave(h)
			shelftest.OK(t, h.window.wait())
			if log := shelftest.Must(os.ReadFile(filepath.Join(dir, "crash.log"))); len(log) > 0 {
				t.Errorf("the crash log says:\n%s", log)
			}
			again := twinOf(t, dir)
			again.Tap("New campaign")
			again.Sees("Unfinished")
		})
	}
}
