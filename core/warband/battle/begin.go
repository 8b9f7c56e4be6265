package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/season"
)

// CanBegin says why a game cannot be started.
func (b *Battle) CanBegin(c command.BeginBattle) error {
	_, err := b.muster(c)
	return err
}

// Begin starts the next game.
func (b *Battle) Begin(c command.BeginBattle) (string, error) {
	state, err := b.muster(c)
	if err != nil {
		return "", err
	}
	b.run.Mission, *b.state = b.season.Progress(), state
	label := "Begin " + b.season.Scenario(state.Scenario).Title
	if b.planning() {
		b.run.Recent = nil
		b.run.Journal.Tell(sheet.LineHeading, "Before the battle")
	}
	if terrain := b.season.Stage().Terrain; terrain != "" {
		return label, b.run.PerformScript(terrain, scenario.Context{})
	}
	return label, b.takeTheField()
}

func (b *Battle) muster(c command.BeginBattle) (*State, error) {
	if b.UnderWay() {
		return nil, errors.New("a game is under way already")
	}
	open := b.season.Upcoming()
	if err := b.season.Between(); err != nil || len(open) == 0 {
		return nil, cmp.Or(err, season.ErrOver)
	}
	state := &State{Scenario: cmp.Or(text.Slug(c.Scenario), b.season.Usual())}
	if !slices.Contains(open, state.Scenario) {
		titles := slice.Map(open, func(id string) string { return b.season.Scenario(id).Title })
		return nil, fmt.Errorf("%s is next", strings.Join(titles, " or "))
	}
	stage := b.catalog.Stage(state.Scenario)
	if len(stage.Musters) == 0 {
		return state, b.musterBands(state, stage, c.Without)
	}
	for _, muster := range stage.Musters {
		force, err := b.musterSide(muster)
		if err != nil {
			return nil, err
		}
		state.Forces = append(state.Forces, force)
	}
	return state, nil
}

// musterBands makes each band a force of its own.
func (b *Battle) musterBands(state *State, stage *catalog.Stage, without []string) error {
	playing := b.rosters.Side("").Bands()
	for _, key := range without {
		absent, err := b.rosters.Band(key)
		if err != nil {
			return err
		}
		playing = slice.Without(playing, absent)
	}
	if least := cmp.Or(stage.MinBands, b.season.Campaign().MinBands); len(playing) < least {
		return fmt.Errorf("this game needs at least %s", text.Count(least, b.catalog.Band))
	}
	for _, band := range playing {
		if err := band.Fit(); err != nil {
			return err
		}
		state.Forces = append(state.Forces, openForce(band.ID, "", band))
	}
	return nil
}

func (b *Battle) musterSide(m catalog.Muster) (ForceState, error) {
	side := b.rosters.Side(m.Side)
	bands := side.Manned()
	if short := side.Short(); short > 0 {
		return ForceState{}, fmt.Errorf("%s must first muster %s", side.Name, text.Count(len(bands)+short, b.catalog.Band))
	}
	var unfit []error
	for _, band := range bands {
		if err := band.Fit(); err != nil {
			unfit = append(unfit, err)
		}
	}
	if len(m.Sizings) == 0 {
		return openForce(m.Side, m.Orders[0], bands...), cmp.Or(unfit...)
	}
	if len(unfit) == len(bands) {
		return ForceState{}, unfit[0]
	}
	return ForceState{Side: m.Side}, nil
}

// openForce fields whole bands, with nothing to hide.
func openForce(side, order string, bands ...roster.Band) ForceState {
	f := ForceState{Side: side, Order: order, Size: 100, Sealed: true, Shown: true, Told: true}
	for _, b := range bands {
		f.Bands = append(f.Bands, b.ID)
		for _, m := range b.Models {
			f.Models = append(f.Models, m.ID)
		}
	}
	return f
}

func (b *Battle) planning() bool {
	return slices.ContainsFunc(b.Forces(), func(f Force) bool { return !f.Sealed })
}

// takeTheField starts the game on the table, once every side's plans are sealed.
func (b *Battle) takeTheField() error {
	if b.planning() {
		return nil
	}
	game := &scenario.Game{Scenario: (*b.state).Scenario}
	for _, f := range b.Forces() {
		if f.Shown {
			game.Figures = append(game.Figures, f.newFigures()...)
		}
	}
	return b.run.Begin(game)
}
