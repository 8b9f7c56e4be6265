package ui

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// throwaway is the test game that the window has open in place of a campaign, and the strip that says so.
type throwaway struct {
	banner fyne.CanvasObject
	game   *persistence.Throwaway // nil if there is none
	// from and back are where the player came from.
	from *ledger.Ledger
	back screen.Route
}

func newThrowaway(w *window) *throwaway {
	t := &throwaway{}
	tint := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Fill(box, theme.Mix(theme.Colors().Page, theme.Colors().Accent, 0.2), 0)
		return fyne.Size{}
	})
	leave := widgets.NewButton("End the test", func() { w.Enter(t.from, t.back) }).WithIcon(theme.IconBack).Small()
	t.banner = paint.Inset(0, 0, tint, paint.Inset(paint.Margin, 2, paint.Row(
		paint.Grow(widgets.Strong("A test game. Nothing that happens here is kept.").OneLine()), leave)))
	t.banner.Hide()
	return t
}

// endUnless discards the test game as the window turns to any other campaign.
func (t *throwaway) endUnless(l *ledger.Ledger) {
	if t.game != nil && t.game.Ledger != l {
		t.game.Discard()
		t.game, t.from = nil, nil
	}
	paint.SetVisible(t.banner, t.game != nil)
}

// wayTo is where a visit to the Workshop leads. That ends the test, since all that is done there is kept.
func (t *throwaway) wayTo(route screen.Route) screen.Route {
	if route.Item == "" {
		return t.back
	}
	return route
}

// PlayTest implements screen.Host.
func (w *window) PlayTest(files pack.Files, back screen.Route) {
	game, err := persistence.NewThrowaway(files)
	if err != nil {
		w.Refuse(err)
		return
	}
	t := w.throwaway
	if t.game == nil {
		t.from = w.ledger
	} else {
		defer t.game.Discard()
	}
	t.game, t.back = game, back
	w.Enter(game.Ledger, screen.Route{Page: screen.Missions, Item: game.Mission})
}

// Install implements screen.Host.
func (w *window) Install(files pack.Files) { w.campaigns.InstallOwn(files) }

// SavePack implements screen.Host.
func (w *window) SavePack(files pack.Files) { w.campaigns.SavePack(files) }
