package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/persistence/shelftest"
)

func TestReadyMadeRangerIsPrintedInEightClicksOrFewer(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	for _, click := range []string{"New campaign", "Begin", "Build a ranger", "The Warden", "Create", "Print", "Sheets"} {
		s.Tap(click)
	}
	if len(s.viewer.opened) != 1 {
		t.Errorf("nothing was printed: %s", s.Text())
	}
}

func TestEveryGameStartsFromNewCampaign(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	for _, game := range s.folder.Shelf.Games() {
		s.menu("New campaign")
		s.Tap("Other games")
		s.Shot("other-games")
		s.Tap(game.Title)
		s.Tap("Begin")
		if got := s.Campaign().State.Game; got != game.Game {
			t.Fatalf("began %s, want %s", got, game.Game)
		}
		for _, stop := range s.stops() {
			s.Tap(stop.label)
			s.SeesNo("Something went wrong")
		}
	}
}

// clickAtRandom fails at the first fault in any screen.
func (s *sitting) clickAtRandom(seed uint64, clicks int) {
	random := rand.New(rand.NewPCG(seed, 0))
	var trail []string
	for range clicks {
		spots := s.Spots()
		if len(spots) == 0 {
			s.Press(fyne.KeyEscape)
			continue
		}
		spot := spots[random.IntN(len(spots))]
		if spot.Name == "Browse" || spot.Name == "Choose a photo…" {
			continue // it would leave the test's own folder
		}
		trail = append(trail, spot.Name)
		spot.Do()
		if log, _ := os.ReadFile(filepath.Join(s.folder.Dir(), "crash.log")); len(log) > 0 {
			s.t.Fatalf("seed %d, after %q:\n%s", seed, trail[max(0, len(trail)-8):], log)
		}
	}
}

func TestClickingAtRandomBreaksNothing(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	s.Tap("Open the sample")
	s.clickAtRandom(1, 300)
	s.Fits(leastSize)
}

func TestAStoryToldByAGamesLastStepIsStillRead(t *testing.T) {
	const ending = "[[trigger]]\non = 'scenario-end'\ndo = [{ say = 'The geese come home.' }]\n"
	dir := t.TempDir()
	pit := filepath.Join(dir, "the-wheel-pit.toml")
	if err := os.CopyFS(dir, os.DirFS("../docs/example-pack")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(pit, append(shelftest.Must(os.ReadFile(pit)), ending...), 0o600); err != nil {
		t.Fatal(err)
	}
	s := sit(t, empty(t))
	s.Tap("Build a ranger")
	s.Tap("The Warden")
	s.Press(fyne.KeyReturn)
	s.campaigns.OpenDropped(dir)
	for _, click := range []string{"The Wheel Pit", "Begin", "Play it anyway", "Drowned Miller 1 Health", "Killed", "End the game"} {
		s.Tap(click)
	}
	s.Sees("The geese come home.")
	s.Press(fyne.KeyReturn)
	s.Sees("Game 1: The Wheel Pit")
}

func TestAStoryJustAcknowledgedIsNotShownTwice(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	s.Tap("Open the sample")
	s.Press(fyne.KeyReturn, fyne.KeyReturn)
	for asked := s.Campaign().Runner().Prompt(); asked != nil; asked = s.Campaign().Runner().Prompt() {
		s.Tap("By hand")
		s.Tap("Resolve by hand")
	}
	s.Type("m41")
	s.Sees("The stairs were never won")
	s.Tap("Continue")
	s.Sees("Game 4")
}
