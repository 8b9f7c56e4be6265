// Package parts holds what the pages of the Company screen share.
package parts

import (
	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/ui/screen"
)

// Host is the window, seen from a Rangers campaign.
type Host struct{ screen.Host }

// Session is the company as it stands. Every command replaces it, so keep
// heroes' ids between refreshes and never the heroes.
func (d Host) Session() *rangers.Rules { return d.Campaign().Rangers() }

// Sends is an action that issues a command. The window shows any refusal.
func (d Host) Sends(command campaign.Command) func() {
	return func() { _ = d.Do(command) }
}
