package patrol_test

import (
	"fmt"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/patrol"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

// patrolled is a campaign with so many patrols behind it, all played on paper.
func patrolled(t testing.TB, patrols int) *ledger.Ledger {
	l := shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	for seed := range patrols {
		made := generate(t, patrol.Request{Seed: seed, Rangers: 1})
		shelftest.Must(l.Install(made.Files))
		for i := range made.Stops {
			shelftest.Do(t, l, play.Record{GameChoice: play.GameChoice{Scenario: fmt.Sprint(made.Mission, "-", i+1)}})
			for p := l.View().Prompt(); p != nil; p = l.View().Prompt() {
				shelftest.Do(t, l, bot.Plainest(p))
			}
		}
	}
	return l
}

func TestAPatrolThatGaveWayComesBackByUndoInAnExport(t *testing.T) {
	l := shelftest.Must(shelftest.Folder(t).Shelf.Add(shelftest.Must(patrolled(t, 3).Archive())))
	logs := shelftest.Must(l.MissionLogs())
	shelftest.Same(t, "the first patrol's log", logs[0].Title, generate(t, patrol.Request{Rangers: 1}).Title)
	for l.Campaign().Game.Library.Mission("patrol-0") == nil {
		shelftest.Must(l.Undo())
	}
	shelftest.Same(t, "the packs", len(l.Campaign().State.Packs), 1)
}

func BenchmarkPatrolsBehind(b *testing.B) {
	for _, patrols := range []int{1, 100} {
		l := patrolled(b, patrols)
		b.Run(fmt.Sprint(patrols, "/step"), func(b *testing.B) {
			for b.Loop() {
				shelftest.Do(b, l, campaign.Note{Text: "Rain."})
			}
		})
		b.Run(fmt.Sprint(patrols, "/take"), func(b *testing.B) {
			for seed := 1000; b.Loop(); seed++ {
				shelftest.Must(l.Install(generate(b, patrol.Request{Seed: seed, Rangers: 1}).Files))
			}
		})
	}
}

func TestTheWorkshopsCopyIsSoundBesideItsPatrol(t *testing.T) {
	shop := shelftest.Folder(t).Workshop
	for seed := range 12 {
		made := generate(t, varied(seed))
		_, err := shelftest.Must(resources.Content()).Check(made.Files, shelftest.Must(shop.Copy(made.Files)).Files())
		shelftest.OK(t, err)
	}
}
