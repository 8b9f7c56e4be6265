package play

import (
	"rangerbook/core/campaign"
	"rangerbook/ui/screen"
)

// Following is a host that calls Then after each command that is saved, so
// that a screen can lead on to the next.
type Following struct {
	screen.Host
	Then func()
}

// Do implements screen.Host.
func (f Following) Do(command campaign.Command) error {
	err := f.Host.Do(command)
	if err == nil {
		f.Then()
	}
	return err
}
