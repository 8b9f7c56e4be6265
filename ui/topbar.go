package ui

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func barHeight() float32 { return theme.Scaled(50) }

// topBar names the campaign, and holds what every screen needs.
type topBar struct {
	content    fyne.CanvasObject
	name       string
	switcher   *widgets.Control
	undo, redo *widgets.Button
}

func newTopBar(w *window) *topBar {
	b := &topBar{
		undo: widgets.NewButton("", w.undo).WithIcon(theme.IconUndo).Quiet().Small().Leading(),
		redo: widgets.NewButton("", w.redo).WithIcon(theme.IconRedo).Quiet().Small().Leading(),
	}
	b.switcher = widgets.NewControl(func(p *paint.Pen, box paint.Box) fyne.Size {
		const arrow = 16
		text := paint.Box{X: paint.Gap, W: box.W - arrow - 3*paint.Gap, H: box.H}
		text.X += p.Text(text, b.name, theme.Heading, theme.Colors().Text) + paint.Gap
		p.Icon(paint.Box{X: text.X, W: arrow, H: box.H}.Square(arrow), theme.IconDown, theme.Colors().Muted)
		p.Spot("Campaigns", box, w.campaigns.Manage)
		return fyne.NewSize(theme.Heading.Width(b.name)+arrow+3*paint.Gap, theme.Scaled(34))
	})
	back := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Fill(box, theme.Colors().Rail, 0)
		return fyne.NewSize(0, barHeight())
	})
	b.content = paint.Inset(0, 0, back, paint.Inset(10, 0, paint.Row(
		b.switcher, paint.Grow(), paint.Narrow(undoWidth, b.undo), paint.Narrow(redoWidth, b.redo),
		widgets.NewButton("Free rolls", w.freeRolls).WithIcon(theme.IconDie),
		widgets.IconButton("Search the rules", theme.IconSearch, w.search),
		widgets.NewButton("Print", w.choosePrintout).WithIcon(theme.IconPrint))))
	return b
}

func (b *topBar) set(l *ledger.Ledger, steps screen.Steps) {
	paint.Update(b.switcher, &b.name, l.Name())
	nameStep(b.undo, "Undo", steps.UndoLabel(), ledger.ErrNoUndo)
	nameStep(b.redo, "Redo", steps.RedoLabel(), ledger.ErrNoRedo)
}

// The widths are fixed, so that the buttons stay under the pointer from one step to the next.
const undoWidth, redoWidth = 280, 190

func nameStep(button *widgets.Button, verb, step string, none error) {
	if step == "" {
		button.SetText(verb)
		button.SetBlocked(text.Sentence(none))
		return
	}
	button.SetText(verb + ": " + step)
	button.SetBlocked("")
}
