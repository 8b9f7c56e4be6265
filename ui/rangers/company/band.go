package company

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/fate"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/fallen"
	"rangerbook/ui/paint"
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
	alone, memorial     fyne.CanvasObject
	fallen              *widgets.List[*widgets.Tile]
}

func newBand(c *company) *band {
	companion := func() *heroCard { return newCompanionCard(c) }
	b := &band{
		company: c, leader: newRangerCard(c), summary: widgets.NewSection(""), reserved: widgets.NewSection("In reserve"),
		legacies:  widgets.NewList(paint.Column(), func() *legacy { return newLegacy(c.host) }),
		followers: widgets.NewList(paint.Grid(cardWidth), companion), reserves: widgets.NewList(paint.Grid(cardWidth), companion),
	}
	b.alone = widgets.Empty(theme.IconCompany, "No companions", "The Shadow Deep is no place to walk alone.",
		widgets.NewButton("Hire some", func() { c.show(recruitPage) }))
	b.nobody = widgets.Empty(theme.IconGrave, "No ranger stands", "The kingdom still needs one.")
	b.cards = paint.Column(b.summary, b.followers, b.alone, b.reserved, b.reserves)
	b.fallen = widgets.NewList(paint.Grid(200), widgets.NewTile)
	b.memorial = paint.Column(widgets.NewSection("The fallen"), b.fallen)
	b.content = paint.Split(b.leader.heroCard, paint.Scroll(b.legacies, b.cards, b.nobody, b.memorial), companionsWidth)
	return b
}

// cardWidth is the least for a companion.
const cardWidth = 285

// companionsWidth leaves the ranger half the room once the companions stand in one column.
func companionsWidth(room float32) float32 {
	if most := room * 0.635; most >= 2*theme.Scaled(cardWidth)+paint.GridGap+paint.Gap {
		return most
	}
	return room / 2
}

func (b *band) Content() fyne.CanvasObject { return b.content }

func (b *band) Refresh() {
	bands, ranger := b.company.host.Company().Bands, b.company.ranger()
	widgets.Fill(b.legacies, bands.Legacies(ranger), (*legacy).set)
	b.showFallen(bands.Fallen())
	paint.SetVisible(b.leader.heroCard, ranger != "")
	paint.SetVisible(b.cards, ranger != "")
	paint.SetVisible(b.nobody, ranger == "")
	if ranger == "" {
		return
	}
	band := bands.Band(ranger)
	b.leader.set(band)
	b.summary.SetText(band.Summary)
	widgets.Fill(b.followers, band.Followers, (*heroCard).set)
	widgets.Fill(b.reserves, band.Reserves, (*heroCard).set)
	paint.SetVisible(b.alone, len(band.Followers)+len(band.Reserves) == 0)
	paint.SetVisible(b.reserved, len(band.Reserves) > 0)
}

func (b *band) showFallen(heroes []companyview.Option[fate.Revive]) {
	paint.SetVisible(b.memorial, len(heroes) > 0)
	widgets.Fill(b.fallen, heroes, func(tile *widgets.Tile, h companyview.Option[fate.Revive]) {
		tile.Set(widgets.Choice{Title: h.Name, Detail: h.Detail, Icon: theme.IconGrave}, func() { fallen.AskRevive(b.company.host.Host, h.Add, h.Name) })
	})
}

// reveal brings a companion's card into view, by giving the keyboard to its last button.
func (b *band) reveal(companion string) {
	for _, card := range slices.Concat(b.followers.Rows(), b.reserves.Rows()) {
		if card.hero == companion {
			widgets.Focus(card.more)
		}
	}
}
