package browser

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"rangerbook/core/bot"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/view"
	. "rangerbook/persistence/shelftest"
)

// battle has the bot set up another game, as far as its first battle.
func battle(t *testing.T, game, mission string) *evening {
	l, player := Campaign(t, Folder(t), "Test", game), bot.New(1, 0)
	for player.Mission = mission; l.View().Stage() != sheet.Playing || l.View().Prompt() != nil; {
		Do(t, l, Must(player.Next(l.Campaign())).Command)
	}
	return host(t, l)
}

func (e *evening) seats() (seats []sheet.Seat) {
	e.Own(func() { seats = e.l.View().Seats() })
	return seats
}

func (e *evening) secrets(side string) (secrets view.Secrets) {
	e.Own(func() { secrets = e.l.View().Warband().Battle.Secrets(side) })
	return secrets
}

// tapFirst taps the first control that a selector finds.
func (d *device) tapFirst(selector string) {
	d.t.Helper()
	d.until(selector, "document.querySelector(%q)", selector)
	label := evaluate[string](d, `((e) => (e.parentNode.dataset.first = "", e.querySelector("b").textContent))(document.querySelector(%q))`, selector)
	d.tapIn("[data-first]", label)
}

func TestEachSideSealsItsOrdersOnItsOwnPhone(t *testing.T) {
	t.Parallel()
	e := battle(t, "splintered-lands", "kobold-revolt")
	sides := e.seats()
	phones := []*device{scan(t, e.Link()), scan(t, e.Link())}
	for i, d := range phones {
		d.tap(sides[i].Name)
	}
	for i, d := range phones {
		d.look("sides")
		d.tap("Plan in secret")
		d.look("strength")
		d.tap("Roll for strength")
		d.tapFirst(".card .chips > [aria-pressed=false]:not([data-why])")
		d.look("orders")
		for evaluate[bool](d, `!!document.querySelector(".card .warning")`) { // the force is too strong
			d.tapFirst(".card .rows > [aria-pressed=true]:not([data-why]):not(:has(~ [aria-pressed=true]:not([data-why])))")
		}
		if evaluate[bool](d, `!!document.querySelector(".card input")`) {
			d.write(evaluate[string](d, `document.querySelector(".card label").textContent`), "The well")
		}
		d.tap("Seal the orders")
		secrets := e.secrets(sides[i].ID)
		if secrets.Sealed == nil {
			t.Fatalf("the orders were not sealed: %q", d.text())
		}
		phones[1-i].sees(sides[i].Name + ": seal orders")
		if page := evaluate[string](phones[1-i], "document.body.textContent"); strings.Contains(page, secrets.Strength) {
			t.Errorf("the other phone has %q", secrets.Strength)
		}
	}
	e.answerAll(map[string]*device{sides[0].Name: phones[0], sides[1].Name: phones[1]})
	d := phones[0]
	d.tap("Band", "Look at my orders")
	d.sees(e.secrets(sides[0].ID).Sealed.Text)
	first := func() string { return e.secrets(sides[0].ID).Key.Markers[0].Name }
	markers := e.secrets(sides[0].ID).Key.Markers
	other := markers[slices.IndexFunc(markers, func(m sheet.Marker) bool { return m.Name != markers[0].Name })]
	d.tapIn(".card", "1 · "+cmp.Or(first(), "dummy"))
	d.look("key")
	d.tapIn(".card", fmt.Sprint(other.Number, " · ", cmp.Or(other.Name, "dummy")))
	Same(t, "the first marker after a swap", first(), other.Name)
	d.tap("Close")
	d.look("markers")
	d.tap("1", "Real or dummy?")
	phones[1].tap("Enemies")
	phones[1].until("the marker", `document.querySelector("#pane-enemies .marker:is(.real, .dummy)")`)
	phones[1].look("their-markers")
	d.tap("Done", "Reveal force", "Band")
	d.look("force")
}

func TestTheOtherGamesTablesFitAPhone(t *testing.T) {
	t.Parallel()
	for game, mission := range map[string]string{"lost-in-the-fog": "the-island", "lost-colossus": "the-lost-colossus", "terrors-in-the-mists": "the-mists"} {
		e := battle(t, game, mission)
		d := scan(t, e.Link())
		d.tap(e.seats()[0].Name)
		d.look(game)
		if game == "lost-in-the-fog" {
			d.tapFirst("#pane-band .rows > button")
			d.look("grid")
			d.tapFirst(".card .rows > button")
			d.until("the figure to be ticked", `document.querySelector("#pane-band .rows > [aria-pressed=true]")`)
		}
		d.resize(1024, 768)
		d.look(game + "-tablet")
	}
}

func TestAPortraitIsTakenOnThePhoneAndShownOnTheOther(t *testing.T) {
	t.Parallel()
	e := village(t)
	mira, corin := scan(t, e.Link()), scan(t, e.Link())
	corin.tap("Corin")
	mira.tap("Mira", "More", "Your sheet")
	upload := func(name string, write func(*os.File) error) {
		file := Must(os.Create(filepath.Join(t.TempDir(), name)))
		OK(t, write(file))
		OK(t, file.Close())
		OK(t, chromedp.Do(mira.ctx, chromedp.SetUploadFiles(chromedp.CSS(`[aria-label="Portrait of Mira"]`), []string{file.Name()})))
	}
	upload("notes.jpg", func(f *os.File) error { return f.Truncate(100) })
	mira.sees("not a picture")
	photo := image.NewRGBA(image.Rect(0, 0, 2000, 1500))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{40, 120, 60, 255}), image.Point{}, draw.Src)
	upload("mira.png", func(f *os.File) error { return png.Encode(f, photo) })
	corin.until("her portrait", `document.querySelector("#tile-%s img")?.naturalWidth`, e.piece("Mira").ID)
	mira.settle()
	mira.look("portrait")
}
