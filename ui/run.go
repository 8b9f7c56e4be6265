// Package ui is the window: its rail, bar and menus, and the screens within it.
package ui

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/resources"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// leastSize is the window that every screen is made to fit.
var leastSize = fyne.NewSize(1100, 700)

// catchUpEvery is how often the window looks for steps saved by another process.
const catchUpEvery = 2 * time.Second

// Run opens the window on a data folder, and returns when it is closed.
func Run(dataDir string) error {
	app.SetMetadata(fyne.AppMetadata{
		ID: resources.AppID, Name: resources.AppName, Version: resources.Version,
		Icon: fyne.NewStaticResource("rangerbook.png", resources.IconPNG), Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.New()
	go warmUp(a)
	folder, err := persistence.Open(dataDir)
	if err != nil {
		refusalWindow(a, err).ShowAndRun()
		return err
	}
	w := newWindow(a, folder, later)
	var watch func()
	watch = func() {
		w.catchUp()
		later(catchUpEvery, watch)
	}
	a.Lifecycle().SetOnStarted(watch)
	a.Lifecycle().SetOnEnteredForeground(w.catchUp)
	finish := sync.OnceValue(func() error {
		w.prefs.RememberSize(w.window.Canvas().Size())
		return folder.Close()
	})
	guardExit(w.window, finish)
	w.window.ShowAndRun()
	return finish()
}

// warmUp does on a spare core what the first frame would otherwise wait for,
// while the main thread waits for the display.
func warmUp(a fyne.App) {
	if content, err := resources.Content(); err == nil {
		_, _ = content.Game(pack.Rangers) // opening a campaign reports any fault
	}
	// The toolkit scans the system's fonts at its first text, and a letter that
	// ours lack sets that off. This copy of the face is never shared with the main thread.
	face := fyne.NewStaticResource("warm-up.ttf", resources.FontDisplay)
	a.Driver().RenderedTextSize("⅓", 1, fyne.TextStyle{}, face)
}

// guardExit ends the process if the toolkit deadlocks on its way out, as it
// does now and then when its last event races with the closing of its queue.
func guardExit(window fyne.Window, finish func() error) {
	const patience = 3 * time.Second
	leaving := make(chan os.Signal, 1)
	signal.Notify(leaving, os.Interrupt, syscall.SIGTERM)
	closed := make(chan struct{})
	window.SetOnClosed(sync.OnceFunc(func() { close(closed) }))
	go func() {
		select {
		case <-leaving:
		case <-closed:
		}
		time.Sleep(patience)
		_ = finish() // there is nobody left to tell
		os.Exit(0)
	}()
}

func later(wait time.Duration, do func()) { time.AfterFunc(wait, func() { fyne.Do(do) }) }

// refusalWindow says why the data folder would not open, for a player who has no terminal.
func refusalWindow(a fyne.App, err error) fyne.Window {
	a.Settings().SetTheme(theme.Theme{})
	window := a.NewWindow(resources.AppName)
	window.SetContent(widgets.Page(widgets.Empty(theme.IconWarning, "Rangerbook cannot start",
		widgets.Sentence(err), widgets.NewButton("Quit", a.Quit).Primary())))
	window.Resize(fyne.NewSize(620, 420))
	return window
}
