package parts

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Preview is the card of a hero who is still being made, with remarks above it.
type Preview struct {
	paint.Composite
	card    *sheetview.FigureCard
	remarks *widgets.Text
}

// NewPreview makes an empty preview, which scrolls.
func NewPreview(host Host) *Preview {
	p := &Preview{card: sheetview.NewFigureCard(sheetview.Summary, host.Lookup), remarks: widgets.NewText("", theme.Small, theme.Accent)}
	p.Init(p, container.NewVScroll(paint.Inset(1, 1, paint.Column(p.remarks, p.card)))) // the scroller would clip a border at its very edge
	return p
}

// Set changes the card and the remarks.
func (p *Preview) Set(figure sheet.Figure, remarks []string) {
	figure.MaxHealth = 0 // nobody is wounded yet, so the bar would say nothing
	p.card.Set(figure)
	p.remarks.SetText(strings.Join(remarks, "\n"))
}

// Resize shows each line of rules when there is room for them.
func (p *Preview) Resize(size fyne.Size) {
	detail := sheetview.Summary
	if size.Height > theme.Scaled(540) {
		detail = sheetview.Full
	}
	p.card.SetDetail(detail)
	p.Composite.Resize(size)
}
