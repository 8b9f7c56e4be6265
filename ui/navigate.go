package ui

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/resources"
	"rangerbook/ui/campaigns"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Enter implements campaigns.Host.
func (w *window) Enter(l *ledger.Ledger, route screen.Route) {
	w.ledger, w.screens, w.stage.Objects = l, map[screen.Page]screen.Screen{}, nil
	w.page = screen.Camp
	w.setMenus()
	if err := w.phones.Enter(l); err != nil {
		defer w.Caution("The phones cannot come back: " + err.Error() + ". Invite them again.")
	}
	w.throwaway.endUnless(l)
	if l == nil {
		w.drafts.Enter(0)
		w.window.SetTitle(resources.AppName)
		w.screens[w.page] = campaigns.NewWelcome(w.campaigns)
		w.body.Objects = []fyne.CanvasObject{w.screens[w.page].Content()}
		screen.Settle(w.window.Canvas())
		return
	}
	w.body.Objects = []fyne.CanvasObject{w.workspace}
	w.drafts.Enter(l.ID())
	w.toldBranch = l.LatestBranch()
	if w.throwaway.game == nil {
		w.prefs.RememberCampaign(l.ID())
	}
	w.Go(route)
}

// Ledger implements campaigns.Host.
func (w *window) Ledger() *ledger.Ledger { return w.ledger }

// Go implements screen.Host.
func (w *window) Go(route screen.Route) {
	if w.ledger != nil {
		w.putMomentsAway()
		w.LeadOn(route)
	}
}

// LeadOn implements screen.Host.
func (w *window) LeadOn(route screen.Route) {
	if w.throwaway.game != nil && route.Page == screen.Workshop {
		w.Enter(w.throwaway.from, w.throwaway.wayTo(route))
		return
	}
	defer w.recoverFault()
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
	if w.throwaway.game == nil {
		w.prefs.RememberPage(w.page)
	}
}

// Refresh implements campaigns.Host.
func (w *window) Refresh() {
	if w.ledger != nil {
		defer w.recoverFault()
		w.show()
		screen.Settle(w.window.Canvas())
	}
}

// show brings the frame and the one visible screen up to date.
func (w *window) show() {
	stops := w.stops()
	if !hasPage(stops, w.page) {
		w.page = stops[0].page
	}
	if title := w.ledger.Name() + " · " + resources.AppName; title != w.window.Title() {
		w.window.SetTitle(title)
	}
	w.rail.set(stops, w.page)
	w.bar.set(w.ledger, w.steps())
	w.tellSetAside()
	w.showMoments()
	current := w.screens[w.page]
	if current == nil {
		current = w.newScreen(w.page)
		w.screens[w.page] = current
		w.stage.Objects = append(w.stage.Objects, current.Content())
	}
	for _, s := range w.screens {
		paint.SetVisible(s.Content(), s == current)
	}
	current.Refresh()
	// Refreshing may have sent the player on to another screen.
	w.aside.set(w.screens[w.page])
}
