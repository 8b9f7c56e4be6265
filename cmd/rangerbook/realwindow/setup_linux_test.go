package realwindow

import (
	"testing"

	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
	"rangerbook/ui/settings"
)

// within opens a data folder for as long as it takes to set something up.
func within(t testing.TB, dir string, do func(*persistence.Folder)) {
	t.Helper()
	folder := shelftest.Must(persistence.Open(dir))
	do(folder)
	shelftest.OK(t, folder.Close())
}

// leaveAt has the window reopen a campaign at a page.
func leaveAt(t testing.TB, dir, name string, page screen.Page) {
	t.Helper()
	within(t, dir, func(folder *persistence.Folder) {
		prefs := settings.NewPrefs(folder.Shelf)
		prefs.RememberCampaign(shelftest.Must(folder.Shelf.Find(name)).ID)
		prefs.RememberPage(page)
	})
}

func named(folder *persistence.Folder, name string) *ledger.Ledger {
	return shelftest.Must(folder.Shelf.Open(shelftest.Must(folder.Shelf.Find(name)).ID))
}
