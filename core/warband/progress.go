package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Campaign is the one being played: the game's only one, or nil until one is chosen.
func (s *Session) Campaign() *Campaign {
	switch {
	case s.Run.Mission != nil:
		return s.Catalog.campaign(s.Run.Mission.ID)
	case len(s.Catalog.campaigns) == 1:
		return &s.Catalog.campaigns[0]
	}
	return nil
}

// rules is the Campaign, or an empty one before there is any.
func (s *Session) rules() *Campaign { return cmp.Or(s.Campaign(), &Campaign{}) }

func (s *Session) mission() *scenario.Mission {
	return cmp.Or(s.Run.Library.Mission(s.rules().ID), &scenario.Mission{})
}

func (s *Session) progress() *scenario.Progress {
	return cmp.Or(s.Run.Mission, &scenario.Progress{ID: s.rules().ID})
}

// open lists the scenarios that can be played next.
func (s *Session) open() []string {
	if p := s.progress(); len(p.Played) == 0 && p.Ending == "" && len(s.rules().Starts) > 0 {
		return s.rules().Starts
	}
	return s.Run.Open(s.mission())
}

// stage is that of the game in hand, or else of the next, or else of the last.
func (s *Session) stage() *Stage {
	open, played := s.open(), s.progress().Played
	switch {
	case s.State.Battle != nil:
		return s.Catalog.stage(s.State.Battle.Scenario)
	case len(open) > 0:
		return s.Catalog.stage(open[0])
	case len(played) > 0:
		return s.Catalog.stage(played[len(played)-1])
	}
	return &Stage{}
}

func (s *Session) side(id string) *Side {
	return cmp.Or(first(s.rules().Sides, func(d *Side) bool { return d.ID == id }), &Side{})
}

func (s *Session) muster(side string) *Muster {
	return cmp.Or(first(s.stage().Musters, func(m *Muster) bool { return m.Side == side }), &Muster{})
}

// ChooseCampaign picks one of a book's campaigns, and brings in the bands that it gives.
type ChooseCampaign struct {
	Campaign string `json:"campaign"`
}

// Verb implements Command.
func (ChooseCampaign) Verb() string { return "choose-campaign" }

// Apply implements Command.
func (c ChooseCampaign) Apply(s *Session) (string, error) {
	if s.Campaign() != nil {
		return "", fmt.Errorf("this campaign is %s already", s.mission().Title)
	}
	def := s.Catalog.campaign(slug(c.Campaign))
	if def == nil {
		return "", fmt.Errorf("there is no campaign called %.60q", c.Campaign)
	}
	s.Run.Mission = &scenario.Progress{ID: def.ID}
	s.Run.Tell(sheet.LineStory, s.mission().Briefing)
	s.enterStage()
	return "Choose " + s.mission().Title, nil
}

// enterStage brings in the arrivals of a stage that is about to be played for the first time.
func (s *Session) enterStage() {
	stage := s.stage()
	if slices.Contains(s.progress().Played, stage.ID) {
		return
	}
	for _, a := range stage.Arrivals {
		b := s.bandByID(a.Band)
		if b == nil {
			s.State.Bands = append(s.State.Bands, Band{ID: a.Band, Name: a.Name, Side: a.Side})
			b = &s.State.Bands[len(s.State.Bands)-1]
		}
		b.Strength = cmp.Or(a.Strength, b.Strength)
		for _, id := range a.profiles() {
			s.add(b, Model{Profile: id, Given: true, Free: slices.Contains(a.Free, id)})
		}
		s.Run.Tellf(sheet.LinePlain, "%s: %d points, with %s.", b.Name, s.Limit(b), scenario.Counted(len(b.Models), "model", "models"))
	}
}

// profiles lists one profile for each model that arrives.
func (a Arrival) profiles() []string {
	ids := slices.Clone(a.Free)
	for _, m := range a.Models {
		ids = append(ids, slices.Repeat([]string{m.Profile}, max(m.Count, 1))...)
	}
	return ids
}

// charter is the arrival that brought a band in. It is empty for a player's own.
func (s *Session) charter(band string) *Arrival {
	for _, id := range s.mission().Scenarios {
		if a := first(s.Catalog.stage(id).Arrivals, func(a *Arrival) bool { return a.Band == band }); a != nil {
			return a
		}
	}
	return &Arrival{}
}

// goals lists those of the present stage.
func (s *Session) goals() []Goal {
	stage := s.stage().ID
	return slices.DeleteFunc(slices.Clone(s.rules().Goals), func(g Goal) bool {
		return g.Stage != "" && g.Stage != stage || !s.holds(g.If)
	})
}

func (s *Session) holds(c *scenario.Condition) bool { return s.Run.Holds(c, scenario.Context{}) }

func (s *Session) count(g Goal) int {
	if g.Counter != "" {
		return s.Run.Count(g.Counter, scenario.Context{})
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
	s.Run.Tell(sheet.LineHeading, "The campaign ends")
	s.Run.Tell(sheet.LineStory, ending)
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
	if err := cmp.Or(s.Between(), scenario.CheckText("an ending", c.Ending, scenario.MaxLabel)); err != nil {
		return "", err
	}
	if s.progress().Ending != "" {
		return "", errOver
	}
	s.Run.Tell(sheet.LineByHand, "The players end the campaign.")
	s.finish(cmp.Or(strings.TrimSpace(c.Ending), "The campaign is over."))
	return "End the campaign", nil
}
