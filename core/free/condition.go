package free

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Expiry is how long a condition lasts, unless a count of turns ends it first.
type Expiry = script.Expiry

const (
	maxConditions = 60
	maxNote       = 200
)

// LayCondition makes up a condition and lays it on some figures.
type LayCondition struct {
	Whom
	Name string `json:"name"`
	// Modifiers has the change to each stat, skill or kind of roll.
	Modifiers map[string]int `json:"modifiers,omitempty"`
	Note      string         `json:"note,omitempty"`
	// Turns counts the present one. It goes with no Until.
	Turns int    `json:"turns,omitempty"`
	Until Expiry `json:"until,omitempty"`
}

// Verb implements Command.
func (LayCondition) Verb() string { return "lay-condition" }

// expiries lists those that make sense now, the usual one first.
func (r *Rolls) expiries() []Expiry {
	if r.run.Game == nil {
		return []Expiry{script.UntilNextScenario, script.UntilMission, script.UntilCampaign}
	}
	return []Expiry{script.UntilScenario, script.UntilMission, script.UntilCampaign}
}

func (c LayCondition) checkExpiry(r *Rolls) error {
	switch expiries := r.expiries(); {
	case c.Until != "" && !slices.Contains(expiries, Expiry(text.ID(string(c.Until)))):
		return text.Refuse("Just now a condition can last until %s, %s or %s.", expiries[0], expiries[1], expiries[2])
	case c.Until != "" && c.Turns != 0:
		return text.Refuse("Give a number of turns or another expiry, not both.")
	case r.run.Game == nil && c.Turns != 0:
		return text.Refuse("Turns are counted only in a game.")
	}
	return text.UpTo("A number of turns", c.Turns, MaxNumber)
}

// condition is the one that the command describes.
func (c LayCondition) condition(r *Rolls) (scenario.OwnStatus, error) {
	name, err := text.Name("a condition's name", c.Name, MaxName)
	if err = cmp.Or(err, text.Fits("a condition's note", c.Note, maxNote), c.checkExpiry(r)); err != nil {
		return scenario.OwnStatus{}, err
	}
	made := scenario.OwnStatus{Name: name, Note: text.Tidy(c.Note), Until: cmp.Or(Expiry(text.ID(string(c.Until))), r.expiries()[0])}
	if !made.Until.Outlasts() {
		made.Affects = c.kind()
	}
	var terms []string
	numbers := r.game.Modifiable()
	for _, key := range slices.Sorted(maps.Keys(c.Modifiers)) {
		number, err := findNumber(numbers, key)
		if err = cmp.Or(err, signed("A modifier", c.Modifiers[key])); err != nil {
			return scenario.OwnStatus{}, err
		}
		if slices.ContainsFunc(made.Modifiers, func(m stat.Modifier) bool { return m.To == number.ID }) {
			return scenario.OwnStatus{}, text.Refuse("%s is named twice.", number.Name)
		}
		if by := c.Modifiers[key]; by != 0 {
			made.Modifiers = append(made.Modifiers, stat.Modifier{To: number.ID, By: float64(by)})
			made.Ailment = (made.Ailment || len(terms) == 0) && by < 0 != number.LowerIsBetter
			terms = append(terms, fmt.Sprintf("%s %+d", number.Name, by))
		}
	}
	made.Text = r.describe(made, terms)
	return made.Identified(), nil
}

func (r *Rolls) describe(c scenario.OwnStatus, terms []string) string {
	effect := strings.Join(terms, ", ")
	if c.Affects != "" {
		effect = text.UpperFirst(strings.TrimSpace(effect + " for " + r.everyOf(c.Affects)))
	}
	var sentences []string
	for _, words := range []string{effect, c.Note, lasts[c.Until].sentence} {
		if words != "" {
			sentences = append(sentences, text.Stopped(words))
		}
	}
	return strings.Join(sentences, " ")
}

var lasts = map[Expiry]struct{ label, sentence string }{
	script.UntilScenario:     {"This game", ""},
	script.UntilNextScenario: {"The next game", "For one game"},
	script.UntilMission:      {"The mission", "For the mission"},
	script.UntilCampaign:     {"Until lifted", "Until it is lifted"},
}

// settled refuses during the steps after a game, which decide what is carried on.
func (r *Rolls) settled() error {
	if r.run.Game == nil {
		return nil
	}
	return r.run.Game.Playing()
}

// Check implements Command.
func (c LayCondition) Check(r *Rolls) error {
	made, err := c.condition(r)
	if err = cmp.Or(r.settled(), err); err != nil {
		return err
	}
	if r.full(made) && r.oldestUnused() < 0 {
		return text.Refuse("A campaign keeps %d conditions of your own at most: lift one first.", maxConditions)
	}
	// One on the table waits for enemies who have yet to come on.
	if _, err := c.among(r.figures()); !slices.Contains(kinds, made.Affects) || len(c.Figures) > 0 {
		return err
	}
	return nil
}

// Apply implements Command.
func (c LayCondition) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	made, _ := c.condition(r)
	bearers, _ := c.among(r.figures())
	if r.full(made) {
		oldest := r.oldestUnused()
		r.run.OwnStatuses = slices.Delete(r.run.OwnStatuses, oldest, oldest+1)
	}
	r.run.Learn(made)
	label := made.Name + " on " + r.naming(c.Whom, bearers)
	if r.run.Game == nil {
		for _, m := range r.game.Members() {
			if slices.ContainsFunc(bearers, func(f Figure) bool { return f.ID == m.ID }) && !slices.Contains(*m.Conditions, made.ID) {
				*m.Conditions = append(*m.Conditions, made.ID)
			}
		}
		return r.record(label, "%s %s", text.Stopped(label), made.Text)
	}
	if made.Affects != "" {
		bearers = []Figure{{}}
	}
	last := 0
	if c.Turns > 0 {
		last = r.lastOf(c.Turns)
	}
	for _, f := range bearers {
		if err := r.run.Statuses().ImposeUntil(r.run.Game.FigureByID(f.ID), made.ID, last); err != nil {
			return "", err
		}
	}
	return label, nil
}

// full reports whether a condition is new, and there is no room for it.
func (r *Rolls) full(made scenario.OwnStatus) bool {
	return r.run.Library.Statuses[made.ID] == nil && len(r.run.OwnStatuses) >= maxConditions
}

func (r *Rolls) oldestUnused() int {
	return slices.IndexFunc(r.run.OwnStatuses, func(c scenario.OwnStatus) bool { return len(r.bearersOf(c)) == 0 })
}

// bearersOf names whoever is under a condition.
func (r *Rolls) bearersOf(c scenario.OwnStatus) (names []string) {
	g := cmp.Or(r.run.Game, &scenario.Game{})
	if slices.ContainsFunc(g.Statuses, func(s scenario.Status) bool { return s.ID == c.ID }) {
		return []string{text.UpperFirst(r.everyOf(c.Affects))}
	}
	for _, f := range g.Figures {
		if f.Has(c.ID) {
			names = append(names, f.Name)
		}
	}
	for _, m := range r.game.Members() {
		if g.FigureByID(m.ID) == nil && slices.Contains(*m.Conditions, c.ID) {
			names = append(names, m.Name)
		}
	}
	return names
}

// LiftCondition ends a condition of the player's own, for all who are under it.
type LiftCondition struct {
	// Name may also be its id, which tells two of one name apart.
	Name string `json:"name"`
}

// Verb implements Command.
func (LiftCondition) Verb() string { return "lift-condition" }

func (c LiftCondition) inForce(r *Rolls) []scenario.OwnStatus {
	return slice.Filter(r.run.OwnStatuses, func(own scenario.OwnStatus) bool {
		return (own.ID == c.Name || text.Alike(own.Name, c.Name)) && len(r.bearersOf(own)) != 0
	})
}

// Check implements Command.
func (c LiftCondition) Check(r *Rolls) error {
	if len(c.inForce(r)) == 0 {
		return text.Refuse("Nobody is under a condition of yours called %q.", text.Clip(c.Name))
	}
	return r.settled()
}

// Apply implements Command.
func (c LiftCondition) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	lifted := c.inForce(r)
	for _, own := range lifted {
		for _, m := range r.game.Members() {
			*m.Conditions = slice.Without(*m.Conditions, own.ID)
		}
		if g := r.run.Game; g != nil {
			for _, f := range append([]*scenario.Figure{nil}, g.Figures...) {
				r.run.Statuses().Lift(f, own.ID)
			}
		}
	}
	if r.run.Game == nil {
		return r.record("End "+lifted[0].Name, "%s ends.", lifted[0].Name)
	}
	return "End " + lifted[0].Name, nil
}
