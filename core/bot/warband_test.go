package bot_test

import (
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
)

func TestTheBotFinishesEveryCampaignOfTheOtherGames(t *testing.T) {
	// A campaign whose text gives it no ending is closed by hand.
	const byHand = "The campaign is over."
	for _, c := range []struct{ game, mission, ending string }{
		{"splintered-lands", "the-flowering", " win"},
		{"splintered-lands", "kobold-revolt", " win"},
		{"splintered-lands", "dark-and-bloody-ground", " wins"},
		{"splintered-lands", "open-war", byHand},
		{"lost-colossus", "the-lost-colossus", "The search for the Colossus is over."},
		{"terrors-in-the-mists", "the-mists", byHand},
		{"lost-in-the-fog", "the-island", "The fog"},
	} {
		t.Run(c.mission, func(t *testing.T) {
			t.Parallel()
			b, p := bot.New(1, 0), campaigntest.Start(t, c.game, 1)
			b.Mission = c.mission
			_, err := b.PlayUntil(p.Campaign, func(move bot.Move) bool {
				p.Record(move.Next, move.Step)
				return p.Warband().Campaign.Overview().Ending != ""
			})
			if err != nil {
				t.Fatal(err)
			}
			end := p.Warband().Campaign.Overview()
			if !strings.Contains(end.Ending, c.ending) {
				t.Errorf("the ending is %q, want one with %q", end.Ending, c.ending)
			}
			if end.Games == 0 || len(p.Reports) != end.Games {
				t.Errorf("%d games left %d reports", end.Games, len(p.Reports))
			}
		})
	}
}
