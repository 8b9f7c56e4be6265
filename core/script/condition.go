package script

import (
	"slices"

	"rangerbook/core/sheet"
)

// Condition is a question about the game. Every part that is given must hold.
type Condition struct {
	// Counter, Some and Awarded each count something, which must reach AtLeast (1 unless given).
	Counter string  `toml:"counter"`
	Some    *Filter `toml:"some"`
	Awarded string  `toml:"awarded"`
	AtLeast int     `toml:"at_least"`

	Subject *Filter     `toml:"subject"`
	Actor   *Filter     `toml:"actor"` // whoever tried the action or used the power
	Read    int         `toml:"read"`  // a note's number
	Not     *Condition  `toml:"not"`
	All     []Condition `toml:"all"`
	Any     []Condition `toml:"any"`
}

// Who is which figures a Filter starts from.
type Who string

// Unless given, a filter means heroes.
const (
	Heroes   Who = "heroes"
	Enemies  Who = "enemies"
	Everyone Who = "everyone"
)

// Filter picks out figures. A profile's id counts as one of its tags.
type Filter struct {
	Who Who `toml:"who"`
	// Places is the table unless given; once the game is over, it is all who took part and live.
	Places   []sheet.Place `toml:"places"`
	Tags     []string      `toml:"tags"` // any of these
	NotTags  []string      `toml:"not_tags"`
	Status   string        `toml:"status"`
	NoStatus string        `toml:"no_status"`
	Item     string        `toml:"item"`
	Unused   bool          `toml:"unused"` // the item has all its uses
	Hands    bool          `toml:"hands"`
	Own      bool          `toml:"own"`    // on the subject's side
	Others   bool          `toml:"others"` // not the subject
}

// BuiltInCounters can be read by content but not set.
var BuiltInCounters = []string{"turn", "games", "sides", Margin}

// Margin is the counter that holds by how much the last test missed.
const Margin = "margin"

// Named is the tag of a creature that is somebody in particular, and so has no number and no article.
const Named = "named"

// Released is the tag of a creature that is laid to rest, where any other is killed.
const Released = "released"

// Undoing is the word for what befalls an enemy with these tags when it goes down.
func Undoing(tags []string) string {
	if slices.Contains(tags, Released) {
		return "released"
	}
	return "killed"
}

// ImmuneTo begins a tag that makes a figure proof against a status or a kind of harm.
const ImmuneTo = "immune-to-"
