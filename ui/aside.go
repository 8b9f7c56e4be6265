package ui

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// aside holds the pending prompt beside any screen that does not show it.
type aside struct {
	host    screen.Host
	content fyne.CanvasObject
	panel   *play.Prompt
	label   *widgets.Section
	done    *widgets.Button
	// lingering keeps it open after the last answer, for the outcome to be read.
	lingering bool
}

func newAside(w *window) *aside {
	a := &aside{host: w, panel: play.NewPrompt(w), label: widgets.NewSection("")}
	a.done = widgets.NewButton("Done", func() {
		a.lingering = false
		w.Refresh()
	})
	back := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Fill(box, theme.Colors().Rail, 0)
		return fyne.Size{}
	})
	a.content = paint.Inset(0, 0, back, paint.Inset(paint.Gap, paint.Gap, paint.Column(a.label, paint.Grow(a.panel), a.done)))
	a.content.Hide()
	return a
}

func (a *aside) set(beside screen.Screen) {
	view := a.host.View()
	pending := view.Prompt() != nil
	asker, asks := beside.(screen.Asker)
	a.lingering = (pending || a.lingering && len(view.Recent()) > 0) && (!asks || !asker.Asking())
	paint.SetVisible(a.content, a.lingering)
	if !a.lingering {
		return
	}
	a.label.SetText("Waiting for you")
	if !pending {
		a.label.SetText("What happened")
	}
	paint.SetVisible(a.done, !pending)
	a.panel.Update()
}
