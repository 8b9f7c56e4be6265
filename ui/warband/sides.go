package warband

import (
	"cmp"
	"strconv"

	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// sidePanel lists one side's bands.
type sidePanel struct {
	paint.Composite
	name  *widgets.Section
	bands *widgets.List[*widgets.Chip]
	found *widgets.Button
}

func newSidePanel() *sidePanel {
	p := &sidePanel{name: widgets.NewSection(""), bands: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewChip)}
	p.found = widgets.NewButton("", nil).Small().WithIcon(theme.IconPlus)
	p.Init(p, paint.Spaced(paint.Tight, p.name, p.bands, p.found))
	return p
}

func (r *rosters) fillSide(p *sidePanel, side view.Side, all []view.Band) {
	game := r.pages().Game()
	p.name.SetText(cmp.Or(side.Name, game.Bands))
	bands := slice.Filter(all, func(b view.Band) bool { return b.Side == side.ID })
	widgets.Fill(p.bands, bands, func(chip *widgets.Chip, b view.Band) {
		choice := widgets.Choice{Title: b.Name, Note: strconv.Itoa(b.Models), Selected: b.ID == r.chosen}
		if b.Points != nil {
			choice.Note = strconv.Itoa(b.Points.Spent)
		}
		if b.Broken {
			choice.Icon = theme.IconGrave
		}
		chip.Set(choice, func() { r.choose(b.ID) })
	})
	p.found.Set("New "+game.Band, text.Sentence(side.Full), func() { r.askBand(side, r.choose) })
	paint.SetVisible(p.found, !side.Closed)
}
