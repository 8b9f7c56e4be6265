package warband

import (
	"fmt"
	"slices"

	rules "rangerbook/core/warband"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// nextStep is the coming game and the one big button, or the campaign's ending.
type nextStep struct {
	paint.Composite
	desk
	begin  rules.BeginBattle
	picked string // a scenario, if the player has chosen one
	draft  *draft.Draft

	title, text           *widgets.Text
	hitch, remark         *widgets.Text
	choices, players      *widgets.List[*widgets.Chip]
	button, brief, anyway *widgets.Button
}

func newNextStep(d desk) *nextStep {
	n := &nextStep{
		desk: d, draft: d.Drafts().New(), title: widgets.Heading(""), text: widgets.Body(""), hitch: widgets.NewText("", theme.Small, theme.Accent),
		choices: widgets.NewList(paint.Flow(), widgets.NewChip), players: widgets.NewList(paint.Flow(), widgets.NewChip),
		button: widgets.NewButton("", nil).Primary().Big(), remark: widgets.NewText("", theme.Small, theme.Cool),
	}
	n.brief = widgets.NewButton("Set-up and rules", func() { d.showBrief(n.begin.Scenario) }).Small().Quiet().WithIcon(theme.IconBook)
	n.anyway = widgets.NewButton("Begin as they are", n.onBegin).Small()
	panel := widgets.NewPanel(paint.Row(
		paint.Grow(paint.Spaced(paint.Tight, n.choices, n.title, n.text, n.players, n.draft, n.hitch, n.remark)),
		paint.Inset(paint.Gap, 0, paint.Spaced(paint.Tight, n.button, n.anyway, n.brief))))
	panel.SetTone(theme.Accent)
	n.Init(n, panel)
	n.draft.Open(draft.Form{Name: "next-game", Show: n.changed, Parts: draft.Parts{"scenario": draft.Value(&n.picked), "without": draft.Value(&n.begin.Without)}})
	return n
}

func (n *nextStep) set(view rules.Overview) {
	s := n.session()
	paint.SetVisible(n.brief, len(view.Next) > 0)
	n.fillChoices(view.Next)
	n.fillPlayers(len(view.Next) > 0 && s.State.Battle == nil)
	n.remark.SetText(view.Remark)
	n.hitch.SetText("")
	n.anyway.Hide()
	if len(view.Next) == 0 {
		n.title.SetText("The campaign is over")
		n.text.SetText(view.Ending)
		n.lead("Read the journal", screen.Route{Page: screen.Journal})
		return
	}
	brief := s.Brief(n.begin.Scenario)
	n.title.SetText(brief.Title)
	n.text.SetText(brief.Briefing)
	muster := "Muster the " + s.Catalog.Band + "s"
	switch err, short := s.CanBegin(n.begin), s.Underfilled(); {
	case s.State.Battle != nil:
		n.lead("Back to the table", screen.Route{Page: screen.Table})
	case err != nil:
		n.hitch.SetText(widgets.Sentence(err))
		n.lead(muster, screen.Route{Page: screen.Company})
	case short != nil:
		n.hitch.SetText(fmt.Sprintf("%s has %d points still to spend.", short.Name, s.Limit(short)-s.Spent(short)))
		n.lead(muster, screen.Route{Page: screen.Company, Item: short.ID})
		n.anyway.Show()
	default:
		n.button.SetText("Begin the game")
		n.button.OnTapped = n.onBegin
	}
}

func (n *nextStep) lead(label string, to screen.Route) {
	n.button.SetText(label)
	n.button.OnTapped = func() { n.Go(to) }
}

func (n *nextStep) onBegin() {
	if n.draft.Submit(func() error { return n.Do(n.begin) }) == nil {
		n.Go(screen.Route{Page: screen.Table})
	}
}

func (n *nextStep) changed() {
	n.set(n.session().Overview())
	relayout(n)
}

func (n *nextStep) fillChoices(next []rules.Stop) {
	n.begin.Scenario = n.picked
	if len(next) > 0 && !slices.ContainsFunc(next, func(stop rules.Stop) bool { return stop.ID == n.begin.Scenario }) {
		n.begin.Scenario = next[0].ID
	}
	paint.SetVisible(n.choices, len(next) > 1)
	widgets.Fill(n.choices, next, func(chip *widgets.Chip, stop rules.Stop) {
		chip.Set(widgets.Choice{Title: stop.Title, Selected: stop.ID == n.begin.Scenario}, func() {
			n.picked = stop.ID
			n.changed()
		})
	})
}

// fillPlayers lets bands sit out, where each plays for itself.
func (n *nextStep) fillPlayers(asking bool) {
	s := n.session()
	bands := s.State.Bands
	n.begin.Without = slices.DeleteFunc(n.begin.Without, func(id string) bool { _, err := s.Band(id); return err != nil })
	paint.SetVisible(n.players, asking && len(bands) > 1 && bands[0].Side == "")
	widgets.Fill(n.players, bands, func(chip *widgets.Chip, b rules.Band) {
		choice := widgets.Choice{Title: b.Name, Note: "plays", Selected: !slices.Contains(n.begin.Without, b.ID)}
		if !choice.Selected {
			choice.Note = "sits out"
		}
		chip.Set(choice, func() {
			n.begin.Without = widgets.Toggled(n.begin.Without, b.ID)
			n.changed()
		})
	})
}
