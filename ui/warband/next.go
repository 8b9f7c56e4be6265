package warband

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// nextStep is the coming game and the one big button, or the campaign's ending.
type nextStep struct {
	paint.Composite
	host
	begin  command.BeginBattle
	picked string // a scenario, if the player has chosen one
	draft  *draft.Draft

	title, text           *widgets.Text
	hitch, remark         *widgets.Text
	choices, players      *widgets.List[*widgets.Chip]
	button, brief, anyway *widgets.Button
}

func newNextStep(h host) *nextStep {
	n := &nextStep{
		host: h, draft: h.Drafts().New(), title: widgets.Heading(""), text: widgets.Body(""), hitch: widgets.NewText("", theme.Small, theme.Accent),
		choices: widgets.NewChips(), players: widgets.NewChips(),
		button: widgets.NewButton("", nil).Primary().Big(), remark: widgets.NewText("", theme.Small, theme.Cool),
	}
	n.brief = widgets.NewButton("Set-up and rules", func() { h.showBrief(n.begin.Scenario) }).Small().Quiet().WithIcon(theme.IconBook)
	n.anyway = widgets.NewButton("Begin as they are", n.onBegin).Small()
	panel := widgets.NewPanel(paint.Row(
		paint.Grow(paint.Spaced(paint.Tight, n.choices, n.title, n.text, n.players, n.draft, n.hitch, n.remark)),
		paint.Inset(paint.Gap, 0, paint.Spaced(paint.Tight, n.button, n.anyway, n.brief))))
	panel.SetTone(theme.Accent)
	n.Init(n, panel)
	n.draft.Open(draft.Form{Name: "next-game", Show: n.changed, Parts: draft.Parts{"scenario": draft.Value(&n.picked), "without": draft.Value(&n.begin.Without)}})
	return n
}

func (n *nextStep) set(o view.Overview) {
	s := n.pages()
	paint.SetVisible(n.brief, len(o.Next) > 0)
	n.fillChoices(o.Next)
	n.fillPlayers(len(o.Next) > 0 && s.Stage() == sheet.Between && s.Campaign.Readiness(n.begin).SitOut)
	n.remark.SetText(o.Remark)
	n.hitch.SetText("")
	n.anyway.Hide()
	if len(o.Next) == 0 {
		n.title.SetText("The campaign is over")
		n.text.SetText(o.Ending)
		n.lead("Read the journal", screen.Route{Page: screen.Journal})
		return
	}
	brief := s.Brief(n.begin.Scenario)
	n.title.SetText(brief.Title)
	n.text.SetText(brief.Briefing)
	muster := "Muster the " + s.Game().Band
	if !o.Solo {
		muster += "s"
	}
	switch ready := s.Campaign.Readiness(n.begin); {
	case s.Stage() != sheet.Between:
		n.lead("Back to the table", screen.Route{Page: screen.Table})
	case ready.Barred != nil:
		n.hitch.SetText(text.Sentence(ready.Barred))
		n.lead(muster, screen.Route{Page: screen.Company})
	case ready.Thin != "":
		n.hitch.SetText(ready.Warning)
		n.lead(muster, screen.Route{Page: screen.Company, Item: ready.Thin})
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
	n.set(n.pages().Campaign.Overview())
	widgets.RelayoutAround(n)
}

func (n *nextStep) fillChoices(next []view.Stop) {
	n.begin.Scenario = ""
	if len(next) > 0 {
		n.begin.Scenario = next[max(0, slices.IndexFunc(next, func(stop view.Stop) bool { return stop.ID == n.picked }))].ID
	}
	paint.SetVisible(n.choices, len(next) > 1)
	widgets.Fill(n.choices, next, func(chip *widgets.Chip, stop view.Stop) {
		chip.Set(widgets.Choice{Title: stop.Title, Selected: stop.ID == n.begin.Scenario}, func() {
			n.picked = stop.ID
			n.changed()
		})
	})
}

// fillPlayers lets bands sit out, where each plays for itself.
func (n *nextStep) fillPlayers(asking bool) {
	bands := n.pages().Rosters.Bands()
	n.begin.Without = slices.DeleteFunc(n.begin.Without, func(id string) bool {
		return !slices.ContainsFunc(bands, func(b view.Band) bool { return b.ID == id })
	})
	paint.SetVisible(n.players, asking && len(bands) > 1)
	widgets.Fill(n.players, bands, func(chip *widgets.Chip, b view.Band) {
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
