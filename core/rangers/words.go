package rangers

import (
	"fmt"
)

// Limits on what a player can type or gather, all far above real use.
const (
	MaxName     = 250    // characters
	MaxNotes    = 20_000 // characters
	MaxRangers  = 4
	maxHeroes   = 2000 // the fallen included
	maxEntries  = 500  // in any one list: the store, custom content, a hero's items
	maxGains    = 1000
	maxUses     = 50
	maxNumber   = 1_000_000
	maxModifier = 1000 // any stat, skill, modifier or cost
)

// refusal is an error that is a whole sentence for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

// Choice is something a screen can offer. Why is empty if it is allowed.
type Choice struct {
	ID     string
	Name   string
	Detail string
	Why    string
}

func reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
