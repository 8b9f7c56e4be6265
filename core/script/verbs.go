package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Verbs is the table of verbs. Each is a struct whose first key names it, and
// whose other keys are its options. Beside the key, a field's tags say that it
// is `required`, what its id `refers` to, and the `range` of its number.
var Verbs = []*Verb{
	verb[Say](Fleeting),
	verb[Ask](Fleeting | Forks | Waits),
	verb[With](Fleeting | Forks),
	verb[Roll](Forks),
	verb[Dice](0),
	verb[Number](0),
	verb[Test](Fleeting | Forks | Waits | NeedsSubject | Hosted),
	verb[Draw](TableOnly),
	verb[If](Fleeting),
	verb[Run](0),
	verb[ReadNote](Fleeting),
	verb[Schedule](TableOnly),
	verb[End](TableOnly),
	verb[Next](0),
	verb[Finish](0),
	verb[Set](0),
	verb[Spawn](TableOnly),
	verb[Place](Fleeting | NeedsSubject),
	verb[Health](TableOnly | NeedsSubject),
	verb[Restore](TableOnly | NeedsSubject),
	verb[Status](0),
	verb[Tokens](TableOnly | Hosted),
	verb[GiveAward](0),
	verb[XP](0),
	verb[Attack](TableOnly | Waits | NeedsSubject | Hosted),
	verb[Weapon](TableOnly | NeedsSubject | Hosted),
	verb[Item](Hosted),
	verb[Join](Hosted),
	verb[Progress](NeedsSubject | Hosted),
	verb[Cure](NeedsSubject | Hosted),
	verb[Teach](NeedsSubject | Hosted),
}

// Say tells the players something.
type Say struct {
	effect
	Text  string `toml:"say"`
	Pause bool   `toml:"pause"`
}

// Ask offers a choice.
type Ask struct {
	effect
	Question string   `toml:"ask"`
	Text     string   `toml:"text"`
	Options  []Branch `toml:"options" required:"true"`
	Optional bool     `toml:"optional"` // it holds nothing up, and lapses if play goes on
}

// Branch is one answer to an Ask.
type Branch struct {
	Label string `toml:"label"`
	Text  string `toml:"text"`
	// Outcome says what has happened, where the label is a bare yes or no. It names the step.
	Outcome string     `toml:"outcome"`
	If      *Condition `toml:"if"`
	Do      []Effect   `toml:"do"`
}

// With makes each of some figures the subject of Do in turn.
type With struct {
	Selection Selection `toml:"with"`
	Among     *Filter   `toml:"among"`
	Count     int       `toml:"count" range:"1 100"`
	Stat      string    `toml:"stat" refers:"stat"`
	Optional  bool      `toml:"optional"`
	Text      string    `toml:"text"`
	Do        []Effect  `toml:"do"`
	Else      []Effect  `toml:"else"` // if there is nobody
}

// Selection is how With finds its figures.
type Selection string

// The selections. Some lets the player mark any number, for whatever depends
// on where figures stand.
const (
	WithChosen Selection = "chosen"
	WithRandom Selection = "random"
	WithAll    Selection = "all"
	WithLowest Selection = "lowest"
	WithSome   Selection = "some"
)

// Selections lists every selection.
var Selections = []Selection{WithChosen, WithRandom, WithAll, WithLowest, WithSome}

// Flaw implements Effect.
func (e *With) Flaw() (key, cause string) {
	switch {
	case e.Do == nil && len(e.Else) == 0:
		return "", "with needs do"
	case (e.Selection == WithLowest) != (e.Stat != ""):
		return "", `with = "lowest" and stat go together`
	}
	return "", ""
}

// Roll rolls on a table.
type Roll struct {
	effect
	Table string `toml:"roll" refers:"table"`
	Text  string `toml:"text"`
}

// Dice rolls dice for their total.
type Dice struct {
	effect
	Spec dice.Spec `toml:"dice"`
	Text string    `toml:"text" required:"true"`
	Into string    `toml:"into" refers:"counter to set"`
}

// Number asks for a number.
type Number struct {
	Question string `toml:"number"`
	Text     string `toml:"text"`
	Into     string `toml:"into" refers:"counter to set" required:"true"`
	Min      int    `toml:"min"`
	Max      int    `toml:"max"`
}

// Flaw implements Effect.
func (e *Number) Flaw() (key, cause string) {
	if e.Max < e.Min {
		return "max", "it is below min"
	}
	return "", ""
}

// Test has the subject roll against the target of any one of some stats or skills.
type Test struct {
	Targets    map[string]int `toml:"test" refers:"stat or skill"`
	Text       string         `toml:"text"`
	Times      string         `toml:"times" refers:"counter"`
	Bonus      int            `toml:"bonus"`
	Assist     int            `toml:"assist"` // bonus for each friend who helps
	Retry      bool           `toml:"retry"`  // a miss does not use up the action
	FullHealth bool           `toml:"full_health"`
	ByTotal    bool           `toml:"by_total"` // a natural 20 does not take the top band
	Magic      bool           `toml:"magic"`
	Gain       string         `toml:"gain"`  // what players know beforehand that a pass brings
	Risk       string         `toml:"risk"`  // and what a miss does
	Waive      string         `toml:"waive"` // an answer that passes without a roll
	Pass       []Effect       `toml:"pass"`
	Fail       []Effect       `toml:"fail"`
	Bands      []Band         `toml:"bands"`
}

// Band is a graded result of a Test, lowest first. Only the best one reached runs.
type Band struct {
	From int      `toml:"from"`
	Do   []Effect `toml:"do"`
}

// Flaw implements Effect.
func (e *Test) Flaw() (key, cause string) {
	if len(e.Targets) == 0 {
		return "test", "it names no stat or skill"
	}
	for i := 1; i < len(e.Bands); i++ {
		if e.Bands[i].From <= e.Bands[i-1].From {
			return "bands", "list them from the lowest up"
		}
	}
	return "", ""
}

// Name writes the test as players say it: "Pick Lock 8+ or Strength 15+".
func (e *Test) Name() string {
	ways := slice.Map(slices.Sorted(maps.Keys(e.Targets)), func(id string) string { return fmt.Sprintf("%s %d+", text.Title(id), e.Targets[id]) })
	return strings.Join(ways, " or ")
}

// FirstTest finds the test by which figures are ranked for some effects, or returns nil.
func FirstTest(effects []Effect) *Test {
	for _, e := range effects {
		if test, ok := e.(*Test); ok {
			return test
		}
	}
	return nil
}

// Draw draws cards.
type Draw struct {
	effect
	Cards int `toml:"draw" range:"1 100"`
}

// If tests a condition.
type If struct {
	effect
	Condition *Condition `toml:"if"`
	Then      []Effect   `toml:"then"`
	Else      []Effect   `toml:"else"`
}

// Run runs a script.
type Run struct {
	effect
	Script string `toml:"run" refers:"script"`
	Count  int    `toml:"count" range:"1 100"`
	Times  string `toml:"times" refers:"counter"`
}

// ReadNote reads one of the mission's notes.
type ReadNote struct {
	effect
	Number int `toml:"note" refers:"note" range:"1 9999"`
}

// Schedule runs a script at the end of a later turn.
type Schedule struct {
	effect
	Script string `toml:"schedule" refers:"script"`
	Turns  int    `toml:"turns" range:"0 99"`
	Text   string `toml:"text"`
	Clear  bool   `toml:"clear"`
}

// End offers to end the game.
type End struct {
	effect
	Why string `toml:"end"`
}

// Next sets the scenarios that may follow.
type Next struct {
	effect
	Scenarios []string `toml:"next" refers:"scenario"`
}

// Finish ends the mission after this game.
type Finish struct {
	effect
	How string `toml:"finish"`
}

// Set sets a counter, or adds to it.
type Set struct {
	Counter string `toml:"set" refers:"counter to set"`
	To      int    `toml:"to" range:"1 9999"`
	Add     int    `toml:"add"`
	Times   string `toml:"times" refers:"counter"`
	Clear   bool   `toml:"clear"`
	Until   Expiry `toml:"until"`
	Text    string `toml:"text"`
}

// Flaw implements Effect.
func (e *Set) Flaw() (key, cause string) {
	if e.To != 0 && e.Add != 0 {
		return "", "give to or add, not both"
	}
	return "", ""
}

// Spawn puts enemies on the table, and makes each the subject of Do.
type Spawn struct {
	effect
	Creature string   `toml:"spawn" refers:"creature"`
	Count    int      `toml:"count" range:"1 100"`
	Times    string   `toml:"times" refers:"counter"`
	Text     string   `toml:"text"`
	InCombat bool     `toml:"in_combat"` // with the subject
	Do       []Effect `toml:"do"`
}

// Place moves the subject.
type Place struct {
	effect
	To sheet.Place `toml:"place"`
}

// Health damages or heals the subject.
type Health struct {
	effect
	By        int    `toml:"health"`
	Times     string `toml:"times" refers:"counter"`
	Temporary bool   `toml:"temporary"`
	Kind      string `toml:"kind"` // of harm, to which some are immune
}

// Restore gives the subject full Health.
type Restore struct {
	effect
	Yes bool `toml:"restore"`
}

// Status lays a status on the subject or the table, or lifts it.
type Status struct {
	effect
	ID    string `toml:"status" refers:"status"`
	Clear bool   `toml:"clear"`
	Turns int    `toml:"turns" range:"0 99"`
	Count int    `toml:"count" range:"1 100"`
}

// Tokens places treasure tokens.
type Tokens struct {
	effect
	Count   int    `toml:"tokens" range:"-100 100"`
	Carried bool   `toml:"carried"` // by the subject
	Text    string `toml:"text"`
}

// GiveAward books a line of the scenario's experience list.
type GiveAward struct {
	effect
	ID       string `toml:"award" refers:"award"`
	Count    int    `toml:"count" range:"1 100"`
	Times    string `toml:"times" refers:"counter"`
	Personal bool   `toml:"personal"` // for the subject and its side alone
}

// XP books experience that is on no list.
type XP struct {
	effect
	Points   int    `toml:"xp"`
	Text     string `toml:"text" required:"true"`
	Times    string `toml:"times" refers:"counter"`
	Personal bool   `toml:"personal"`
}

// Attack attacks the subject.
type Attack struct {
	effect
	Bonus    *int     `toml:"attack"` // a pointer, for a bonus of 0 is a bonus
	Text     string   `toml:"text"`
	Shooting bool     `toml:"shooting"`
	Magic    bool     `toml:"magic"`
	Damage   int      `toml:"damage"`
	Poison   bool     `toml:"poison"`
	Kind     string   `toml:"kind"` // of harm, to which some are immune
	NoCover  bool     `toml:"no_cover"`
	Then     []Effect `toml:"then"` // if it is wounded
}

// Weapon has one of the subject's weapons chosen. The statuses that Do lays rest on that weapon.
type Weapon struct {
	effect
	Question string   `toml:"weapon"`
	Melee    bool     `toml:"melee"` // only those used hand to hand
	Do       []Effect `toml:"do" required:"true"`
}

// Item gives an item, or takes it away.
type Item struct {
	effect
	ID      string `toml:"item" refers:"item"`
	Count   int    `toml:"count" range:"1 100"`
	Clear   bool   `toml:"clear"`
	Carried bool   `toml:"carried"` // by the subject, who needs no asking
}

// Join adds a guest, and makes it the subject of Do.
type Join struct {
	effect
	Companion string   `toml:"join" refers:"companion"`
	Name      string   `toml:"text"`
	Until     Expiry   `toml:"until"`
	Count     int      `toml:"count" range:"1 100"`
	Fighting  *Filter  `toml:"fighting"` // the enemies with whom he starts in combat
	Do        []Effect `toml:"do"`
}

// Progress gives the subject progression points.
type Progress struct {
	effect
	Points int `toml:"progress"`
}

// Cure rids the subject of every lasting injury.
type Cure struct {
	effect
	Yes bool `toml:"cure"`
}

// Teach gives the subject a spell, an ability or a trait for good, or takes one away.
type Teach struct {
	effect
	ID    string `toml:"teach" refers:"spell, ability or trait"`
	Clear bool   `toml:"clear"`
}
