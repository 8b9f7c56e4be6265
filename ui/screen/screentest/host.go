package screentest

import (
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/workshop"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Host is a screen.Host over a real ledger. It keeps what the screen asked of
// the window, for a test to check.
type Host struct {
	Ledger *ledger.Ledger

	Refusal       error // of the last command
	Route         screen.Route
	Article       string
	Printed       string
	Exported      string
	Saved, Tested pack.Files
	Told          string
	Cautioned     bool // what was told is bad news

	drafts   *draft.Keeper
	workshop func() *workshop.Workshop
	player   *Player
	stage    *fyne.Container
	screen   screen.Screen
}

// NewHost starts a headless app with an empty window.
func NewHost(t testing.TB, l *ledger.Ledger) *Host {
	NewApp(t)
	h := &Host{Ledger: l, stage: container.NewStack(), drafts: draft.NewKeeper(Settings{})}
	paint.UsePhotos(l.Photo, h.Meanwhile)
	h.workshop = sync.OnceValue(func() *workshop.Workshop { return shelftest.Folder(t).Workshop })
	h.player = Open(t, h.stage)
	screen.RouteKeys(h.Window().Canvas(), func() screen.Screen { return h.screen })
	return h
}

// Show puts a screen in the window, and a player in front of it.
func (h *Host) Show(s screen.Screen) *Player {
	h.screen, h.stage.Objects = s, []fyne.CanvasObject{s.Content()}
	h.Refresh()
	return h.player
}

// Refresh follows a change made straight to the ledger, such as an undo.
func (h *Host) Refresh() {
	if h.screen != nil {
		h.screen.Refresh()
	}
	screen.Settle(h.Window().Canvas())
}

// Do implements screen.Host.
func (h *Host) Do(command campaign.Command) error {
	_, err := h.Ledger.Do(command)
	h.Refusal = err
	if dialog := widgets.TopDialog(h.Window()); dialog != nil && err != nil {
		dialog.Refuse(err)
	}
	h.Refresh()
	return err
}

// Campaign is the state, for a test to read. Screens have no way to it.
func (h *Host) Campaign() *campaign.Campaign { return h.Ledger.Campaign() }

// View implements screen.Host.
func (h *Host) View() campaign.View { return h.Ledger.View() }

// Go implements screen.Host.
func (h *Host) Go(route screen.Route) { h.Route = route }

// Lookup implements screen.Host.
func (h *Host) Lookup(article string) { h.Article = article }

// Print implements screen.Host.
func (h *Host) Print(what string) { h.Printed = what }

// PrintAidFor implements screen.Host.
func (h *Host) PrintAidFor(begin campaign.Command) { h.Printed = begin.Verb() }

// LeadOn implements screen.Host.
func (h *Host) LeadOn(route screen.Route) { h.Go(route) }

// ExportRanger implements screen.Host.
func (h *Host) ExportRanger(id string) { h.Exported = id }

// Install implements screen.Host.
func (h *Host) Install(files pack.Files) {
	_, h.Refusal = h.Ledger.Install(files)
	h.Refresh()
}

// SavePack implements screen.Host.
func (h *Host) SavePack(files pack.Files) { h.Saved = files }

// PlayTest implements screen.Host.
func (h *Host) PlayTest(files pack.Files, _ screen.Route) { h.Tested = files }

// Tell implements screen.Host.
func (h *Host) Tell(message string) { h.Told, h.Cautioned = message, false }

// Caution implements screen.Host.
func (h *Host) Caution(message string) { h.Told, h.Cautioned = message, true }

// Meanwhile implements screen.Host.
func (*Host) Meanwhile(work, done func()) {
	work()
	done()
}

// Window implements screen.Host.
func (h *Host) Window() fyne.Window { return h.player.window }

// Record implements screen.Host.
func (h *Host) Record() screen.Record { return h.Ledger }

// Workshop implements screen.Host, with a data folder of its own.
func (h *Host) Workshop() *workshop.Workshop { return h.workshop() }

// Drafts implements screen.Host.
func (h *Host) Drafts() *draft.Keeper { return h.drafts }

// Settings is a draft.Store in memory.
type Settings map[string]string

// Setting implements draft.Store.
func (s Settings) Setting(key string) string { return s[key] }

// SetSetting implements draft.Store.
func (s Settings) SetSetting(key, value string) error {
	s[key] = value
	return nil
}
