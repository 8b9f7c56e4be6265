package ui

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/prompt"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// aside holds the pending prompt beside any screen that does not show it.
type aside struct {
	host    screen.Host
	content fyne.CanvasObject
	panel   *prompt.Panel
	label   *widgets.Section
	done    *widgets.Button
	// lingering keeps it open after the last answer, for the outcome to be read.
	lingering bool
}

func newAside(w *window) *aside {
	a := &aside{host: w, panel: prompt.New(w), label: widgets.NewSection("")}
	a.done = widgets.NewButton("Done", func() {
		a.lingering = false
		w.Refresh()
	})
	back := widgets.NewDrawing(func(p *widgets.Pen, box widgets.Box) fyne.Size {
		p.Fill(box, theme.Colors().Rail, 0)
		return fyne.Size{}
	})
	a.content = widgets.Inset(0, 0, back, widgets.Inset(widgets.Gap, widgets.Gap, widgets.Column(a.label, widgets.Grow(a.panel), a.done)))
	a.content.Hide()
	return a
}

func (a *aside) set(beside screen.Screen) {
	runner := a.host.Campaign().Runner()
	pending := len(runner.Pending) > 0
	asker, asks := beside.(screen.Asker)
	a.lingering = (pending || a.lingering && len(runner.Recent) > 0) && (!asks || !asker.Asking())
	widgets.SetVisible(a.content, a.lingering)
	if !a.lingering {
		return
	}
	a.label.SetText("Waiting for you")
	if !pending {
		a.label.SetText("What happened")
	}
	widgets.SetVisible(a.done, !pending)
	a.panel.Update()
}
