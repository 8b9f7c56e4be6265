package realwindow

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rangerbook/core/rangers/play"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

// Each of these takes its own fixed number of samples, so run them with -benchtime 1x.

const (
	starts  = 9
	samples = 61
	quiet   = 120 * time.Millisecond
)

var pages = []string{"camp", "company", "missions", "table", "after", "journal"}

type bench struct {
	floor, app program
	// folders holds the small campaign and the large one, each with a game on the table.
	folders map[string]string
}

var sizes = []string{"Sample", "Large"}

func BenchmarkProgram(b *testing.B) {
	s := bench{floor: build(b, "./floor"), app: build(b, ".."), folders: map[string]string{}}
	for _, size := range sizes {
		s.folders[size] = s.stock(b, size)
	}
	b.Run("command-line", s.commandLine)
	b.Run("start", s.start)
	b.Run("frame", s.frame)
	b.Run("idle", s.idle)
	b.Run("phones", s.phones)
	b.Run("memory", s.memory)
}

func (s bench) stock(b *testing.B, size string) string {
	dir := b.TempDir()
	if size == "Sample" {
		s.app.on(dir).run("", "sample")
	}
	within(b, dir, func(folder *persistence.Folder) {
		if size == "Large" {
			shelftest.Large(b, folder)
		}
		l := named(folder, size)
		shelftest.Do(b, l, play.Begin{GameChoice: play.GameChoice{Title: "Bench"}, Enemies: map[string]int{"zombie": 6, "gnoll-archer": 6}})
		answerAll(b, l)
	})
	return dir
}

func (s bench) leftAt(b *testing.B, size, page string) program {
	leaveAt(b, s.folders[size], size, screen.Page(page))
	return s.app.on(s.folders[size])
}

func median(count int, sample func() float64) float64 {
	all := make([]float64, count)
	for i := range all {
		all[i] = sample()
	}
	return middle(all)
}

func middle(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// report gives a figure, with its ratio to the floor's if there is one.
func report(b *testing.B, unit string, value, floor float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(value, unit)
	if floor > 0 {
		b.ReportMetric(floor, "floor-"+unit)
		b.ReportMetric(value/floor, unit+"/floor")
	}
}

// start opens the floor and the program by turns, so that both meet the same machine.
func (s bench) start(b *testing.B) {
	d := newDisplay(b)
	for _, size := range sizes {
		for _, page := range pages {
			b.Run(size+"/"+page, func(b *testing.B) {
				programs := []program{s.floor, s.leftAt(b, size, page)}
				var took, held [2][]float64
				for range starts {
					for i, p := range programs {
						w := p.open(d)
						took[i], held[i] = append(took[i], ms(w.drawn)), append(held[i], memoryOf(w.pid))
						w.stop()
					}
				}
				report(b, "ms", middle(took[1]), middle(took[0]))
				report(b, "MiB", middle(held[1]), middle(held[0]))
			})
		}
	}
}

// latency presses a key at a random point of the toolkit's 60 Hz tick. In step
// with it, every sample would wait the same lucky or unlucky time.
func (d *display) latency(key string) float64 {
	time.Sleep(rand.N(time.Second / 60))
	return ms(d.watch(quiet, func() { d.send("key --delay 0 %s", key) }))
}

func (s bench) frame(b *testing.B) {
	d := newDisplay(b)
	w := s.floor.open(d)
	floor := median(samples, func() float64 { return d.latency("n") })
	w.stop()
	b.Run("floor", func(b *testing.B) { report(b, "ms", floor, 0) })
	for _, size := range sizes {
		w := s.leftAt(b, size, "table").open(d)
		b.Run(size+"/saved-step", func(b *testing.B) { report(b, "ms", median(samples, func() float64 { return d.latency("n") }), floor) })
		for i, page := range pages {
			b.Run(size+"/to-"+page, func(b *testing.B) {
				visit := func() float64 {
					d.latency(fmt.Sprintf("ctrl+%d", (i+3)%len(pages)+1))
					return d.latency(fmt.Sprintf("ctrl+%d", i+1))
				}
				if i == 0 {
					d.latency("ctrl+1") // leave the table, which the first visit goes by way of
				}
				report(b, "ms", median(samples/2, visit), floor)
			})
		}
		w.stop()
	}
}

func (s bench) idle(b *testing.B) {
	d := newDisplay(b)
	for i, p := range []program{s.floor, s.leftAt(b, "Large", "table")} {
		b.Run([]string{"floor", "Large"}[i], func(b *testing.B) {
			w := p.open(d)
			defer w.stop()
			reportIdle(b, w)
		})
	}
}

func reportIdle(b *testing.B, w window) {
	const span = 20 * time.Second
	time.Sleep(3 * time.Second)
	before := busyTime(w.pid)
	time.Sleep(span)
	report(b, "%cpu", 100*float64(busyTime(w.pid)-before)/float64(span), 0)
}

func (s bench) memory(b *testing.B) {
	const actions = 2000
	d := newDisplay(b)
	w := s.leftAt(b, "Large", "table").open(d)
	round := []string{"ctrl+1", "ctrl+2", "ctrl+3", "ctrl+5", "ctrl+6", "ctrl+4", "n", "n", "n", "n", "ctrl+z", "n"}
	d.press(round...)
	once := memoryOf(w.pid)
	for i := range actions {
		d.watch(0, func() { d.send("key --delay 0 %s", round[i%len(round)]) })
	}
	time.Sleep(3 * time.Second)
	report(b, "MiB-at-first", once, 0)
	report(b, "MiB", memoryOf(w.pid), 0)
	report(b, "%growth", 100*(memoryOf(w.pid)/once-1), 0)
}

func (s bench) commandLine(b *testing.B) {
	for _, size := range sizes {
		app, out := s.app.on(s.folders[size]), filepath.Join(b.TempDir(), "out")
		for _, words := range []string{
			"list", "show NAME", "show NAME --json", "journal NAME", "play NAME", "print NAME -o FILE", "print NAME -o FILE --what cards",
			"print NAME -o FILE --what chronicle", "export NAME -o FILE", "export NAME -o FILE --no-photos", "import FILE", "pack check",
		} {
			args := strings.Fields(strings.NewReplacer("NAME", size, "FILE", out).Replace(words))
			b.Run(size+"/"+strings.NewReplacer(" NAME", "", " -o FILE", "", " FILE", "").Replace(words), func(b *testing.B) {
				report(b, "ms", median(5, func() float64 {
					target := app
					if args[0] == "import" {
						target = app.on(b.TempDir())
					}
					start := time.Now()
					target.run(`{"do":"note","text":"Timing."}`, args...)
					return ms(time.Since(start))
				}), 0)
			})
		}
	}
}

// memoryOf is a process's proportional set size in MiB.
func memoryOf(pid int) float64 {
	rollup := shelftest.Must(os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid)))
	return float64(shelftest.Must(strconv.Atoi(string(regexp.MustCompile(`(?m)^Pss:\s+(\d+)`).FindSubmatch(rollup)[1])))) / 1024
}

// busyTime is how long a process's threads have run so far.
func busyTime(pid int) (total time.Duration) {
	for _, path := range shelftest.Must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))) {
		total += time.Duration(shelftest.Must(strconv.Atoi(strings.Fields(string(shelftest.Must(os.ReadFile(path))))[0])))
	}
	return total
}
