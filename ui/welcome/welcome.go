// Package welcome is what the window shows while no campaign is open.
package welcome

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Doors are the ways in.
type Doors interface {
	Create()
	OpenSample()
	Import()
	Manage()
	// Empty reports that there is no campaign to manage, not even a deleted one.
	Empty() bool
}

type welcome struct {
	doors   Doors
	content fyne.CanvasObject
}

// New builds the welcome.
func New(doors Doors) screen.Screen { return welcome{doors, build(doors)} }

func (w welcome) Content() fyne.CanvasObject { return w.content }

// Refresh has no campaign to show.
func (welcome) Refresh() {}

// TypedKey has Enter start a campaign.
func (w welcome) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) {
		w.doors.Create()
	}
}

func build(doors Doors) fyne.CanvasObject {
	sky := widgets.NewDrawing(func(p *widgets.Pen, box widgets.Box) fyne.Size {
		p.Fill(box, theme.Colors().Rail, 0)
		height := min(box.H*0.4, box.W*0.3)
		p.Landscape(widgets.Box{Y: box.H - height, W: box.W, H: height})
		return fyne.Size{}
	})
	others := widgets.Columns(150,
		widgets.NewButton("Open the sample", doors.OpenSample).WithIcon(theme.IconBook),
		widgets.NewButton("Import", doors.Import).WithIcon(theme.IconImport))
	manage := widgets.NewButton("Your campaigns", doors.Manage).Quiet()
	widgets.SetVisible(manage, !doors.Empty())
	return widgets.Inset(0, 0, sky, widgets.Inset(widgets.Margin, widgets.Margin, widgets.Spaced(widgets.Tight,
		widgets.Grow(),
		widgets.Logo(104),
		widgets.NewText("Rangerbook", theme.Banner, theme.Plain).Centred(),
		widgets.NewText("The beacons are lit. Gather your company, and leave the bookkeeping here.", theme.Story, theme.Muted).Centred(),
		widgets.Inset(0, 22, widgets.Narrow(380, widgets.Spaced(10,
			widgets.NewButton("New campaign", doors.Create).Primary().Big(), others, manage))),
		widgets.Grow(), widgets.Grow(), widgets.Grow())))
}
