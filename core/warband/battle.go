package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// BeginBattle starts the next game. Scenario can be left out where there is no
// choice. Without names bands that sit it out, where each plays for itself.
type BeginBattle struct {
	Scenario string   `json:"scenario,omitempty"`
	Without  []string `json:"without,omitempty"`
}

// Verb implements Command.
func (BeginBattle) Verb() string { return "begin-battle" }

// CanBegin says why a game cannot be started.
func (s *Session) CanBegin(c BeginBattle) error {
	_, err := s.plan(c)
	return err
}

func (s *Session) plan(c BeginBattle) (*Battle, error) {
	if s.State.Battle != nil {
		return nil, errors.New("a game is under way already")
	}
	open := s.open()
	if err := s.Between(); err != nil || len(open) == 0 {
		return nil, cmp.Or(err, errOver)
	}
	battle := &Battle{Scenario: cmp.Or(text.Slug(c.Scenario), open[0])}
	if !slices.Contains(open, battle.Scenario) {
		return nil, fmt.Errorf("%s is next", s.titles(open))
	}
	stage := s.Catalog.stage(battle.Scenario)
	if len(stage.Musters) == 0 {
		return battle, s.musterBands(battle, stage, c.Without)
	}
	for _, muster := range stage.Musters {
		force, err := s.musterSide(muster)
		if err != nil {
			return nil, err
		}
		battle.Forces = append(battle.Forces, force)
	}
	return battle, nil
}

// musterBands makes each band a force of its own.
func (s *Session) musterBands(battle *Battle, stage *Stage, without []string) error {
	playing := s.bandsOf("")
	for _, key := range without {
		absent, err := s.Band(key)
		if err != nil {
			return err
		}
		playing = slices.DeleteFunc(playing, func(b *Band) bool { return b == absent })
	}
	if least := cmp.Or(stage.MinBands, s.rules().MinBands); len(playing) < least {
		return fmt.Errorf("this game needs at least %s", s.countBands(least))
	}
	for _, b := range playing {
		if err := s.Fit(b); err != nil {
			return err
		}
		battle.Forces = append(battle.Forces, openForce(b.ID, "", b))
	}
	return nil
}

func (s *Session) musterSide(m Muster) (Force, error) {
	bands := s.mannedBands(m.Side)
	if short := s.Short(m.Side); short > 0 {
		return Force{}, fmt.Errorf("%s must first muster %s", s.side(m.Side).Name, s.countBands(len(bands)+short))
	}
	var unfit []error
	for _, b := range bands {
		if err := s.Fit(b); err != nil {
			unfit = append(unfit, err)
		}
	}
	if len(m.Sizings) == 0 {
		return openForce(m.Side, m.Orders[0], bands...), cmp.Or(unfit...)
	}
	if len(unfit) == len(bands) {
		return Force{}, unfit[0]
	}
	return Force{Side: m.Side}, nil
}

// openForce fields whole bands, with nothing to hide.
func openForce(side, order string, bands ...*Band) Force {
	f := Force{Side: side, Order: order, Size: 100, Sealed: true, Shown: true, Told: true}
	for _, b := range bands {
		f.Bands = append(f.Bands, b.ID)
		for _, m := range b.Models {
			f.Models = append(f.Models, m.ID)
		}
	}
	return f
}

// Apply implements Command.
func (c BeginBattle) Apply(s *Session) (string, error) {
	battle, err := s.plan(c)
	if err != nil {
		return "", err
	}
	s.Run.Mission, s.State.Battle = s.progress(), battle
	label := "Begin " + s.def(battle.Scenario).Title
	if slices.ContainsFunc(battle.Forces, func(f Force) bool { return !f.Sealed }) {
		s.Run.Recent = nil
		s.Run.Journal.Tell(sheet.LineHeading, "Before the battle")
	}
	if terrain := s.stage().Terrain; terrain != "" {
		return label, s.Run.PerformScript(terrain, scenario.Context{})
	}
	return label, s.takeTheField()
}

// takeTheField starts the game on the table, once every side's plans are sealed.
func (s *Session) takeTheField() error {
	battle := s.State.Battle
	game := &scenario.Game{Scenario: battle.Scenario}
	for i, f := range battle.Forces {
		if !f.Sealed {
			return nil
		}
		if f.Shown {
			game.Figures = append(game.Figures, s.figures(&battle.Forces[i])...)
		}
	}
	return s.Run.Begin(game)
}
