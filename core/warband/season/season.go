// Package season knows which of a game's campaigns is being played, and how far it has come.
package season

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// ErrOver refuses what can be done only while the campaign lasts.
var ErrOver = errors.New("the campaign is over")

// Season is one playing of a campaign. The runner's state stores its progress.
type Season struct {
	catalog *catalog.Catalog
	run     *scenario.Runner
	inHand  func() string
}

// New takes inHand, which gives the scenario of the battle under way, or "".
func New(c *catalog.Catalog, run *scenario.Runner, inHand func() string) *Season {
	return &Season{c, run, inHand}
}

// Campaign is the game's only one, or the one chosen. Until then it is empty.
func (s *Season) Campaign() *catalog.Campaign {
	switch {
	case s.run.Mission != nil:
		return cmp.Or(s.catalog.Campaign(s.run.Mission.ID), &catalog.Campaign{})
	case len(s.catalog.Campaigns) == 1:
		return &s.catalog.Campaigns[0]
	}
	return &catalog.Campaign{}
}

// Chosen refuses until there is a campaign.
func (s *Season) Chosen() error {
	if s.Campaign().ID == "" {
		return errors.New("choose a campaign first")
	}
	return nil
}

// Choose picks one of the book's campaigns.
func (s *Season) Choose(id string) error {
	def := s.catalog.Campaign(text.Slug(id))
	switch {
	case s.Chosen() == nil:
		return fmt.Errorf("this campaign is %s already", s.Mission().Title)
	case def == nil:
		return fmt.Errorf("there is no campaign called %.60q", id)
	}
	s.run.Mission = &scenario.Progress{ID: def.ID}
	s.run.Journal.Tell(sheet.LineStory, s.Mission().Briefing)
	return nil
}

// Mission is the campaign's title, story and scenarios.
func (s *Season) Mission() *script.Mission {
	return cmp.Or(s.run.Library.Mission(s.Campaign().ID), &script.Mission{})
}

// Progress is the games played, and the ending once there is one.
func (s *Season) Progress() *scenario.Progress {
	return cmp.Or(s.run.Mission, &scenario.Progress{ID: s.Campaign().ID})
}

// Between says why rosters cannot change just now.
func (s *Season) Between() error {
	if s.inHand() != "" {
		return errors.New("rosters are fixed until the game in hand is finished")
	}
	return cmp.Or(s.Chosen(), s.run.Idle())
}

// Upcoming is the scenario in hand, or else those that may be next.
func (s *Season) Upcoming() []string {
	switch p := s.Progress(); {
	case s.inHand() != "":
		return []string{s.inHand()}
	case len(p.Played) == 0 && p.Ending == "" && len(s.Campaign().Starts) > 0:
		return s.Campaign().Starts
	}
	return s.run.Missions().Open(s.Mission())
}

// Usual is the scenario that is begun when none is named: the book's own next, wherever a new campaign opens.
func (s *Season) Usual() string { return cmp.Or(s.run.Missions().Open(s.Mission())...) }

// Stage is that of the game in hand, or else of the next, or else of the last.
func (s *Season) Stage() *catalog.Stage {
	switch next, played := s.Upcoming(), s.Progress().Played; {
	case len(next) > 0:
		return s.catalog.Stage(next[0])
	case len(played) > 0:
		return s.catalog.Stage(played[len(played)-1])
	}
	return &catalog.Stage{}
}

// Scenario has only a title if the pack has lost it.
func (s *Season) Scenario(id string) *script.Def {
	return cmp.Or(s.run.Library.Scenarios[id], &script.Def{ID: id, Title: text.Title(id)})
}

// Charter is the arrival that brought a band in. It is empty for a player's own.
func (s *Season) Charter(band string) catalog.Arrival {
	for _, id := range s.Mission().Scenarios {
		for _, arrival := range s.catalog.Stage(id).Arrivals {
			if arrival.Band == band {
				return arrival
			}
		}
	}
	return catalog.Arrival{}
}

// Holds tests a condition on the campaign as a whole.
func (s *Season) Holds(c *script.Condition) bool { return s.run.Query().Holds(c, scenario.Context{}) }

// Goals lists those of the present stage.
func (s *Season) Goals() []catalog.Goal {
	stage := s.Stage().ID
	return slice.Filter(s.Campaign().Goals, func(g catalog.Goal) bool {
		return (g.Stage == "" || g.Stage == stage) && s.Holds(g.If)
	})
}

// Undecided reports that a goal would end the campaign now: it has no ending, and no battle is under way.
func (s *Season) Undecided() bool { return s.Progress().Ending == "" && s.inHand() == "" }

// Finish ends the campaign.
func (s *Season) Finish(ending string) {
	s.run.Mission = s.Progress()
	s.run.Mission.Ending = ending
	s.run.Journal.Tell(sheet.LineHeading, "The campaign ends")
	s.run.Journal.Tell(sheet.LineStory, ending)
}

// Conclude ends the campaign by hand.
func (s *Season) Conclude(c command.Conclude) (string, error) {
	if err := cmp.Or(s.Between(), text.Fits("an ending", c.Ending, scenario.MaxLabel)); err != nil {
		return "", err
	}
	if s.Progress().Ending != "" {
		return "", ErrOver
	}
	s.run.Journal.Tell(sheet.LineByHand, "The players end the campaign.")
	s.Finish(cmp.Or(strings.TrimSpace(c.Ending), "The campaign is over."))
	return "End the campaign", nil
}
