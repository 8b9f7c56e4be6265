// Package sheet holds the view models that the window, the PDFs and the
// command line all render. They carry words and numbers, never rules.
package sheet

import "rangerbook/core/stat"

// Band is a leader with his followers: a ranger and companions, or a warband.
type Band struct {
	Title     string   `json:"title"`
	Facts     []Fact   `json:"facts,omitempty"`
	Leader    *Figure  `json:"leader,omitempty"`
	Followers []Figure `json:"followers,omitempty"`
	Reserves  []Figure `json:"reserves,omitempty"`
}

// Fact is a labelled figure such as Level 4, with its arithmetic if it has any.
type Fact struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Detail string `json:"detail,omitempty"`
}

// Figure is everything on one figure's card.
type Figure struct {
	ID         string       `json:"id"`
	Name       string       `json:"name"`
	Kind       string       `json:"kind,omitempty"`
	Standing   string       `json:"standing,omitempty"`
	Facts      []Fact       `json:"facts,omitempty"`
	Stats      []stat.Value `json:"stats,omitempty"`
	Health     int          `json:"health,omitempty"`
	MaxHealth  int          `json:"max_health,omitempty"`
	Skills     []stat.Value `json:"skills,omitempty"`
	Abilities  []Entry      `json:"abilities,omitempty"`
	Spells     []Entry      `json:"spells,omitempty"`
	Gear       []Entry      `json:"gear,omitempty"` // comes with the profile and takes no slot
	Items      []Entry      `json:"items,omitempty"`
	Slots      int          `json:"slots,omitempty"`
	SlotsUsed  int          `json:"slots_used,omitempty"`
	Traits     []Entry      `json:"traits,omitempty"`
	Injuries   []Entry      `json:"injuries,omitempty"`
	Conditions []Entry      `json:"conditions,omitempty"`
	Track      *Track       `json:"track,omitempty"`
	Notes      string       `json:"notes,omitempty"`
}

// Entry is an ability, spell, item, trait or condition with its line of rules.
type Entry struct {
	ID    string `json:"id,omitempty"`  // what a command calls it
	Ref   string `json:"ref,omitempty"` // its Article in the reference
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Page  int    `json:"page,omitempty"`
	Uses  int    `json:"uses,omitempty"` // tick boxes in all
	Spent int    `json:"spent,omitempty"`
}

// Track is a companion's progression: points so far and the rewards along it.
type Track struct {
	Points int    `json:"points"`
	Max    int    `json:"max"`
	Marks  []Mark `json:"marks,omitempty"`
}

// Mark is a reward on a Track.
type Mark struct {
	At    int    `json:"at"`
	Label string `json:"label"`
}
