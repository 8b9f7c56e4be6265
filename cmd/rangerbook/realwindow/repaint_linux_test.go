package realwindow

import (
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

// visitsEveryScreen goes down the rail, and back to its top.
func (h *hand) visitsEveryScreen() {
	h.Helper()
	rail := h.twin.Places()[:h.twin.Find("Invite phones", 0)]
	for _, stop := range append(rail[1:], rail[0]) {
		h.clicks(stop.Name)
	}
}

// isIn checks that the real program has a campaign open, by the title of its window.
func (h *hand) isIn(name string) {
	h.Helper()
	if !until(func() bool { return strings.HasPrefix(h.title(), name+" · ") }) {
		h.Fatalf("the window is called %q, and should be in %s", h.title(), name)
	}
}

// Each way has a program of its own. One that has shown a campaign before repaints the next unasked.
func TestEveryWayInFromTheWelcomeRepaints(t *testing.T) {
	t.Run("the sample and its screens", func(t *testing.T) {
		h := sitAt(t, t.TempDir())
		h.clicks("Open the sample")
		h.isIn("Sample")
		h.visitsEveryScreen()
	})
	t.Run("a new campaign", func(t *testing.T) {
		h := sitAt(t, t.TempDir())
		h.clicks("New campaign", "Begin")
		h.isIn("My campaign")
	})
	t.Run("an import", func(t *testing.T) {
		export := filepath.Join(t.TempDir(), "sent"+persistence.Extension)
		within(t, t.TempDir(), func(folder *persistence.Folder) {
			shelftest.Noted(t, folder, "Sent", "From a friend.")
			shelftest.OK(t, persistence.ExportCampaign(export, named(folder, "Sent"), false))
		})
		h := sitAt(t, t.TempDir())
		h.clicks("Import")
		h.types(export)
		h.clicks("Import")
		h.isIn("Sent")
	})
	t.Run("a deleted campaign", func(t *testing.T) {
		dir := t.TempDir()
		within(t, dir, func(folder *persistence.Folder) {
			shelftest.OK(t, folder.Shelf.Delete(shelftest.Campaign(t, folder, "Old", pack.Rangers).ID()))
		})
		h := sitAt(t, dir)
		h.clicks("Your campaigns", "Old", "Old")
		h.isIn("Old")
	})
}

func TestEveryWayOnFromACampaignRepaints(t *testing.T) {
	dir := t.TempDir()
	within(t, dir, func(folder *persistence.Folder) { shelftest.Noted(t, folder, "Old", "Backed up on closing.") })
	h := sitAt(t, dir)
	h.isIn("Old")
	h.clicks("Campaigns", "More", "Duplicate", "Old (2)")
	h.isIn("Old (2)")
	h.clicks("Campaigns", "More", "Delete", "Close")
	h.isIn("Old")
	h.clicks("Campaigns", "More", "Delete", "Close")
	h.twin.Sees("Open the sample")
	h.clicks("New campaign", "Begin")
	h.isIn("My campaign")
	h.clicks("Campaigns")
	h.clicksFor("Backups", "Best copy")
	h.clicksFor("Restore this copy", "Old")
	h.isIn("Old")
}

func TestEveryScreenOfTheOtherGamesRepaints(t *testing.T) {
	dir := t.TempDir()
	var others []string
	within(t, dir, func(folder *persistence.Folder) {
		shelftest.Campaign(t, folder, "Watch", pack.Rangers)
		for _, game := range folder.Shelf.Games() {
			if game.Game != pack.Rangers {
				others = append(others, shelftest.Campaign(t, folder, game.Title, game.Game).Name())
			}
		}
	})
	leaveAt(t, dir, "Watch", screen.Camp)
	h := sitAt(t, dir)
	for _, name := range others {
		h.clicks("Campaigns", name)
		h.isIn(name)
		h.visitsEveryScreen()
	}
}
