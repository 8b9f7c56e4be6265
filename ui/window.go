package ui

import (
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/persistence"
	"rangerbook/persistence/album"
	"rangerbook/resources"
	"rangerbook/ui/campaigns"
	"rangerbook/ui/draft"
	"rangerbook/ui/invite"
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/screen"
	"rangerbook/ui/settings"
	"rangerbook/ui/widgets"
)

// window is the app's one window, and the screen.Host of all that it shows.
type window struct {
	window    fyne.Window
	folder    *persistence.Folder
	prefs     settings.Prefs
	drafts    *draft.Keeper
	campaigns *campaigns.Manager
	phones    *invite.Phones

	ledger          *ledger.Ledger // nil while the welcome is on show
	toldBranch      int            // the latest set-aside line that the player knows of
	screens         map[screen.Page]screen.Screen
	page, previous  screen.Page
	body, workspace *fyne.Container
	stage           *fyne.Container
	rail            *rail
	bar             *topBar
	aside           *aside
	toast           *toast
	moments         *momentBanner
	putAway         int64 // the revision whose moments the player is done with
	throwaway       *throwaway
	menusFor        string // what otherGame said when the menus were made
}

// newWindow reopens where the player left off.
func newWindow(a fyne.App, folder *persistence.Folder, network invite.Network) *window {
	w := &window{folder: folder, prefs: settings.NewPrefs(folder.Shelf), toast: newToast(), drafts: draft.NewKeeper(folder.Shelf)}
	size := w.prefs.Size(leastSize)
	w.prefs.ApplyTheme(size)
	w.window = a.NewWindow(resources.AppName)
	w.campaigns = campaigns.New(w, folder)
	w.phones = invite.New(w, folder.Dir(), network)
	paint.UsePhotos(album.In(folder.Dir()).Read, func(work, done func()) { later(time.Millisecond, func() { w.Meanwhile(work, done) }) })
	w.build()
	w.window.Resize(size)
	w.resume()
	a.Lifecycle().SetOnEnteredForeground(w.catchUp)
	every(catchUpEvery, w.catchUp)
	every(saveDraftsEvery, w.drafts.Save)
	every(saveDraftsEvery, folder.Workshop.Save)
	return w
}

// leave keeps what the next start will want.
func (w *window) leave() {
	w.phones.Leave()
	w.drafts.Save()
	w.prefs.RememberSize(w.window.Canvas().Size())
}

func (w *window) build() {
	w.rail = newRail(func(page screen.Page) { w.Go(screen.Route{Page: page}) }, w.phones.Invite, w.showSettings)
	w.bar, w.aside, w.stage = newTopBar(w), newAside(w), paint.Inset(0, 0)
	w.throwaway = newThrowaway(w)
	w.moments = newMomentBanner(func() {
		w.putMomentsAway()
		w.Refresh()
	})
	// A screen that outgrows the window scrolls, and never stretches it.
	stage := paint.Sides(container.NewScroll(w.stage), w.aside.content, 0.28, 340)
	w.workspace = container.New(railLayout{}, w.rail, paint.Spaced(0, w.bar.content, w.throwaway.banner, w.moments, paint.Grow(stage), w.phones.Sign()))
	w.body = paint.Inset(0, 0)
	w.window.SetPadded(false)
	w.window.SetMaster()
	w.setMenus()
	w.window.SetContent(paint.Inset(0, 0, w.body, w.toast, w.textFitter()))
	w.window.SetOnDropped(w.dropped)
	screen.RouteKeys(w.window.Canvas(), func() screen.Screen { return w.screens[w.page] })
	routed := w.window.Canvas().OnTypedRune()
	w.window.Canvas().SetOnTypedRune(func(r rune) {
		searching := w.page == screen.Reference
		if unicode.ToLower(r) == 'r' && !searching && w.ledger != nil && w.window.Canvas().Overlays().Top() == nil {
			w.freeRolls()
			return
		}
		routed(r)
	})
}

// dropped takes photos, exports and packs.
func (w *window) dropped(at fyne.Position, files []fyne.URI) {
	var pictures []string
	for _, file := range files {
		if photos.IsPhoto(file.Path()) || photos.Editing(w.window) {
			pictures = append(pictures, file.Path())
		} else {
			w.campaigns.OpenDropped(file.Path())
		}
	}
	switch {
	case len(pictures) == 0:
	case w.ledger == nil:
		w.Caution("A photo goes into a campaign: start or open one first.")
	default:
		photos.Drop(w, at, pictures)
	}
}

// textFitter draws nothing. It fits the text size to the window once that has been resized.
func (w *window) textFitter() fyne.CanvasObject {
	const settled = 200 * time.Millisecond
	var latest paint.Box
	return paint.NewDrawing(func(_ *paint.Pen, box paint.Box) fyne.Size {
		latest = box
		later(settled, func() {
			if box == latest {
				w.prefs.Restyle(w.window.Canvas())
			}
		})
		return fyne.Size{}
	})
}

func (w *window) resume() {
	crash, page := w.folder.LastCrash(), w.prefs.Page()
	if crash != "" {
		page = screen.Camp // the last screen may have been the cause
	}
	w.campaigns.Resume(w.prefs.Campaign(), page)
	w.campaigns.ShowNotice()
	w.campaigns.LookForSecond()
	if crash != "" {
		widgets.Inform(w.window, "Your campaigns are safe", crash)
	}
}

// catchUp shows what another window or the command line has saved, and any rescue in play.
func (w *window) catchUp() {
	w.campaigns.ShowNotice()
	if w.ledger == nil {
		return
	}
	// A failure here will be met, and told, at the player's next step.
	if changed, _ := w.ledger.Refresh(); changed {
		w.Follow()
	}
}

// Follow implements invite.Window. Whoever is typing keeps the keyboard, or his next letters would be shortcuts.
func (w *window) Follow() {
	on := w.window.Canvas()
	field, typing := on.Focused().(*widgets.Field)
	w.Refresh()
	if typing && on.Focused() != field {
		widgets.Focus(field)
	}
	if w.page == screen.Table && w.View().Stage() == sheet.After && hasPage(w.stops(), screen.After) && on.Overlays().Top() == nil {
		w.LeadOn(screen.Route{Page: screen.After})
	}
}

// recoverFault is deferred wherever a fault in one screen would close the window.
func (w *window) recoverFault() {
	if fault := recover(); fault != nil {
		_ = w.reportFault(fault)
	}
}

func (w *window) reportFault(fault any) error {
	err := persistence.LogPanic(w.folder.Dir(), fault)
	w.folder.LastCrash() // told now, so not again at the next start
	widgets.Inform(w.window, "Something went wrong", text.Sentence(err))
	return err
}
