package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Game is the scenario on the table. Turn 0 is the set-up.
type Game struct {
	Scenario string              `json:"scenario,omitempty"`
	Custom   *Custom             `json:"custom,omitempty"`
	Paper    bool                `json:"paper,omitempty"`
	Turn     int                 `json:"turn"`
	Phase    int                 `json:"phase,omitempty"`
	Figures  []*Figure           `json:"figures,omitempty"`
	Tokens   int                 `json:"tokens,omitempty"` // the Host's
	Drawn    []string            `json:"drawn,omitempty"`
	Rolled   map[string][]int    `json:"rolled,omitempty"` // a table's rows, by their lowest roll
	Used     map[string]int      `json:"used,omitempty"`   // actions
	Users    map[string][]string `json:"users,omitempty"`  // who has used each power that an action carries on, the latest last
	Statuses []Status            `json:"statuses,omitempty"`
	Timers   []Timer             `json:"timers,omitempty"`
	Combats  Combats             `json:"combats,omitempty"`
	Activity Activity            `json:"activity,omitzero"`
	TimeUp   bool                `json:"time_up,omitempty"`
	Over     bool                `json:"over,omitempty"`
	Outcome  string              `json:"outcome,omitempty"`
	// SetsOut marks a game that begins a mission of the players' own.
	SetsOut bool `json:"-"`
}

// Custom is a scenario that the player made up.
type Custom struct {
	Title      string           `json:"title"`
	Turns      int              `json:"turns,omitempty"`
	Objectives []script.Award   `json:"objectives,omitempty"`
	Recovery   *script.Recovery `json:"recovery,omitempty"`
}

// Timer runs a script at the end of a turn. One with a label is shown.
type Timer struct {
	Script string `json:"script"`
	Due    int    `json:"due"`
	Label  string `json:"label,omitempty"`
	Figure string `json:"figure,omitempty"`
	// Step, if set, runs in place of a script, and Every sets the timer going again.
	Step  *Frame `json:"step,omitempty"`
	Every int    `json:"every,omitempty"`
}

// When says when it runs out.
func (t Timer) When() string {
	switch when := fmt.Sprintf("End of turn %d", t.Due); t.Every {
	case 0:
		return when + "."
	case 1:
		return when + ", then every turn."
	default:
		return fmt.Sprintf("%s, then every %d turns.", when, t.Every)
	}
}

// Figure is one miniature in a Game. Heroes are the players' own, and Side
// names their band.
type Figure struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Profile string   `json:"profile,omitempty"`
	Hero    bool     `json:"hero,omitempty"`
	Side    string   `json:"side,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	// Handless figures cannot carry or work anything.
	Handless bool        `json:"handless,omitempty"`
	Place    sheet.Place `json:"place"`
	Health   int         `json:"health"`
	Max      int         `json:"max"`
	Extra    int         `json:"extra,omitempty"` // temporary Health, lost first
	XP       int         `json:"xp,omitempty"`    // for killing it
	Token    bool        `json:"token,omitempty"` // the Host's
	Statuses []Status    `json:"statuses,omitempty"`
	FelledBy string      `json:"felled_by,omitempty"` // a figure's id, while it is down
	Miniature
}

// MaxFigures is the most figures that one game can hold, fallen ones included.
const MaxFigures = 300

var (
	errNoGame = errors.New("no game is on the table")
	errFull   = fmt.Errorf("a game holds %d figures at most", MaxFigures)
)

// Playing refuses unless the game is being played on the table. It takes a nil Game.
func (g *Game) Playing() error {
	switch {
	case g == nil:
		return errNoGame
	case g.OffTheTable():
		return errors.New("the game is over")
	}
	return nil
}

// OffTheTable reports whether play is over, or was on paper all along.
func (g *Game) OffTheTable() bool { return g.Over || g.Paper }

// onPaper reports whether effects are only being read for what they carry over.
func (g *Game) onPaper() bool { return g != nil && g.Paper && !g.Over }

// Add brings a figure into the game, if there is room.
func (g *Game) Add(f *Figure) error {
	if len(g.Figures) >= MaxFigures {
		return errFull
	}
	g.Figures = append(g.Figures, f)
	return nil
}

// FigureByID is the figure with an id, or nil. It takes a nil Game.
func (g *Game) FigureByID(id string) *Figure {
	if g != nil && id != "" {
		for _, f := range g.Figures {
			if f.ID == id {
				return f
			}
		}
	}
	return nil
}

// Figure finds a figure by its id or its name. It takes a nil Game.
func (g *Game) Figure(key string) (*Figure, error) {
	if g == nil {
		return nil, errNoGame
	}
	if f := g.FigureByID(strings.ToLower(key)); f != nil {
		return f, nil
	}
	if f := g.named(func(name string) bool { return strings.EqualFold(name, key) }); f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("nobody in this game is called %q", key)
}

// FigureInPlay is Figure, in a game that is still being played.
func (g *Game) FigureInPlay(key string) (*Figure, error) {
	if err := g.Playing(); err != nil {
		return nil, err
	}
	return g.Figure(key)
}

// FigureOnTable is FigureInPlay, for one that stands on the table.
func (g *Game) FigureOnTable(key string) (*Figure, error) {
	f, err := g.FigureInPlay(key)
	if err == nil && f.Place != sheet.OnTable {
		return nil, fmt.Errorf("%s is not on the table", f.Name)
	}
	return f, err
}

func (g *Game) timersInView() []sheet.Entry {
	var entries []sheet.Entry
	for _, timer := range g.Timers {
		if timer.Label != "" {
			entries = append(entries, sheet.Entry{Name: timer.Label, Text: timer.When()})
		}
	}
	return entries
}

// TotalHealth includes any temporary Health.
func (f *Figure) TotalHealth() int { return f.Health + f.Extra }

// Names lists what some figures are called.
func Names(figures []*Figure) []string {
	return slice.Map(figures, func(f *Figure) string { return f.Name })
}

// Has reports whether the figure itself is under a status.
func (f *Figure) Has(id string) bool {
	return slices.ContainsFunc(f.Statuses, func(s Status) bool { return s.ID == id })
}

// summary says how a game stood when its turns ran out.
func (g *Game) summary() string {
	var slain int
	var fallen []string
	for _, f := range g.Figures {
		switch {
		case f.slain():
			slain++
		case f.Hero && f.Place == sheet.Down:
			fallen = append(fallen, f.Name)
		}
	}
	kills, losses := text.CountOf(slain, "enemy", "enemies"), "nobody"
	if slain == 0 {
		kills = "no enemy"
	}
	if len(fallen) > 2 {
		losses = fmt.Sprintf("%d of your own", len(fallen))
	} else if len(fallen) > 0 {
		losses = strings.Join(fallen, " and ")
	}
	return fmt.Sprintf("%s fought, with %s slain and %s down.", text.Count(g.Turn, "turn"), kills, losses)
}

// slain reports an enemy that has been killed.
func (f *Figure) slain() bool {
	return !f.Hero && f.Place == sheet.Down && !slices.Contains(f.Tags, script.Released)
}

func (f *Figure) news() string {
	if f.Place == sheet.Down && !f.Hero {
		if f.XP == 0 {
			return "is " + script.Undoing(f.Tags)
		}
		return fmt.Sprintf("is %s: +%d XP", script.Undoing(f.Tags), f.XP)
	}
	return map[sheet.Place]string{
		sheet.OnTable: "is on the table", sheet.Waiting: "waits to come on", sheet.Exited: "leaves the table", sheet.Down: "is down",
		sheet.Gone: "is taken off the table", sheet.Away: "stays behind", sheet.Dead: "is dead",
	}[f.Place]
}

// Credit notes who has felled a figure, if the blow that it has just taken did.
func (f *Figure) Credit(striker *Figure) {
	if f.Place == sheet.Down && f.FelledBy == "" {
		f.FelledBy = striker.ID
	}
}
