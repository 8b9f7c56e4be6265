package realwindow

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rangerbook/persistence/shelftest"
)

func TestAFirstStartLeadsToAPrintedRanger(t *testing.T) {
	d, dir := newDisplay(t), t.TempDir()
	app := build(t, "..").on(dir)
	app.open(d)
	d.press("ctrl+n", "Return", "Return") // a new campaign, then the builder
	d.click(260, 250)                     // the first ready-made ranger
	d.click(905, 672)                     // Create
	d.press("ctrl+p", "Return")

	var printed []string
	for deadline := time.Now().Add(30 * time.Second); len(printed) == 0 && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		printed = shelftest.Must(filepath.Glob(filepath.Join(dir, "printouts", "*.pdf")))
	}
	if len(printed) != 1 {
		t.Fatalf("printed %q; the campaign stands at:\n%s", printed, app.run("", "show", "My campaign"))
	}
	text := string(shelftest.Must(exec.Command("pdftotext", printed[0], "-").Output()))
	if !strings.Contains(text, "Frenzied Attack") {
		t.Errorf("the sheet is not the ready-made ranger's:\n%s", text)
	}
}
