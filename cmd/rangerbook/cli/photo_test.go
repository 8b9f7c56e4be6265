package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/photo/phototest"
	. "rangerbook/persistence/shelftest"
)

func TestAPhotoIsAddedByNameAndCanBeLeftOutOfAnExport(t *testing.T) {
	term, dir := withCompany(t), t.TempDir()
	file, export := filepath.Join(dir, "IMG.JPG"), filepath.Join(dir, "sent.rangerbook")
	OK(t, os.WriteFile(file, phototest.Camera(phototest.Scene(64, 48, 1), 6), 0o600))
	label, name, _ := strings.Cut(strings.TrimSpace(term.feed("", "photo", "Test", file, "--kind", "giant rat")), ", stored as ")
	Same(t, "the step", label, "A photo of Giant Rat")
	term.feed("", "export", "Test", "-o", export)
	Same(t, "the name and the file", strings.Count(string(Must(os.ReadFile(export))), name), 2)
	term.feed("", "export", "Test", "-o", export, "--no-photos")
	Same(t, "the name alone", strings.Count(string(Must(os.ReadFile(export))), name), 1)
}
