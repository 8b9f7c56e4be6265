package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/resources"
	"rangerbook/ui/screen"
	"rangerbook/ui/settings"
	"rangerbook/ui/shelf"
	"rangerbook/ui/welcome"
	"rangerbook/ui/widgets"
)

// window is the app's one window, and the screen.Host of all that it shows.
type window struct {
	window fyne.Window
	folder *persistence.Folder
	prefs  settings.Prefs
	shelf  *shelf.Shelf

	ledger          *ledger.Ledger // nil while the welcome is on show
	screens         map[screen.Page]screen.Screen
	page, previous  screen.Page
	body, workspace *fyne.Container
	stage           *fyne.Container
	rail            *rail
	bar             *topBar
	aside           *aside
	toast           *toast
}

// newWindow reopens where the player left off. later runs a function after a wait.
func newWindow(a fyne.App, folder *persistence.Folder, later func(time.Duration, func())) *window {
	w := &window{folder: folder, prefs: settings.NewPrefs(folder.Shelf), toast: newToast(later)}
	a.Settings().SetTheme(w.prefs.Theme())
	w.window = a.NewWindow(resources.AppName)
	w.shelf = shelf.New(w, folder)
	w.build()
	w.window.Resize(w.prefs.Size(leastSize))
	w.resume()
	return w
}

func (w *window) build() {
	w.rail = newRail(func(page screen.Page) { w.Go(screen.Route{Page: page}) }, w.showSettings)
	w.bar, w.aside, w.stage = newTopBar(w), newAside(w), widgets.Inset(0, 0)
	// A screen that outgrows the window scrolls, and never stretches it.
	stage := widgets.Sides(container.NewScroll(w.stage), w.aside.content, 0.28, 340)
	w.workspace = container.New(railLayout{}, w.rail, widgets.Spaced(0, w.bar.content, widgets.Grow(stage)))
	w.body = widgets.Inset(0, 0)
	w.window.SetPadded(false)
	w.window.SetMaster()
	w.window.SetMainMenu(w.menus())
	w.window.SetContent(widgets.Inset(0, 0, w.body, w.toast))
	w.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		for _, uri := range dropped {
			w.shelf.Take(uri.Path())
		}
	})
	screen.RouteKeys(w.window.Canvas(), func() screen.Screen { return w.screens[w.page] })
}

func (w *window) resume() {
	crash, page := w.folder.LastCrash(), w.prefs.Page()
	if crash != "" {
		page = screen.Camp // the last screen may have been the cause
	}
	w.shelf.Resume(w.prefs.Campaign(), page)
	w.shelf.ShowNotice()
	if crash != "" {
		widgets.Inform(w.window, "Your campaigns are safe", crash)
	}
}

// Enter implements shelf.Host.
func (w *window) Enter(l *ledger.Ledger, route screen.Route) {
	w.ledger, w.screens, w.stage.Objects = l, map[screen.Page]screen.Screen{}, nil
	w.page = screen.Camp
	if l == nil {
		w.window.SetTitle(resources.AppName)
		w.body.Objects = []fyne.CanvasObject{welcome.New(w.shelf)}
		screen.Settle(w.window.Canvas())
		w.body.Refresh()
		return
	}
	w.body.Objects = []fyne.CanvasObject{w.workspace}
	w.prefs.Remember(l.ID())
	w.Go(route)
}

// Ledger implements shelf.Host.
func (w *window) Ledger() *ledger.Ledger { return w.ledger }

// Go implements screen.Host.
func (w *window) Go(route screen.Route) {
	if w.ledger == nil {
		return
	}
	defer w.survive()
	if route.Page != w.page {
		w.previous, w.page = w.page, route.Page
		w.aside.lingering = false
		w.window.Canvas().Unfocus()
		widgets.IgnoreDoubleClick()
	}
	w.toast.clear()
	w.show()
	if visitor, ok := w.screens[w.page].(screen.Visitor); ok && w.page == route.Page {
		visitor.Visit(route.Item)
	}
	screen.Settle(w.window.Canvas())
	w.prefs.RememberPage(w.page)
}

// Refresh implements shelf.Host.
func (w *window) Refresh() {
	if w.ledger != nil {
		defer w.survive()
		w.show()
		screen.Settle(w.window.Canvas())
	}
}

// show brings the frame and the one visible screen up to date.
func (w *window) show() {
	stops := stopsOf(w.Campaign())
	if !hasPage(stops, w.page) {
		w.page = stops[0].page
	}
	if title := w.ledger.Name() + " · " + resources.AppName; title != w.window.Title() {
		w.window.SetTitle(title)
	}
	w.rail.set(stops, w.page)
	w.bar.set(w.ledger)
	current := w.screens[w.page]
	if current == nil {
		current = w.newScreen(w.page)
		w.screens[w.page] = current
		w.stage.Objects = append(w.stage.Objects, current.Content())
	}
	for _, s := range w.screens {
		widgets.SetVisible(s.Content(), s == current)
	}
	current.Refresh()
	// Refreshing may have sent the player on to another screen.
	w.aside.set(w.screens[w.page])
}

// catchUp shows what another window or the command line has saved.
func (w *window) catchUp() {
	if w.ledger == nil {
		return
	}
	// A failure here will be met, and told, at the player's next step.
	if changed, _ := w.ledger.Refresh(); changed {
		w.Refresh()
	}
}

// survive is deferred wherever a fault in one screen would close the window.
func (w *window) survive() {
	if fault := recover(); fault != nil {
		_ = w.report(fault)
	}
}

func (w *window) report(fault any) error {
	err := persistence.LogPanic(w.folder.Dir(), fault)
	w.folder.LastCrash() // told now, so not again at the next start
	widgets.Inform(w.window, "Something went wrong", widgets.Sentence(err))
	return err
}
