package play

import (
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// AskMark opens the form that matches a figure to its miniature, if it takes a mark.
func AskMark(host screen.Host, piece *sheet.Piece) {
	mark := piece.Menu().Mark
	if mark == nil {
		return
	}
	label, colour := widgets.NewField(sheet.LabelMarkHint), piece.Colour
	label.Set(piece.Label)
	chips := widgets.NewChips()
	var show func()
	show = func() {
		widgets.Fill(chips, append([]sheet.Colour{""}, sheet.Colours...), func(chip *widgets.Chip, c sheet.Colour) {
			choice := widgets.Choice{Title: text.UpperFirst(string(c)), Selected: c == colour}
			if c == "" {
				choice.Title = "None"
			}
			chip.Set(choice, func() {
				colour = c
				show()
			})
		})
	}
	show()
	dialog := widgets.Form(host.Window(), "Label "+piece.Name, "Keep", func() error { return host.Do(mark(label.Text, colour)) },
		widgets.Labelled("Label", label), widgets.Labelled("Colour", chips))
	host.Drafts().Keep(dialog, draft.Form{Name: "label", Of: ThisGame(host) + piece.ID, Show: show, Parts: draft.Parts{
		"label": draft.Text(label), "colour": draft.OneOf(&colour, func(c sheet.Colour) bool { return slices.Contains(sheet.Colours, c) }),
	}})
}

// askAdjustments opens the form that changes a figure's numbers for this game.
func askAdjustments(host screen.Host, piece *sheet.Piece, menu sheet.Menu) {
	const reach = 99
	all := menu.Adjustable
	reason, grid := widgets.NewField(sheet.LabelReasonHint), paint.Grid(130)
	parts, steppers, shown := draft.Parts{"reason": draft.Text(reason)}, make([]*widgets.Stepper, len(all)), make([]int, len(all))
	for i, a := range all {
		shown[i], steppers[i] = int(a.Effective()), widgets.NewStepper(nil)
		steppers[i].Name = a.Name
		least := min(shown[i], 0)
		if a.Signed {
			least -= reach
		}
		steppers[i].Set(shown[i], least, shown[i]+reach)
		parts[a.ID] = draft.Number(steppers[i])
		grid.Add(widgets.Labelled(a.Name, paint.Row(steppers[i])))
	}
	dialog := widgets.Form(host.Window(), "Change "+piece.Name, sheet.LabelChangeIt, func() error {
		changes := map[string]int{}
		for i, a := range all {
			if by := steppers[i].Value() - shown[i]; by != 0 {
				changes[a.ID] = by
			}
		}
		return host.Do(menu.Adjust(changes, reason.Text))
	}, grid, widgets.Muted(sheet.LabelMaximumHealth), widgets.Labelled("Reason", reason))
	host.Drafts().Keep(dialog, draft.Form{Name: "adjust", Of: ThisGame(host) + piece.ID, Parts: parts})
}

// AskWounds opens the form that wounds or heals several figures in one step.
func AskWounds(host screen.Host) {
	game := host.View().Table()
	var chosen []string
	var show func()
	sides := paint.Column()
	lists := map[*widgets.List[*widgets.Chip]][]*sheet.Piece{}
	heroes, enemies := game.Woundable()
	for i, pieces := range [][]*sheet.Piece{heroes, enemies} {
		if len(pieces) == 0 {
			continue
		}
		chips, side := widgets.NewList(paint.DenseGrid(160), widgets.NewChip), []string{"heroes", "enemies"}[i]
		lists[chips] = pieces
		sides.Add(paint.Row(paint.Grow(widgets.NewSection(side)), widgets.NewButton("All the "+side, func() {
			chosen = withAll(chosen, pieces)
			show()
		}).Quiet().Small()))
		sides.Add(chips)
	}
	dialog := widgets.NewDialog(host.Window(), sheet.LabelWoundSeveral, 720, sides)
	show = func() {
		dialog.Refuse(nil)
		for chips, pieces := range lists {
			widgets.Fill(chips, pieces, func(chip *widgets.Chip, p *sheet.Piece) {
				chip.Set(widgets.Choice{Title: sheet.Dotted(p.Name, p.Mark()), Note: fmt.Sprint(p.Health), Selected: slices.Contains(chosen, p.ID)}, func() {
					chosen = widgets.Toggled(chosen, p.ID)
					show()
				})
			})
		}
	}
	show()
	wound, heal := table.WoundEach(&chosen)
	keys, typed := healthKeys(wound, heal, func(command sheet.Command) {
		dialog.Accept(func() error { return host.Do(command) })
	})
	sides.Add(keys)
	host.Drafts().Keep(dialog, draft.Form{Name: "wounds", Of: ThisTurn(host), Show: show, Parts: draft.Parts{
		"amount":  draft.Text(typed),
		"figures": draft.AnyOf(&chosen, func(id string) bool { return game.Piece(id) != nil && game.Piece(id).Place == sheet.OnTable }),
	}})
	dialog.Open()
}

// withAll adds every piece to those chosen, or takes them all away if they are there already.
func withAll(chosen []string, pieces []*sheet.Piece) []string {
	missing := slices.ContainsFunc(pieces, func(p *sheet.Piece) bool { return !slices.Contains(chosen, p.ID) })
	for _, p := range pieces {
		if slices.Contains(chosen, p.ID) != missing {
			chosen = widgets.Toggled(chosen, p.ID)
		}
	}
	return chosen
}
