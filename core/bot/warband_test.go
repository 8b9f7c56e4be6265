package bot_test

import (
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
)

func TestTheBotFinishesEveryCampaignOfTheOtherGames(t *testing.T) {
	for mission, game := range map[string]string{
		"the-flowering": "splintered-lands", "kobold-revolt": "splintered-lands",
		"dark-and-bloody-ground": "splintered-lands", "open-war": "splintered-lands",
		"the-lost-colossus": "lost-colossus", "the-mists": "terrors-in-the-mists", "the-island": "lost-in-the-fog",
	} {
		t.Run(mission, func(t *testing.T) {
			t.Parallel()
			b, p := bot.New(1, 0), campaigntest.Start(t, game, 1)
			b.Mission = mission
			_, err := b.PlayUntil(p.Campaign, func(move bot.Move) bool {
				p.Record(move.Next, move.Step)
				return p.Warband().Overview().Ending != ""
			})
			if err != nil {
				t.Fatal(err)
			}
			if games := p.Warband().Overview().Games; games == 0 || len(p.Reports) != games {
				t.Errorf("%d games left %d reports", games, len(p.Reports))
			}
		})
	}
}
