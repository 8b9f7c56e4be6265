package realwindow

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

// sight is a screen to time, by its label on the rail.
type sight struct {
	label string
	page  screen.Page
	// The last two clicks are timed by turns. Any before them lead there.
	clicks []string
}

var undoAndRedo = []string{"Undo", "Redo"}

var rangersSights = []sight{
	{"Camp", screen.Camp, undoAndRedo},
	{"Company", screen.Company, []string{"Items", "Recruit"}},
	{"Missions", screen.Missions, []string{"Descent into Darkness", "The Missing"}},
	{"Table", screen.Table, undoAndRedo},
	{"After", screen.After, undoAndRedo},
	{"Workshop", screen.Workshop, []string{"The Deserted Village", "Deck", "Set-up"}},
	{"Journal", screen.Journal, []string{"History", "Story"}},
	{"Reference", screen.Reference, []string{"Movement", "The Turn"}},
}

var conventSights = []sight{{"Camp", screen.Camp, undoAndRedo}, {"Missions", screen.Missions, []string{"Gatehouse", "Courtyard"}}}

// tour goes round the screens of one campaign.
type tour struct {
	title, dir, campaign string
	sights               []sight
	starts               int
}

func (s bench) screens(b *testing.B) {
	d := newDisplay(b)
	w := s.floor.open(d)
	floor := floorCosts{memory: memoryOf(w.pid), frame: median(301, func() float64 { return d.latency("key --delay 0 n") })}
	w.stop()
	fmt.Printf("\nThe floor held %.0f MiB, and changed its label in %.1f ms.\n", floor.memory, floor.frame)
	heading("Screen", "The floor's start", "Start", "Memory", "First visit", "Later visits", "A click")
	run := func(title string, plan func(*testing.B) tour) {
		b.Run(title, func(b *testing.B) {
			t := plan(b)
			t.title = title
			s.take(b, t, floor)
			b.SkipNow() // which keeps a line with no figures out of the table
		})
	}
	for _, size := range sizes {
		run(size, func(b *testing.B) tour {
			starts := map[string]int{"Sample": 3, "Large": 5}[size]
			return tour{dir: s.playedOn(b, size, twelveEnemies), campaign: size, sights: rangersSights, starts: starts}
		})
		run(size+" convent", func(b *testing.B) tour {
			rooms := offAnyMission(size, paper("the-gatehouse"), paper("the-courtyard"))
			return tour{dir: s.playedOn(b, size, rooms...), campaign: size, sights: conventSights, starts: 3}
		})
	}
	for _, game := range []struct{ id, title, bands string }{
		{"lost-in-the-fog", "Fog", "Bands"},
		{"terrors-in-the-mists", "Terrors", "Warbands"},
		{"lost-colossus", "Colossus", "Crews"},
		{"splintered-lands", "Splintered Lands", "Warbands"},
	} {
		run(game.title, func(b *testing.B) tour {
			const mostGames = 20
			dir := b.TempDir()
			within(b, dir, func(folder *persistence.Folder) { shelftest.AtTheTable(b, folder, "Watch", game.id, mostGames) })
			return tour{dir: dir, campaign: "Watch", starts: 3, sights: []sight{
				{"Campaign", screen.Camp, undoAndRedo}, {game.bands, screen.Company, undoAndRedo}, {"Table", screen.Table, undoAndRedo},
			}}
		})
	}
}

// floorCosts are in MiB and ms.
type floorCosts struct{ memory, frame float64 }

// timings are the samples of one screen.
type timings struct{ start, memory, firstVisit, visit, click []float64 }

func (s bench) take(b *testing.B, t tour, floor floorCosts) {
	const visits, clicks = 11, 11 // each sample waits up to a whole tick, so a few say little
	within(b, t.dir, func(folder *persistence.Folder) {
		shelftest.Do(b, named(folder, t.campaign), campaign.Note{Text: "To undo."})
	})
	s.floor.TB, s.app.TB = b, b
	d, app, twin, found := newDisplay(b), s.app.on(t.dir), twinOf(b, t.dir), make([]timings, len(t.sights))
	var rail []image.Point
	for _, sight := range t.sights {
		rail = append(rail, placeOf(twin, sight.label))
	}

	// The floor and the program start by turns, so that both meet the same machine.
	var floorStarts []float64
	for n := range t.starts * len(t.sights) {
		if n%2 == 0 {
			w := s.floor.open(d) // a window that closed at once would end xdotool, which is still placing it
			floorStarts = append(floorStarts, ms(w.drawn))
			w.stop()
		}
		i, next := n%len(t.sights), (n+1)%len(t.sights)
		leaveAt(b, t.dir, t.campaign, t.sights[i].page)
		w := app.open(d)
		found[i].start, found[i].memory = append(found[i].start, ms(w.drawn)), append(found[i].memory, memoryOf(w.pid))
		found[next].firstVisit = append(found[next].firstVisit, d.click(rail[next]))
		w.stop()
	}

	leaveAt(b, t.dir, t.campaign, t.sights[len(t.sights)-1].page)
	defer app.open(d).stop()
	for n := range (1 + visits) * len(t.sights) {
		i := n % len(t.sights)
		found[i].visit = append(found[i].visit, d.click(rail[i]))
	}
	for i, sight := range t.sights {
		d.click(rail[i])
		twin.Tap(sight.label)
		var places []image.Point
		for _, label := range sight.clicks {
			places = append(places, placeOf(twin, label))
			d.click(places[len(places)-1])
			twin.Tap(label)
		}
		// An even number, so that the window ends as its twin has.
		for n := range clicks + 1 {
			found[i].click = append(found[i].click, d.click(places[len(places)-2+n%2]))
		}
		f, floorStart := found[i], middle(floorStarts)
		row(t.title+": "+sight.label, fmt.Sprintf("%.0f ms", floorStart), against(f.start, "ms", floorStart), against(f.memory, "MiB", floor.memory),
			against(f.firstVisit, "ms", floor.frame), against(f.visit[1:], "ms", floor.frame), against(f.click[1:], "ms", floor.frame))
	}
}

// against words the median of some samples, with its ratio to the floor's.
func against(samples []float64, unit string, floor float64) string {
	return fmt.Sprintf("%.0f %s, %.2f×", middle(samples), unit, middle(samples)/floor)
}

func placeOf(twin *screentest.Player, label string) image.Point {
	return middleOf(twin.Places()[twin.Find(label, 0)].Area)
}

// click lets the highlight under the pointer be painted first.
func (d *display) click(at image.Point) float64 {
	d.send("mousemove %d %d", at.X, at.Y)
	d.awaitStillness()
	return d.latency("click --delay 0 1")
}

// quiet outlasts a tick and a frame.
const quiet = 60 * time.Millisecond

// awaitStillness is bounded, for a blinking cursor is never still.
func (d *display) awaitStillness() {
	for range 5 {
		before := d.glance()
		if time.Sleep(quiet); d.glance() == before {
			return
		}
	}
}

// latency gives an input at a random point of the toolkit's 60 Hz tick. In step
// with it, every sample would wait the same lucky or unlucky time.
func (d *display) latency(input string) float64 {
	time.Sleep(rand.N(time.Second / 60))
	return ms(d.watch(quiet/2, func() { d.send("%s", input) }))
}
