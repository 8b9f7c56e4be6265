package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

// Each of these takes its own fixed number of samples, so run them with -benchtime 1x.

type bench struct {
	floor, app program
	// folders holds the small campaign and the large one, each between games.
	folders map[string]string
}

var sizes = []string{"Sample", "Large"}

func BenchmarkProgram(b *testing.B) {
	s := bench{floor: build(b, "./floor"), app: build(b, ".."), folders: map[string]string{"Sample": b.TempDir(), "Large": b.TempDir()}}
	s.app.on(s.folders["Sample"]).run("", "sample")
	within(b, s.folders["Large"], func(folder *persistence.Folder) { shelftest.Large(b, folder) })
	b.Run("command-line", s.commandLine)
	b.Run("screens", s.screens)
	b.Run("idle", s.idle)
	b.Run("phones", s.phones)
	b.Run("memory", s.memory)
}

// copyOf is a data folder to spoil. It is on the disk, so that no step waits for it to get there.
func (s bench) copyOf(b *testing.B, size string) string {
	dir := b.TempDir()
	shelftest.OK(b, os.CopyFS(dir, os.DirFS(s.folders[size])))
	syscall.Sync()
	return dir
}

// playedOn is a copy in which some commands have been played, and their questions answered.
func (s bench) playedOn(b *testing.B, size string, commands ...campaign.Command) string {
	dir := s.copyOf(b, size)
	within(b, dir, func(folder *persistence.Folder) {
		l := named(folder, size)
		for _, command := range commands {
			shelftest.Do(b, l, command)
			shelftest.Settle(b, l)
		}
	})
	return dir
}

// offAnyMission has the sample leave its mission before some commands.
func offAnyMission(size string, commands ...campaign.Command) []campaign.Command {
	if size == "Sample" {
		return append([]campaign.Command{aftermath.AbandonMission{}}, commands...)
	}
	return commands
}

var twelveEnemies = play.Begin{GameChoice: play.GameChoice{Title: "Bench"}, Enemies: map[string]int{"zombie": 6, "gnoll-archer": 6}}

// largeTable is a data folder that opens on the large campaign's Table.
func (s bench) largeTable(b *testing.B) string {
	dir := s.playedOn(b, "Large", twelveEnemies)
	leaveAt(b, dir, "Large", screen.Table)
	return dir
}

// row prints a line of a Markdown table.
func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func heading(cells ...string) {
	fmt.Println()
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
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

func report(b *testing.B, unit string, value float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(value, unit)
}

func (s bench) idle(b *testing.B) {
	w := s.app.on(s.largeTable(b)).open(newDisplay(b))
	defer w.stop()
	s.reportIdle(b, w)
}

// reportIdle runs the floor at the same time, for what an idle machine charges for waking up drifts.
func (s bench) reportIdle(b *testing.B, w window) {
	const span = 30 * time.Second
	floor := s.floor.open(newDisplay(b))
	defer floor.stop()
	time.Sleep(2 * time.Second)
	before, floorBefore := busyTime(w.pid), busyTime(floor.pid)
	time.Sleep(span)
	report(b, "%cpu", 100*float64(busyTime(w.pid)-before)/float64(span))
	report(b, "%cpu-floor", 100*float64(busyTime(floor.pid)-floorBefore)/float64(span))
}

func (s bench) memory(b *testing.B) {
	const actions = 2000
	d := newDisplay(b)
	w := s.app.on(s.largeTable(b)).open(d)
	round := []string{"ctrl+1", "ctrl+2", "ctrl+3", "ctrl+5", "ctrl+7", "ctrl+f", "ctrl+6", "ctrl+4", "n", "n", "n", "n", "ctrl+z", "n"}
	d.press(round...)
	once := memoryOf(w.pid)
	for i := range actions {
		d.watch(0, func() { d.send("key --delay 0 %s", round[i%len(round)]) })
	}
	time.Sleep(3 * time.Second)
	report(b, "MiB-at-first", once)
	report(b, "MiB", memoryOf(w.pid))
	report(b, "%growth", 100*(memoryOf(w.pid)/once-1))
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
