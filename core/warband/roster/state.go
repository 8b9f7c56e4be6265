package roster

import (
	"rangerbook/core/sheet"
	"rangerbook/core/warband/catalog"
)

// State is a campaign's bands and standing. The runner keeps which campaign it
// is and how far it has come.
type State struct {
	Bands []BandState `json:"bands,omitempty"`
	// VP is unspent victory points, by band, or by side where they are shared.
	VP map[string]int `json:"vp,omitempty"`
	// Slain lists the unique profiles that are gone for good.
	Slain    []string          `json:"slain,omitempty"`
	Profiles []catalog.Profile `json:"profiles,omitempty"`
	Graves   []Grave           `json:"graves,omitempty"`
	// Creatures has the stats that the players have entered, by profile.
	Creatures map[string]map[string]int `json:"creatures,omitempty"`
	// Lifted counts the airlift's seats taken since the last game.
	Lifted int `json:"lifted,omitempty"`
}

// BandState is one roster.
type BandState struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Side  string `json:"side,omitempty"`
	Notes string `json:"notes,omitempty"`
	// Strength, if set, replaces the stage's. Growth is points won or lost since.
	Strength int          `json:"strength,omitempty"`
	Growth   int          `json:"growth,omitempty"`
	Models   []ModelState `json:"models,omitempty"`
	// Gaps are dead models that have not been replaced.
	Gaps  []Gap          `json:"gaps,omitempty"`
	Stash map[string]int `json:"stash,omitempty"`
	// A Broken band has lost its leader, and fights no more.
	Broken bool `json:"broken,omitempty"`
}

// ModelState is one miniature: bought from a Profile, or entered with a Role and Stats.
type ModelState struct {
	ID      string         `json:"id"`
	Name    string         `json:"name,omitempty"`
	Profile string         `json:"profile,omitempty"`
	Number  int            `json:"number,omitempty"` // among its band's models of that profile
	Role    string         `json:"role,omitempty"`
	Count   int            `json:"count,omitempty"` // of a group
	Stats   map[string]int `json:"stats,omitempty"`
	XP      int            `json:"xp,omitempty"`
	Notes   string         `json:"notes,omitempty"`
	Photo   sheet.Photo    `json:"photo,omitempty"`
	// Replacement counts the dead whose place it fills.
	Replacement int      `json:"replacement,omitempty"`
	Given       bool     `json:"given,omitempty"` // by the campaign
	Free        bool     `json:"free,omitempty"`
	Advances    []Gain   `json:"advances,omitempty"`
	Marks       []string `json:"marks,omitempty"` // optional traits
	Items       []Held   `json:"items,omitempty"`
	Statuses    []string `json:"statuses,omitempty"`
}

// Gap is the place of a dead model.
type Gap struct {
	Profile     string `json:"profile"`
	Replacement int    `json:"replacement,omitempty"`
}

// Gain is one advance: a stat improved or a trait learned.
type Gain struct {
	Stat   string `json:"stat,omitempty"`
	Trait  string `json:"trait,omitempty"`
	Points int    `json:"points,omitempty"`
}

// Held is an item in a model's hands.
type Held struct {
	Item  string `json:"item"`
	Spent int    `json:"spent,omitempty"`
}
