// Package printout decides what goes into each printed document, for the window
// and the command line alike.
package printout

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
)

// Source is an open campaign, such as a ledger.
type Source interface {
	Name() string
	Campaign() *campaign.Campaign
	Story() ([]sheet.Line, []sheet.Report, error)
}

// Build gathers what is to be printed, or says in a sentence for the player why
// there is nothing.
func Build(source Source, what What) (sheet.Document, error) {
	c, document := source.Campaign(), sheet.Document{Title: source.Name()}
	var err error
	switch kind, scenarioID := what.split(); kind {
	case Sheet:
		document.Bands, err = bands(c)
	case Blank:
		document.Bands, err = blank(c)
	case Cards:
		document.Cards, err = cards(c)
	case Scenario:
		document.Brief, err = brief(c, scenarioID)
	case Chronicle:
		document.Chronicle, err = chronicle(source)
	default:
		err = unknown(string(what))
	}
	return document, err
}

func bands(c *campaign.Campaign) ([]sheet.Band, error) {
	bands := slices.DeleteFunc(c.Bands(), func(b sheet.Band) bool {
		return b.Leader == nil && len(b.Followers)+len(b.Reserves) == 0
	})
	switch {
	case len(bands) > 0:
		return bands, nil
	case c.Rangers() != nil:
		return nil, errors.New("there is no ranger to print yet; create one, or print a blank sheet")
	}
	return nil, errors.New("there is no roster to print yet; add a figure to one of the sides first")
}

func blank(c *campaign.Campaign) ([]sheet.Band, error) {
	if c.Rangers() == nil {
		return nil, fmt.Errorf("the blank sheet is a ranger's, and this campaign plays %s", c.Game.Title)
	}
	return []sheet.Band{c.Rangers().Sheets.Blank()}, nil
}

func cards(c *campaign.Campaign) ([]sheet.Band, error) {
	bands, err := bands(c)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(bands, hasCards) {
		return nil, errors.New("there are no cards to print, as nobody has a companion, ability, spell or item yet")
	}
	return bands, nil
}

func hasCards(b sheet.Band) bool {
	return len(b.Followers) > 0 || b.Leader != nil && len(b.Leader.Abilities)+len(b.Leader.Spells)+len(b.Leader.Items) > 0
}

func brief(c *campaign.Campaign, scenarioID string) (*sheet.Brief, error) {
	if scenarioID == "" {
		next, err := c.NextBrief()
		return &next, err
	}
	def := c.Runner().Library.Scenarios[scenarioID]
	if def == nil {
		return nil, fmt.Errorf("there is no scenario called %.60q", scenarioID)
	}
	if c.Rangers() == nil {
		return new(c.Warband().Brief(def.ID)), nil
	}
	return new(c.Rangers().Guide.Brief(def)), nil
}

func chronicle(source Source) (*sheet.Chronicle, error) {
	lines, reports, err := source.Story()
	if err != nil {
		return nil, err
	}
	story := sheet.NewChronicle(lines, reports)
	hasNote := slices.ContainsFunc(lines, func(l sheet.Line) bool { return l.Kind == sheet.LineNote })
	if len(story.Chapters) == 0 && !hasNote {
		return nil, errors.New("the chronicle is still empty; play a game or write a note first")
	}
	return &story, nil
}
