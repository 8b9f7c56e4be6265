package bot_test

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
)

// playMission has a bot play until a mission ends, and shows watch each move.
func playMission(t *testing.T, b *bot.Bot, p *campaigntest.Player, watch func(*scenario.Runner)) {
	t.Helper()
	_, err := b.PlayUntil(p.Campaign, func(move bot.Move) bool {
		p.Record(move.Next, move.Step)
		watch(p.Runner())
		return len(move.Step.Reports) > 0 && p.Runner().Mission == nil
	})
	if err != nil {
		t.Fatalf("seed %d, %s: %v", b.Dice.Seed, b.Mission, err)
	}
}

// unseen holds the scenarios, cards and table rows that play has yet to reach.
type unseen map[string]bool

func toSee(library *script.Library, mission string) unseen {
	u := unseen{}
	for _, id := range library.Mission(mission).Scenarios {
		def := library.Scenarios[id]
		for _, card := range def.Cards {
			u[id+" "+card.ID] = true
		}
		for _, action := range def.Actions {
			u[id+" "+action.ID] = true
			script.Block{Effects: action.Do}.Walk(func(_ string, e script.Effect) {
				if roll, ok := e.(*script.Roll); ok && !library.Tables[roll.Table].Public {
					table := library.Tables[roll.Table]
					for _, row := range table.Rows {
						u[table.Title+": "+row.Title+"."] = true
					}
				}
			})
		}
	}
	return u
}

func (u unseen) watch(r *scenario.Runner) {
	if r.Game == nil {
		return
	}
	for _, card := range r.Game.Drawn {
		delete(u, r.Game.Scenario+" "+card)
	}
	for action := range r.Game.Used {
		delete(u, r.Game.Scenario+" "+action)
	}
	for _, line := range r.Recent {
		delete(u, rollTotal.ReplaceAllString(line.Text, ":"))
	}
}

var rollTotal = regexp.MustCompile(`, \d+:`)

func TestTheBotFinishesEveryScenarioAndReachesEveryCardActionAndRow(t *testing.T) {
	for _, mission := range []string{"the-missing", "the-beacon-tower", "descent-into-darkness"} {
		t.Run(mission, func(t *testing.T) {
			t.Parallel()
			library := campaigntest.Start(t, pack.Rangers, 0).Game.Library
			left := toSee(library, mission)
			finished := func(scenario string, rangers int) string { return fmt.Sprint(scenario, " with ", rangers) }
			for rangers := 1; rangers <= 4; rangers++ {
				for _, id := range library.Mission(mission).Scenarios {
					left[finished(id, rangers)] = true
				}
			}
			for seed := uint32(0); len(left) > 0 && seed < 200; seed++ {
				b, p := bot.New(seed, int(seed%4)+1), campaigntest.Start(t, pack.Rangers, seed)
				b.Mission = mission
				playMission(t, b, p, left.watch)
				for _, report := range p.Reports {
					delete(left, finished(report.Scenario, b.Rangers))
				}
			}
			if len(left) > 0 {
				t.Errorf("never reached: %q", slices.Sorted(maps.Keys(left)))
			}
		})
	}
}

func TestTheBotRecordsWholeCareersOnPaper(t *testing.T) {
	for seed := range uint32(8) {
		b, p := bot.New(seed, int(seed%4)+1), campaigntest.Start(t, pack.Rangers, seed)
		b.PaperOneIn = 1
		for range 4 {
			playMission(t, b, p, func(r *scenario.Runner) {
				if r.Game != nil && !r.Game.Paper {
					t.Fatalf("%s was put on the table", r.Game.Scenario)
				}
			})
		}
	}
}

func TestTheSameSeedPlaysTheSameGame(t *testing.T) {
	play := func(seed uint32) *campaigntest.Player {
		p := campaigntest.Start(t, pack.Rangers, 1)
		playMission(t, bot.New(seed, 2), p, func(*scenario.Runner) {})
		return p
	}
	if first := play(1); !reflect.DeepEqual(first.Lines, play(1).Lines) || reflect.DeepEqual(first.Lines, play(2).Lines) {
		t.Error("the journal should depend on the seed, and on nothing else")
	}
}

func TestTheBotPlaysAllOfTheExamplePack(t *testing.T) {
	files, err := pack.Read(os.DirFS("../../docs/example-pack"))
	if err != nil {
		t.Fatal(err)
	}
	game := campaigntest.Start(t, pack.Rangers, 0, files).Game
	if err := game.Check(); err != nil {
		t.Fatal(err)
	}
	left := toSee(game.Library, "the-millers-bell")
	for seed := range uint32(12) {
		b := bot.New(seed, 1)
		b.Mission, b.PaperOneIn = "the-millers-bell", 4
		playMission(t, b, campaigntest.Start(t, pack.Rangers, seed, files), left.watch)
	}
	if len(left) > 0 {
		t.Errorf("never reached: %q", slices.Sorted(maps.Keys(left)))
	}
}
