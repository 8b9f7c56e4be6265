package screen

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/workshop"
	"rangerbook/ui/draft"
)

// Host is what the window offers a screen.
type Host interface {
	// View shows the campaign as it stands. Every change replaces it.
	View() campaign.View
	// Do saves a command and refreshes the screen. A refusal is shown to the
	// player, in the open dialog if there is one, and also returned.
	Do(campaign.Command) error
	// Go takes the player where he asked, and puts away the banner of a death, a level or a discovery.
	Go(Route)
	// LeadOn goes where the last step leads, and keeps that step's banner.
	LeadOn(Route)
	// Lookup shows a reference article, such as "spell/heal", over the screen.
	Lookup(article string)
	// Print writes a printout, such as "sheet" or "scenario", and opens it.
	Print(what string)
	// PrintAidFor prints the aid of the game that a command would begin, and begins nothing.
	PrintAidFor(begin campaign.Command)
	ExportRanger(id string)
	// Install puts a pack in the campaign, and opens its mission.
	Install(pack.Files)
	// SavePack asks where to write a pack's zip.
	SavePack(pack.Files)
	// PlayTest opens a pack's mission with a throwaway company. Back is where to return to.
	PlayTest(files pack.Files, back Route)
	// Tell shows a passing message.
	Tell(message string)
	// Caution is Tell for what went wrong, or cannot be done.
	Caution(message string)
	// Meanwhile does slow work off the window's thread, and then calls done on it.
	Meanwhile(work, done func())
	Window() fyne.Window
	Record() Record
	// Workshop has the missions that the player has made.
	Workshop() *workshop.Workshop
	// Drafts keeps what is entered in forms. Every form has a draft.
	Drafts() *draft.Keeper
}

// Record is the campaign's journal and history, to be read only.
type Record interface {
	// Revision differs after every change, so it can key a cache.
	Revision() int64
	Album() ledger.Album
	JournalLength() int
	Journal(from, count int) ([]ledger.Entry, error)
	JournalOf(kinds ...sheet.LineKind) ([]ledger.Entry, error)
	Reports() ([]sheet.Report, error)
	MissionLogs() ([]sheet.MissionLog, error)
	Position() int
	Steps() int
	History(branch, from, to int) ([]ledger.ListedStep, error)
	Games() ([]ledger.Game, error)
	Branches() ([]ledger.Branch, error)
	Notes() ([]ledger.Note, error)
	// Foretell gives the journal lines that a command would write, or its refusal.
	Foretell(campaign.Command) ([]sheet.Line, error)
}

// Doing is a callback that sends a command. The host shows any refusal.
func Doing(host Host, command campaign.Command) func() { return func() { _ = host.Do(command) } }
