package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

var question = regexp.MustCompile(`\?|^(Who|Whose|Which|What|Where|How|Is|Are|Has|Do|Does|Did|Yes|Draw a card)\b|^No \(`)

func TestNoStepIsNamedAfterItsQuestion(t *testing.T) {
	const moves = 500
	games := []string{pack.Rangers, "splintered-lands", "lost-colossus", "terrors-in-the-mists", "lost-in-the-fog"}
	for _, game := range games {
		for i, mission := range campaigntest.Start(t, game, 0).Game.Library.Missions {
			t.Run(mission.ID, func(t *testing.T) {
				t.Parallel()
				p, b := campaigntest.Start(t, game, 1), bot.New(1, i%2+1)
				b.Mission, b.PaperOneIn = mission.ID, 5
				answers := 0
				for range moves {
					move, err := b.Next(p.Campaign)
					if err != nil {
						break // its campaign is over
					}
					asked, label := &sheet.Prompt{}, move.Step.Label
					if prompt := p.Runner().Prompt(); prompt != nil {
						asked, answers = prompt, answers+1
					}
					echoes := strings.HasSuffix(asked.Title, "?") && strings.HasPrefix(label, strings.TrimSuffix(asked.Title, "?"))
					if echoes || label == strings.TrimRight(asked.Title, ".:") || question.MatchString(label) {
						t.Errorf("%q is named %q", asked.Title, label)
					}
					p.Record(move.Next, move.Step)
				}
				if answers < 5 {
					t.Errorf("only %d questions were asked, which shows little", answers)
				}
			})
		}
	}
}
