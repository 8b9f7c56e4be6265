package floorplan

import (
	"rangerbook/core/rangers/view"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// roomCard describes the selected room, or else says what to do next.
type roomCard struct {
	host   screen.Host
	onRoom func(scenarioID string)

	panel               *widgets.Panel
	title, text, story  *widgets.Text
	details, miniatures *widgets.Text
	problem             *widgets.Text
	waysOut             *widgets.List[*widgets.Tile]
	badge               *widgets.Badge
	button              *widgets.Button
}

func newRoomCard(host screen.Host, onRoom func(string)) *roomCard {
	c := &roomCard{
		host: host, onRoom: onRoom,
		title: widgets.Heading(""), text: widgets.Body(""), story: widgets.Story(""), details: widgets.Muted(""), miniatures: widgets.Muted(""),
		problem: widgets.NewText("", theme.Body, theme.Bad), waysOut: widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
		badge: widgets.NewBadge("", theme.Plain), button: widgets.NewButton("", nil).Primary(),
	}
	c.panel = widgets.NewPanel(paint.Row(paint.Grow(c.title), c.badge), c.problem, c.waysOut, c.text, c.story, c.details, c.miniatures, c.button)
	return c
}

func (c *roomCard) show(card view.RoomCard, tone theme.Tone) {
	c.title.SetText(card.Title)
	c.badge.Set(card.Badge, tone)
	c.problem.SetText(text.Sentence(card.Action.Barred))
	c.text.SetText(card.Text)
	c.story.SetText(card.Story)
	c.details.SetText(card.Details)
	c.miniatures.SetText(card.Miniatures)
	c.button.Set(card.Action.Label, text.Sentence(card.Action.Barred), func() { c.act(card) })
	paint.SetVisible(c.button, card.Action.Label != "")
}

func (c *roomCard) act(card view.RoomCard) {
	if card.Enter != "" {
		if card.Action.Command == nil || c.host.Do(card.Action.Command) == nil {
			c.onRoom(card.Enter)
		}
		return
	}
	widgets.Confirm(c.host.Window(), "Search "+card.Title+"?",
		"You have time for one search only. Right or wrong, the exploring ends here and the last scenario follows.",
		"Search here", func() error { return c.host.Do(card.Action.Command) })
}
