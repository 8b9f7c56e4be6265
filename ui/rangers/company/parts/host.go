// Package parts holds what the pages of the Company screen share.
package parts

import (
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Host is the window, seen from a Rangers campaign.
type Host struct{ screen.Host }

// Company is the screen's view models. Every command replaces them, so keep only ids between refreshes.
func (h Host) Company() companyview.View { return h.View().Company() }

// Send issues a command. The window shows any refusal.
func (h Host) Send(command sheet.Command) { _ = h.Do(command) }

// Action is a line of a menu, or a button, that sends its command.
func (h Host) Action(a sheet.Action) widgets.Action {
	return widgets.Action{Choice: widgets.Choice{Title: a.Label, Detail: a.Note, Blocked: text.Sentence(a.Barred)}, Do: screen.Doing(h, a.Command)}
}
