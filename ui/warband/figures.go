package warband

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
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
	run := c.host.Campaign().Runner()
	widgets.Fill(c.List, figures, func(chip *widgets.Chip, named view.Named) {
		f := run.Game.FigureByID(named.ID)
		choice := widgets.Choice{Title: named.Name, Note: placeMarks[f.Place].word, Icon: placeMarks[f.Place].icon}
		if f.Place == sheet.OnTable {
			conditions := entryNames(run.Statuses().Describe(f.Statuses))
			if choice.Note = conditions; f.Max > 1 {
				choice.Note = strings.TrimSpace(fmt.Sprintf("%d/%d %s", f.Health, f.Max, conditions))
			}
			if conditions != "" {
				choice.Icon = theme.IconWarning
			}
		}
		chip.Set(choice, func() { c.host.figureMenu(chip, f) })
	})
}

func newFigureChips(h host) *figureChips {
	return &figureChips{widgets.NewList(paint.Flow(), widgets.NewChip), h}
}

func (h host) figureMenu(under fyne.CanvasObject, f *scenario.Figure) {
	run := h.Campaign().Runner()
	var actions []widgets.Action
	for _, thing := range run.Actions().Things() {
		if slices.ContainsFunc(thing.Candidates, func(o sheet.Option) bool { return o.ID == f.ID }) {
			actions = append(actions, h.action(thing.Label, run.Ready(), h.doing(table.Attempt{Action: thing.ID, Figure: f.ID})))
		}
	}
	if f.Place == sheet.OnTable {
		actions = append(actions, h.healthActions(under, f)...)
	}
	actions = append(actions, h.placeActions(f)...)
	for _, condition := range run.Statuses().Describe(f.Statuses) {
		actions = append(actions, h.action("Clear by hand: "+condition.Name, nil, h.doing(table.SetStatus{Figure: f.ID, Status: condition.ID, Off: true})))
	}
	if f.Hero {
		actions = append(actions, h.action("Show its card", nil, func() {
			card := sheetview.NewFigureCard(sheetview.Full, h.Lookup)
			card.Set(h.pages().Battle.Card(f.ID))
			widgets.Popover(under, paint.Box{H: under.Size().Height}, 420, card)
		}))
	}
	widgets.Menu(under, actions...)
}

// fewWounds is the most Health that is still counted off one at a time.
const fewWounds = 5

func (h host) healthActions(under fyne.CanvasObject, f *scenario.Figure) []widgets.Action {
	var actions []widgets.Action
	add := func(title string, most, sign int) {
		do := h.doing(table.ChangeHealth{Figure: f.ID, By: sign})
		if f.Max > fewWounds {
			title, do = title+"…", func() { h.askAmount(under, f, most, sign) }
		}
		if most > 0 {
			actions = append(actions, h.action(title, nil, do))
		}
	}
	add("Takes a wound", f.Health-1, -1)
	add("Heals", f.Max-f.Health, 1)
	return actions
}

func (h host) askAmount(under fyne.CanvasObject, f *scenario.Figure, most, sign int) {
	var dismiss func()
	amounts := paint.Grid(44)
	for n := 1; n <= most; n++ {
		amounts.Add(widgets.NewButton(fmt.Sprintf("%+d", sign*n), func() {
			dismiss()
			h.doing(table.ChangeHealth{Figure: f.ID, By: sign * n})()
		}).Small())
	}
	dismiss = widgets.Popover(under, paint.Box{H: under.Size().Height}, 300, amounts)
}

func (h host) placeActions(f *scenario.Figure) []widgets.Action {
	move := func(title string, to sheet.Place) widgets.Action {
		return h.action(title, nil, h.doing(table.MoveFigure{Figure: f.ID, To: to}))
	}
	switch {
	case f.Place != sheet.OnTable:
		return []widgets.Action{move("Put back on the table", sheet.OnTable)}
	case !f.Hero:
		return []widgets.Action{h.takeOut(f), move("Remove it", sheet.Gone)}
	}
	var actions []widgets.Action
	for _, exit := range h.pages().Game().Exits {
		actions = append(actions, move(exit.Label, exit.To))
	}
	return actions
}

// takeOut counts a creature's last wounds as wounds, since each can earn experience.
func (h host) takeOut(f *scenario.Figure) widgets.Action {
	if f.Health > 0 {
		return h.action("Out of action", nil, h.doing(table.ChangeHealth{Figure: f.ID, By: -f.Health}))
	}
	return h.action("Out of action", nil, h.doing(table.MoveFigure{Figure: f.ID, To: sheet.Down}))
}
