// Package screen is the contract between the window and the screens in it.
package screen

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/workshop"
)

// Page names a screen. The names are saved, to reopen where the player left off.
type Page string

// The pages. Another game's campaign has its own screens under the same names.
const (
	Camp      Page = "camp"
	Company   Page = "company"
	Missions  Page = "missions"
	Table     Page = "table"
	After     Page = "after"
	Workshop  Page = "workshop"
	Journal   Page = "journal"
	Reference Page = "reference"
)

// Route is a page and, optionally, something on it: a figure, a scenario, a tab.
type Route struct {
	Page Page
	Item string
}

// Items that the Company page knows. Any other item is a figure's id.
const (
	ItemBand    = "band"
	ItemBuilder = "builder"
	ItemRecruit = "recruit"
	ItemVeteran = "veteran"
)

// Items that the Workshop knows, each followed by an id: a draft to open, or an installed pack or a played scenario to copy.
const (
	ItemDraft    = "draft/"
	ItemPack     = "pack/"
	ItemScenario = "scenario/"
)

// Screen is built once for a campaign, on the first visit, and updated in place.
type Screen interface {
	Content() fyne.CanvasObject
	// Refresh shows the host's present campaign. The window calls it on every
	// visit and after every change, but only while the screen is on show.
	Refresh()
}

// Visitor is a Screen that can open at a route's item. Visit follows Refresh.
type Visitor interface {
	Visit(item string)
}

// Briefer is a Screen that can have a scenario or a mission's map on show, which Print then offers in place of the next.
type Briefer interface {
	Showing() (id string)
}

// Asker is a Screen that shows the pending prompt itself. While Asking is
// false, and on every other screen, the window shows it in a pane at the side.
type Asker interface {
	Asking() bool
}

// Steps is whatever Undo and Redo act on.
type Steps interface {
	UndoLabel() string
	RedoLabel() string
	Undo() (label string, err error)
	Redo() (label string, err error)
}

// Undoer is a Screen with work of its own. While Steps is not nil, Undo and Redo act on that and not on the campaign.
type Undoer interface {
	Steps() Steps
}

// KeyTaker is a Screen with keys of its own. It gets those that no focused
// widget or dialog has used.
type KeyTaker interface {
	TypedKey(*fyne.KeyEvent)
}

// RuneTaker is a KeyTaker for letters and digits.
type RuneTaker interface {
	TypedRune(rune)
}

// ToDraft is the way to a mission in the Workshop.
func ToDraft(id workshop.ID) Route { return Route{Page: Workshop, Item: fmt.Sprint(ItemDraft, id)} }
