package printout

import (
	"fmt"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// addScenario puts in the aid or the cards of one scenario.
func addScenario(document *sheet.Document, c campaign.View, what What) error {
	brief, err := briefOf(c, what.ScenarioID())
	if err != nil {
		return err
	}
	book, err := c.Playbook(brief)
	if err != nil {
		return err
	}
	if book != nil && !what.hasTables() && what.Kind() != Events {
		book.Secrets = nil
	}
	when := "for " + brief.Title
	if book == nil && brief.Plan != nil {
		when = "until a room is entered on the map"
	}
	switch document.Subject = brief.Title; what.Kind() {
	case Creatures:
		if document.Creatures = creatures(brief, book); len(document.Creatures) == 0 {
			return fmt.Errorf("there are no creatures to print %s", when)
		}
	case Events:
		if book == nil || book.Secrets == nil || len(book.Secrets.Events) == 0 {
			return fmt.Errorf("there are no event cards to print %s", when)
		}
		document.Deck = book.Secrets
	default:
		document.Brief, document.Playbook = &brief, book
	}
	return nil
}

// KeepsTablesBack reports whether WithTables would add anything to a scenario's aid.
func KeepsTablesBack(source Source, scenarioID string) bool {
	aid, err := Build(source, AidFor(scenarioID).WithTables())
	return err == nil && aid.Playbook != nil && !aid.Playbook.Secrets.Empty()
}

func briefOf(c campaign.View, scenarioID string) (sheet.Brief, error) {
	if scenarioID == "" {
		return c.NextBrief()
	}
	return c.Brief(scenarioID)
}

func creatures(brief sheet.Brief, book *sheet.Playbook) []sheet.Figure {
	if book == nil {
		return brief.Enemies
	}
	forces := book.Enemies
	if book.Secrets != nil {
		forces = append(forces, book.Secrets.Enemies...)
	}
	return slice.Map(forces, func(force sheet.Force) sheet.Figure { return force.Figure })
}

// Supposing is a campaign as it would be after a command, such as one that begins a scenario of the player's own.
func Supposing(source Source, command campaign.Command) (Source, error) {
	view, err := source.View().After(command)
	return supposed{source, view}, err
}

type supposed struct {
	Source
	view campaign.View
}

func (s supposed) View() campaign.View { return s.view }
