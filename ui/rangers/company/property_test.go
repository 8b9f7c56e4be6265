package company_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen/screentest"
)

func (s *sitting) clickAnything(random *rand.Rand, except ...string) {
	choices := s.Spots()
	if len(choices) == 0 {
		s.Press(fyne.KeyEscape)
		return
	}
	if spot := choices[random.IntN(len(choices))]; !slices.Contains(except, spot.Name) {
		spot.Do()
	}
}

func TestAnyClicksInTheBuilderGiveALegalRanger(t *testing.T) {
	for seed := range uint64(3) {
		s, random := sit(t), rand.New(rand.NewPCG(seed, 0))
		s.Tap("Abilities")
		for range 100 {
			s.clickAnything(random, "Ready-made", "Bring one from paper", "Beyond the book")
			s.Press(fyne.KeyEscape)
		}
		s.Fill(len(s.Fields())-1, "Mira")
		s.Tap("Create the ranger")
		shelftest.Same(t, "the refusal", s.session().Camp.Builder.Check(*s.hero("Mira").Build), nil)
	}
}

func TestAnyClicksAndUndosLeaveAScreenThatFits(t *testing.T) {
	for seed := range uint64(3) {
		s := sit(t, veteran("Old Tom", follower("conjuror", "Ysolde")), ranger("Mira"), give("Mira", "spell-ring"), give(company.StoreID, "tool-kit"))
		random := rand.New(rand.NewPCG(seed, 0))
		for range 150 {
			switch roll := random.IntN(40); {
			case roll == 0 && s.host.Ledger.Position() > 0:
				s.undo() // even under an open dialog
			case roll < 6:
				s.Press(fyne.KeyEscape)
			default:
				s.clickAnything(random, "Choose a photo…") // that would leave the test's own folder
			}
		}
		s.Fits(screentest.ScreenSize)
	}
}

func BenchmarkRefreshOfTheBuilder(b *testing.B) {
	s := sit(b)
	s.Tap("The Warden", "Abilities")
	for b.Loop() {
		s.screen.Refresh()
	}
}

func BenchmarkRefreshOfAFullBand(b *testing.B) {
	s := sit(b, veteran("Old Tom", slices.Repeat([]transfer.PaperCompanion{follower("recruit", "")}, 7)...))
	for b.Loop() {
		s.host.Refresh()
	}
}
