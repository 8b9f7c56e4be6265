package campaign_test

import (
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

// Each figure is given a photo as it joins and each kind at the start, and the bot then edits, fields and buries them.
func TestInEveryGameAFigureKeepsItsPhotoAndShowsItOnItsTile(t *testing.T) {
	for _, game := range []string{pack.Rangers, "splintered-lands", "lost-colossus", "terrors-in-the-mists", "lost-in-the-fog"} {
		t.Run(game, func(t *testing.T) {
			c, player, tiles := campaigntest.Start(t, game, 1).Campaign, bot.New(1, 2), 0
			do := func(command campaign.Command) {
				var err error
				if c, _, err = c.Apply(command); err != nil {
					t.Fatal(err)
				}
			}
			given := map[string]string{} // names by id
			for reports := 0; reports < 1; {
				move, err := player.Next(c)
				if err != nil {
					t.Fatal(err)
				}
				c, reports = move.Next, reports+len(move.Step.Reports)
				for _, s := range c.View().Sitters() {
					if id := s.Portrait.Figure; id != "" && s.Own == "" && given[id] == s.Name {
						t.Fatalf("%s took away the photo of %s", move.Command.Verb(), s.Name)
					} else if id != "" && s.Own == "" {
						do(campaign.SetPhoto{Figure: id, Photo: sheet.Photo("of " + id)})
						given[id] = s.Name
					}
				}
				if table := c.View().Table(); table != nil && len(table.Figures) > 0 && tiles == 0 {
					for _, p := range table.Figures {
						if face := p.Tile().Portrait; face.Figure == "" && face.Photo == "" {
							do(campaign.SetPhoto{Kind: face.Kind, Photo: sheet.Photo("of " + face.Kind)})
						}
					}
					for _, p := range c.View().Table().Figures {
						if tiles++; p.Tile().Portrait.Photo == "" || p.Tile().Portrait != p.Card().Portrait || !p.Tile().Portrait.Shown() {
							t.Errorf("%s has %v on its tile and %v on its card", p.Name, p.Tile().Portrait, p.Card().Portrait)
						}
					}
					do(campaign.AddTablePhoto{Photo: "in play"})
				}
			}
			do(campaign.AddTablePhoto{Photo: "afterwards"})
			if got := c.View().TablePhotos(1); !slices.Equal(got, []sheet.Photo{"in play", "afterwards"}) || tiles == 0 {
				t.Errorf("game 1 has %v, after %d tiles", got, tiles)
			}
			if _, _, err := c.Apply(campaign.AddTablePhoto{Game: 2, Photo: "too soon"}); err == nil {
				t.Error("a game that has not begun takes a photo")
			}
		})
	}
}
