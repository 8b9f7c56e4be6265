// Package settings holds the player's preferences, and the dialogs for them,
// for a campaign's house rules and about the app.
package settings

import (
	"fmt"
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
	keyZoom     = "zoom"
	keyPaper    = "paper"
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

func (p Prefs) number(key string) int {
	n, _ := strconv.Atoi(p.shelf.Setting(key))
	return n
}

// Theme is the chosen variant and text size.
func (p Prefs) Theme() theme.Theme {
	zoom := max(textSizes[0].zoom, min(p.number(keyZoom), textSizes[len(textSizes)-1].zoom))
	return theme.Theme{Light: p.shelf.Setting(keyLight) == "true", Zoom: zoom}
}

func (p Prefs) setTheme(t theme.Theme) {
	p.set(keyLight, strconv.FormatBool(t.Light))
	p.set(keyZoom, strconv.Itoa(t.Zoom))
}

// Paper is the size last printed on.
func (p Prefs) Paper() pdf.Paper {
	if p.shelf.Setting(keyPaper) == "letter" {
		return pdf.Letter
	}
	return pdf.A4
}

// SetPaper keeps the size to print on.
func (p Prefs) SetPaper(paper pdf.Paper) {
	if paper == pdf.Letter {
		p.set(keyPaper, "letter")
	} else {
		p.set(keyPaper, "a4")
	}
}

// Size is the window's last size, but no less than least.
func (p Prefs) Size(least fyne.Size) fyne.Size {
	var size fyne.Size
	_, _ = fmt.Sscan(p.shelf.Setting(keySize), &size.Width, &size.Height)
	return size.Max(least)
}

// RememberSize keeps the window's size.
func (p Prefs) RememberSize(size fyne.Size) { p.set(keySize, fmt.Sprint(size.Width, size.Height)) }

// Campaign is the one last open.
func (p Prefs) Campaign() ledger.ID { return ledger.ID(p.number(keyCampaign)) }

// Remember keeps which campaign is open.
func (p Prefs) Remember(id ledger.ID) { p.set(keyCampaign, fmt.Sprint(id)) }

// Page is the one last on show.
func (p Prefs) Page() screen.Page { return screen.Page(p.shelf.Setting(keyPage)) }

// RememberPage keeps which page is on show.
func (p Prefs) RememberPage(page screen.Page) { p.set(keyPage, string(page)) }
