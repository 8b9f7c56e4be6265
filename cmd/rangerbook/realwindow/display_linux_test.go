package realwindow

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"rangerbook/persistence/shelftest"
)

// The screen is the size of the smallest window.
const width, height = 1100, 700

// patience is how long a busy machine may take over anything.
const patience = time.Minute

// until reports whether a condition comes to hold in time.
func until(holds func() bool) bool {
	for start := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}

// display is a virtual screen whose pixels can be watched, with a keyboard and a mouse.
type display struct {
	testing.TB
	name   string
	pixels []byte // BGRX, shared with the server
	input  io.Writer
	seed   maphash.Seed
}

func newDisplay(t testing.TB, options ...string) *display {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; make test installs it", tool)
		}
	}
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir", dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	server.Args = append(server.Args, options...)
	number := bufio.NewReader(shelftest.Must(server.StdoutPipe()))
	launch(t, server)
	d := &display{TB: t, name: ":" + strings.TrimSpace(shelftest.Must(number.ReadString('\n'))), seed: maphash.MakeSeed()}
	d.pixels = mapScreen(t, filepath.Join(dir, "Xvfb_screen0"))

	// One xdotool reads every command, so that starting it is not part of any time measured.
	hands := exec.Command("xdotool", "-")
	hands.Env = d.environment()
	d.input = shelftest.Must(hands.StdinPipe())
	launch(t, hands)
	d.send("mousemove %d %d", 50, height-100) // with no window manager, keys go to the window under the pointer
	return d
}

func (d *display) environment() []string {
	return append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "FYNE_SCALE=1", "LC_ALL=C.UTF-8")
}

// launch starts a process that is stopped when the test ends, if not before.
func launch(t testing.TB, cmd *exec.Cmd) (stop func()) {
	t.Helper()
	shelftest.OK(t, cmd.Start())
	stop = func() {
		// Either fails only if it has ended already.
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	}
	t.Cleanup(stop)
	return stop
}

// mapScreen maps the server's frame buffer, which is a file in XWD format.
func mapScreen(t testing.TB, path string) []byte {
	const colourCountAt, colourSize = 76, 12
	file := shelftest.Must(os.Open(path))
	defer file.Close()
	data := shelftest.Must(syscall.Mmap(int(file.Fd()), 0, int(shelftest.Must(file.Stat()).Size()), syscall.PROT_READ, syscall.MAP_SHARED))
	t.Cleanup(func() { shelftest.OK(t, syscall.Munmap(data)) })
	return data[binary.BigEndian.Uint32(data)+binary.BigEndian.Uint32(data[colourCountAt:])*colourSize:]
}

func (d *display) send(format string, args ...any) {
	shelftest.Must(fmt.Fprintf(d.input, format+"\n", args...))
}

// glance sums up the picture from every fourth row, which no line of text can slip between.
func (d *display) glance() uint64 {
	var hash maphash.Hash
	hash.SetSeed(d.seed)
	for y := 0; y < height; y += 4 {
		shelftest.Must(hash.Write(d.pixels[y*width*4:][:width*4]))
	}
	return hash.Sum64()
}

// crop copies the pixels of an area.
func (d *display) crop(area image.Rectangle) (pixels []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels = append(pixels, d.pixels[(y*width+area.Min.X)*4:][:area.Dx()*4]...)
	}
	return pixels
}

// title is empty if it could not be read, as when a window closes during the search.
func (d *display) title() string {
	return d.ask("search", "--onlyvisible", "--name", "Rangerbook", "getwindowname")
}

// watch does something, and returns how long the picture took to change. It
// then waits for it to be still for a while; a blinking cursor never is, so that wait is bounded.
func (d *display) watch(still time.Duration, act func()) (first time.Duration) {
	d.Helper()
	var last time.Duration
	const mostWait = 2 * time.Second
	before, start := d.glance(), time.Now()
	act()
	for first == 0 || time.Since(start) < min(last+still, first+mostWait) {
		if now := d.glance(); now != before {
			before, last = now, time.Since(start)
			if first == 0 {
				first = last
			}
		}
		if time.Since(start) > patience {
			d.Fatal("nothing on the screen changed")
		}
		time.Sleep(time.Millisecond)
	}
	return first
}

// settled outlasts the guard against double clicks.
const settled = 500 * time.Millisecond

func (d *display) press(keys ...string) {
	d.Helper()
	for _, key := range keys {
		d.watch(settled, func() { d.send("key --delay 0 %s", key) })
	}
}

func (d *display) picture() image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{d.pixels[i+2], d.pixels[i+1], d.pixels[i], 0xff})
	}
	return picture
}
