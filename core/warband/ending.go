package warband

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// goals lists those of the present stage.
func (s *Session) goals() []Goal {
	stage := s.stage().ID
	return slices.DeleteFunc(slices.Clone(s.rules().Goals), func(g Goal) bool {
		return g.Stage != "" && g.Stage != stage || !s.holds(g.If)
	})
}

func (s *Session) holds(c *script.Condition) bool { return s.Run.Query().Holds(c, scenario.Context{}) }

func (s *Session) count(g Goal) int {
	if g.Counter != "" {
		return s.Run.Query().Count(g.Counter, scenario.Context{})
	}
	return len(slices.DeleteFunc(s.bandsOf(g.Side), func(b *Band) bool { return s.worth(b.Models, g.Without) < g.Worth }))
}

func (s *Session) checkGoals() {
	for _, g := range s.goals() {
		if g.Ending != "" && s.progress().Ending == "" && s.State.Battle == nil && s.count(g) >= g.Target {
			s.finish(g.Ending)
		}
	}
}

func (s *Session) finish(ending string) {
	s.Run.Mission = s.progress()
	s.Run.Mission.Ending = ending
	s.Run.Journal.Tell(sheet.LineHeading, "The campaign ends")
	s.Run.Journal.Tell(sheet.LineStory, ending)
}

// Conclude ends the campaign by hand, in the players' own words.
type Conclude struct {
	Ending string `json:"ending,omitempty"`
}

// Verb implements Command.
func (Conclude) Verb() string { return "conclude" }

var errOver = errors.New("the campaign is over")

// Apply implements Command.
func (c Conclude) Apply(s *Session) (string, error) {
	if err := cmp.Or(s.Between(), text.Fits("an ending", c.Ending, scenario.MaxLabel)); err != nil {
		return "", err
	}
	if s.progress().Ending != "" {
		return "", errOver
	}
	s.Run.Journal.Tell(sheet.LineByHand, "The players end the campaign.")
	s.finish(cmp.Or(strings.TrimSpace(c.Ending), "The campaign is over."))
	return "End the campaign", nil
}
