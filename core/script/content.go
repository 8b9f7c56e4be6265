// Package script is what a pack can say: missions, scenarios, cards, tables and
// the effects in them. It holds no state; package scenario runs it.
package script

import (
	"cmp"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Section is what one pack file may hold. Its Hooks belong to the file's
// scenario, or else to its mission, or else to every scenario of the game.
type Section struct {
	PartOf   string   `toml:"part_of"`
	Mission  *Mission `toml:"mission"`
	Scenario *Def     `toml:"scenario"`
	Hooks
	Notes    []Note      `toml:"note"`
	Tables   []Table     `toml:"table"`
	Scripts  []Script    `toml:"script"`
	Statuses []StatusDef `toml:"status"`
}

// Hooks are the parts of a game that a scenario, a mission or the rules add.
type Hooks struct {
	Cards    []Card    `toml:"card"`
	Actions  []Action  `toml:"action"`
	Triggers []Trigger `toml:"trigger"`
	Awards   []Award   `toml:"award"`
	Conducts []Conduct `toml:"conduct"`
}

// Mission is a run of scenarios: in a row, or spread over the rooms of a map.
type Mission struct {
	ID         string      `toml:"id"`
	Title      string      `toml:"title"`
	Page       int         `toml:"page"`
	Order      int         `toml:"order"`
	Briefing   string      `toml:"briefing"`
	Advice     string      `toml:"advice"`
	Miniatures []string    `toml:"miniatures"`
	Scenarios  []string    `toml:"scenarios"`
	Rooms      []Room      `toml:"rooms"`
	Rules      []Rule      `toml:"rules"`
	Plan       *sheet.Plan `toml:"plan"`
	// OutlivesLeader keeps the mission going while any band still has its leader.
	OutlivesLeader bool `toml:"outlives_leader"`
	// EarlyItems lets players use consumables before the first turn.
	EarlyItems bool `toml:"early_items"`

	// Own marks a player's, whose pages are those of his own book.
	Own bool `toml:"-"`

	Hooks `toml:"-"`
	Notes []Note `toml:"-"`
	// Replacements has the id of the table to roll on in place of another.
	Replacements map[string]string `toml:"-"`
}

// Room places a scenario on a mission's map. Search is the number of the note
// read if the mission's one final search is made there.
type Room struct {
	Scenario string   `toml:"scenario"`
	Letter   string   `toml:"letter"`
	Entrance bool     `toml:"entrance"`
	Links    []string `toml:"links"`
	Search   int      `toml:"search"`
}

// Def is one scenario.
type Def struct {
	ID         string        `toml:"id"`
	Title      string        `toml:"title"`
	Page       int           `toml:"page"`
	Briefing   string        `toml:"briefing"`
	Miniatures []string      `toml:"miniatures"`
	Terrain    []string      `toml:"terrain"`
	Setup      []string      `toml:"setup"`
	Diagram    *geom.Diagram `toml:"diagram"`
	Rules      []Rule        `toml:"rules"`
	Turns      int           `toml:"turns"`
	CardTurns  []int         `toml:"card_turns"`
	// Enemies are the profiles that a player may know of beforehand.
	Enemies  []string  `toml:"enemies"`
	Recovery *Recovery `toml:"recovery"`
	// MustWin makes giving up the mission the first choice after a wipe-out.
	MustWin bool `toml:"must_win"`
	// OwnCardsOnly leaves the mission's cards out of the deck.
	OwnCardsOnly bool `toml:"own_cards_only"`

	Hooks   `toml:"-"`
	Mission string `toml:"-"`
}

// Rule is a special rule for players to read.
type Rule struct {
	Title string `toml:"title"`
	Text  string `toml:"text"`
}

// Recovery limits healing after a scenario. Without one, everybody heals fully.
type Recovery struct {
	Gain     int  `toml:"gain" json:"gain"`
	OrHalf   bool `toml:"or_half" json:"or_half,omitempty"`
	FirstAid bool `toml:"first_aid" json:"first_aid,omitempty"`
}

// Note is a numbered passage that stays hidden until play reaches it.
type Note struct {
	Number int      `toml:"number"`
	Text   string   `toml:"text"`
	Do     []Effect `toml:"do"`
	// Moment is the title under which a great discovery is shown as it is read.
	Moment string `toml:"moment"`
	// After is the note that leads here, which a game on paper reads first.
	After int `toml:"after"`
	// Needs is what must hold for a game on paper to have led here.
	Needs []Need `toml:"needs"`
}

// Need is a condition, with the refusal to give when it does not hold.
type Need struct {
	If   Condition `toml:"if"`
	Else string    `toml:"else"`
}

// Script is a named list of effects.
type Script struct {
	ID string   `toml:"id"`
	Do []Effect `toml:"do"`
	// Name is what the Workshop and the printed aid call it.
	Name string `toml:"name"`
	// InWords is printed in place of effects that a player would do more simply by hand.
	InWords string `toml:"in_words"`
}

// Title is its name, or else its id in words.
func (s Script) Title() string { return cmp.Or(s.Name, text.Label(s.ID)) }

// Expiry says how long something lasts. Unless given, it is the scenario.
type Expiry string

// The expiries.
const (
	UntilTurn         Expiry = "turn"
	UntilActivation   Expiry = "activation"
	UntilScenario     Expiry = "scenario"
	UntilNextScenario Expiry = "next-scenario"
	UntilMission      Expiry = "mission"
	UntilCampaign     Expiry = "campaign"
)

// Expiries lists every expiry.
var Expiries = []Expiry{UntilTurn, UntilActivation, UntilScenario, UntilNextScenario, UntilMission, UntilCampaign}

// Outlasts reports whether it reaches beyond the present scenario.
func (e Expiry) Outlasts() bool {
	return e == UntilNextScenario || e == UntilMission || e == UntilCampaign
}

// StatusDef is a condition on a figure, or with Affects on the whole table.
type StatusDef struct {
	ID        string          `toml:"id"`
	Name      string          `toml:"name"`
	Text      string          `toml:"text"`
	Modifiers []stat.Modifier `toml:"modifiers"`
	Until     Expiry          `toml:"until"`
	Affects   *Filter         `toml:"affects"`
	// Tags are gained by the figure while the status lasts.
	Tags   []string `toml:"tags"`
	Stacks bool     `toml:"stacks"`
	// Hidden ones are bookkeeping that players never see; Common ones can be set by hand.
	Hidden bool `toml:"hidden"`
	Common bool `toml:"common"`
	// Ailment marks one that is bad for its bearer, as a tile then shows.
	Ailment bool `toml:"ailment"`
	// HealsAway ends it when healing leaves the figure at full Health.
	HealsAway bool `toml:"heals_away"`
}
