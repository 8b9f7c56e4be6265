package realwindow

import (
	"flag"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

var pictures = flag.String("screenshots", "", "write the manual's pictures to this folder")

// scene is one picture of the manual: the sample campaign, played on a little.
type scene struct {
	name, page string
	light      bool
	// Whatever each of the steps asks is answered; the last commands' questions stay on show.
	steps, last []campaign.Command
	// clicks lead to what no command can show.
	clicks []string
}

func paper(id string) play.Record {
	return play.Record{GameChoice: play.GameChoice{Scenario: id, Anyway: true}}
}

func scenes(ranger string) []scene {
	village := []campaign.Command{
		aftermath.AbandonMission{},
		play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}},
		table.EndTurn{},
		table.EndTurn{},
		table.ChangeHealth{Figure: ranger, By: -7},
		table.ChangeHealth{Figure: "zombie-1", By: -6},
		table.ChangeHealth{Figure: "zombie-3", By: -4},
	}
	return []scene{
		{name: "camp", page: "camp"},
		{name: "company", page: "company", light: true},
		{name: "missions", page: "missions", light: true},
		{name: "table", page: "table", steps: village, last: []campaign.Command{play.Attack{Attacker: ranger, Target: "zombie-3"}}},
		{name: "after", page: "after", last: []campaign.Command{play.Record{
			GameChoice: play.GameChoice{Title: "The Old Mill"}, Kills: map[string]int{"gnoll-fighter": 5, "ogre": 1}, Downed: []string{ranger},
		}}},
		{name: "journal", page: "journal", light: true},
		{name: "workshop", page: "workshop", clicks: []string{"The Deserted Village", "Deck"}},
		{name: "convent", page: "missions", steps: []campaign.Command{aftermath.AbandonMission{}, paper("the-gatehouse"), paper("the-courtyard")}},
	}
}

func TestScreenshots(t *testing.T) {
	if *pictures == "" {
		t.Skip("make screenshots runs this")
	}
	d, app := newDisplay(t), build(t, "..")
	for _, s := range scenes("h1") {
		dir := t.TempDir()
		app.on(dir).run("", "sample")
		s.stage(t, dir)
		t.Run(s.name, func(t *testing.T) { s.shoot(t, app.on(dir), d, dir) })
	}
	app = app.on(t.TempDir())
	sheet := filepath.Join(t.TempDir(), "sheet.pdf")
	app.run("", "sample")
	app.run("", "print", "Sample", "-o", sheet)
	shelftest.OK(t, exec.Command("pdftoppm", "-png", "-gray", "-r", "80", "-singlefile", sheet, filepath.Join(*pictures, "sheet")).Run())
}

func (s scene) shoot(t *testing.T, app program, d *display, dir string) {
	h := &hand{display: d}
	if s.clicks != nil {
		h.twin = twinOf(t, dir)
	}
	w := app.open(d)
	defer w.stop()
	h.clicks(s.clicks...)
	d.send("mousemove 0 0") // so that nothing is lit
	time.Sleep(settled)
	file := shelftest.Must(os.Create(filepath.Join(*pictures, s.name+".png")))
	shelftest.OK(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, d.picture()))
	shelftest.OK(t, file.Close())
}

func (s scene) stage(t *testing.T, dir string) {
	within(t, dir, func(folder *persistence.Folder) {
		l := named(folder, "Sample")
		for _, command := range s.steps {
			shelftest.Do(t, l, command)
			shelftest.Settle(t, l)
		}
		shelftest.Do(t, l, s.last...)
		shelftest.OK(t, folder.Shelf.SetSetting("light", strconv.FormatBool(s.light)))
	})
	leaveAt(t, dir, "Sample", screen.Page(s.page))
}
