package scenario

import (
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Brief is what players may know of a scenario beforehand. The Host adds the enemies.
func (ms Missions) Brief(def *script.Def) sheet.Brief {
	brief := sheet.Brief{
		ID: def.ID, Title: def.Title, Page: def.Page, Briefing: strings.TrimSpace(def.Briefing),
		Miniatures: def.Miniatures, Terrain: def.Terrain, Setup: def.Setup, Diagram: def.Diagram,
		Turns: def.Turns, CardTurns: def.CardTurns,
	}
	rules := def.Rules
	if m := ms.library.Mission(def.Mission); m != nil {
		brief.Mission, brief.Plan, rules = m.Title, ms.Plan(m), slices.Concat(rules, m.Rules)
	}
	for _, rule := range rules {
		brief.Rules = append(brief.Rules, sheet.Entry{Name: rule.Title, Text: strings.TrimSpace(rule.Text)})
	}
	for _, card := range slices.SortedStableFunc(slices.Values(ms.Cards(def)), script.Card.Compare) {
		brief.Cards = append(brief.Cards, card.Name())
	}
	for _, award := range ms.library.HooksFor(def).Awards {
		if !award.Secret && award.XP != 0 {
			brief.Awards = append(brief.Awards, award.Fact())
		}
	}
	return brief
}

// Plan is a mission's floor plan with each room's state and the party's route,
// or nil if it has none.
func (ms Missions) Plan(m *script.Mission) *sheet.Plan {
	if m == nil || m.Plan == nil {
		return nil
	}
	p, plan := ms.progressOf(m.ID), *m.Plan
	walked, here := p.Played, ms.extras.Entered()
	if here != nil && here.Mission != m.ID {
		here = nil
	} else if here != nil {
		walked = slice.AppendNew(slices.Clone(walked), here.ID)
	}
	plan.Route, plan.Levels = m.Route(walked), slices.Clone(plan.Levels)
	for i := range plan.Levels {
		rooms := slices.Clone(plan.Levels[i].Rooms)
		for j := range rooms {
			ms.markRoom(&rooms[j], p, here)
		}
		plan.Levels[i].Rooms = rooms
	}
	return &plan
}

func (ms Missions) markRoom(room *sheet.Room, p *Progress, here *script.Def) {
	def := ms.library.Scenarios[room.ID]
	switch i := slices.Index(p.Played, room.ID); {
	case i >= 0:
		room.State, room.Order, room.Searched = sheet.RoomExplored, i+1, room.ID == p.Searched
	case def == nil:
	case def == here:
		room.State = sheet.RoomEntered
	case ms.CanPlay(def) != nil:
		room.Reason = ms.CanPlay(def).Error()
	case here != nil && slices.Contains(p.Played, here.ID):
		room.Reason = "the steps after " + here.Title + " come first"
	case here != nil:
		room.Reason = here.Title + " comes first"
	default:
		room.State = sheet.RoomOpen
	}
}
