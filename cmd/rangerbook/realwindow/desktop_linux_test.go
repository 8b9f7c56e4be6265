package realwindow

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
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

func TestAChosenTextSizeFitsTheWindowAsItDoesAfterARestart(t *testing.T) {
	dir := t.TempDir()
	p := build(t, "..").on(dir)
	p.run("", "new", "Watch")
	leaveAt(t, dir, "Watch", screen.Journal)
	h := sitAt(t, dir)
	h.clicks("Settings")
	h.pointAt("Largest", 0)
	h.watch(settled, func() { h.send("click 1") })
	h.watch(settled, func() { h.send("key Escape") })
	foot := image.Rect(0, 660, 1100, 700)
	chosen := h.crop(foot)

	h.window.stop()
	p.open(h.display)
	shelftest.Same(t, "the window's foot is as it was", until(func() bool { return slices.Equal(h.crop(foot), chosen) }), true)
}

func TestInstallingTiesTheFileTypeToTheProgram(t *testing.T) {
	if _, err := exec.LookPath("xdg-mime"); err != nil {
		t.Skip("no xdg-mime")
	}
	unpacked, home := t.TempDir(), t.TempDir()
	shelftest.OK(t, os.CopyFS(unpacked, os.DirFS("../packaging")))
	for _, built := range []string{"rangerbook", "rangerbook.png", "NOTICES.txt"} {
		shelftest.OK(t, os.WriteFile(filepath.Join(unpacked, built), nil, 0o600))
	}
	ask := exec.Command("sh", "-c", "sh install.sh >/dev/null && xdg-mime query default application/x-rangerbook")
	ask.Dir, ask.Env = unpacked, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	shelftest.Same(t, "what opens an export", string(shelftest.Must(ask.Output())), "rangerbook.desktop\n")
}
