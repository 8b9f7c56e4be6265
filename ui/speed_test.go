package ui

import (
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/ui/screen"
)

// BenchmarkStep times a saved step and the refresh of each screen after it, a
// hundred games into a campaign. Painting is left out.
func BenchmarkStep(b *testing.B) {
	games := 0
	s := sit(b, played(b, func(move bot.Move) bool {
		games += len(move.Step.Reports)
		return games >= 100
	}))
	for _, stop := range s.stops() {
		s.Go(screen.Route{Page: stop.page})
		b.Run(stop.label, func(b *testing.B) {
			for b.Loop() {
				if err := s.Do(campaign.Note{Text: "Onwards."}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
