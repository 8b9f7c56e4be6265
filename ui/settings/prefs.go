// Package settings holds the player's preferences, and the dialogs for them,
// for a campaign's house rules and about the app.
package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/pdf"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
)

// Prefs are kept beside the campaigns. One that is unset or unreadable has its default.
type Prefs struct{ shelf *ledger.Shelf }

// NewPrefs reads and writes a shelf's preferences.
func NewPrefs(shelf *ledger.Shelf) Prefs { return Prefs{shelf} }

const (
	keyLight    = "light"
	keyText     = "text"
	keyPaper    = "paper"
	keyTables   = "tables"
	keySize     = "window"
	keyCampaign = "campaign"
	keyPage     = "page"
)

// set does without the preference if it cannot be saved: a folder that cannot
// be written to is reported at the first step, where it matters.
func (p Prefs) set(key, value string) {
	if p.shelf.Setting(key) != value {
		_ = p.shelf.SetSetting(key, value)
	}
}

// themeFor is the chosen variant and text size, for a window of the given size.
func (p Prefs) themeFor(window fyne.Size) theme.Theme {
	size := textSizes[p.textSize()]
	if size.fits {
		size.zoom = zoomFor(window)
	}
	return theme.Theme{Light: p.light(), Zoom: size.zoom}
}

// ApplyTheme gives the app its theme, if that has changed.
func (p Prefs) ApplyTheme(window fyne.Size) {
	if look, settings := p.themeFor(window), fyne.CurrentApp().Settings(); settings.Theme() != look {
		settings.SetTheme(look)
	}
}

// Restyle is ApplyTheme for a window on show. A new text size changes the height
// of the menu bar, and the toolkit would leave the rest hanging over the window's foot.
func (p Prefs) Restyle(on fyne.Canvas) {
	before := fyne.CurrentApp().Settings().Theme()
	p.ApplyTheme(on.Size())
	if canvas, ok := on.(interface{ Resize(fyne.Size) }); ok && fyne.CurrentApp().Settings().Theme() != before {
		canvas.Resize(on.Size())
	}
}

func (p Prefs) light() bool { return p.shelf.Setting(keyLight) == "true" }

func (p Prefs) textSize() int {
	name := p.shelf.Setting(keyText)
	return max(0, slices.IndexFunc(textSizes, func(s textSize) bool { return s.name == name }))
}

// Paper is the size last printed on.
func (p Prefs) Paper() pdf.Paper {
	paper, _ := pdf.ParsePaper(p.shelf.Setting(keyPaper))
	return cmp.Or(paper, pdf.A4)
}

// PrintsTables reports whether an aid gets its page of cards and tables.
func (p Prefs) PrintsTables() bool { return p.shelf.Setting(keyTables) == "true" }

// SetPrintsTables keeps that choice for the next aid.
func (p Prefs) SetPrintsTables(on bool) { p.set(keyTables, strconv.FormatBool(on)) }

// SetPaper keeps the size to print on.
func (p Prefs) SetPaper(paper pdf.Paper) { p.set(keyPaper, string(paper)) }

// Size is the window's last size, or first if it has had none.
func (p Prefs) Size(first fyne.Size) fyne.Size {
	var size fyne.Size
	_, _ = fmt.Sscan(p.shelf.Setting(keySize), &size.Width, &size.Height)
	if size.Width > 0 && size.Height > 0 {
		return size
	}
	return first
}

// RememberSize keeps the window's size.
func (p Prefs) RememberSize(size fyne.Size) { p.set(keySize, fmt.Sprint(size.Width, size.Height)) }

// Campaign is the one last open.
func (p Prefs) Campaign() ledger.ID {
	id, _ := strconv.Atoi(p.shelf.Setting(keyCampaign))
	return ledger.ID(id)
}

// RememberCampaign keeps which campaign is open.
func (p Prefs) RememberCampaign(id ledger.ID) { p.set(keyCampaign, fmt.Sprint(id)) }

// Page is the one last on show.
func (p Prefs) Page() screen.Page { return screen.Page(p.shelf.Setting(keyPage)) }

// RememberPage keeps which page is on show.
func (p Prefs) RememberPage(page screen.Page) { p.set(keyPage, string(page)) }
