package patrols

import (
	"slices"
	"strings"

	"rangerbook/core/patrol"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

func (p *Page) leftOutInWords() string {
	const mostNamed = 4
	without := p.without()
	var names []string
	for _, c := range p.generator.Creatures() {
		if slices.Contains(without, c.ID) {
			names = append(names, c.Name)
		}
	}
	switch {
	case len(names) == 0:
		return "Patrols may call for any creature."
	case len(names) > mostNamed:
		return text.Count(len(names), "creature") + " are left out."
	}
	return "Left out: " + text.List(names, "and") + "."
}

// chooseCreatures remembers each click at once, so there is nothing to confirm or to lose.
func (p *Page) chooseCreatures() {
	chips, problem := widgets.NewList(paint.Grid(190), widgets.NewChip), widgets.NewText("", theme.Body, theme.Bad)
	everything := slice.Map(p.generator.Creatures(), func(c patrol.Creature) string { return c.ID })
	var leaveOut func(ids []string)
	leaveOut = func(ids []string) {
		p.host.Drafts().Remember(withoutKey, strings.Join(ids, " "))
		p.remake()
		widgets.Fill(chips, p.generator.Creatures(), func(chip *widgets.Chip, c patrol.Creature) {
			choice := widgets.Choice{Title: c.Name, Icon: theme.IconCheck, Selected: true}
			if slices.Contains(ids, c.ID) {
				choice.Icon, choice.Selected = theme.IconClose, false
			}
			chip.Set(choice, func() { leaveOut(widgets.Toggled(ids, c.ID)) })
		})
		problem.SetText(p.problem.Text())
		widgets.RelayoutAround(chips)
	}
	leaveOut(p.without())
	dialog := widgets.NewDialog(p.host.Window(), "Your miniatures", 860,
		widgets.Body("Click each creature that you have no miniature for, and patrols will do without it, in all your campaigns."), chips, problem)
	dialog.AddAtLeft(widgets.NewButton("I have them all", func() { leaveOut(nil) }).Quiet())
	dialog.AddAtLeft(widgets.NewButton("Start from none", func() { leaveOut(everything) }).Quiet())
	dialog.Open()
}
