//go:build unix

package cli

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

const (
	childVariable = "RANGERBOOK_TEST_CHILD"
	nobody        = 65534
)

// TestMain lets the test binary stand in for the program, as a process of its own.
func TestMain(m *testing.M) {
	role := os.Getenv(childVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	if role == "unprivileged" && os.Getuid() == 0 && syscall.Setuid(nobody) != nil {
		os.Exit(3)
	}
	os.Exit(Run(os.Args[1:], Env{os.Stdin, os.Stdout, os.Stderr, func(Launch) error {
		go panic("out of gnolls")
		select {}
	}}))
}

func (t terminal) process(role, input string, args ...string) *exec.Cmd {
	child := exec.Command(os.Args[0], append([]string{"--data", t.dir}, args...)...)
	child.Env = append(os.Environ(), childVariable+"="+role, "DISPLAY=nowhere")
	child.Stdin = strings.NewReader(input)
	return child
}

func notes(prefix string, count int) (commands string) {
	for i := range count {
		commands += fmt.Sprintf(`{"do":"note","text":"%s%d"}`+"\n", prefix, i)
	}
	return commands
}

func TestKillsAtRandomMomentsLoseNoAcknowledgedStep(t *testing.T) {
	lines, _ := botGame(t, 600)
	for lane := range 4 {
		t.Run(fmt.Sprint(lane), func(t *testing.T) {
			t.Parallel()
			folder, random := Folder(t), rand.New(rand.NewPCG(uint64(lane), 0))
			model := Campaign(t, Folder(t), "Test", "rangers")
			Campaign(t, folder, "Test", "rangers")
			OK(t, folder.Close())
			term := terminal{TB: t, dir: folder.Dir()}
			for range 50 {
				start := model.Position()
				acknowledged := term.playAndKill(lines[start:start+12], random)
				reopened := Must(persistence.Open(term.dir))
				l := Must(reopened.Shelf.Open(model.ID()))
				// The step in flight may have been saved without its receipt.
				if saved := l.Position() - start; saved != acknowledged && saved != acknowledged+1 {
					t.Fatalf("%d steps were acknowledged and %d saved", acknowledged, saved)
				}
				for _, line := range lines[start:l.Position()] {
					Must(perform(model, []byte(line)))
				}
				Same(t, "the campaign", Snapshot(t, l), Snapshot(t, model))
				OK(t, reopened.Close())
			}
		})
	}
}

// playAndKill strikes a moment after a random receipt, and counts all that were printed.
func (t terminal) playAndKill(lines []string, random *rand.Rand) (acknowledged int) {
	child := t.process("plain", strings.Join(lines, "\n"), "play", "Test")
	receipts := bufio.NewScanner(Must(child.StdoutPipe()))
	OK(t, child.Start())
	for wanted := random.IntN(len(lines) + 1); acknowledged < wanted && receipts.Scan(); {
		acknowledged++
	}
	time.Sleep(time.Duration(random.IntN(1500)) * time.Microsecond)
	_ = child.Process.Kill() // it may have finished
	for receipts.Scan() {
		acknowledged++
	}
	if child.Wait() != nil && child.ProcessState.Exited() {
		t.Fatal("play failed before it was killed")
	}
	return acknowledged
}

func TestPlayIntoAClosedPipeSaysHowFarItGot(t *testing.T) {
	term := withCompany(t)
	child := term.process("plain", notes("piped", 3), "play", "Test")
	var errOut strings.Builder
	reader, writer, err := os.Pipe()
	OK(t, err)
	defer writer.Close()
	OK(t, reader.Close())
	child.Stdout, child.Stderr = writer, &errOut
	Refused(t, child.Run(), "exit status 1")
	says(t, errOut.String(), "line 1 is saved")
	Same(t, "notes saved", strings.Count(term.ok("journal", "Test"), "piped"), 1)
}

func TestTwoProcessesLoseNoStep(t *testing.T) {
	term := withCompany(t)
	children := []*exec.Cmd{term.process("plain", notes("x", 100), "play", "Test"), term.process("plain", notes("y", 100), "play", "Test")}
	for _, child := range children {
		OK(t, child.Start())
	}
	for _, child := range children {
		OK(t, child.Wait())
	}
	journal := term.ok("journal", "Test")
	Same(t, "notes from each", [2]int{strings.Count(journal, "Note: x"), strings.Count(journal, "Note: y")}, [2]int{100, 100})
}

func TestAReadOnlyFolderSaysSoAndCanStillBeRead(t *testing.T) {
	term := withCompany(t)
	want := term.ok("show", "Test")
	// Root may write anywhere, so the child gives up its rights and must be let in.
	OK(t, os.Chmod(filepath.Dir(term.dir), 0o755))
	OK(t, os.Chmod(filepath.Join(term.dir, "rangerbook.db"), 0o444))
	OK(t, os.Chmod(term.dir, 0o555))
	t.Cleanup(func() { _ = os.Chmod(term.dir, 0o755) })

	if os.Getuid() == 0 && !reachable(term.dir) {
		t.Skip("the temporary folder is closed to other users")
	}

	shown, _ := term.process("unprivileged", "", "show", "Test").CombinedOutput()
	Same(t, "the campaign", string(shown), want)
	refusal, err := term.process("unprivileged", notes("x", 1), "play", "Test").CombinedOutput()
	Refused(t, err, "exit status 1")
	says(t, string(refusal), "line 1: the folder is read-only")
}

func TestAVersionOneDatabaseThatCannotBeUpgradedCanStillBeRead(t *testing.T) {
	old := Must(os.ReadFile("../../../persistence/testdata/1.0.0/rangerbook.db"))
	upgraded := newTerminal(t)
	OK(t, os.WriteFile(filepath.Join(upgraded.dir, "rangerbook.db"), old, 0o600))
	for _, folderMode := range []os.FileMode{0o555, 0o777} {
		term := newTerminal(t)
		path := filepath.Join(term.dir, "rangerbook.db")
		OK(t, os.WriteFile(path, old, 0o444))
		OK(t, os.Chmod(filepath.Dir(term.dir), 0o755))
		OK(t, os.Chmod(term.dir, folderMode))
		t.Cleanup(func() { _ = os.Chmod(term.dir, 0o755) })
		if os.Getuid() == 0 && !reachable(term.dir) {
			t.Skip("the temporary folder is closed to other users")
		}

		for _, reading := range []string{"show", "journal", "history"} {
			shown, _ := term.process("unprivileged", "", reading, "Fixture").CombinedOutput()
			Same(t, reading, string(shown), upgraded.ok(reading, "Fixture"))
		}
		refusal, _ := term.process("unprivileged", notes("x", 1), "play", "Fixture").CombinedOutput()
		says(t, string(refusal), "line 1: the folder is read-only")
		Same(t, "the database is as it was", string(Must(os.ReadFile(path))) == string(old), true)
		Same(t, "backups", len(Must(filepath.Glob(filepath.Join(term.dir, "backups", "*")))), 0)
	}
}

func reachable(dir string) bool {
	parent := filepath.Dir(dir)
	return Must(os.Stat(dir)).Mode()&0o001 != 0 && (parent == dir || reachable(parent))
}

func TestAPanicOnAnotherGoroutineIsLogged(t *testing.T) {
	term := withCompany(t)
	Refused(t, term.process("plain", "").Run(), "exit status 2")
	says(t, string(Must(os.ReadFile(filepath.Join(term.dir, "crash.log")))), "out of gnolls")
}
