// Package free has the rolls that a player calls for himself, with a book open
// beside him: dice, stats, attacks, chance, treasure, cards, timers and conditions.
// It names no game. A roll only queues a step, which asks for its dice as any other does.
package free

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// State is what lasts from one game to the next.
type State struct {
	Decks []Deck `json:"decks,omitempty"`
}

// Game is what free rolls need of any game.
type Game interface {
	// Noun is the game's word for one of the players' figures.
	Noun() string
	// Members lists the players' figures as they are between games.
	Members() []Member
	// Modifiable lists the numbers that a condition can change.
	Modifiable() []Number
}

// Referee is a Game whose own rolls the app can make.
type Referee interface {
	Rollable() []Number
	// Treasure lists the tables that finds come from.
	Treasure() []*script.Table
}

// Member is one of the players' figures between games.
type Member struct {
	ID, Name, Band string
	Leader         bool
	// Conditions are the ids of those that it carries into its next game.
	Conditions *[]string
}

// Number is a stat, a skill or something else that can be rolled or changed.
type Number struct {
	ID, Name      string
	Skill         bool
	LowerIsBetter bool
}

// Rolls carries out free rolls in one campaign.
type Rolls struct {
	state *State
	run   *scenario.Runner
	game  Game
}

// New binds free rolls to a runner, which then serves their steps.
func New(state *State, run *scenario.Runner, game Game) *Rolls {
	r := &Rolls{state, run, game}
	run.OtherTask = r.task
	return r
}

// Command is a free roll. Check only reads, and Apply begins with it.
type Command interface {
	sheet.Checked[*Rolls]
	Apply(*Rolls) (label string, err error)
}

// Commands holds an empty command of each kind.
func Commands() []Command {
	return []Command{
		RollDice{},
		RollStat{},
		RollAttack{},
		RollTable{},
		Random{},
		MakeDeck{},
		DrawCard{},
		ShuffleDeck{},
		DropDeck{},
		SetTimer{},
		StopTimer{},
		LayCondition{},
		LiftCondition{},
	}
}

// The kinds of pending step that this package adds to the runner's.
const (
	taskDice   = "free-dice"
	taskFigure = "free-figure"
	taskPlace  = "free-place"
	taskCard   = "free-card"
	taskAlarm  = "free-alarm"
)

func (r *Rolls) task(kind string) (scenario.Task, bool) {
	switch kind {
	case taskDice:
		return scenario.Task{Ask: askDice, Do: r.doDice}, true
	case taskFigure:
		return scenario.Task{Ask: r.askFigure, Do: r.doFigure}, true
	case taskPlace:
		return scenario.Task{Ask: askPlace, Do: r.doPlace}, true
	case taskCard:
		return scenario.Task{Ask: r.askCard, Do: r.doCard}, true
	case taskAlarm:
		return scenario.Task{Ask: askAlarm, Do: r.doAlarm}, true
	}
	return scenario.Task{}, false
}

// call queues the steps of a roll under a heading, which names it for Undo.
func (r *Rolls) call(label string, steps ...scenario.Frame) (string, error) {
	if r.run.Game == nil {
		r.run.Recent = nil
	}
	r.run.Push(steps...)
	r.run.Journal.Announce(label)
	return label, nil
}

// record writes what needed no roll, and names the step.
func (r *Rolls) record(label, format string, args ...any) (string, error) {
	r.run.Journal.Tellf(sheet.LinePlain, format, args...)
	return label, nil
}

// Figure is one that a roll can fall on.
type Figure struct {
	ID, Name, Band string
	Hero           bool
}

// figures lists those on the table, heroes first, or between games the members.
func (r *Rolls) figures() (all []Figure) {
	members := r.game.Members()
	if r.run.Game == nil {
		for _, m := range members {
			all = append(all, Figure{m.ID, m.Name, m.Band, true})
		}
		return all
	}
	bands := map[string]string{}
	for _, m := range members {
		if f := r.run.Game.FigureByID(m.ID); f != nil {
			bands[f.Side] = m.Band
		}
	}
	for _, who := range []script.Who{script.Heroes, script.Enemies} {
		for _, f := range r.run.Query().Matching(&script.Filter{Who: who}, scenario.Context{}) {
			all = append(all, Figure{f.ID, f.Name, bands[f.Side], f.Hero})
		}
	}
	return all
}

// Whom is the figures that a command is about: some by id or name, or else all of a kind.
type Whom struct {
	Figures []string `json:"figures,omitempty"`
	All     Kind     `json:"all,omitempty"`
}

// Kind is heroes, enemies or everyone.
type Kind = script.Who

// The kinds of figure.
const (
	Heroes   = script.Heroes
	Enemies  = script.Enemies
	Everyone = script.Everyone
)

var kinds = []Kind{Heroes, Enemies, Everyone}

func ofKind(all []Figure, kind Kind) []Figure {
	return slice.Filter(all, func(f Figure) bool { return kind == Everyone || f.Hero == (kind == Heroes) })
}

func (w Whom) kind() Kind { return Kind(text.ID(string(w.All))) }

func (w Whom) among(all []Figure) ([]Figure, error) {
	switch {
	case w.All == "" && len(w.Figures) == 0:
		return nil, text.Refuse("Say whom it is for.")
	case w.All == "":
		return named(all, w.Figures)
	case len(w.Figures) > 0:
		return nil, text.Refuse("Name some figures or all of them, not both.")
	case !slices.Contains(kinds, w.kind()):
		return nil, text.Refuse("All means heroes, enemies or everyone, not %q.", text.Clip(string(w.All)))
	}
	if found := ofKind(all, w.kind()); len(found) > 0 {
		return found, nil
	}
	return nil, text.Refuse("There is nobody of that kind in play.")
}

func named(all []Figure, keys []string) (found []Figure, err error) {
	for _, key := range keys {
		i := slices.IndexFunc(all, func(f Figure) bool { return strings.EqualFold(f.ID, key) })
		if i < 0 {
			i = slices.IndexFunc(all, func(f Figure) bool { return text.Alike(f.Name, key) })
		}
		switch {
		case i < 0:
			return nil, text.Refuse("Nobody in play is called %q.", text.Clip(key))
		case slices.Contains(found, all[i]):
			return nil, text.Refuse("%s is named twice.", all[i].Name)
		}
		found = append(found, all[i])
	}
	return found, nil
}

// everyOf words a kind of figure: "every hero".
func (r *Rolls) everyOf(kind Kind) string { return "every " + r.nounOf(kind) }

func (r *Rolls) nounOf(kind Kind) string {
	return cmp.Or(map[Kind]string{Enemies: "enemy", Everyone: "figure"}[kind], r.game.Noun())
}

// naming words the figures that were found for a command.
func (r *Rolls) naming(w Whom, found []Figure) string {
	switch {
	case w.All != "":
		return r.everyOf(w.kind())
	case len(found) == 1:
		return found[0].Name
	}
	return text.Count(len(found), "figure")
}

func findNumber(numbers []Number, key string) (Number, error) {
	if i := slices.IndexFunc(numbers, func(n Number) bool { return n.ID == text.ID(key) || text.Alike(n.Name, key) }); i >= 0 {
		return numbers[i], nil
	}
	return Number{}, text.Refuse("There is no stat or skill called %q.", text.Clip(key))
}

// The limits on what is typed.
const (
	MaxName   = 60
	MaxNumber = 99 // a target, a bonus, a modifier or a count of turns
)

func signed(what string, n int) error { return text.Within(what, n, -MaxNumber, MaxNumber) }
