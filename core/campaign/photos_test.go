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

// studio gives a photo to all that lack one.
type studio struct {
	*testing.T
	*campaign.Campaign
	given map[string]string // names by id
}

func (s *studio) do(command campaign.Command) {
	var err error
	if s.Campaign, _, err = s.Apply(command); err != nil {
		s.Fatal(err)
	}
}

func (s *studio) photographNewcomers(after campaign.Command) {
	for _, sitter := range s.View().Sitters() {
		switch id := sitter.Portrait.Figure; {
		case id == "" || sitter.Own != "":
		case s.given[id] == sitter.Name:
			s.Fatalf("%s took away the photo of %s", after.Verb(), sitter.Name)
		default:
			s.do(campaign.SetPhoto{Figure: id, Photo: sheet.Photo("of " + id)})
			s.given[id] = sitter.Name
		}
	}
}

func (s *studio) photographTheTable() {
	for _, p := range s.View().Table().Figures {
		if face := p.Tile().Portrait; face.Figure == "" && face.Photo == "" {
			s.do(campaign.SetPhoto{Kind: face.Kind, Photo: sheet.Photo("of " + face.Kind)})
		}
	}
	for _, p := range s.View().Table().Figures {
		if face := p.Tile().Portrait; face.Photo == "" || face != p.Card().Portrait || !face.Shown() {
			s.Errorf("%s has %v on its tile and %v on its card", p.Name, face, p.Card().Portrait)
		}
	}
	s.do(campaign.AddTablePhoto{Photo: "in play"})
}

func TestInEveryGameAFigureKeepsItsPhotoAndShowsItOnItsTile(t *testing.T) {
	for _, game := range []string{pack.Rangers, "splintered-lands", "lost-colossus", "terrors-in-the-mists", "lost-in-the-fog"} {
		t.Run(game, func(t *testing.T) {
			s, player := &studio{t, campaigntest.Start(t, game, 1).Campaign, map[string]string{}}, bot.New(1, 2)
			for finished := false; !finished; {
				move, err := player.Next(s.Campaign)
				if err != nil {
					t.Fatal(err)
				}
				s.Campaign, finished = move.Next, len(move.Step.Reports) > 0
				s.photographNewcomers(move.Command)
				if table := s.View().Table(); table != nil && len(table.Figures) > 0 && len(s.View().TablePhotos(1)) == 0 {
					s.photographTheTable()
				}
			}
			s.do(campaign.AddTablePhoto{Photo: "afterwards"})
			if got := s.View().TablePhotos(1); !slices.Equal(got, []sheet.Photo{"in play", "afterwards"}) {
				t.Errorf("game 1 has %v", got)
			}
			if _, _, err := s.Apply(campaign.AddTablePhoto{Game: 2, Photo: "too soon"}); err == nil {
				t.Error("a game that has not begun takes a photo")
			}
		})
	}
}
