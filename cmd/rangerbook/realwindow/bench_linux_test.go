package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"rangerbook/core/rangers"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

// Each of these takes its own fixed number of samples, so run them with -benchtime 1x.

const (
	starts  = 7
	samples = 31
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
		shelftest.Do(b, l, rangers.Begin{Fixture: rangers.Fixture{Title: "Bench"}, Enemies: map[string]int{"zombie": 6, "gnoll-archer": 6}})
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
	slices.Sort(all)
	return all[count/2]
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// report gives a figure, with its ratio to the floor's if there is one.
func report(b *testing.B, unit string, value, floor float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(value, unit)
	if floor > 0 {
		b.ReportMetric(value/floor, unit+"/floor")
	}
}

func (s bench) start(b *testing.B) {
	d := newDisplay(b)
	measure := func(p program) (took, held float64) {
		p.open(d).stop() // the day's first start also makes the day's backup
		return median(starts, func() float64 {
			w := p.open(d)
			defer w.stop()
			held = memoryOf(w.pid)
			return ms(w.drawn)
		}), held
	}
	floorTime, floorMemory := measure(s.floor)
	b.Run("floor", func(b *testing.B) {
		report(b, "ms", floorTime, 0)
		report(b, "MiB", floorMemory, 0)
	})
	for _, size := range sizes {
		for _, page := range pages {
			b.Run(size+"/"+page, func(b *testing.B) {
				took, held := measure(s.leftAt(b, size, page))
				report(b, "ms", took, floorTime)
				report(b, "MiB", held, floorMemory)
			})
		}
	}
}

func (d *display) latency(key string) float64 {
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
	const span, tick = 10 * time.Second, 10 * time.Millisecond
	d := newDisplay(b)
	for i, p := range []program{s.floor, s.leftAt(b, "Large", "table")} {
		b.Run([]string{"floor", "Large"}[i], func(b *testing.B) {
			w := p.open(d)
			defer w.stop()
			time.Sleep(3 * time.Second)
			before := ticksOf(w.pid)
			time.Sleep(span)
			report(b, "%cpu", 100*float64(ticksOf(w.pid)-before)*float64(tick)/float64(span), 0)
		})
	}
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
			"print NAME -o FILE --what chronicle", "export NAME -o FILE", "import FILE", "pack check",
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

// ticksOf is a process's CPU time so far, in hundredths of a second.
func ticksOf(pid int) int {
	const user, system = 13, 14
	fields := strings.Fields(string(shelftest.Must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)))))
	return shelftest.Must(strconv.Atoi(fields[user])) + shelftest.Must(strconv.Atoi(fields[system]))
}
