package company

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	rangerscompany "rangerbook/core/rangers/company"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/recruiting"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// band is the page of one ranger's cards.
type band struct {
	company *company

	content             fyne.CanvasObject
	legacies            *widgets.List[*legacy]
	cards, nobody       fyne.CanvasObject
	leader              rangerCard
	summary, reserved   *widgets.Section
	followers, reserves *widgets.List[*heroCard]
	alone               fyne.CanvasObject
}

func newBand(c *company) *band {
	companion := func() *heroCard { return newCompanionCard(c) }
	b := &band{
		company: c, leader: newRangerCard(c), summary: widgets.NewSection(""), reserved: widgets.NewSection("In reserve"),
		legacies:  widgets.NewList(paint.Column(), func() *legacy { return newLegacy(c.host) }),
		followers: widgets.NewList(paint.Grid(285), companion), reserves: widgets.NewList(paint.Grid(285), companion),
	}
	b.alone = widgets.Empty(theme.IconCompany, "No companions", "The Shadow Deep is no place to walk alone.",
		widgets.NewButton("Hire some", func() { c.show(recruitView) }))
	b.nobody = widgets.Empty(theme.IconGrave, "No ranger stands", "The kingdom still needs one.")
	b.cards = paint.Column(b.summary, b.followers, b.alone, b.reserved, b.reserves)
	b.content = paint.Sides(b.leader.heroCard, paint.Scroll(b.legacies, b.cards, b.nobody), 0.635, 0)
	return b
}

func (b *band) Content() fyne.CanvasObject { return b.content }

func (b *band) Refresh() {
	s, ranger := b.company.host.Session(), b.company.ranger()
	widgets.Fill(b.legacies, s.Company.Legacies(), func(panel *legacy, l rangerscompany.Legacy) { panel.set(s, l, ranger) })
	paint.SetVisible(b.leader.heroCard, ranger != nil)
	paint.SetVisible(b.cards, ranger != nil)
	paint.SetVisible(b.nobody, ranger == nil)
	if ranger == nil {
		return
	}
	followers, reserves, budget := s.Company.Band(ranger), s.Company.Reserves(ranger), s.Roster.Band(ranger).Budget()
	show := func(card *heroCard, h *rangerscompany.Hero) { card.set(h, recruiting.Move(b.company.host, h)) }
	b.leader.set(ranger)
	b.summary.SetText(fmt.Sprintf("Companions %d of %d · Recruitment %d of %d", budget.Companions, budget.Limit, budget.Spent, budget.Total))
	widgets.Fill(b.followers, followers, show)
	widgets.Fill(b.reserves, reserves, show)
	paint.SetVisible(b.alone, len(followers)+len(reserves) == 0)
	paint.SetVisible(b.reserved, len(reserves) > 0)
}

// reveal brings a companion's card into view, by giving the keyboard to its last button.
func (b *band) reveal(companion string) {
	for _, card := range slices.Concat(b.followers.Rows(), b.reserves.Rows()) {
		if card.hero == companion {
			widgets.Focus(card.more)
		}
	}
}
