package play

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Setup musters the company and begins a game, on the table or on paper.
type Setup struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
}

const (
	maxTurns      = 99
	maxObjectives = 50
	MaxCount      = 999 // of kills, tokens or claims on one line
)

// GameChoice names the game to be played: a pack's Scenario, or else one of the player's own.
type GameChoice struct {
	Scenario string `json:"scenario,omitempty"`
	// Anyway plays a scenario out of its mission's order.
	Anyway bool `json:"anyway,omitempty"`

	Title string `json:"title,omitempty"`
	// Heal limits the Health regained after a game of the player's own.
	Heal *int `json:"heal,omitempty"`
	// OrHalf and FirstAid soften that limit, as in a pack's recovery.
	OrHalf   bool `json:"or_half,omitempty"`
	FirstAid bool `json:"first_aid,omitempty"`
}

// Recovery is the limit on healing, or nil for none.
func (c GameChoice) Recovery() *script.Recovery {
	if c.Heal == nil {
		return nil
	}
	return &script.Recovery{Gain: *c.Heal, OrHalf: c.OrHalf, FirstAid: c.FirstAid}
}

// LimitHealing is the reverse of Recovery.
func (c *GameChoice) LimitHealing(limit *script.Recovery) {
	if c.Heal, c.OrHalf, c.FirstAid = nil, false, false; limit != nil {
		c.Heal, c.OrHalf, c.FirstAid = new(limit.Gain), limit.OrHalf, limit.FirstAid
	}
}

// Objective is a goal in a scenario of the player's own.
type Objective struct {
	Label string `json:"label"`
	XP    int    `json:"xp"`
	Max   int    `json:"max,omitempty"`
}

// Begin starts a game on the table.
type Begin struct {
	GameChoice
	Turns      int            `json:"turns,omitempty"`
	Enemies    map[string]int `json:"enemies,omitempty"`
	Objectives []Objective    `json:"objectives,omitempty"`
}

func (Begin) Verb() string { return "begin" }

func (c Begin) Apply(s *Setup) (string, error) {
	game, err := s.newGame(c.GameChoice)
	if err == nil {
		err = c.shape(game)
	}
	if err != nil {
		return "", err
	}
	if err := s.run.Begin(game, s.preparations()...); err != nil {
		return "", err
	}
	s.tellBenched()
	for _, id := range slices.Sorted(maps.Keys(c.Enemies)) {
		p, err := s.catalog.Creatures.Find(id)
		if err = cmp.Or(err, text.UpTo("A number of enemies", c.Enemies[id], MaxCount)); err != nil {
			return "", err
		}
		if _, err := s.run.Figures().Spawn(p.ID, c.Enemies[id], s.placing(p.ID)); err != nil {
			return "", err
		}
	}
	return "Begin " + s.run.Def().Title, nil
}

// placing explains a creature that is on the table before the scenario's own set-up.
func (s *Setup) placing(creature string) string {
	challenge := s.catalog.ChallengeOf(s.run.Def().ID)
	if !slices.Contains(challenge.Creatures, creature) {
		return ""
	}
	return challenge.Name + ": " + cmp.Or(challenge.Summary, "your book says where.")
}

// shape gives a scenario of the player's own its turn limit and objectives.
func (c Begin) shape(game *scenario.Game) error {
	switch {
	case game.Custom == nil && c.Turns == 0 && len(c.Objectives) == 0:
		return nil
	case game.Custom == nil:
		return text.Refuse("Only a scenario of your own takes a turn limit or objectives.")
	case c.Turns < 0 || c.Turns > maxTurns:
		return text.Refuse("A turn limit is from 1 to %d, or 0 for none.", maxTurns)
	case len(c.Objectives) > maxObjectives:
		return text.Refuse("A scenario can have at most %d objectives.", maxObjectives)
	}
	game.Custom.Turns = c.Turns
	for i, o := range c.Objectives {
		label, err := text.Name("a name", o.Label, catalog.MaxName)
		if err == nil {
			err = cmp.Or(text.UpTo("An objective's XP", o.XP, MaxCount), text.UpTo("An objective's count", o.Max, MaxCount))
		}
		if err != nil {
			return err
		}
		game.Custom.Objectives = append(game.Custom.Objectives, script.Award{ID: strconv.Itoa(i + 1), Label: label, XP: o.XP, Max: o.Max})
	}
	return nil
}

// CanSetOut says why the company cannot play a game now.
func (s *Setup) CanSetOut() error { return s.canSetOutOn("") }

func (s *Setup) canSetOutOn(mission string) error {
	if err := cmp.Or(s.roster.BetweenGames(), s.run.Idle()); err != nil {
		return err
	}
	party := s.company.Party()
	if len(party) == 0 {
		return text.Refuse("There is no ranger to play. Build one, or bring one back from sitting out.")
	}
	for _, ranger := range slice.Filter(party, (*company.Hero).IsRanger) {
		if err := s.roster.Band(ranger).For(mission).CheckBudget(); err != nil {
			return err
		}
	}
	return nil
}

// CanBegin says why a pack's scenario cannot be played now, in its order or out of it.
func (s *Setup) CanBegin(def *script.Def) error {
	if m := s.run.Missions().Current(); m != nil && def.Mission != "" && def.Mission != m.ID {
		return text.Refuse("%s is under way. Finish or abandon it first.", m.Title)
	}
	return s.canSetOutOn(def.Mission)
}

func (s *Setup) newGame(c GameChoice) (*scenario.Game, error) {
	game := &scenario.Game{}
	var err error
	if c.Scenario == "" {
		game.Custom, err = c.custom()
		err = cmp.Or(s.CanSetOut(), err)
	} else {
		game.Scenario = text.ID(c.Scenario)
		if def := s.run.Library.Scenarios[game.Scenario]; def != nil && !c.Anyway {
			err = s.CanTurnTo(def)
		}
		err = cmp.Or(err, s.enterMission(game.Scenario, c.Anyway))
	}
	if err != nil {
		return nil, err
	}
	game.SetsOut = !s.company.OnMission
	s.roster.FreezeBudgets()
	s.company.Career.Current = company.GameState{}
	for _, starter := range s.Muster() {
		starter.Hero.Played = true
		game.Figures = append(game.Figures, s.figureOfStarter(starter))
	}
	return game, nil
}

func (c GameChoice) custom() (*scenario.Custom, error) {
	if c.Title == "" {
		return nil, text.Refuse("Name a scenario, or give the game a title of your own.")
	}
	title, err := text.Name("a name", c.Title, catalog.MaxName)
	custom := &scenario.Custom{Title: title, Recovery: c.Recovery()}
	if c.Heal != nil {
		err = cmp.Or(err, text.UpTo("Healing", *c.Heal, MaxCount))
	} else if c.OrHalf || c.FirstAid {
		err = cmp.Or(err, text.Refuse("Give heal as well, since or_half and first_aid go with a limit on healing."))
	}
	return custom, err
}

func (s *Setup) enterMission(id string, anyway bool) error {
	def := s.run.Library.Scenarios[id]
	if def == nil {
		return text.Refuse("There is no scenario called %q.", text.Clip(id))
	}
	if err := s.CanBegin(def); err != nil {
		return err
	}
	if err := s.run.Missions().CanPlay(def); err != nil && !anyway {
		return err
	}
	if def.Mission != "" && s.run.Missions().Current() == nil {
		s.run.Mission = &scenario.Progress{ID: def.Mission}
	}
	return nil
}

func (s *Setup) tellBenched() {
	if slices.Contains(s.company.Career.Missions, s.run.Def().Mission) {
		s.run.Journal.Tell(sheet.LinePlain, "This mission is being played again.")
	}
	for _, f := range s.run.Query().HeroesAt(sheet.Away) {
		s.run.Journal.Tellf(sheet.LinePlain, "%s misses this game.", f.Name)
	}
}
