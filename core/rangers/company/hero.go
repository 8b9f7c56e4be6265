package company

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Standing is where a hero is in the company between games.
type Standing string

// The standings. An absent ranger's companions stay home with him.
const (
	Active     Standing = "active"
	Reserve    Standing = "reserve"
	Absent     Standing = "absent"
	SittingOut Standing = "sitting-out" // until the mission ends
	Dead       Standing = "dead"
	Retired    Standing = "retired"
	Departed   Standing = "departed" // dismissed, or a visitor gone home
)

// How long a guest stays.
const (
	ForScenario = "scenario"
	ForMission  = "mission"
)

// Hero is a ranger or a companion. It stores facts; totals are derived.
type Hero struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Ranger   string   `json:"ranger,omitempty"` // the owner's id; empty for a ranger
	Lender   string   `json:"lender,omitempty"` // the owner's id, while Ranger has only borrowed it
	Profile  string   `json:"profile,omitempty"`
	Option   string   `json:"option,omitempty"`
	Standing Standing `json:"standing"`
	Guest    string   `json:"guest,omitempty"` // free, and outside the companion limit
	Played   bool     `json:"played,omitempty"`
	Notes    string   `json:"notes,omitempty"`

	Photo sheet.Photo `json:"photo,omitempty"`

	Wounds     int      `json:"wounds,omitempty"`     // Health lost and carried
	Conditions []string `json:"conditions,omitempty"` // statuses that reach the next game
	Injuries   []string `json:"injuries,omitempty"`   // one entry for each time suffered
	Items      []Item   `json:"items,omitempty"`
	Abilities  []string `json:"abilities,omitempty"`
	Spells     []string `json:"spells,omitempty"` // one entry for each cast
	Traits     []string `json:"traits,omitempty"` // beside those of its archetype or profile
	Gains      []Gain   `json:"gains,omitempty"`

	Archetype  string         `json:"archetype,omitempty"`
	Build      *catalog.Build `json:"build,omitempty"` // how a ranger was made, if here
	Level      int            `json:"level,omitempty"`
	XP         int            `json:"xp,omitempty"` // unspent
	LifetimeXP int            `json:"lifetime_xp,omitempty"`
	LastBand   []string       `json:"last_band,omitempty"` // the companions of his last mission
	Heir       string         `json:"heir,omitempty"`      // who inherited from a fallen ranger

	Trained    bool `json:"trained,omitempty"` // has had a recruit's skill bonus
	ExtraSpell bool `json:"extra_spell,omitempty"`
	Progress   int  `json:"progress,omitempty"`
	Rewards    int  `json:"rewards,omitempty"` // progression rewards claimed

	// Learnt names the power that each level or reward has taught, by its number.
	Learnt map[int]string `json:"learnt,omitempty"`

	// Mark is the hero's identity in every campaign.
	Mark     string    `json:"mark,omitempty"`
	Passport *Passport `json:"passport,omitempty"`
}

// Item is one thing carried or stored.
type Item struct {
	ID       string   `json:"id"`
	Def      string   `json:"def"`
	Spent    int      `json:"spent,omitempty"`
	Spells   []string `json:"spells,omitempty"`   // still held
	Unlocked bool     `json:"unlocked,omitempty"` // for good
	Mark     string   `json:"mark,omitempty"`     // its identity, once it has been in another campaign
}

// Gain is a lasting change to a stat, a skill or BaseRecruitment. A correction
// changes the effective figure only, so it never stands in the way of a level.
type Gain struct {
	Source     string  `json:"source"`
	To         string  `json:"to"`
	By         float64 `json:"by"`
	Correction bool    `json:"correction,omitempty"`
}

// IsRanger tells a ranger from a companion.
func (h *Hero) IsRanger() bool { return h.Ranger == "" }

// Gone reports whether the hero has left the company, one way or another.
func (h *Hero) Gone() bool {
	return h.Standing == Dead || h.Standing == Retired || h.Standing == Departed
}

// ReachesLevel is how a ranger's present level is announced.
func (h *Hero) ReachesLevel() string { return fmt.Sprintf("%s reaches level %d", h.Name, h.Level) }

// Item finds a carried item by its own id, or else by its definition's. It may be nil.
func (h *Hero) Item(id string) *Item {
	if i := IndexOfItem(h.Items, id); i >= 0 {
		return &h.Items[i]
	}
	return nil
}

// IndexOfItem finds an item by its own id or its definition's, or gives -1.
func IndexOfItem(items []Item, id string) int {
	id = text.ID(id)
	return slices.IndexFunc(items, func(item Item) bool { return item.ID == id || item.Def == id })
}

// AddGain records a lasting, earned change.
func (h *Hero) AddGain(source, to string, by float64) {
	h.Gains = append(h.Gains, Gain{Source: source, To: to, By: by})
}

// EarnXP adds to both the spendable and the lifetime total.
func (h *Hero) EarnXP(xp int) {
	h.XP += xp
	h.LifetimeXP += xp
}

// Corrections lists the named modifiers that were added by hand.
func (h *Hero) Corrections() []Gain {
	return slice.Filter(h.Gains, func(g Gain) bool { return g.Correction })
}

// References yields the kind and id of every definition that a hero depends on.
func (h *Hero) References(yield func(kind string, id *string) bool) {
	more := (h.Profile == "" || yield("companion", &h.Profile)) && (h.Archetype == "" || yield("archetype", &h.Archetype)) &&
		catalog.EachID(yield, "trait", h.Traits) &&
		catalog.EachID(yield, "ability", h.Abilities) && catalog.EachID(yield, "spell", h.Spells) && catalog.EachID(yield, "injury", h.Injuries)
	for i := range h.Items {
		more = more && yield("item", &h.Items[i].Def) && catalog.EachID(yield, "spell", h.Items[i].Spells)
	}
}
