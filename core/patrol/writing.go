package patrol

import (
	"errors"
	"fmt"
	"io/fs"

	"rangerbook/core/geom"
	"rangerbook/core/pack/decode"
	"rangerbook/core/script"
	"rangerbook/core/slice"
)

// writing is all that patrols are put together from.
type writing struct {
	Foes    []foe             `toml:"foe"`
	Places  []place           `toml:"place"`
	Twists  []twist           `toml:"twist"`
	Plurals map[string]string `toml:"plurals"`
	Budget  Budget            `toml:"budget"`
	Words   phrasings         `toml:"words"`
	// Every goes into each scenario, and Finale into the last.
	Every  fragment `toml:"every"`
	Finale fragment `toml:"finale"`
	Luck   chances  `toml:"luck"`
	// Leader is what the foe's leader has beyond others of its kind.
	Leader struct {
		Fight  int `toml:"fight"`
		Health int `toml:"health"`
	} `toml:"leader"`
	Hardened script.StatusDef `toml:"hardened"`

	goals []goal
}

// phrasings has, for each blank, the ways to fill it.
type phrasings map[string][]string

// fragment is what a goal or a twist adds to a scenario.
type fragment struct {
	script.Section
	Setup      []string      `toml:"setup"`
	Rules      []script.Rule `toml:"rules"`
	Terrain    []string      `toml:"terrain"`
	Miniatures []string      `toml:"miniatures"`
	Pieces     []piece       `toml:"pieces"`
}

// chances are cards and clues, of which a scenario takes a few.
type chances struct {
	Cards []script.Card `toml:"card"`
	Clues []clue        `toml:"clue"`
}

// clue is a row of a clue table, with any awards that go with it.
type clue struct {
	script.Row
	Awards []script.Award `toml:"award"`
}

// piece is terrain, or a marker, that goes wherever there is room.
type piece struct {
	geom.Shape
	Count int `toml:"count"`
	// Spans makes it a strip from edge to edge, W wide. Crossing names a way over it.
	Spans    bool   `toml:"spans"`
	Crossing string `toml:"crossing"`
	// Beside stands it against the strip, if there is room there.
	Beside bool `toml:"beside"`
}

type place struct {
	chances
	ID     string        `toml:"id"`
	Words  phrasings     `toml:"words"`
	Rules  []script.Rule `toml:"rules"`
	Pieces []piece       `toml:"pieces"`
}

type foe struct {
	chances
	Words   phrasings `toml:"words"`
	Rank    []string  `toml:"rank"`
	Support []string  `toml:"support"`
	Leaders []string  `toml:"leaders"`
	// Arrivals are the titles and texts of the cards that bring more of them.
	Arrivals []script.Card `toml:"arrivals"`
}

type goal struct {
	fragment
	ID        string           `toml:"id"`
	Words     phrasings        `toml:"words"`
	Finale    bool             `toml:"finale"`
	Turns     int              `toml:"turns"`
	CardTurns []int            `toml:"card_turns"`
	Recovery  *script.Recovery `toml:"recovery"`
	Shapes    []geom.Shape     `toml:"shapes"`
	// Wave is what a card of arrivals does. A goal with its own Arrivals takes none of the foe's cards.
	Wave     []script.Effect `toml:"wave"`
	Arrivals []script.Card   `toml:"arrivals"`
	// Success is the award that counts as winning, unless that is the one called "success".
	Success string `toml:"success"`
	// Boon is what winning brings in the next scenario.
	Boon script.Card `toml:"boon"`
}

type twist struct {
	fragment
	ID    string    `toml:"id"`
	Words phrasings `toml:"words"`
	// NotWith lists the goals and places with which it would make no sense.
	NotWith []string `toml:"not_with"`
}

func readWriting(fsys fs.FS) (*writing, error) {
	w := &writing{}
	shared, _ := fs.Glob(fsys, "*.toml") // only a bad pattern is an error
	goals, _ := fs.Glob(fsys, "goals/*.toml")
	faults := slice.Map(shared, func(name string) error { return readFile(fsys, name, w) })
	w.goals = make([]goal, len(goals))
	for i, name := range goals {
		faults = append(faults, readFile(fsys, name, &w.goals[i]))
	}
	return w, errors.Join(faults...)
}

func readFile[T writing | goal](fsys fs.FS, name string, into *T) error {
	data, err := fs.ReadFile(fsys, name)
	for _, fault := range decode.File(string(data), into) {
		err = errors.Join(err, fmt.Errorf("%s: line %d, %s: %s", name, fault.Line, fault.Key, fault.Cause))
	}
	return err
}
