package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Effect is one step of content. Exactly one verb is set; the other keys are
// that verb's options. The subject is the figure that the effect is about, and
// "{figure}" in any text stands for its name.
type Effect struct {
	// Verbs of flow.
	Say      string         `toml:"say"`      // pause
	Ask      string         `toml:"ask"`      // text, options
	With     Selection      `toml:"with"`     // among, count, stat, optional, text, do, else
	Roll     string         `toml:"roll"`     // a table's id
	Dice     *dice.Spec     `toml:"dice"`     // into, text
	Number   string         `toml:"number"`   // a question: into, min, max
	Test     map[string]int `toml:"test"`     // skill or stat to target: text, times, pass, fail, bands, retry, bonus, assist, full_health, by_total, magic
	Draw     int            `toml:"draw"`     // so many cards
	If       *Condition     `toml:"if"`       // then, else
	Run      string         `toml:"run"`      // a script's id: count, times
	Note     int            `toml:"note"`     // a note's number
	Schedule string         `toml:"schedule"` // a script's id: turns, text, clear
	End      string         `toml:"end"`      // why the game ends
	Next     []string       `toml:"next"`     // the scenarios that may follow
	Finish   string         `toml:"finish"`   // how the mission ends, after this game

	// Verbs of state.
	Set     string      `toml:"set"`     // a counter: to, add, times, clear, until, text
	Spawn   string      `toml:"spawn"`   // a profile: count, times, text, do
	Place   sheet.Place `toml:"place"`   // where the subject goes
	Health  int         `toml:"health"`  // times, temporary
	Restore bool        `toml:"restore"` // full Health
	Status  string      `toml:"status"`  // clear, turns, count
	Tokens  int         `toml:"tokens"`  // treasure on the table: carried
	Award   string      `toml:"award"`   // count, times, personal
	XP      int         `toml:"xp"`      // text, times, personal

	// Verbs that the Host carries out, as it does Test.
	Attack   *int   `toml:"attack"`   // a bonus: text, shooting, magic, damage, poison, then (if wounded)
	Item     string `toml:"item"`     // count, clear, carried (by the subject, who needs no asking)
	Join     string `toml:"join"`     // a profile: text (its name), until, count, do
	Progress int    `toml:"progress"` // points for the subject
	Cure     bool   `toml:"cure"`     // every lasting injury of the subject

	// Options.
	Text       string   `toml:"text"`
	Pause      bool     `toml:"pause"`
	Options    []Branch `toml:"options"`
	Among      *Filter  `toml:"among"`
	Count      int      `toml:"count"`
	Times      string   `toml:"times"` // a counter that multiplies the amount
	Stat       string   `toml:"stat"`
	Optional   bool     `toml:"optional"`
	Into       string   `toml:"into"`
	Min        int      `toml:"min"`
	Max        int      `toml:"max"`
	Retry      bool     `toml:"retry"` // a miss does not use up the action
	Bonus      int      `toml:"bonus"`
	Assist     int      `toml:"assist"` // bonus for each friend who helps
	FullHealth bool     `toml:"full_health"`
	ByTotal    bool     `toml:"by_total"` // a natural 20 does not take the top band
	Turns      int      `toml:"turns"`
	Clear      bool     `toml:"clear"`
	To         int      `toml:"to"`
	Add        int      `toml:"add"`
	Until      Expiry   `toml:"until"`
	Temporary  bool     `toml:"temporary"`
	Carried    bool     `toml:"carried"`
	Personal   bool     `toml:"personal"` // for the subject and its side alone
	Shooting   bool     `toml:"shooting"`
	Magic      bool     `toml:"magic"`
	Damage     int      `toml:"damage"`
	Poison     bool     `toml:"poison"`
	Do         []Effect `toml:"do"`
	Then       []Effect `toml:"then"`
	Else       []Effect `toml:"else"`
	Pass       []Effect `toml:"pass"`
	Fail       []Effect `toml:"fail"`
	Bands      []Band   `toml:"bands"`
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

// Branch is one answer to an Ask.
type Branch struct {
	Label string     `toml:"label"`
	Text  string     `toml:"text"`
	If    *Condition `toml:"if"`
	Do    []Effect   `toml:"do"`
}

// Band is a graded result of a Test, lowest first. Only the best one reached runs.
type Band struct {
	From int      `toml:"from"`
	Do   []Effect `toml:"do"`
}

// Verbs lists the verbs that are set. A sound effect has one.
func (e *Effect) Verbs() []string {
	all := [...]struct {
		name string
		set  bool
	}{
		{"say", e.Say != ""},
		{"ask", e.Ask != ""},
		{"with", e.With != ""},
		{"roll", e.Roll != ""},
		{"dice", e.Dice != nil},
		{"number", e.Number != ""},
		{"test", e.Test != nil},
		{"draw", e.Draw != 0},
		{"if", e.If != nil},
		{"run", e.Run != ""},
		{"note", e.Note != 0},
		{"schedule", e.Schedule != ""},
		{"end", e.End != ""},
		{"next", e.Next != nil},
		{"finish", e.Finish != ""},
		{"set", e.Set != ""},
		{"spawn", e.Spawn != ""},
		{"place", e.Place != ""},
		{"health", e.Health != 0},
		{"restore", e.Restore},
		{"status", e.Status != ""},
		{"tokens", e.Tokens != 0},
		{"award", e.Award != ""},
		{"xp", e.XP != 0},
		{"attack", e.Attack != nil},
		{"item", e.Item != ""},
		{"join", e.Join != ""},
		{"progress", e.Progress != 0},
		{"cure", e.Cure},
	}
	var verbs []string
	for _, verb := range all {
		if verb.set {
			verbs = append(verbs, verb.name)
		}
	}
	return verbs
}

// Verb is the effect's verb, or "" if it has none.
func (e *Effect) Verb() string {
	if verbs := e.Verbs(); len(verbs) > 0 {
		return verbs[0]
	}
	return ""
}

// TestName writes a test as players say it: "Pick Lock 8+ or Strength 15+".
func (e *Effect) TestName() string {
	var ways []string
	for _, id := range slices.Sorted(maps.Keys(e.Test)) {
		ways = append(ways, fmt.Sprintf("%s %d+", text.Title(id), e.Test[id]))
	}
	return strings.Join(ways, " or ")
}
