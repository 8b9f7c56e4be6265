package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/persistence/shelftest"
)

// atWithyFord installs the example pack and begins its first scenario.
func atWithyFord(t *testing.T) *sitting {
	s := sit(t, empty(t))
	s.campaigns.OpenDropped("../docs/example-pack/pack.toml")
	for _, click := range []string{"Build a ranger", "The Warden", "Create", "Missions", "The Miller's Bell", "Withy Ford", "Begin"} {
		s.Tap(click)
	}
	s.answerAll()
	return s
}

// answerAll takes the first choice of every question, and rolls 19 on every die.
func (s *sitting) answerAll() {
	s.t.Helper()
	for q := s.Campaign().Runner().Prompt(); q != nil; q = s.Campaign().Runner().Prompt() {
		before := s.Campaign()
		switch q.Kind {
		case sheet.RollDice:
			s.Type("19")
			s.Press(fyne.KeyReturn)
		case sheet.Acknowledge:
			s.Press(fyne.KeyReturn)
		case sheet.DrawCard:
			s.Tap(q.Open()[0].Label)
		default:
			s.Type("1")
		}
		if s.Campaign() == before {
			s.t.Fatalf("%q was not answered in: %s", q.Title, s.Text())
		}
	}
}

func TestTheExamplePackPlaysToItsEnd(t *testing.T) {
	s := atWithyFord(t)
	s.Tap("S · Close the sluice")
	s.Tap("The Warden")
	s.answerAll()
	for turn := 0; s.Campaign().Runner().Game != nil && turn < 6; turn++ {
		s.Tap("End turn")
		s.answerAll()
	}
	s.Sees("Withy Ford", "10 XP")
	for _, click := range []string{"Missions", "The Miller's Bell", "The Wheel Pit", "Begin"} {
		s.Tap(click)
	}
	s.answerAll()
	s.Sees("The eels have gone with the water.")
	s.Tap("Call the miller by his name")
	s.Tap("The Warden")
	s.answerAll()
	s.Sees("The Wheel Pit", "15 XP", "The mission is over")
}

func TestUndoTakesBackAClickedWoundAndLeavesATypedOne(t *testing.T) {
	s := atWithyFord(t)
	ranger := func() *scenario.Figure { return s.Campaign().Runner().Game.Figures[0] }
	full := ranger().Health
	s.Type("h")
	s.Press(fyne.KeyReturn)
	s.Type("2")
	s.Press(fyne.KeyReturn)
	s.Tap(ranger().Name + " Health")
	s.Tap("-3")
	shelftest.Same(t, "Health lost", full-ranger().Health, 5)
	s.Tap("Undo")
	shelftest.Same(t, "Health lost after undo", full-ranger().Health, 2)
}
