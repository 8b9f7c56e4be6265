package scenario

import (
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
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
	for _, card := range ms.Cards(def) {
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
	played, plan := ms.progressOf(m.ID).Played, *m.Plan
	plan.Route, plan.Levels = m.Route(played), slices.Clone(plan.Levels)
	for i := range plan.Levels {
		rooms := slices.Clone(plan.Levels[i].Rooms)
		for j := range rooms {
			ms.markRoom(&rooms[j], played)
		}
		plan.Levels[i].Rooms = rooms
	}
	return &plan
}

func (ms Missions) markRoom(room *sheet.Room, played []string) {
	if i := slices.Index(played, room.ID); i >= 0 {
		room.State, room.Order = sheet.RoomExplored, i+1
	} else if def := ms.library.Scenarios[room.ID]; def != nil {
		if err := ms.CanPlay(def); err != nil {
			room.Reason = err.Error()
		} else {
			room.State = sheet.RoomOpen
		}
	}
}
