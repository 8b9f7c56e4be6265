package realwindow

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/persistence/shelftest"
)

// ask gives xdotool's answer, which is empty if there is no such window.
func (d *display) ask(args ...string) string {
	ask := exec.Command("xdotool", args...)
	ask.Env = d.environment()
	answer, _ := ask.Output()
	return string(answer)
}

func TestAFileOpensInAWindowOfOurClassThatFitsAScaledScreen(t *testing.T) {
	d, p, path := newDisplay(t), build(t, "..").on(t.TempDir()), filepath.Join(t.TempDir(), "Fête.rangerbook")
	p.run("", "new", "Sent")
	p.run("", "export", "Sent", "-o", path)
	p.run("", "rename", "Sent", "At home")
	cmd := exec.Command(p.path, append(p.args, "--listen", "127.0.0.1:0", path)...)
	cmd.Env = append(d.environment(), "FYNE_SCALE=1.5")
	launch(t, cmd)
	if !until(func() bool { return strings.HasPrefix(d.title(), "Sent") }) {
		t.Fatalf("the title is %q", d.title())
	}
	geometry := d.ask("search", "--onlyvisible", "--class", "^Rangerbook$", "getwindowgeometry", "--shell")
	if !strings.Contains(geometry, "X=0\nY=0\nWIDTH=1100\nHEIGHT=700\n") {
		t.Errorf("the window of our class is at %q", geometry)
	}
}

func TestWithNoOpenGLAMessageShowsAndTheProcessEnds(t *testing.T) {
	d, p := newDisplay(t, "-extension", "GLX"), build(t, "..").on(t.TempDir())
	var complaints strings.Builder
	cmd := exec.Command(p.path, p.args...)
	cmd.Env, cmd.Stderr = d.environment(), &complaints
	launch(t, cmd)
	if !until(func() bool { return strings.Contains(d.title(), "cannot start") }) {
		t.Fatal("no message was shown")
	}
	d.send("mousemove 40 40 click 1")
	shelftest.Refused(t, cmd.Wait(), "exit status 1")
	shelftest.Same(t, "the terminal is told too", strings.Contains(complaints.String(), "needs OpenGL"), true)
}
