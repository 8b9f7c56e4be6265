package ledger_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	. "rangerbook/persistence/shelftest"
)

// BenchmarkLedger plays the large campaign once, for all that is measured on it.
func BenchmarkLedger(b *testing.B) {
	small, folder := Played(b, Folder(b), "Small", bot.New(1, 1), 20), Folder(b)
	large := Large(b, folder)
	b.Logf("large: %d steps, %d games, %d journal lines, a state of %d kB",
		large.Steps(), len(Must(large.Reports())), large.JournalLength(), len(encoded(large.Campaign()))>>10)

	b.Run("small/command", func(b *testing.B) { commands(b, small, 1) })
	b.Run("large/command", func(b *testing.B) { commands(b, large, 4) })
	b.Run("small/undo", func(b *testing.B) { undos(b, small) })
	b.Run("large/undo", func(b *testing.B) { undos(b, large) })
	repeat := func(name string, work func()) {
		b.Run("large/"+name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
	repeat("open", func() { Must(folder.Shelf.Open(large.ID())) })
	repeat("journal-page", func() { Must(large.Journal(large.JournalLength()/2, 100)) })
	repeat("history-page", func() { Must(large.History(ledger.Present, large.Steps()/2, large.Steps()/2+100)) })
	repeat("history-games", func() { Must(large.Games()) })
	repeat("undo-and-play-on", func() { Must(large.Undo()); Do(b, large, campaign.Note{Text: "a"}) })
	repeat("to-the-start-and-back", func() { OK(b, large.GoTo(0)); OK(b, large.GoTo(large.Steps())) })
}

// stretch is how many steps are played from the starting point before going back
// to it, so that a small campaign stays small.
const stretch = 100

func commands(b *testing.B, l *ledger.Ledger, party int) {
	var times []time.Duration
	start, player := l.Position(), bot.New(2, party)
	for b.Loop() {
		if l.Position() == start+stretch {
			OK(b, l.GoTo(start))
			Do(b, l, campaign.Note{Text: "a"}) // untimed, as it sets the whole stretch aside
		}
		command := Must(player.Next(l.Campaign())).Command
		times = append(times, timed(func() { Must(l.Do(command)) }))
	}
	report(b, times)
}

func undos(b *testing.B, l *ledger.Ledger) {
	var times []time.Duration
	for b.Loop() {
		if l.Position() <= max(l.Steps()-stretch, 0) {
			OK(b, l.GoTo(l.Steps()))
		}
		times = append(times, timed(func() { Must(l.Undo()) }))
	}
	report(b, times)
}

func timed(work func()) time.Duration {
	start := time.Now() //nolint:forbidigo // a benchmark's own clock
	work()
	return time.Since(start) //nolint:forbidigo // as above
}

func report(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op") // it would count the bot's thinking
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

func BenchmarkPackInstalledAgainAndAgain(b *testing.B) {
	for _, installs := range []int{1, 86} {
		shelf, l := revised(b, installs)
		b.Run(fmt.Sprint(installs, "/undo-and-redo"), func(b *testing.B) {
			for b.Loop() {
				Must(l.Undo())
				Must(l.Redo())
			}
		})
		b.Run(fmt.Sprint(installs, "/open"), func(b *testing.B) {
			for b.Loop() {
				Must(shelf.Open(l.ID()))
			}
		})
	}
}
