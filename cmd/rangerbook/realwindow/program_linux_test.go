package realwindow

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rangerbook/persistence/shelftest"
)

// program is a built executable.
type program struct {
	testing.TB
	path string
	args []string
}

// binaries holds each program from the first test that builds it.
var binaries string

func TestMain(m *testing.M) {
	binaries = shelftest.Must(os.MkdirTemp("", "realwindow"))
	defer os.RemoveAll(binaries)
	m.Run()
}

func build(t testing.TB, pkg string) program {
	t.Helper()
	path := filepath.Join(binaries, filepath.Base(shelftest.Must(filepath.Abs(pkg))))
	if _, err := os.Stat(path); err != nil {
		if out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	return program{TB: t, path: path}
}

// on is the program with a data folder.
func (p program) on(dir string) program {
	p.args = []string{"--data", dir}
	return p
}

// run carries out a subcommand, which must succeed.
func (p program) run(input string, args ...string) {
	p.Helper()
	cmd := exec.Command(p.path, append(p.args, args...)...)
	var complaints strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaints
	if err := cmd.Run(); err != nil {
		p.Fatalf("%v: %v\n%s", args, err, complaints.String())
	}
}

// window is the program on a display.
type window struct {
	pid   int
	drawn time.Duration // from the start of the process
	stop  func()
	// wait is for a program that is ending. It kills one that hangs.
	wait func() error
}

// open starts the program, and lets it settle before anything is measured.
func (p program) open(d *display) window {
	p.Helper()
	w := p.start(d)
	time.Sleep(settled)
	return w
}

func (p program) start(d *display) window {
	p.Helper()
	// A stand-in viewer, so that printing opens nothing on the machine.
	home := p.TempDir()
	shelftest.OK(p, os.WriteFile(filepath.Join(home, "xdg-open"), []byte("#!/bin/sh\n"), 0o755))
	cmd := exec.Command(p.path, append(p.args, "--listen", "127.0.0.1:0")...) // a click that invites phones stays on loopback
	cmd.Dir = home
	cmd.Env = append(d.environment(), "PATH="+home+":"+os.Getenv("PATH"), "XDG_CONFIG_HOME="+home)
	start := time.Now()
	stop := launch(p, cmd)
	d.awaitText()
	drawn := time.Since(start)
	d.send("search --onlyvisible --name Rangerbook windowmove 0 0 windowfocus")
	wait := func() error {
		defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
		return cmd.Wait()
	}
	return window{pid: cmd.Process.Pid, drawn: drawn, wait: wait, stop: func() { d.watch(settled/5, stop) }}
}

// awaitText waits for a frame with more than a few colours in it: a window that
// has only been mapped has one or two.
func (d *display) awaitText() {
	const enough = 16
	start := time.Now()
	for {
		colours := map[[3]byte]bool{}
		for y := 16; y < 64 && len(colours) < enough; y += 2 {
			for x := range 200 {
				colours[[3]byte(d.pixels[(y*width+x)*4:])] = true
			}
		}
		if len(colours) >= enough {
			return
		}
		if time.Since(start) > patience {
			d.Fatal("no window was drawn")
		}
		time.Sleep(time.Millisecond)
	}
}
