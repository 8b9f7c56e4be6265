package warband

import (
	"errors"
	"fmt"
	"strings"

	"rangerbook/core/sheet"
)

// Apply implements campaign.Rules.
func (s *Session) Apply(command sheet.Command) (string, error) { return command.(Command).Apply(s) }

// Stage implements campaign.Rules. The secret plans before a battle are part of playing it.
func (s *Session) Stage() sheet.Stage {
	switch {
	case s.State.Battle == nil:
		return sheet.Between
	case s.Run.Game != nil && s.Run.Game.Over:
		return sheet.After
	}
	return sheet.Playing
}

// Outlook implements campaign.Rules.
func (s *Session) Outlook() sheet.Outlook {
	overview := s.Overview()
	outlook := sheet.Outlook{Ending: overview.Ending}
	for _, goal := range overview.Goals {
		outlook.Goals = append(outlook.Goals, sheet.Fact{Label: goal.Label, Value: fmt.Sprintf("%d of %d", goal.Count, goal.Target)})
	}
	if s.Run.Game == nil && overview.Ending == "" {
		var next []string
		for _, stop := range overview.Next {
			next = append(next, stop.Title+" ["+stop.ID+"]")
		}
		outlook.Next = strings.Join(next, " or ")
	}
	return outlook
}

// NoBands implements campaign.Rules.
func (*Session) NoBands() error {
	return errors.New("there is no roster to print yet; add a figure to one of the sides first")
}

// Blank implements campaign.Rules.
func (*Session) Blank() (sheet.Band, bool) { return sheet.Band{}, false }
