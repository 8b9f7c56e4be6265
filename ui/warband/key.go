package warband

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/widgets"
)

// keyPanel is a side's secret key, in which its player swaps markers or marks a loss.
type keyPanel struct {
	paint.Composite
	host
	side string

	click *widgets.Segments
	hint  *widgets.Text
	deals *widgets.List[*widgets.Button]
	tray  *markerTray
	// swaps and losses say what can still be done, and can be done yet.
	swaps, losses bool
}

const (
	swapTwo   = "Swap two"
	markALoss = "Mark a loss"
)

func newKeyPanel(h host, side string) *keyPanel {
	k := &keyPanel{side: side, hint: widgets.Muted(""), deals: widgets.NewList(paint.Row(), func() *widgets.Button { return widgets.NewButton("", nil).Small() })}
	k.host = host{play.Following{Host: h.Host, Then: k.update}}
	k.click, k.tray = widgets.NewSegments(0, func(int) { k.update() }, swapTwo, markALoss), newMarkerTray(k.pick)
	k.Init(k, paint.Spaced(paint.Tight, paint.Row(paint.Grow(widgets.NewSection(sheet.LabelYourMarkers)), k.deals), k.tray, paint.Row(k.click, paint.Grow(k.hint))))
	k.update()
	return k
}

func (k *keyPanel) swapping() bool { return k.swaps && (!k.losses || k.click.Selected() == swapTwo) }

func (k *keyPanel) update() {
	key := k.pages().Battle.Secrets(k.side).Key
	if paint.SetVisible(k, key != nil); key == nil {
		return
	}
	k.swaps = slices.ContainsFunc(key.Markers, func(m sheet.Marker) bool { return m.Swap != nil })
	k.losses = slices.ContainsFunc(key.Markers, func(m sheet.Marker) bool { return len(m.Actions) > 0 })
	paint.SetVisible(k.click, k.swaps && k.losses)
	switch {
	case k.swapping():
		k.hint.SetText("Click two markers to swap them. The key is fixed once you show one.")
	case k.losses:
		k.hint.SetText("Click a model that is lost. The rest stay secret.")
	default:
		k.hint.SetText("")
	}
	widgets.Fill(k.deals, key.Actions, k.offer)
	k.tray.held = 0
	k.tray.set(*key)
	widgets.RelayoutAround(k)
}

func (k *keyPanel) pick(m sheet.Marker, at paint.Box) {
	switch held := k.tray.held; {
	case !k.swapping():
		if len(m.Actions) > 0 {
			widgets.MenuAt(k.tray, at, 220, play.ActionsOf(k.Host, m.Actions))
		}
	case held == 0:
		paint.Update(k.tray, &k.tray.held, m.Number)
	case held == m.Number:
		paint.Update(k.tray, &k.tray.held, 0)
	default:
		_ = k.Do(m.Swap(held).Command)
	}
}
