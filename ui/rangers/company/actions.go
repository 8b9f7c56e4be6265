package company

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/rangers/camp"
	rangerscompany "rangerbook/core/rangers/company"
	"rangerbook/ui/widgets"
)

func action(title, detail string, blocked error, do func()) widgets.Action {
	return widgets.Action{Choice: widgets.Choice{Title: title, Detail: detail, Blocked: widgets.Sentence(blocked)}, Do: do}
}

// leadAction is what a ranger's card offers without a menu.
func (c *company) leadAction(ranger *rangerscompany.Hero) widgets.Action {
	if ranger.Standing == rangerscompany.Absent {
		return action("Join the party", "", nil, c.host.Sends(camp.Attend{Ranger: ranger.ID}))
	}
	return action("Print the sheets", "", nil, func() { c.host.Print(string(printout.Sheet)) })
}

// actions is the menu of a hero's card.
func (c *company) actions(h *rangerscompany.Hero) []widgets.Action {
	actions := []widgets.Action{
		action("Rename", "", nil, func() { askName(c.host, h) }),
		action("Notes", "", nil, func() { askNotes(c.host, h) }),
	}
	if h.IsRanger() {
		actions = append(actions, c.rangerActions(h)...)
	} else {
		actions = append(actions, c.spellActions(h)...)
	}
	title, consequence := farewell(h)
	return append(actions, action(title, "", c.host.Session().Camp.Market.CanDismiss(h), func() {
		widgets.Confirm(c.host.Window(), title+": "+h.Name, consequence+" Undo takes this back.", title,
			func() error { return c.host.Do(camp.Dismiss{Hero: h.ID}) })
	}))
}

func farewell(h *rangerscompany.Hero) (title, consequence string) {
	switch {
	case !h.IsRanger():
		return "Dismiss", "A dismissed companion is gone for good; one in reserve keeps its progress."
	case h.IsVisitor():
		return "Send home", "The companions leave too. Export the ranger first, or the gains stay behind."
	case h.Played:
		return "Retire", "The career ends here. A new ranger may take on one of the companions."
	}
	return "Dismiss", "The ranger leaves the campaign, and the companions too."
}

func (c *company) rangerActions(ranger *rangerscompany.Hero) []widgets.Action {
	s := c.host.Session()
	build, closed := s.Camp.Builder.Reopen(ranger)
	_, detained := s.Visits.Pack(ranger)
	actions := []widgets.Action{
		action("Reopen the build", "", closed, func() {
			c.builder().Reopen(ranger.ID, build)
			c.show(builderView)
		}),
		action("Copy as text", "For a forum post or a message.", nil, func() {
			fyne.CurrentApp().Clipboard().SetContent(s.Sheets.Band(ranger).Text())
			c.host.Tell("Copied, ready to paste.")
		}),
		action("Export", "One file, to visit a friend's campaign or come home.", detained, func() { c.host.ExportRanger(ranger.ID) }),
	}
	if ranger.Standing != rangerscompany.Absent && len(s.Company.Rangers()) > 1 {
		actions = append(actions, action("Sit out", "For a night when only the others can play.", nil,
			c.host.Sends(camp.Attend{Ranger: ranger.ID, Absent: true})))
	}
	return actions
}

func (c *company) spellActions(h *rangerscompany.Hero) []widgets.Action {
	s := c.host.Session()
	var actions []widgets.Action
	if s.Roster.Member(h).SpellPicks() > 0 {
		actions = append(actions, action("Change the spells", "", nil, func() { c.host.OfferSpells(h.ID) }))
	}
	if cost := s.Roster.Member(h).BaseProfile().ExtraSpellCost; cost > 0 {
		title, detail := "Buy one more spell", fmt.Sprintf("Costs %d recruitment points.", cost)
		if h.ExtraSpell {
			title, detail = "Give up the extra spell", fmt.Sprintf("Frees %d recruitment points.", cost)
		}
		actions = append(actions, action(title, detail, s.Camp.Market.CanSetExtraSpell(h, !h.ExtraSpell),
			c.host.Sends(camp.ExtraSpell{Hero: h.ID, On: !h.ExtraSpell})))
	}
	return actions
}
