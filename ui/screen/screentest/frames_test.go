package screentest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

func TestAChangeThatAsksForNoFrameIsCaught(t *testing.T) {
	for name, change := range map[string]func(page, hidden *fyne.Container){
		"objects swapped": func(page, _ *fyne.Container) { page.Objects = []fyne.CanvasObject{widgets.Body("Camp")} },
		"object added":    func(page, _ *fyne.Container) { page.Add(widgets.Body("Camp")) },
		"container shown": func(_, hidden *fyne.Container) { hidden.Show() },
	} {
		t.Run(name, func(t *testing.T) {
			NewApp(t)
			hidden := paint.Column(widgets.Body("Camp"))
			hidden.Resize(ScreenSize)
			hidden.Hide()
			page := paint.Column(widgets.Body("Welcome"), hidden)
			player := Open(t, page)

			change(page, hidden)
			if err := player.window.Canvas().(*frames).catchUp(); err == nil || !strings.Contains(err.Error(), "stale") {
				t.Errorf("got %v", err)
			}
			paint.Relayout(page)
			player.Sees("Camp")
		})
	}
}
