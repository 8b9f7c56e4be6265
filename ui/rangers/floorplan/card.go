package floorplan

import (
	"errors"
	"fmt"
	"strings"

	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// roomCard describes the selected room, or else says what to do next.
type roomCard struct {
	host   screen.Host
	onRoom func(scenarioID string)

	panel              *widgets.Panel
	title, text, story *widgets.Text
	terrain, creatures *widgets.Text
	badge              *widgets.Badge
	button             *widgets.Button
}

// face is what the card shows.
type face struct {
	title, text, story string
	badge              string
	tone               theme.Tone
	terrain, creatures string
	action, blocked    string
	do                 func()
}

func newRoomCard(host screen.Host, onRoom func(string)) *roomCard {
	c := &roomCard{
		host: host, onRoom: onRoom,
		title: widgets.Heading(""), text: widgets.Body(""), story: widgets.Story(""),
		terrain: widgets.Muted(""), creatures: widgets.Muted(""),
		badge: widgets.NewBadge("", theme.Plain), button: widgets.NewButton("", nil).Primary(),
	}
	c.panel = widgets.NewPanel(paint.Row(paint.Grow(c.title), c.badge), c.text, c.story, c.terrain, c.creatures, c.button)
	return c
}

func (c *roomCard) show(s survey, selected string) {
	f := c.guidance(s)
	if room, found := s.plan.Room(selected); found && s.run.Library.Scenarios[room.ID] != nil {
		f = c.room(s, room, s.run.Library.Scenarios[room.ID])
	}
	c.title.SetText(f.title)
	c.badge.Set(f.badge, f.tone)
	c.text.SetText(f.text)
	c.story.SetText(f.story)
	c.terrain.SetText(f.terrain)
	c.creatures.SetText(f.creatures)
	c.button.SetText(f.action)
	c.button.SetBlocked(f.blocked)
	c.button.OnTapped = f.do
	paint.SetVisible(c.button, f.do != nil)
}

func (c *roomCard) guidance(s survey) face {
	open := s.open()
	tally := fmt.Sprintf("%d of %d", min(len(s.progress.Played), len(s.mission.Rooms)), len(s.mission.Rooms))
	switch {
	case s.run.Game != nil:
		return face{title: s.run.Def().Title, text: "Finish this game before you move on."}
	case s.justSearched():
		return c.searched(s, open[0])
	case len(s.progress.Played) == 0:
		return face{
			title: "Choose your way in", text: "Pick " + letters(s, open) + " on the map.",
			story: s.mission.Briefing, terrain: s.mission.Advice,
		}
	case len(open) == 0:
		return face{
			title: "Time to search", badge: tally, tone: theme.Cool,
			text: "Nowhere is left to explore. Read your notes again, and pick the room for your one final search.",
		}
	}
	return face{
		title: "Where next?", badge: tally, tone: theme.Cool,
		text: "Go on to " + letters(s, open) + ". Or, when you are sure, pick an explored room for your one final search.",
	}
}

func (c *roomCard) searched(s survey, next *script.Def) face {
	clues := s.clues()
	found := clues[len(clues)-1]
	f := face{
		title: "The final search", badge: fmt.Sprintf("Note %d", found.Note), tone: theme.Cool, story: found.Text,
		action: "On to " + next.Title, do: func() { c.onRoom(next.ID) },
	}
	if xp := scenario.Total(s.run.Tally().Lines(), ""); xp > 0 {
		f.text = fmt.Sprintf("Worth %d XP, paid after the last game.", xp)
	}
	return f
}

// letters names rooms as the map does: "A, B or C".
func letters(s survey, defs []*script.Def) string {
	var all []string
	for _, def := range defs {
		if room := s.mission.Room(def.ID); room != nil {
			all = append(all, room.Letter)
		}
	}
	if len(all) < 2 {
		return strings.Join(all, "")
	}
	return strings.Join(all[:len(all)-1], ", ") + " or " + all[len(all)-1]
}

func (c *roomCard) room(s survey, room sheet.Room, def *script.Def) face {
	f := face{title: def.Title}
	if room.State == sheet.RoomExplored {
		f.badge, f.tone = "Explored", theme.Good
		f.text, f.story = fmt.Sprintf("Room %d of your route.", room.Order), def.Briefing
		f.action, f.do = "Make the final search here", func() { c.confirmSearch(def) }
		if err := play.CanSearch(s.run, def.ID); err != nil {
			f.blocked = widgets.Sentence(err)
		}
		return f
	}
	f.terrain, f.creatures = listed("Terrain", def.Terrain), listed("Miniatures", def.Miniatures)
	if room.State == sheet.RoomOpen {
		f.badge, f.tone = "Open", theme.Accent
		f.action, f.do = "Enter "+def.Title, func() { c.onRoom(def.ID) }
	} else {
		f.badge, f.tone, f.text = "Out of reach", theme.Muted, widgets.Sentence(errors.New(room.Reason))
	}
	return f
}

func listed(label string, things []string) string {
	if len(things) == 0 {
		return ""
	}
	return label + ": " + strings.Join(things, "; ") + "."
}

func (c *roomCard) confirmSearch(def *script.Def) {
	widgets.Confirm(c.host.Window(), "Search "+def.Title+"?",
		"You have time for one search only. Right or wrong, the exploring ends here and the last scenario follows.",
		"Search here", func() error { return c.host.Do(play.Search{Room: def.ID}) })
}
