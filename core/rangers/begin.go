package rangers

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

const (
	maxTurns      = 99
	maxObjectives = 50
	maxCount      = 999 // of kills, tokens or claims on one line
)

// Fixture names the game to be played: a pack's Scenario, or else one of the player's own.
type Fixture struct {
	Scenario string `json:"scenario,omitempty"`
	// Anyway plays a scenario out of its mission's order.
	Anyway bool `json:"anyway,omitempty"`

	Title string `json:"title,omitempty"`
	// Heal limits the Health regained after a game of the player's own.
	Heal *int `json:"heal,omitempty"`
}

// Objective is a goal in a scenario of the player's own.
type Objective struct {
	Label string `json:"label"`
	XP    int    `json:"xp"`
	Max   int    `json:"max,omitempty"`
}

// Begin starts a game on the table.
type Begin struct {
	Fixture
	Turns      int            `json:"turns,omitempty"`
	Enemies    map[string]int `json:"enemies,omitempty"`
	Objectives []Objective    `json:"objectives,omitempty"`
}

// Verb implements Command.
func (Begin) Verb() string { return "begin" }

// Apply implements Command.
func (c Begin) Apply(s *Session) (string, error) {
	game, err := s.newGame(c.Fixture)
	if err == nil {
		err = c.shape(game)
	}
	if err != nil {
		return "", err
	}
	if err := s.Run.Begin(game, s.preparations()...); err != nil {
		return "", err
	}
	s.tellBenched()
	for _, id := range slices.Sorted(maps.Keys(c.Enemies)) {
		p, err := s.Catalog.Creatures.Find(id)
		if err != nil {
			return "", err
		}
		if _, err := s.Run.Spawn(p.ID, min(c.Enemies[id], maxCount), ""); err != nil {
			return "", err
		}
	}
	return "Begin " + s.Run.Def().Title, nil
}

// shape gives a scenario of the player's own its turn limit and objectives.
func (c Begin) shape(game *scenario.Game) error {
	switch {
	case game.Custom == nil && c.Turns == 0 && len(c.Objectives) == 0:
		return nil
	case game.Custom == nil:
		return refuse("Only a scenario of your own takes a turn limit or objectives.")
	case c.Turns < 0 || c.Turns > maxTurns:
		return refuse("A turn limit is from 1 to %d, or 0 for none.", maxTurns)
	case len(c.Objectives) > maxObjectives:
		return refuse("A scenario can have at most %d objectives.", maxObjectives)
	}
	game.Custom.Turns = c.Turns
	for i, o := range c.Objectives {
		label, err := text.Name("a name", o.Label, MaxName)
		if err == nil {
			err = cmp.Or(text.UpTo("An objective's XP", o.XP, maxCount), text.UpTo("An objective's count", o.Max, maxCount))
		}
		if err != nil {
			return err
		}
		game.Custom.Objectives = append(game.Custom.Objectives, script.Award{ID: strconv.Itoa(i + 1), Label: label, XP: o.XP, Max: o.Max})
	}
	return nil
}

// CanSetOut says why the company cannot play a game now.
func (s *Session) CanSetOut() error {
	if err := cmp.Or(s.betweenGames(), s.Run.Idle()); err != nil {
		return err
	}
	party := s.Company.Party()
	if len(party) == 0 {
		return refuse("There is no ranger to play. Build one, or bring one back from sitting out.")
	}
	for _, ranger := range heroesWhere(party, (*Hero).IsRanger) {
		if err := s.CheckBudget(ranger); err != nil {
			return err
		}
	}
	return nil
}

// CanBegin says why a pack's scenario cannot be played now, in its order or out of it.
func (s *Session) CanBegin(def *script.Def) error {
	if m := s.Run.Current(); m != nil && def.Mission != "" && def.Mission != m.ID {
		return refuse("%s is under way. Finish or abandon it first.", m.Title)
	}
	return s.CanSetOut()
}

func (s *Session) newGame(f Fixture) (*scenario.Game, error) {
	game := &scenario.Game{}
	var err error
	if f.Scenario == "" {
		game.Custom, err = f.custom()
		err = cmp.Or(s.CanSetOut(), err)
	} else {
		game.Scenario = text.ID(f.Scenario)
		err = s.enterMission(game.Scenario, f.Anyway)
	}
	if err != nil {
		return nil, err
	}
	game.SetsOut = !s.Company.OnMission
	s.FreezeBudgets()
	s.Company.Career.Night = Night{}
	for _, starter := range s.Muster() {
		starter.Hero.Played = true
		game.Figures = append(game.Figures, s.figureOfStarter(starter))
	}
	return game, nil
}

func (f Fixture) custom() (*scenario.Custom, error) {
	if f.Title == "" {
		return nil, refuse("Name a scenario, or give the game a title of your own.")
	}
	title, err := text.Name("a name", f.Title, MaxName)
	custom := &scenario.Custom{Title: title}
	if f.Heal != nil {
		custom.Recovery = &script.Recovery{Gain: *f.Heal}
		err = cmp.Or(err, text.UpTo("Healing", *f.Heal, maxCount))
	}
	return custom, err
}

func (s *Session) enterMission(id string, anyway bool) error {
	def := s.Run.Library.Scenarios[id]
	if def == nil {
		return refuse("There is no scenario called %q.", text.Clip(id))
	}
	if err := s.CanBegin(def); err != nil {
		return err
	}
	if err := s.Run.CanPlay(def); err != nil && !anyway {
		return err
	}
	if def.Mission != "" && s.Run.Current() == nil {
		s.Run.Mission = &scenario.Progress{ID: def.Mission}
	}
	return nil
}

func (s *Session) tellBenched() {
	if slices.Contains(s.Company.Career.Missions, s.Run.Def().Mission) {
		s.Run.Tell(sheet.LinePlain, "This mission is being played again.")
	}
	for _, f := range s.Run.Matching(&script.Filter{Places: []sheet.Place{sheet.Away}}, scenario.Context{}) {
		s.Run.Tellf(sheet.LinePlain, "%s misses this game.", f.Name)
	}
}
