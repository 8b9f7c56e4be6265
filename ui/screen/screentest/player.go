// Package screentest drives screens as a player would, with no display.
package screentest

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// ScreenSize is what the smallest window leaves for a screen.
var ScreenSize = fyne.NewSize(1004, 610)

// Player clicks, types and reads in a window. A step that it cannot take fails the test.
type Player struct {
	t      testing.TB
	window fyne.Window
}

// Watch puts a player in front of a window.
func Watch(t testing.TB, window fyne.Window) *Player {
	p := &Player{t, window}
	p.look()
	return p
}

// Open shows content in a window of ScreenSize.
func Open(t testing.TB, content fyne.CanvasObject) *Player {
	window := test.NewTempWindow(t, content)
	window.SetPadded(false)
	window.Resize(ScreenSize)
	return Watch(t, window)
}

// Window is the window being watched.
func (p *Player) Window() fyne.Window { return p.window }

// look waits for any frame that has been asked for, and fails if the picture
// then differs from what the window holds.
func (p *Player) look() {
	p.t.Helper()
	if err := p.window.Canvas().(*frames).catchUp(); err != nil {
		p.t.Fatal(err)
	}
}

// walk visits what the player can see: the top dialog, or else the window.
func (p *Player) walk(visit func(fyne.CanvasObject)) {
	p.t.Helper()
	p.survey(func(o fyne.CanvasObject, _ fyne.Position, _ image.Rectangle) { visit(o) })
}

// Wait lets time pass, until every timer that is running has run out once.
func (p *Player) Wait() {
	p.look()
	fyne.CurrentApp().Driver().(*driver).runTimers()
}

// Text is all the words on show, scrolled into view or not, joined by spaces.
func (p *Player) Text() string {
	var words []string
	p.walk(func(o fyne.CanvasObject) {
		if text, ok := o.(*canvas.Text); ok {
			words = append(words, text.Text)
		}
	})
	return strings.ReplaceAll(strings.Join(words, " "), "\u00a0", " ")
}

// Entries is the words and icons on show, which tell what is typed and what is
// ticked. It leaves out what a draft says of itself.
func (p *Player) Entries() []string {
	var entries []string
	ofDraft := map[fyne.CanvasObject]bool{}
	p.walk(func(o fyne.CanvasObject) {
		if ofDraft[o] {
			return
		}
		switch o := o.(type) {
		case *draft.Draft:
			walk(o, fyne.Position{}, image.Rectangle{}, func(part fyne.CanvasObject, _ fyne.Position, _ image.Rectangle) { ofDraft[part] = true })
		case *canvas.Text:
			entries = append(entries, strings.Fields(o.Text)...)
		case *canvas.Image:
			if o.Resource != nil {
				entries = append(entries, o.Resource.Name())
			}
		}
	})
	return entries
}

// Sees checks that each phrase is on show.
func (p *Player) Sees(phrases ...string) {
	p.t.Helper()
	text := p.Text()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			p.t.Fatalf("%q is not on show in: %s", phrase, text)
		}
	}
}

// SeesNo checks that no phrase is on show.
func (p *Player) SeesNo(phrases ...string) {
	p.t.Helper()
	text := p.Text()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			p.t.Fatalf("%q is on show in: %s", phrase, text)
		}
	}
}

// Tap clicks in turn the first button, tile, chip, tab or name with each label, or
// failing that the first whose label starts with it.
func (p *Player) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.TapNth(label, 0)
	}
}

// TapNth is Tap for one of several with the same label, counted from 0.
func (p *Player) TapNth(label string, n int) {
	p.t.Helper()
	p.Spots()[p.Find(label, n)].Do()
}

// Find is the index among Spots of what TapNth would click.
func (p *Player) Find(label string, n int) int {
	p.t.Helper()
	var exact, near []int
	var labels []string
	for i, spot := range p.Spots() {
		labels = append(labels, spot.Name)
		if spot.Name == label {
			exact = append(exact, i)
		} else if strings.HasPrefix(spot.Name, label) {
			near = append(near, i)
		}
	}
	found := append(exact, near...)
	if n >= len(found) {
		p.t.Fatalf("nothing to click is called %q; there is %q", label, labels)
	}
	return found[n]
}

// Spots lists all that can be clicked.
func (p *Player) Spots() (spots []paint.Spot) {
	p.walk(func(o fyne.CanvasObject) {
		if control, ok := o.(spotted); ok {
			spots = append(spots, control.Spots()...)
		}
	})
	return spots
}

// Fields lists the fields on show, in order.
func (p *Player) Fields() (fields []*widgets.Field) {
	p.walk(func(o fyne.CanvasObject) {
		if field, ok := o.(*widgets.Field); ok {
			fields = append(fields, field)
		}
	})
	return fields
}

// Fill replaces the text of the nth field on show, counted from 0, and leaves the keyboard there.
func (p *Player) Fill(n int, text string) {
	p.t.Helper()
	fields := p.Fields()
	if n >= len(fields) {
		p.t.Fatalf("field %d is not among the %d on show", n, len(fields))
	}
	p.window.Canvas().Focus(fields[n])
	fields[n].SetText(text)
}

// Press sends keys to whatever has the keyboard.
func (p *Player) Press(keys ...fyne.KeyName) {
	on := p.window.Canvas()
	for _, key := range keys {
		p.look()
		switch e := (&fyne.KeyEvent{Name: key}); {
		case key == fyne.KeyTab:
			on.FocusNext()
		case on.Focused() != nil:
			on.Focused().TypedKey(e)
		case !widgets.OverlayKey(on, e) && on.OnTypedKey() != nil:
			on.OnTypedKey()(e)
		}
	}
}

// Type sends letters to whatever has the keyboard.
func (p *Player) Type(text string) {
	on := p.window.Canvas()
	for _, r := range text {
		p.look()
		if on.Focused() != nil {
			on.Focused().TypedRune(r)
		} else if on.OnTypedRune() != nil {
			on.OnTypedRune()(r)
		}
	}
}

// Fits checks that the content demands no more than the given size.
func (p *Player) Fits(size fyne.Size) {
	p.t.Helper()
	p.look()
	if need := p.window.Content().MinSize(); need.Width > size.Width || need.Height > size.Height {
		p.t.Fatalf("the content needs %v, more than %v", need, size)
	}
}

// Shot writes NAME-dark.png and NAME-light.png to the folder named by the
// SHOTS environment variable. Without it, it does nothing.
func (p *Player) Shot(name string) {
	p.t.Helper()
	folder := os.Getenv("SHOTS")
	if folder == "" {
		return
	}
	for _, variant := range []string{"light", "dark"} {
		fyne.CurrentApp().Settings().SetTheme(theme.Theme{Light: variant == "light"})
		paint.Relayout(p.window.Content())
		p.look()
		p.walk(func(o fyne.CanvasObject) { o.MinSize() }) // as a real window does, which renders each new icon
		file, err := os.Create(filepath.Join(folder, name+"-"+variant+".png"))
		if err != nil {
			p.t.Fatal(err)
		}
		if err := errors.Join(png.Encode(file, p.window.Canvas().Capture()), file.Close()); err != nil {
			p.t.Fatal(err)
		}
	}
}
