// Package printout decides what goes into each printed document, for the window
// and the command line alike.
package printout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/chronicle"
	"rangerbook/core/sheet"
)

// Source is an open campaign, such as a ledger.
type Source interface {
	Name() string
	View() campaign.View
	Photos() sheet.Photos
	Story() ([]sheet.Line, []sheet.Report, error)
	MissionLogs() ([]sheet.MissionLog, error)
}

// Build gathers what is to be printed, or says in a sentence for the player why
// there is nothing.
func Build(source Source, what What) (sheet.Document, error) {
	c, document := source.View(), sheet.Document{Title: source.Name(), Photos: source.Photos()}
	var err error
	switch kind, chosen := what.split(); kind {
	case Sheet:
		document.Bands, err = bands(c)
	case Blank:
		document.Bands, err = blank(c)
	case Cards:
		document.Cards, err = bands(c)
	case Rules:
		document.Rules, err = rules(c)
	case Scenario, Creatures, Events:
		err = addScenario(&document, c, what)
	case Mission:
		document.Log, err = missionLog(source, chosen)
	case Chronicle:
		document.Chronicle, err = annals(source)
	default:
		err = unknown(string(what))
	}
	return document, err
}

// Offered lists the kinds that the campaign's game can ever have.
func Offered(source Source) []What {
	if _, rangers := source.View().Blank(); rangers {
		return slices.Clone(Whats)
	}
	return []What{Sheet, Cards, Scenario, Creatures, Chronicle}
}

func bands(c campaign.View) ([]sheet.Band, error) {
	bands := slices.DeleteFunc(c.Bands(), func(b sheet.Band) bool {
		return b.Leader == nil && len(b.Followers)+len(b.Reserves) == 0
	})
	if len(bands) == 0 {
		return nil, c.NoBands()
	}
	return bands, nil
}

func blank(c campaign.View) ([]sheet.Band, error) {
	band, ok := c.Blank()
	if !ok {
		return nil, fmt.Errorf("the blank sheet is a ranger's, and this campaign plays %s", c.Game.Title)
	}
	return []sheet.Band{band}, nil
}

func rules(c campaign.View) (*sheet.QuickRules, error) {
	articles := c.QuickRules()
	if len(articles) == 0 {
		return nil, fmt.Errorf("%s has no rules summary", c.Game.Title)
	}
	return &sheet.QuickRules{Game: c.Game.Title, Edition: c.Outlook().Edition, Articles: articles}, nil
}

func missionLog(source Source, number string) (*sheet.MissionLog, error) {
	logs, err := source.MissionLogs()
	if err != nil || len(logs) == 0 {
		return nil, cmp.Or(err, errors.New("there is no mission log yet; one is kept when a mission ends, or as soon as it has a map or a clue"))
	}
	var known []string
	for _, log := range slices.Backward(logs) {
		if number == "" || number == strconv.Itoa(log.Number) {
			return &log, nil
		}
		known = append(known, fmt.Sprintf("%s (%s, %s)", LogOf(log.Number), log.Title, strings.ToLower(log.Standing)))
	}
	return nil, fmt.Errorf("there is no mission %.20q; choose %s", number, strings.Join(known, " or "))
}

func annals(source Source) (*sheet.Annals, error) {
	lines, reports, err := source.Story()
	if err != nil {
		return nil, err
	}
	story := sheet.NewChronicle(lines, reports)
	hasNote := slices.ContainsFunc(lines, func(l sheet.Line) bool { return l.Kind == sheet.LineNote })
	if len(story.Chapters) == 0 && !hasNote {
		return nil, errors.New("the chronicle is still empty; play a game or write a note first")
	}
	logs, err := source.MissionLogs()
	return new(chronicle.Tell(source.View(), story, logs)), err
}
