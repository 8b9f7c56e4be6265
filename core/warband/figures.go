package warband

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// fielded lists a force's models: those from rosters, then its hires.
func (s *Session) fielded(f *Force) []Model {
	var models []Model
	for _, id := range f.Models {
		if _, m, err := s.Model(id); err == nil {
			models = append(models, *m)
		}
	}
	return append(models, f.Hires...)
}

func (s *Session) figures(f *Force) []*scenario.Figure {
	var figures []*scenario.Figure
	models := s.fielded(f)
	for _, m := range models {
		figure := &scenario.Figure{
			ID: m.ID, Name: s.Name(&m), Profile: m.Profile, Hero: true, Side: f.Side,
			Tags: s.tags(&m), Place: sheet.OnTable,
		}
		if side := s.side(f.Side).ID; side != "" {
			figure.Tags = append(figure.Tags, side)
		}
		namesake := func(other Model) bool { return other.ID != m.ID && s.Name(&other) == figure.Name }
		if b, _, err := s.Model(m.ID); err == nil && (s.freeForAll() || slices.ContainsFunc(models, namesake)) {
			figure.Name += " (" + b.Name + ")"
		}
		figure.Max = m.Stats[s.Catalog.Health]
		figure.Health, figure.Statuses = figure.Max, m.statuses()
		figures = append(figures, figure)
	}
	return figures
}

func (m *Model) statuses() []scenario.Status {
	var statuses []scenario.Status
	for _, id := range m.Statuses {
		statuses = append(statuses, scenario.Status{ID: id})
	}
	return statuses
}

// freeForAll reports a game whose questions list the figures of rival bands together.
func (s *Session) freeForAll() bool {
	return len(s.rules().Sides) == 0 && len(s.State.Battle.Forces) > 1
}

// ShortName is a figure's name among those of its own force.
func (s *Session) ShortName(f *scenario.Figure) string {
	if s.freeForAll() {
		return s.Name(s.modelOrCreature(f))
	}
	return f.Name
}

// force finds a side's part in the game in hand.
func (s *Session) force(side string) (*Force, error) {
	if s.State.Battle == nil {
		return nil, errors.New("no battle has been begun")
	}
	if f := first(s.State.Battle.Forces, func(f *Force) bool { return f.Side == text.Slug(side) }); f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("no side in this battle is called %.60q", side)
}

func (s *Session) forceName(f *Force) string {
	if b := s.bandByID(f.Side); b != nil && len(s.rules().Sides) == 0 {
		return b.Name
	}
	return s.side(f.Side).Name
}

// modelOf is the model behind a figure, or nil for a creature.
func (s *Session) modelOf(figure *scenario.Figure) *Model {
	if f, err := s.force(figure.Side); err == nil {
		if hire := first(f.Hires, func(m *Model) bool { return m.ID == figure.ID }); hire != nil {
			return hire
		}
	}
	if _, m, err := s.Model(figure.ID); err == nil && figure.Hero {
		return m
	}
	return nil
}

func (s *Session) modelOrCreature(f *scenario.Figure) *Model {
	if m := s.modelOf(f); m != nil {
		return m
	}
	return &Model{ID: f.ID, Name: f.Name, Profile: f.Profile}
}

// figuresAt lists a force's figures that are in one of the places.
func (s *Session) figuresAt(f *Force, places ...sheet.Place) []*scenario.Figure {
	all := s.Run.Query().Matching(&script.Filter{Places: places}, scenario.Context{})
	return slices.DeleteFunc(all, func(figure *scenario.Figure) bool { return figure.Side != f.Side })
}
