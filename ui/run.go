// Package ui is the window: its rail, bar and menus, and the screens within it.
package ui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	"rangerbook/persistence"
	"rangerbook/resources"
	"rangerbook/ui/invite"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// leastSize is the window that every screen is made to fit.
var leastSize = fyne.NewSize(1100, 700)

const (
	// catchUpEvery is how often the window looks for steps saved by another process.
	catchUpEvery = 2 * time.Second
	// saveDraftsEvery is the most typing that a kill can lose.
	saveDraftsEvery = time.Second
)

// Opened is the window, as the program that runs it needs it.
type Opened struct {
	Window fyne.Window
	// OpenFile takes a file that was double-clicked.
	OpenFile func(path string)
	// Leave is for once the window has closed, and before the folder is.
	Leave func()
}

// Open makes the window for a data folder.
func Open(a fyne.App, folder *persistence.Folder, network invite.Network) Opened {
	w := newWindow(a, folder, network)
	w.window.SetContent(paint.Culling(w.window.Content()))
	return Opened{Window: w.window, OpenFile: w.campaigns.OpenFile, Leave: w.leave}
}

// later runs a function after a wait, on the toolkit's own tick. A timer's
// goroutine could reach the toolkit while that is shutting down, and panic.
func later(wait time.Duration, do func()) {
	once := sync.OnceFunc(do)
	(&fyne.Animation{Duration: wait, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if done >= 1 {
			once()
		}
	}}).Start()
}

func every(wait time.Duration, do func()) {
	later(wait, func() {
		do()
		every(wait, do)
	})
}

// Meanwhile implements campaigns.Host. Work that is over within a frame is not seen to wait.
func (*window) Meanwhile(work, done func()) {
	const frame = 15 * time.Millisecond
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		work()
	}()
	var look func(patience time.Duration)
	look = func(patience time.Duration) {
		select {
		case <-finished:
			done()
		case <-time.After(patience):
			later(2*frame, func() { look(time.Millisecond) })
		}
	}
	look(frame)
}

// OpenRefusal says why the data folder would not open, for a player who has no terminal.
func OpenRefusal(a fyne.App, err error) fyne.Window {
	a.Settings().SetTheme(theme.Theme{})
	window := a.NewWindow(resources.AppName)
	window.SetContent(paint.Page(widgets.Empty(theme.IconWarning, "Rangerbook cannot start",
		text.Sentence(err), widgets.NewButton("Quit", a.Quit).Primary())))
	window.Resize(fyne.NewSize(620, 420))
	return window
}
