package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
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

func (s *Session) mission() *script.Mission {
	return cmp.Or(s.Run.Library.Mission(s.rules().ID), &script.Mission{})
}

func (s *Session) progress() *scenario.Progress {
	return cmp.Or(s.Run.Mission, &scenario.Progress{ID: s.rules().ID})
}

// open lists the scenarios that can be played next.
func (s *Session) open() []string {
	if p := s.progress(); len(p.Played) == 0 && p.Ending == "" && len(s.rules().Starts) > 0 {
		return s.rules().Starts
	}
	return s.Run.Missions().Open(s.mission())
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
	def := s.Catalog.campaign(text.Slug(c.Campaign))
	if def == nil {
		return "", fmt.Errorf("there is no campaign called %.60q", c.Campaign)
	}
	s.Run.Mission = &scenario.Progress{ID: def.ID}
	s.Run.Journal.Tell(sheet.LineStory, s.mission().Briefing)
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
		profiles := a.profiles()
		for i, id := range profiles {
			m := Model{Profile: id, Given: true, Free: slices.Contains(a.Free, id)}
			if slices.Index(profiles, id) == i && !slices.Contains(profiles[i+1:], id) {
				m.Name = s.profile(id).Name // one of a kind needs no number
			}
			s.add(b, m)
		}
		s.Run.Journal.Tellf(sheet.LinePlain, "%s: %d points, with %s.", b.Name, s.Limit(b), text.Count(len(b.Models), "model"))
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
