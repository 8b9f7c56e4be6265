package campaigns

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type welcome struct {
	manager *Manager
	content fyne.CanvasObject
}

// NewWelcome builds what the window shows while no campaign is open.
func NewWelcome(manager *Manager) screen.Screen { return welcome{manager, welcomeContent(manager)} }

func (w welcome) Content() fyne.CanvasObject { return w.content }

// Refresh has no campaign to show.
func (welcome) Refresh() {}

// TypedKey has Enter start a campaign.
func (w welcome) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) {
		w.manager.Create()
	}
}

func welcomeContent(manager *Manager) fyne.CanvasObject {
	sky := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Fill(box, theme.Colors().Rail, 0)
		height := min(box.H*0.4, box.W*0.3)
		p.Landscape(paint.Box{Y: box.H - height, W: box.W, H: height})
		return fyne.Size{}
	})
	others := paint.Columns(150,
		widgets.NewButton("Open the sample", manager.OpenSample).WithIcon(theme.IconBook),
		widgets.NewButton("Import", manager.Import).WithIcon(theme.IconImport))
	manage := widgets.NewButton("Your campaigns", manager.Manage).WithIcon(theme.IconFolder)
	paint.SetVisible(manage, !manager.Empty())
	return paint.Inset(0, 0, sky, paint.Inset(paint.Margin, paint.Margin, paint.Spaced(paint.Tight,
		paint.Grow(),
		widgets.Logo(104),
		widgets.NewText("Rangerbook", theme.Banner, theme.Plain).Centred(),
		widgets.NewText("The beacons are lit. Gather your company, and leave the bookkeeping here.", theme.Story, theme.Muted).Centred(),
		paint.Inset(0, 22, paint.Narrow(380, paint.Spaced(10,
			widgets.NewButton("New campaign", manager.Create).Primary().Big(), others, manage))),
		paint.Grow(), paint.Grow(), paint.Grow())))
}
