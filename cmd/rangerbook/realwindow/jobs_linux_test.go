package realwindow

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/persistence/shelftest"
)

// printed is the text of the one printout in a data folder.
func printed(t *testing.T, dir string) string {
	t.Helper()
	var files []string
	until(func() bool {
		files = shelftest.Must(filepath.Glob(filepath.Join(dir, "printouts", "*.pdf")))
		return len(files) > 0
	})
	if len(files) != 1 {
		t.Fatalf("printed %q", files)
	}
	return string(shelftest.Must(exec.Command("pdftotext", "-layout", files[0], "-").Output()))
}

func TestAFirstStartLeadsToAPrintedRanger(t *testing.T) {
	dir := t.TempDir()
	h := sitAt(t, dir)
	h.repaints("Ctrl+N", "key ctrl+n", func() { h.twin.Tap("New campaign") })
	h.repaints("Enter", "key Return", func() { h.twin.Tap("Begin") })
	h.clicks("Build a ranger", "The Warden", "Create", "Print", "Sheets")
	if text := printed(t, dir); !strings.Contains(text, "Frenzied Attack") {
		t.Errorf("the sheet is not the ready-made ranger's:\n%s", text)
	}
}

func TestTheSampleTakesAGameFromPaperAndPrintsItsSheet(t *testing.T) {
	dir := t.TempDir()
	h := sitAt(t, dir)
	h.clicks("Open the sample", "Missions", "Played on paper", "The captain's log found")
	h.clickNth("Downed", 1)
	h.clicks("Record the game", "20") // a Full Recovery
	h.twin.Sees("Tor Varden, the Lower Level", "8 XP")
	h.clicks("Print the sheets")
	// Mira comes with 223 XP, and the log is worth 8.
	if text := printed(t, dir); !strings.Contains(text, "231 earned in all") {
		t.Errorf("the sheet lacks the game:\n%s", text)
	}
}
