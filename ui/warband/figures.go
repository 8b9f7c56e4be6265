package warband

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// figureChips shows figures in play. A click on one offers all that can befall it.
type figureChips struct {
	*widgets.List[*widgets.Chip]
	desk desk
}

var placeMarks = map[sheet.Place]struct {
	word string
	icon theme.Icon
}{
	sheet.Down: {"down", theme.IconClose}, sheet.Dead: {"lost", theme.IconGrave},
	sheet.Exited: {"left", theme.IconNext}, sheet.Gone: {"fled", theme.IconBack},
}

func (c *figureChips) set(figures []*scenario.Figure, label func(*scenario.Figure) string) {
	paint.SetVisible(c.List, len(figures) > 0)
	widgets.Fill(c.List, figures, func(chip *widgets.Chip, f *scenario.Figure) {
		choice := widgets.Choice{Title: label(f), Note: placeMarks[f.Place].word, Icon: placeMarks[f.Place].icon}
		if f.Place == sheet.OnTable {
			conditions := entryNames(c.desk.session().Run.Statuses().Describe(f.Statuses))
			if choice.Note = conditions; f.Max > 1 {
				choice.Note = strings.TrimSpace(fmt.Sprintf("%d/%d %s", f.Health, f.Max, conditions))
			}
			if conditions != "" {
				choice.Icon = theme.IconWarning
			}
		}
		chip.Set(choice, func() { c.desk.figureMenu(chip, f) })
	})
}

func newFigureChips(d desk) *figureChips {
	return &figureChips{widgets.NewList(paint.Flow(), widgets.NewChip), d}
}

func (d desk) figureMenu(under fyne.CanvasObject, f *scenario.Figure) {
	s := d.session()
	var actions []widgets.Action
	for _, thing := range s.Run.Actions().Things() {
		if slices.ContainsFunc(thing.Candidates, func(o sheet.Option) bool { return o.ID == f.ID }) {
			actions = append(actions, d.action(thing.Label, s.Run.Ready(), d.doing(table.Attempt{Action: thing.ID, Figure: f.ID})))
		}
	}
	if f.Place == sheet.OnTable {
		actions = append(actions, d.healthActions(under, f)...)
	}
	actions = append(actions, d.placeActions(f)...)
	for _, condition := range s.Run.Statuses().Describe(f.Statuses) {
		actions = append(actions, d.action("Clear by hand: "+condition.Name, nil, d.doing(table.SetStatus{Figure: f.ID, Status: condition.ID, Off: true})))
	}
	if f.Hero {
		actions = append(actions, d.action("Show its card", nil, func() {
			card := sheetview.NewFigureCard(sheetview.Full, d.Lookup)
			card.Set(s.FigureCard(f))
			widgets.Popover(under, paint.Box{H: under.Size().Height}, 420, card)
		}))
	}
	widgets.Menu(under, actions...)
}

// fewWounds is the most Health that is still counted off one at a time.
const fewWounds = 5

func (d desk) healthActions(under fyne.CanvasObject, f *scenario.Figure) []widgets.Action {
	var actions []widgets.Action
	add := func(title string, most, sign int) {
		do := d.doing(table.ChangeHealth{Figure: f.ID, By: sign})
		if f.Max > fewWounds {
			title, do = title+"…", func() { d.askAmount(under, f, most, sign) }
		}
		if most > 0 {
			actions = append(actions, d.action(title, nil, do))
		}
	}
	add("Takes a wound", f.Health-1, -1)
	add("Heals", f.Max-f.Health, 1)
	return actions
}

func (d desk) askAmount(under fyne.CanvasObject, f *scenario.Figure, most, sign int) {
	var dismiss func()
	amounts := paint.Grid(44)
	for n := 1; n <= most; n++ {
		amounts.Add(widgets.NewButton(fmt.Sprintf("%+d", sign*n), func() {
			dismiss()
			d.doing(table.ChangeHealth{Figure: f.ID, By: sign * n})()
		}).Small())
	}
	dismiss = widgets.Popover(under, paint.Box{H: under.Size().Height}, 300, amounts)
}

func (d desk) placeActions(f *scenario.Figure) []widgets.Action {
	move := func(title string, to sheet.Place) widgets.Action {
		return d.action(title, nil, d.doing(table.MoveFigure{Figure: f.ID, To: to}))
	}
	switch {
	case f.Place != sheet.OnTable:
		return []widgets.Action{move("Put back on the table", sheet.OnTable)}
	case !f.Hero:
		return []widgets.Action{d.felling(f), move("Remove it", sheet.Gone)}
	case d.session().Catalog.Points != nil:
		return []widgets.Action{move("Killed", sheet.Down), move("Fled", sheet.Gone), move("Left by choice", sheet.Exited)}
	}
	return []widgets.Action{move("Out of action", sheet.Down), move("Leaves the table", sheet.Exited)}
}

// felling counts a creature's last wounds as wounds, since each can earn experience.
func (d desk) felling(f *scenario.Figure) widgets.Action {
	if f.Health > 0 {
		return d.action("Out of action", nil, d.doing(table.ChangeHealth{Figure: f.ID, By: -f.Health}))
	}
	return d.action("Out of action", nil, d.doing(table.MoveFigure{Figure: f.ID, To: sheet.Down}))
}
