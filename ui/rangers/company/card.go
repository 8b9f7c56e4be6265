package company

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/printout"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/rangers/company/corrections"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// heroCard is a figure's card, with what is still to be chosen for it and what can be done to it.
type heroCard struct {
	paint.Composite
	company *company
	hero    string

	figure               *sheetview.FigureCard
	buttons              fyne.CanvasObject
	waiting              *widgets.List[*widgets.Tile]
	first, correct, more *widgets.Button
}

func newHeroCard(c *company, detail sheetview.Detail) *heroCard {
	k := &heroCard{
		company: c, figure: sheetview.NewFigureCard(detail, c.host.Lookup),
		waiting: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
		first:   widgets.NewButton("", nil).Small(),
		correct: widgets.NewButton("Correct", nil).WithIcon(theme.IconPencil).Quiet().Small(),
		more:    widgets.NewButton("More", nil).WithIcon(theme.IconDown).Quiet().Small(),
	}
	k.figure.Bare, k.figure.OnPortrait = true, photos.Offer(c.host.Host)
	k.buttons = paint.Row(k.first, paint.Grow(), k.correct, k.more)
	return k
}

func newCompanionCard(c *company) *heroCard {
	k := newHeroCard(c, sheetview.Summary)
	k.Init(k, widgets.NewPanel(k.figure, k.waiting, paint.Grow(), k.buttons))
	return k
}

// rangerCard fills its height. The sheet scrolls, and the buttons stay in view.
type rangerCard struct {
	*heroCard
	status *widgets.Text
	level  *widgets.Meter
	sheet  *container.Scroll
}

func newRangerCard(c *company) rangerCard {
	k := rangerCard{newHeroCard(c, sheetview.Full), widgets.NewText("", theme.Small, theme.Cool), widgets.NewMeter(), nil}
	k.sheet = paint.Scroll(k.status, k.waiting, k.figure)
	k.Init(k.heroCard, widgets.NewPanel(paint.Grow(k.sheet), k.level, k.buttons))
	return k
}

func (k rangerCard) set(band companyview.Band) {
	if k.hero != band.Leader.ID {
		k.sheet.ScrollToTop()
	}
	k.heroCard.set(band.Leader)
	k.status.SetText(band.Status)
	k.level.Set(band.NextLevel.Label, band.NextLevel.Figure, band.NextLevel.Value, band.NextLevel.Full)
	paint.SetVisible(k.level, band.NextLevel.Label != "")
}

func (k *heroCard) set(card companyview.Card) {
	host := k.company.host
	k.hero = card.ID
	k.figure.Set(card.Figure)
	k.figure.OnTapped = func() { askName(host, card.Figure) }
	widgets.Fill(k.waiting, waitingFor(host, card), (*widgets.Tile).Offer)

	first := host.Action(card.Move)
	if card.Move.Command == nil {
		first = widgets.Titled("Print the sheets", func() { host.Print(string(printout.Sheet)) })
	}
	k.first.Set(first.Title, first.Blocked, first.Do)
	k.correct.OnTapped = func() { widgets.Menu(k.correct, corrections.Actions(host, card.Figure)...) }
	k.more.OnTapped = func() { widgets.Menu(k.more, k.company.actions(card.Figure)...) }
}

// waitingFor lists a hero's open choices, and a cure within reach.
func waitingFor(host parts.Host, card companyview.Card) []widgets.Action {
	var actions []widgets.Action
	for _, owed := range card.Owed {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: parts.OwedTitles[owed.Kind], Icon: theme.IconWarning},
			Do:     func() { host.Settle(owed) },
		})
	}
	if cure := card.Cure; cure != nil {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: "Drink the " + cure.Name, Icon: theme.IconStar},
			Do:     func() { parts.Pick(host, cure.Name, host.Do, *cure) },
		})
	}
	return actions
}
