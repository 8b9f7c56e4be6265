package realwindow

import (
	"image"
	"image/color"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rangerbook/persistence/shelftest"
	"rangerbook/ui"
	"rangerbook/ui/invite"
	"rangerbook/ui/screen/screentest"
)

// hand plays the real window by mouse. A headless twin, on a copy of the data
// folder, takes the same clicks: it tells where each label is, and what the
// screen must then come to show.
type hand struct {
	*display
	window  window
	twin    *screentest.Player
	pointer image.Point
}

// noViewer is an app that opens no printout.
type noViewer struct{ fyne.App }

func (noViewer) OpenURL(*url.URL) error { return nil }

func sitAt(t testing.TB, dir string) *hand {
	t.Helper()
	h := &hand{display: newDisplay(t), twin: twinOf(t, dir)}
	h.window = build(t, "..").on(dir).start(h.display)
	h.awaitLettering("starting", h.twin.Letterings())
	return h
}

func twinOf(t testing.TB, dir string) *screentest.Player {
	copied := t.TempDir()
	shelftest.OK(t, os.CopyFS(copied, os.DirFS(dir)))

	app := noViewer{screentest.NewApp(t)}
	fyne.SetCurrentApp(app)
	twin := ui.Open(app, shelftest.Open(t, copied), invite.Network{}).Window
	menuBar := canvas.NewText("Campaign", nil).MinSize().Height + fynetheme.InnerPadding()
	twin.SetContent(container.New(layout.NewCustomPaddedLayout(menuBar, 0, 0, 0), twin.Content()))
	return screentest.Watch(t, twin)
}

// clicks clicks each label in turn, and after each holds the pointer still until the window has repainted.
func (h *hand) clicks(labels ...string) {
	h.Helper()
	for _, label := range labels {
		h.clickNth(label, 0)
	}
}

func (h *hand) clickNth(label string, n int) {
	h.Helper()
	h.pointAt(label, n)
	h.repaints("clicking "+label, "click 1", func() { h.twin.TapNth(label, n) })
}

// clicksFor is for a click whose work is done in the background, and ends by showing some text.
func (h *hand) clicksFor(label, outcome string) {
	h.Helper()
	h.pointAt(label, 0)
	h.repaints("clicking "+label, "click 1", func() {
		h.twin.Tap(label)
		until(func() bool {
			h.twin.Wait()
			return slices.ContainsFunc(h.twin.Letterings(), func(line screentest.Lettering) bool { return line.Name == outcome })
		})
		h.twin.Sees(outcome)
	})
}

func (h *hand) pointAt(label string, n int) {
	h.Helper()
	places := h.twin.Places()
	target := places[h.twin.Find(label, n)]
	if target.Area.Empty() {
		h.Fatalf("%q is scrolled out of view", label)
	}
	// From elsewhere, so that arriving shows, and to another point, or it would be half of a double click.
	const aside = 5
	at := middleOf(target.Area)
	if h.pointer.In(target.Area) {
		if off := at.X - h.pointer.X; -aside < off && off < aside {
			at.X = h.pointer.X + aside
		}
		other := places[slices.IndexFunc(places, func(p screentest.Place) bool { return !p.Area.Empty() && !p.Area.Overlaps(target.Area) })]
		h.hover(other.Area, middleOf(other.Area))
	}
	h.hover(target.Area, at)
}

func middleOf(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

// hover waits for the highlight, whose frame would otherwise also paint what the click does.
func (h *hand) hover(area image.Rectangle, at image.Point) {
	before := h.crop(area)
	h.pointer = at
	h.send("mousemove %d %d", at.X, at.Y)
	if !until(func() bool { return !slices.Equal(h.crop(area), before) }) {
		h.Logf("%v did not light up under the pointer, or was lit already", area)
	}
}

// types types into the field that has the keyboard.
func (h *hand) types(text string) {
	h.Helper()
	h.repaints("typing", "type --delay 0 "+text, func() { h.twin.Type(text) })
}

// repaints gives both windows an input, and waits for the real one to show the text that the twin has gained.
func (h *hand) repaints(doing, input string, alike func()) {
	h.Helper()
	had := h.twin.Letterings()
	alike()
	h.twin.Wait() // for any passing message to go
	gained := slices.DeleteFunc(h.twin.Letterings(), func(line screentest.Lettering) bool { return slices.Contains(had, line) })
	// Only text that the last frame could not be taken for tells of a new one.
	telling := slices.DeleteFunc(slices.Clone(gained), h.shows)
	before := h.glance()
	h.send("%s", input)
	if !until(func() bool { return h.glance() != before }) {
		h.Fatalf("a stale frame: nothing on the screen changed after %s", doing)
	}
	h.awaitLettering(doing, telling)
	h.awaitLettering(doing, gained)
}

// awaitLettering allows for a few lines that differ between the windows, such as times and paths.
func (h *hand) awaitLettering(doing string, lines []screentest.Lettering) {
	h.Helper()
	var missing []string
	if !until(func() bool {
		missing = nil
		for _, line := range lines {
			if !h.shows(line) {
				missing = append(missing, line.Name)
			}
		}
		return len(missing) <= len(lines)/5
	}) {
		h.Fatalf("a stale frame: after %s the screen lacks %d lines of %d: %s", doing, len(missing), len(lines), strings.Join(missing, " | "))
	}
}

// shows reports whether a line's place on the screen holds its ink, against something else.
func (h *hand) shows(line screentest.Lettering) bool {
	const near, far = 90, 120 // summed over red, green and blue
	ink := color.NRGBAModel.Convert(line.Ink).(color.NRGBA)
	least, most := 3*255, 0
	for pixel := range slices.Chunk(h.crop(line.Area), 4) {
		off := 0
		for i, level := range []uint8{ink.B, ink.G, ink.R} {
			off += int(max(level, pixel[i]) - min(level, pixel[i]))
		}
		least, most = min(least, off), max(most, off)
	}
	return least < near && most > far
}
