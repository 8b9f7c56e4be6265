package campaign

import (
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/sheet"
)

// Bands lists each ranger with his companions, or each side's roster.
func (c *Campaign) Bands() []sheet.Band {
	if c.warband != nil {
		return c.warband.Bands()
	}
	var bands []sheet.Band
	for _, ranger := range c.rangers.Company.Rangers() {
		bands = append(bands, c.rangers.Sheets.Band(ranger))
	}
	return bands
}

// NextBrief is the scenario on the table, or else the next to be played.
func (c *Campaign) NextBrief() (sheet.Brief, error) {
	if c.warband != nil {
		return c.warband.NextBrief()
	}
	return c.rangers.Guide.NextBrief()
}

// Articles lists everything in the reference.
func (c *Campaign) Articles() []sheet.Article {
	if c.warband != nil {
		return append(c.warband.Articles(), c.Game.Library.Articles()...)
	}
	return append(append(c.rangers.Catalog.Articles(), aftermath.SurvivalArticle()), c.Game.Library.Articles()...)
}
