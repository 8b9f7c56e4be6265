package view

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Missions is the choice of what to play, and the making ready for it.
type Missions struct{ guide *Guide }

// Missions is for the screen of that name.
func (v View) Missions() Missions { return Missions{v.Guide} }

func (g *Guide) play() *play.Play { return play.New(g.company, g.catalog, g.run) }

// Mission is a mission's orders, and how far the company has come with it.
type Mission struct {
	ID, Title, Briefing, Advice string
	Miniatures                  []string
	Page                        int
	Book                        string // that Page is in, if not the one being played
	UnderWay, Done, HasMap      bool
	// Next is the scenario to offer, or empty where that is chosen on the map.
	Next string
	// Stops are the scenarios that players can know of.
	Stops []Stop
}

// Stop is a scenario's place in its mission.
type Stop struct {
	ID, Title                    string
	OnMap, Open, OnTable, Played bool
}

// All lists the missions in the order of their packs.
func (ms Missions) All() []Mission {
	return slice.Map(ms.guide.run.Library.Missions, ms.describe)
}

func (ms Missions) describe(m *script.Mission) Mission {
	run := ms.guide.run
	open := run.Missions().Open(m)
	mission := Mission{
		ID: m.ID, Title: m.Title, Briefing: m.Briefing, Advice: m.Advice, Miniatures: m.Miniatures, Page: m.Page, Book: ms.guide.bookOf(m),
		UnderWay: m == run.Missions().Current(), Done: slices.Contains(ms.guide.company.Career.Missions, m.ID), HasMap: m.Plan != nil,
	}
	for _, def := range run.Missions().Known(m) {
		stop := Stop{
			ID: def.ID, Title: def.Title, OnMap: mission.HasMap && m.Room(def.ID) != nil, OnTable: run.Game != nil && run.Game.Scenario == def.ID && !run.Game.Over,
			Open: slices.Contains(open, def.ID), Played: mission.UnderWay && slices.Contains(run.Mission.Played, def.ID),
		}
		if mission.Stops = append(mission.Stops, stop); stop.Open && def.ID == open[0] && !stop.OnMap {
			mission.Next = def.ID
		}
	}
	return mission
}

// Find takes the id of a scenario or of a mission. For any other it gives the
// mission that comes next, if one does. A room is found only on its map until it is entered.
func (ms Missions) Find(id string) (mission, scenario string) {
	library := ms.guide.run.Library
	if def := library.Scenarios[id]; def != nil && ms.guide.unentered(def) {
		return def.Mission, ""
	} else if def != nil {
		return def.Mission, def.ID
	}
	m := library.Mission(id)
	if m == nil {
		m = ms.guide.NextMission()
	}
	if m == nil {
		return "", ""
	}
	return m.ID, ms.describe(m).Next
}

// Entered is the id of the room that the party is in, if any.
func (ms Missions) Entered() string {
	return cmp.Or(ms.guide.play().Setup.Whereabouts(), &script.Def{}).ID
}

// Progress differs once a game has been begun or finished, or a mission has moved on or ended.
func (ms Missions) Progress() string {
	mission, scenario := ms.Find("")
	return fmt.Sprint(ms.guide.company.Career.Games, ms.guide.company.OnMission, ms.guide.run.Game != nil, mission, "/", scenario)
}

// Strength is the mean level of the rangers who would set out, and their number, which is 1 at least.
func (ms Missions) Strength() (level, rangers int) {
	for _, hero := range ms.guide.company.Party() {
		if hero.IsRanger() {
			level, rangers = level+hero.Level, rangers+1
		}
	}
	rangers = max(rangers, 1)
	return (level + rangers/2) / rangers, rangers
}

// CanAbandon reports whether a mission is the one that could be given up now.
// The empty id stands for a mission of the player's own scenarios.
func (ms Missions) CanAbandon(id string) bool {
	run, present := ms.guide.run, ""
	if m := run.Missions().Current(); m != nil {
		present = m.ID
	}
	return ms.guide.company.OnMission && run.Game == nil && id == present
}

// Scenario is a pack's scenario, as it would be begun now.
type Scenario struct {
	sheet.Brief
	// Orders is the mission's briefing, with the scenario that opens it.
	Orders  string
	OnTable bool
	// Challenge lists the creatures that can be added as it begins.
	Challenge []sheet.Creature
	// Barred is why it cannot be played, and OutOfOrder why the player should be asked first.
	Barred, OutOfOrder error
}

// Scenario finds one by its id.
func (ms Missions) Scenario(id string) (s Scenario, found bool) {
	run := ms.guide.run
	def := run.Library.Scenarios[id]
	if def == nil {
		return s, false
	}
	s = Scenario{Brief: ms.guide.Brief(def), OnTable: run.Game != nil && run.Game.Scenario == id, Barred: ms.guide.play().Setup.CanBegin(def)}
	if !s.OnTable {
		s.OutOfOrder = cmp.Or(run.Missions().CanPlay(def), ms.guide.play().Setup.CanTurnTo(def))
		for _, id := range ms.guide.catalog.ChallengeOf(id).Creatures {
			s.Challenge = append(s.Challenge, sheet.Creature{ID: id, Name: ms.guide.catalog.Creatures.Name(id)})
		}
	}
	if m := run.Library.Mission(def.Mission); m != nil && len(m.Rooms) == 0 && slices.Index(m.Scenarios, id) == 0 {
		s.Orders = m.Briefing
	}
	return s, true
}

// Own is what a scenario of the player's own can draw on, and why none can be begun.
func (v View) Own() (creatures []sheet.Creature, barred error) {
	_, creatures = v.Guide.bestiary(&script.Def{})
	return creatures, v.Guide.play().Setup.CanSetOut()
}
