package patrol_test

import (
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/edition"
)

func TestTheBotFinishesAHundred(t *testing.T) {
	for seed := range 100 {
		r := varied(seed)
		r.Level %= 8     // the bot's rangers are new
		if seed%10 > 3 { // big companies are slow to play
			r.Rangers = 1
		}
		made := generate(t, r)
		p := campaigntest.Start(t, pack.Rangers, uint32(seed), made.Files)
		if seed%2 == 1 {
			p.Do(edition.Change{To: "later"})
		}
		b := bot.New(uint32(seed), r.Rangers)
		b.Mission, b.PaperOneIn = made.Mission, 8
		_, err := b.PlayUntil(p.Campaign, func(m bot.Move) bool { return slices.Contains(m.Next.State.Rangers.Career.Missions, made.Mission) })
		if err != nil {
			t.Fatalf("%v: %v", r, err)
		}
	}
}
