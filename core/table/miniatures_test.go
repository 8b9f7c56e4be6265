package table_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// TestMain makes the property tests quick and repeatable, unless flags say otherwise.
func TestMain(m *testing.M) {
	_, _, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "40"), flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func threeZombies(t *testing.T) *campaigntest.Player {
	t.Helper()
	p := campaigntest.Start(t, pack.Rangers, 1)
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Ada", Items: []string{"hand-weapon"}}},
		play.Begin{GameChoice: play.GameChoice{Title: "Altars"}, Turns: 1, Enemies: map[string]int{"zombie": 3}})
	return p
}

func seating(p *campaigntest.Player) string {
	var names []string
	for _, piece := range p.View().Table().Seats {
		if piece == nil || piece.Place != sheet.OnTable {
			names = append(names, "-")
		} else {
			names = append(names, piece.Name)
		}
	}
	return strings.Join(names, ", ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestANewcomerTakesTheNumberPlaceAndColourOfTheFallen(t *testing.T) {
	p := threeZombies(t)
	p.Do(table.Mark{Figure: "zombie 2", Label: " one  arm ", Colour: "Red"}, camp.Correct{Hero: "Zombie 2", To: "fight", By: 3})
	p.Put(sheet.Down, "Zombie 2")
	expect(t, "after the kill", seating(p), "Zombie 1, -, Zombie 3")
	p.Do(table.AddEnemies{Profile: "zombie", Count: 2})
	expect(t, "after two more", seating(p), "Zombie 1, Zombie 2, Zombie 3, Zombie 4")
	f := p.Figure("Zombie 2")
	expect(t, "the newcomer", fmt.Sprintf("%s %s %s %d %d", f.ID, f.Colour, f.Label, f.Health, len(f.Corrections)), "zombie-4 red one arm 6 0")

	p.Put(sheet.OnTable, "zombie-2")
	expect(t, "after the dead one is put back", seating(p), "Zombie 1, Zombie 2, Zombie 3, Zombie 4, Zombie 5")
	expect(t, "its colour, which another now wears", p.Figure("zombie-2").Colour, "")
}

func TestEnemiesStoredWithoutPlacesSitInTheOrderThatTheyCame(t *testing.T) {
	p := threeZombies(t)
	for _, f := range p.Runner().Game.Figures {
		f.Miniature = scenario.Miniature{}
	}
	p.Put(sheet.Down, "Zombie 1", "Zombie 2")
	expect(t, "after two kills", seating(p), "-, -, Zombie 3")
	p.Put(sheet.OnTable, "Zombie 2")
	p.Do(table.AddEnemies{Profile: "wolf"})
	expect(t, "after a return and a wolf", seating(p), "Wolf 1, Zombie 2, Zombie 3")
}

func TestNoEnemyMovesOrSharesANameWhileOthersComeAndGo(t *testing.T) {
	start := threeZombies(t)
	rapid.Check(t, func(r *rapid.T) {
		p := *start
		for range 25 {
			before := p.View().Table()
			if pick := rapid.IntRange(0, len(before.Figures)-1).Draw(r, "figure"); pick == 0 {
				p.Do(table.AddEnemies{Profile: rapid.SampledFrom([]string{"zombie", "wolf"}).Draw(r, "kind"), Count: 2})
			} else if f := before.Figures[pick]; f.Place == sheet.OnTable {
				p.Put(rapid.SampledFrom([]sheet.Place{sheet.Down, sheet.Gone}).Draw(r, "to"), f.ID)
			} else {
				p.Put(sheet.OnTable, f.ID)
			}
			after, names := p.View().Table(), map[string]bool{}
			for _, f := range after.Enemies {
				seat, was := slices.Index(after.Seats, f), before.Piece(f.ID)
				stayed := was != nil && was.Place == sheet.OnTable
				if seat < 0 || names[f.Name] || stayed && (slices.Index(before.Seats, was) != seat || was.Name != f.Name) {
					r.Fatalf("%s (%s) is in place %d of %s", f.Name, f.ID, seat, seating(&p))
				}
				names[f.Name] = true
			}
		}
	})
}

func TestAnEnemyRollsWithItsCorrections(t *testing.T) {
	p := threeZombies(t)
	p.Do(camp.Correct{Hero: "Zombie 1", To: "fight", By: 2, Reason: "altar"}, table.ChangeHealth{Figure: "Zombie 1", By: -1},
		camp.Correct{Hero: "Zombie 1", To: "health", By: 10}, camp.Correct{Hero: "Zombie 1", To: "armour", By: -2})
	piece := p.View().Table().Piece("zombie-1")
	expect(t, "Fight", piece.Tile().Stats[1].Explain(), "base +0, altar +2")
	expect(t, "Health", fmt.Sprint(piece.Health, piece.MaxHealth), "15 16")
	expect(t, "the other zombie's Fight", p.View().Table().Piece("zombie-2").Tile().Stats[1].Effective(), 0)

	// Ada's 12 + 2 ties with its 12 + 2, so each takes 14 less Armour 10.
	p.Do(play.Attack{Attacker: "Ada", Target: "Zombie 1"})
	p.Do(table.Answer{Frame: p.View().Prompt().Frame, Dice: []int{12, 12}})
	expect(t, "Health after the fight", fmt.Sprint(p.Figure("Ada").Health, p.Figure("Zombie 1").Health), "14 11")

	p.Do(camp.RemoveCorrection{Hero: "Zombie 1", To: "health"})
	expect(t, "Health put back", fmt.Sprint(p.Figure("Zombie 1").Health, p.Figure("Zombie 1").Max), "1 6")
	p.Refused(camp.Correct{Hero: "Zombie 2", To: "health", By: -6}, "at least 1 Health")
	p.Refused(camp.RemoveCorrection{Hero: "Zombie 2", To: "fight"}, "no such correction")
}

func TestALabelIsRefusedWithItsReason(t *testing.T) {
	p := threeZombies(t)
	p.Refused(table.Mark{Figure: "Ada", Label: "Red"}, "only an enemy")
	p.Refused(table.Mark{Figure: "Zombie 1", Colour: "mauve"}, "red orange")
	p.Refused(table.Mark{Figure: "Zombie 1", Label: strings.Repeat("x", 41)}, "40")
	p.Refused(table.Mark{Figure: "Zombie 1"}, "change nothing")
}

func TestSeveralAreWoundedInOneStepOrNotAtAll(t *testing.T) {
	p := threeZombies(t)
	p.Do(table.ChangeHealthOfEach{Figures: []string{"Ada", "Zombie 1", "zombie-3"}, By: -6})
	expect(t, "the enemies", seating(p), "-, Zombie 2")
	expect(t, "Ada's Health", p.Figure("Ada").Health, 12)
	expect(t, "XP", p.View().Table().XP, 4)
	p.Refused(table.ChangeHealthOfEach{Figures: []string{"Ada", "Zombie 1"}, By: -1}, "no Health left")
	p.Refused(table.ChangeHealthOfEach{Figures: []string{"Zombie 2", "zombie-2"}, By: -1}, "named twice")
	p.Refused(table.ChangeHealthOfEach{By: -1}, "choose the figures")
}

func TestAGameThatRunsOutOfTurnsIsHeadedByHowItWent(t *testing.T) {
	p := threeZombies(t)
	p.Put(sheet.Down, "Zombie 1", "Zombie 3")
	p.EndTurn(sheet.EndNow)
	expect(t, "the heading", p.Runner().Game.Outcome, "1 turn fought, with 2 enemies slain and nobody down.")
}

func TestANewcomerStandsInTheOutlineOfItsOwnNumber(t *testing.T) {
	p := threeZombies(t)
	p.Do(table.AddEnemies{Profile: "wolf", Count: 2})
	p.Put(sheet.Down, "Zombie 1", "Wolf 1")
	p.Do(table.AddEnemies{Profile: "wolf"})
	expect(t, "after a new wolf", seating(p), "-, Zombie 2, Zombie 3, Wolf 1, Wolf 2")
}

func TestSeveralStatsAreCorrectedInOneStepOrNotAtAll(t *testing.T) {
	p := threeZombies(t)
	p.Refused(camp.CorrectStats{Hero: "Zombie 1"}, "Change a stat")
	p.Refused(camp.CorrectStats{Hero: "Zombie 1", By: map[string]int{"fight": 2, "health": -6}}, "at least 1 Health")
	p.Do(camp.CorrectStats{Hero: "Zombie 1", By: map[string]int{"fight": 2, "health": 4}})
	piece := p.View().Table().Piece("zombie-1")
	expect(t, "Fight and Health", fmt.Sprint(piece.Tile().Stats[1].Effective(), piece.Health), "2 10")
}
