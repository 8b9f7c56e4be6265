package pack

import (
	"math"
	"slices"
	"strconv"

	"rangerbook/core/geom"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// A plan past these limits would take too long to draw.
const (
	minPlanSide = 10
	maxPlanSide = 1000
	maxFeatures = 2000
	maxSteps    = 100
)

func checkPlan(s spot, m *script.Mission) {
	for _, room := range m.Rooms {
		_, drawn := m.Plan.Room(room.Scenario)
		s.need(drawn, "no level has the room %q", room.Scenario)
	}
	for i, level := range m.Plan.Levels {
		checkLevel(s.at("levels", strconv.Itoa(i+1)), m, level)
	}
}

func checkLevel(s spot, m *script.Mission, level sheet.Level) {
	s.at("width").within(int(level.Width), minPlanSide, maxPlanSide)
	s.at("height").within(int(level.Height), minPlanSide, maxPlanSide)
	s.at("features").within(len(level.Features), 0, maxFeatures)
	near := func(s spot, points ...geom.Point) {
		reach := 2 * max(level.Width, level.Height)
		inReach := func(p geom.Point) bool { return math.Abs(p[0]) <= reach && math.Abs(p[1]) <= reach }
		s.need(!slices.ContainsFunc(points, func(p geom.Point) bool { return !inReach(p) }), "it lies far outside its level")
	}
	for i, f := range level.Features {
		points, _ := f.Path()
		near(s.at("features", strconv.Itoa(i+1)), append(slices.Clone(points), geom.Point{f.Stroke, f.Rough})...)
		s.at("features", strconv.Itoa(i+1), "steps").within(f.Steps, 0, maxSteps)
		oneOf(s.ifNew().at("features", strconv.Itoa(i+1), "role"), f.Role, sheet.Roles)
	}
	for _, room := range level.Rooms {
		s.at("rooms").known("room", room.ID, m.Room(room.ID) != nil)
		near(s.at("rooms", room.ID), append(slices.Clone(room.Outline), room.Label)...)
	}
	for _, way := range level.Ways {
		s.at("ways").known("room", way.From, way.From == "" || m.Room(way.From) != nil)
		s.at("ways").known("room", way.To, m.Room(way.To) != nil)
		near(s.at("ways", way.To), way.Points...)
	}
}
