// Package ui is the window: its rail, bar and menus, and the screens within it.
package ui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rangerbook/persistence"
	"rangerbook/resources"
	"rangerbook/ui/paint"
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
	resumeCollecting := pauseCollecting()
	a := app.New()
	go warmUp(a)
	folder, err := persistence.Open(dataDir)
	if err != nil {
		resumeCollecting()
		refusalWindow(a, err).ShowAndRun()
		return err
	}
	w := newWindow(a, folder, later)
	w.window.SetContent(paint.Culling(w.window.Content()))
	var watch func()
	watch = func() {
		w.catchUp()
		later(catchUpEvery, watch)
	}
	a.Lifecycle().SetOnStarted(func() {
		resumeCollecting()
		watch()
	})
	a.Lifecycle().SetOnEnteredForeground(w.catchUp)
	finish := sync.OnceValue(func() error {
		w.prefs.RememberSize(w.window.Canvas().Size())
		return folder.Close()
	})
	guardExit(w.window, finish)
	w.window.ShowAndRun()
	return finish()
}

func later(wait time.Duration, do func()) { time.AfterFunc(wait, func() { fyne.Do(do) }) }

// refusalWindow says why the data folder would not open, for a player who has no terminal.
func refusalWindow(a fyne.App, err error) fyne.Window {
	a.Settings().SetTheme(theme.Theme{})
	window := a.NewWindow(resources.AppName)
	window.SetContent(paint.Page(widgets.Empty(theme.IconWarning, "Rangerbook cannot start",
		widgets.Sentence(err), widgets.NewButton("Quit", a.Quit).Primary())))
	window.Resize(fyne.NewSize(620, 420))
	return window
}
