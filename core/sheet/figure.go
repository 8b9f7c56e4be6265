// Package sheet holds the view models that the window, the PDFs and the
// command line all render. They carry words and numbers, never rules.
package sheet

import (
	"slices"
	"strings"

	"rangerbook/core/stat"
)

// Band is a leader with his followers: a ranger and companions, or a warband.
type Band struct {
	Title     string   `json:"title"`
	Facts     []Fact   `json:"facts,omitempty"`
	Leader    *Figure  `json:"leader,omitempty"`
	Followers []Figure `json:"followers,omitempty"`
	Reserves  []Figure `json:"reserves,omitempty"`
	Notes     string   `json:"notes,omitempty"`
	// Fielded marks one battle's force, whose models are on a roster too.
	Fielded bool `json:"-"`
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
	Portrait   Portrait     `json:"portrait,omitzero"`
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
	// Unprepared is how many spells it has yet to choose for its next game.
	Unprepared int `json:"-"`
}

// Entry is an ability, spell, item, trait or condition with its line of rules.
type Entry struct {
	ID    string `json:"id,omitempty"`  // what a command calls it
	Ref   string `json:"ref,omitempty"` // its Article in the reference
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Page  int    `json:"page,omitempty"`
	Book  string `json:"book,omitempty"` // that Page is in, if not the one being played
	Uses  int    `json:"uses,omitempty"` // tick boxes in all
	Spent int    `json:"spent,omitempty"`
	// Ailment marks a condition that is bad for its bearer.
	Ailment bool `json:"-"`
	// Ordinary marks basic equipment with nothing to tick, which is not worth a card of its own.
	Ordinary bool `json:"-"`
	// Unnamed marks a rule whose name says nothing, so that its text is always shown.
	Unnamed bool `json:"-"`
}

// Names joins the names of entries.
func Names(entries []Entry) string {
	return join(entries, ", ", func(entry Entry) string { return entry.Name })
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

// List is one of a figure's lists of entries, under its heading.
type List struct {
	Title   string
	Entries []Entry
}

// Lists gives the figure's lists that have anything in them.
func (f Figure) Lists() []List {
	return slices.DeleteFunc([]List{
		{"Traits", f.Traits},
		{"Abilities", f.Abilities},
		{"Spells", f.Spells},
		{"Gear", f.Gear},
		{"Items", f.Items},
		{"Injuries", f.Injuries},
		{"Conditions", f.Conditions},
	}, func(l List) bool { return len(l.Entries) == 0 })
}

// Caption is what stands beside the name: the figure's kind, unless the name
// already says it, and its standing.
func (f Figure) Caption() string {
	words := slices.DeleteFunc([]string{f.Kind, f.Standing}, func(w string) bool { return w == "" || w == f.Name })
	return strings.Join(words, ", ")
}

// TrainedSkills leaves out the skills that stand at zero.
func (f Figure) TrainedSkills() []stat.Value {
	return slices.DeleteFunc(slices.Clone(f.Skills), func(v stat.Value) bool {
		return v.Actual() == 0 && v.Effective() == 0
	})
}
