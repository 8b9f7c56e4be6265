package phonetest

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
)

// Table is several phones, each with its first page open.
type Table struct {
	tapper  *Phone
	page    string // the tapper's
	streams []*Stream
}

// Gather has a phone join for each seat.
func Gather(t testing.TB, link string, seats ...string) *Table {
	t.Helper()
	gathered := &Table{}
	var phones []*Phone
	for _, seat := range seats {
		phones = append(phones, Join(t, link, seat))
	}
	for _, p := range phones {
		stream := p.Watch("/")
		_, gathered.page = stream.Next()
		gathered.tapper, gathered.streams = p, append(gathered.streams, stream)
	}
	return gathered
}

// TimeTaps reports how long it takes from sending a tap until every phone has the whole of its new page.
func (t *Table) TimeTaps(b *testing.B, enemy string) {
	const taps = 200
	var times []time.Duration
	for i := range taps {
		time.Sleep(40*time.Millisecond + rand.N(17*time.Millisecond)) // at any point of a window's tick
		tap, start := TapOn(t.page, table.Mark{Figure: enemy, Label: []string{"left", "right"}[i%2]}), time.Now()
		saved := make(chan bool)
		go func() { saved <- t.tapper.Post("/do", tap).Saved }()
		for _, stream := range t.streams {
			_, t.page = stream.Next()
		}
		times = append(times, time.Since(start))
		shelftest.Same(b, "the tap is saved", <-saved, true)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[taps/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[taps*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(float64(len(t.page))/1000, "page-kB")
}
