package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/search"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Survey is a mission's log with a card for each room of its map.
type Survey struct {
	sheet.MissionLog
	// Guidance is the card for when no room is chosen.
	Guidance RoomCard
	Rooms    map[string]RoomCard
}

// Find lists, in the journal's order, the clues of a room that hold every word of a query. Either may be empty.
func (s Survey) Find(query, room string) []sheet.Clue {
	articles := make([]sheet.Article, len(s.Clues))
	for i, clue := range s.Clues {
		articles[i] = sheet.Article{ID: strconv.Itoa(clue.Note), Title: fmt.Sprintf("Note %d", clue.Note), Kind: clue.Where, Text: clue.Text + " " + clue.Remark}
	}
	found := search.New(articles).Search(query)
	return slice.Filter(sheet.PinnedFirst(s.Clues), func(clue sheet.Clue) bool {
		return (room == "" || clue.Scenario == room) && slices.ContainsFunc(found, func(a sheet.Article) bool { return a.ID == strconv.Itoa(clue.Note) })
	})
}

// RoomCard describes a room, or else says what to do next.
type RoomCard struct {
	Title, Badge, Text, Story, Details, Miniatures string
	// Note is the number of a clue that is the Story.
	Note int
	// Action, if it has a label, is the final search, or else goes on to the scenario Enter, after any command.
	// It can be barred even without one, where that holds for every room.
	Action sheet.Action
	Enter  string
}

// Survey shows a mission that has a map, whether it is under way or not.
func (ms Missions) Survey(id string) Survey {
	run := ms.guide.run
	m := run.Library.Mission(id)
	s := Survey{MissionLog: sheet.MissionLog{ID: id, Plan: run.Missions().Plan(m)}, Rooms: map[string]RoomCard{}}
	if m == run.Missions().Current() {
		s.MissionLog = run.Missions().Log(nil)
	}
	s.Guidance = ms.guidance(m, s.MissionLog)
	ms.eachRoom(s, ms.room)
	return s
}

// Recall is Survey for a mission that is over.
func (ms Missions) Recall(log sheet.MissionLog) Survey {
	s := Survey{log, RoomCard{Title: log.Standing, Story: log.Ending}, map[string]RoomCard{}}
	if log.Searched != "" {
		s.Guidance.Text = "The final search: " + log.Searched + "."
	}
	earned := 0
	for _, game := range log.Games {
		earned += game.Total()
	}
	s.Guidance.Details = fmt.Sprintf("%s, worth %d XP.", text.Count(len(log.Games), "game"), earned)
	ms.eachRoom(s, func(room sheet.Room, def *script.Def) RoomCard {
		if room.State != sheet.RoomExplored {
			return RoomCard{Title: def.Title, Badge: room.Reason}
		}
		card := explored(room, def)
		if i := slices.IndexFunc(log.Games, func(r sheet.Report) bool { return r.Scenario == room.ID }); i >= 0 {
			game := log.Games[i]
			card.Details = strings.TrimSpace(fmt.Sprintf("Game %d, worth %d XP. %s", game.Number, game.Total(), listed("Found", game.Finds)))
		}
		return card
	})
	return s
}

func (ms Missions) eachRoom(s Survey, describe func(sheet.Room, *script.Def) RoomCard) {
	for _, room := range cmp.Or(s.Plan, &sheet.Plan{}).Rooms() {
		if def := ms.guide.run.Library.Scenarios[room.ID]; def != nil {
			s.Rooms[room.ID] = describe(room, def)
		}
	}
}

func explored(room sheet.Room, def *script.Def) RoomCard {
	card := RoomCard{Title: def.Title, Badge: "Explored", Text: fmt.Sprintf("Room %d of your route.", room.Order), Story: def.Briefing}
	if room.Searched {
		card.Badge = "Searched"
	}
	return card
}

func (ms Missions) room(room sheet.Room, def *script.Def) RoomCard {
	card := RoomCard{Title: def.Title, Details: listed("Terrain", def.Terrain), Miniatures: listed("Miniatures", def.Miniatures)}
	setup := ms.guide.play().Setup
	switch room.State {
	case sheet.RoomExplored:
		card = explored(room, def)
		card.Action = sheet.Action{Label: "Make the final search here", Command: play.Search{Room: def.ID}, Barred: cmp.Or(play.CanSearch(ms.guide.run, def.ID), setup.CanLeave())}
	case sheet.RoomEntered:
		return entered(def)
	case sheet.RoomOpen:
		enter := play.EnterRoom{Room: def.ID}
		card.Badge, card.Text, card.Enter = "Open", "Once in, the party must play this room before any other.", def.ID
		card.Action = sheet.Action{Label: "Enter " + def.Title, Command: enter, Barred: enter.Check(setup)}
	default:
		card.Badge, card.Text = "Out of reach", text.Stopped(text.UpperFirst(room.Reason))
	}
	return card
}

func entered(def *script.Def) RoomCard {
	return RoomCard{Title: def.Title, Badge: "Entered", Story: def.Briefing, Action: sheet.Action{Label: "On to " + def.Title}, Enter: def.ID}
}

func listed(label string, things []string) string {
	if len(things) == 0 {
		return ""
	}
	return label + ": " + strings.Join(things, "; ") + "."
}

func (ms Missions) guidance(m *script.Mission, log sheet.MissionLog) RoomCard {
	run := ms.guide.run
	open, played := run.Missions().Open(m), 0
	if m == run.Missions().Current() {
		played = len(run.Mission.Played)
	}
	tally := fmt.Sprintf("%d of %d", min(played, len(m.Rooms)), len(m.Rooms))
	switch room := ms.guide.play().Setup.Entered(); {
	case run.Game != nil:
		return RoomCard{Title: run.Def().Title, Text: "Finish this game before you move on."}
	case room != nil && room.Mission == m.ID:
		return entered(room)
	case log.Searched != "" && len(log.Clues) > 0 && len(open) > 0 && run.Library.Scenarios[open[0]] != nil:
		return ms.searched(log.Clues[len(log.Clues)-1], run.Library.Scenarios[open[0]])
	case played == 0:
		card := RoomCard{Title: "Choose your way in", Text: "Pick " + letters(m, open) + " on the map.", Story: m.Briefing, Details: m.Advice}
		if len(open) > 0 {
			card.Action.Barred = ms.guide.play().Setup.CanBegin(run.Library.Scenarios[open[0]])
		}
		return card
	case len(open) == 0:
		return RoomCard{
			Title: "Time to search", Badge: tally,
			Text: "Nowhere is left to explore. Read your notes again, and pick the room for your one final search.",
		}
	}
	return RoomCard{
		Title: "Where next?", Badge: tally,
		Text: "Go on to " + letters(m, open) + ". Or, when you are sure, pick an explored room for your one final search.",
	}
}

// searched is the card between the final search and the last game.
func (ms Missions) searched(found sheet.Clue, next *script.Def) RoomCard {
	card := RoomCard{
		Title: "The final search", Badge: fmt.Sprintf("Note %d", found.Note), Note: found.Note, Story: found.Text,
		Action: sheet.Action{Label: "On to " + next.Title}, Enter: next.ID,
	}
	if xp := scenario.Total(ms.guide.run.Tally().Lines(), ""); xp > 0 {
		card.Details = fmt.Sprintf("Worth %d XP, paid after the last game.", xp)
	}
	return card
}

// letters names rooms as the map does: "A, B or C".
func letters(m *script.Mission, scenarios []string) string {
	var all []string
	for _, id := range scenarios {
		if room := m.Room(id); room != nil {
			all = append(all, room.Letter)
		}
	}
	return text.List(all, "or")
}
