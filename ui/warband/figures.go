package warband

import (
	"fmt"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// figureChips shows figures in play. A click on one offers all that can befall it.
type figureChips struct {
	*widgets.List[*widgets.Chip]
	host host
}

var placeMarks = map[sheet.Place]struct {
	word string
	icon theme.Icon
}{
	sheet.Down: {"down", theme.IconClose}, sheet.Dead: {"lost", theme.IconGrave},
	sheet.Exited: {"left", theme.IconNext}, sheet.Gone: {"fled", theme.IconBack},
}

func (c *figureChips) set(figures []view.Named) {
	paint.SetVisible(c.List, len(figures) > 0)
	widgets.Fill(c.List, figures, func(chip *widgets.Chip, named view.Named) {
		f := c.host.View().Table().Piece(named.ID)
		choice := widgets.Choice{Title: named.Name, Note: placeMarks[f.Place].word, Icon: placeMarks[f.Place].icon}
		if f.Place == sheet.OnTable {
			conditions := entryNames(f.Conditions)
			if choice.Note = conditions; f.MaxHealth > 1 {
				choice.Note = strings.TrimSpace(fmt.Sprintf("%d/%d %s", f.Health, f.MaxHealth, conditions))
			}
			if conditions != "" {
				choice.Icon = theme.IconWarning
			}
		}
		chip.Set(choice, func() { play.ShowMenu(c.host, chip, paint.Box{H: chip.Size().Height}, f, sheetview.Full) })
	})
}

func newFigureChips(h host) *figureChips {
	return &figureChips{widgets.NewList(paint.Flow(), widgets.NewChip), h}
}
