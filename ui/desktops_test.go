package ui

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
)

func TestADoubleClickedCampaignIsImportedOnceUnlessACopyIsAskedFor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Fête.rangerbook")
	shelftest.OK(t, persistence.ExportCampaign(path, shelftest.Noted(t, shelftest.Folder(t), "Sent"), false))
	s := sit(t, empty(t))
	count := func() int { return len(shelftest.Must(s.folder.Shelf.Campaigns())) }

	s.campaigns.OpenFile(path)
	s.Sees("Imported as Sent")
	s.campaigns.OpenSample()
	s.campaigns.OpenFile(path)
	s.Sees("You have a campaign of this name")
	s.Shot("double-click")
	s.Press(fyne.KeyReturn)
	shelftest.Same(t, "the open campaign", s.ledger.Name(), "Sent")
	shelftest.Same(t, "campaigns", count(), 3)

	s.campaigns.OpenFile(path)
	s.Tap("Import a copy")
	shelftest.Same(t, "campaigns after a copy", count(), 4)

	s.campaigns.OpenFile(filepath.Join(t.TempDir(), "gone.rangerbook"))
	s.Sees("Nothing has changed")
}

func TestTheLastSizeIsKeptUnlessItWasNothing(t *testing.T) {
	s, small := sit(t, empty(t)), fyne.NewSize(900, 600)
	s.prefs.RememberSize(small)
	shelftest.Same(t, "a small size", s.prefs.Size(leastSize), small)
	s.prefs.RememberSize(fyne.Size{})
	shelftest.Same(t, "the size of a minimised window", s.prefs.Size(leastSize), leastSize)
}

func TestAMacHasItsOwnKeysAndAbout(t *testing.T) {
	items := map[string]*fyne.MenuItem{}
	for _, menu := range sit(t, empty(t)).menus(true).Items {
		for _, item := range menu.Items {
			items[item.Label] = item
			if keys, ok := item.Shortcut.(fyne.KeyboardShortcut); ok && keys.Mod() == fyne.KeyModifierShortcutDefault {
				shelftest.Same(t, item.Label+" hides or minimises", keys.Key() == fyne.KeyH || keys.Key() == fyne.KeyM, false)
			}
		}
	}
	redo := items["Redo"].Shortcut.(fyne.KeyboardShortcut)
	shelftest.Same(t, "Redo is Shift and Z", redo.Key() == fyne.KeyZ && redo.Mod()&fyne.KeyModifierShift != 0, true)
	shelftest.Same(t, "there is a plain About", items["About"] != nil, true)
}

func TestAboutHasTheNoticesOfCodeAndFonts(t *testing.T) {
	s := sit(t, empty(t))
	s.window.window.SetMainMenu(s.menus(false))
	s.menu("About Rangerbook")
	s.Tap("Licences")
	s.Shot("licences")
	for part, words := range map[string]string{"Vollkorn": "Open Font License", "github.com/go-gl/glfw/v3.3/glfw": "Marcus Geelnard"} {
		s.Tap(part)
		s.Sees(words)
		s.Press(fyne.KeyEscape)
	}
	s.Tap("fyne.io/fyne/v2")
	s.Tap("Next page")
	s.Sees("Page 2 of")
	s.Shot("notice")
}
