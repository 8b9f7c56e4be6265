package realwindow

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"rangerbook/core/photo/phototest"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
)

// Where a timed subcommand runs.
const (
	inPlace = iota
	inCopy
	inEmptyFolder
	inGame
)

// timedLines are command lines, in which any part up to ";" is not timed. FILE carries over from one to the next.
var timedLines = []struct {
	where int
	words string
}{
	{inPlace, "help"},
	{inPlace, "list"},
	{inPlace, "show NAME"},
	{inPlace, "show NAME --json"},
	{inPlace, "journal NAME"},
	{inPlace, "history NAME"},
	{inCopy, "play NAME"},
	{inCopy, "serve NAME"},
	{inCopy, "photo NAME JPEG --kind zombie"},
	{inPlace, "print NAME -o FILE"},
	{inPlace, "print NAME -o FILE --what blank"},
	{inPlace, "print NAME -o FILE --what cards"},
	{inPlace, "print NAME -o FILE --what rules"},
	{inGame, "print NAME -o FILE --what scenario"},
	{inGame, "print NAME -o FILE --what creatures"},
	{inGame, "print NAME -o FILE --what events"},
	{inPlace, "print NAME -o FILE --what mission"},
	{inPlace, "print NAME -o FILE --what chronicle"},
	{inPlace, "export NAME -o FILE --no-photos"},
	{inEmptyFolder, "import FILE"},
	{inPlace, "export NAME -o FILE --no-photos --history"},
	{inEmptyFolder, "import FILE"},
	{inPlace, "export NAME -o FILE --history"},
	{inEmptyFolder, "import FILE"},
	{inPlace, "pack check"},
	{inPlace, "pack check PACK"},
	{inCopy, "pack install NAME PACK"},
	{inPlace, "pack generate --seed 1 -o FILE.zip"},
	{inCopy, "new Another"},
	{inCopy, "sample"},
	{inCopy, "rename NAME Another"},
	{inCopy, "duplicate NAME"},
	{inCopy, "delete NAME"},
	{inCopy, "delete NAME; undelete NAME"},
	{inPlace, "backups"},
	{inCopy, "second-folder DIR"},
	{inCopy, "restore NAME"},
}

func TestEverySubcommandIsTimed(t *testing.T) {
	help := shelftest.Must(exec.Command(build(t, "..").path, "help").Output())
	listed := regexp.MustCompile(`(?m)^  ((?:pack )?[a-z-]+)`).FindAllSubmatch(help, -1)
	var timed []string
	for _, line := range timedLines {
		timed = append(timed, "; "+line.words+" ")
	}
	for _, sub := range listed {
		if !slices.ContainsFunc(timed, func(words string) bool { return strings.Contains(words, "; "+string(sub[1])+" ") }) {
			t.Errorf("%s is not among timedLines", sub[1])
		}
	}
	if len(listed) == 0 {
		t.Errorf("no subcommands were found in:\n%s", help)
	}
}

func (s bench) commandLine(b *testing.B) {
	s.app.TB = b
	files := b.TempDir()
	jpeg, examplePack := filepath.Join(files, "camera.jpg"), shelftest.Must(filepath.Abs("../../../docs/example-pack"))
	shelftest.OK(b, os.WriteFile(jpeg, phototest.Camera(phototest.Scene(4000, 3000, 1), 1), 0o644))
	playing := map[string]string{}
	for _, size := range sizes {
		playing[size] = s.playedOn(b, size, offAnyMission(size, play.Begin{GameChoice: paper("the-deserted-village").GameChoice})...)
	}
	heading("Subcommand", "Small", "Large")
	for _, line := range timedLines {
		cells := []string{"`" + strings.NewReplacer(" NAME", "", " -o FILE.zip", "", " -o FILE", "").Replace(line.words) + "`"}
		for _, size := range sizes {
			cells = append(cells, fmt.Sprintf("%.0f", median(3, func() (took float64) {
				dir := s.folders[size]
				switch line.where {
				case inCopy:
					dir = s.copyOf(b, size)
				case inGame:
					dir = playing[size]
				case inEmptyFolder:
					dir = b.TempDir()
				}
				filled := strings.NewReplacer("NAME", size, "FILE", filepath.Join(files, size), "JPEG", jpeg, "PACK", examplePack, "DIR", b.TempDir())
				for words := range strings.SplitSeq(line.words, ";") {
					args := strings.Fields(words)
					for i := range args {
						args[i] = filled.Replace(args[i])
					}
					took = ms(s.app.on(dir).timed(args))
				}
				return took
			})))
		}
		row(cells...)
	}
}

// timed runs a subcommand to its end, or serve until it gives its link.
func (p program) timed(args []string) time.Duration {
	start := time.Now()
	if args[0] != "serve" {
		p.run(`{"do":"note","text":"Timing."}`, args...)
		return time.Since(start)
	}
	cmd := exec.Command(p.path, append(p.args, args...)...)
	out := bufio.NewReader(shelftest.Must(cmd.StdoutPipe()))
	defer launch(p, cmd)()
	shelftest.Must(out.ReadString('\n'))
	return time.Since(start)
}
