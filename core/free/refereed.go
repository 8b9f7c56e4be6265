package free

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// refereed refuses in a game whose own rolls the app does not make.
func (r *Rolls) refereed() error {
	if _, ok := r.game.(Referee); !ok {
		return text.Refuse("This game's rolls are in its own rulebook: roll their dice instead.")
	}
	return nil
}

func (r *Rolls) referee() Referee { return r.game.(Referee) }

// RollStat has figures roll a stat or skill against a number.
type RollStat struct {
	Whom
	Stat   string `json:"stat"`
	Target int    `json:"target"`
	Bonus  int    `json:"bonus,omitempty"`
	// Magic marks a roll to resist a spell.
	Magic bool `json:"magic,omitempty"`
}

// Verb implements Command.
func (RollStat) Verb() string { return "roll-stat" }

// Check implements Command.
func (c RollStat) Check(r *Rolls) error {
	if err := cmp.Or(r.refereed(), r.run.Idle()); err != nil {
		return err
	}
	_, unknown := findNumber(r.referee().Rollable(), c.Stat)
	_, nobody := c.among(r.figures())
	if c.Target == 0 {
		return cmp.Or(unknown, text.Refuse("Give the number to reach."))
	}
	return cmp.Or(unknown, text.Within("A target number", c.Target, 1, MaxNumber), signed("A bonus", c.Bonus), nobody)
}

// Apply implements Command.
func (c RollStat) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	number, _ := findNumber(r.referee().Rollable(), c.Stat)
	rollers, _ := c.among(r.figures())
	return r.call(fmt.Sprintf("%s %d for %s", number.Name, c.Target, r.naming(c.Whom, rollers)), onEach(c.test(number), rollers)...)
}

func (c RollStat) test(number Number) *scenario.Improvised {
	return &scenario.Improvised{Targets: map[string]int{number.ID: c.Target}, Bonus: c.Bonus, Magic: c.Magic}
}

func onEach(effect *scenario.Improvised, figures []Figure) []scenario.Frame {
	return slice.Map(figures, func(f Figure) scenario.Frame { return effect.On(f.ID) })
}

// RollAttack makes an attack that comes from no figure, such as a trap's, on each of some figures.
type RollAttack struct {
	Whom
	Bonus    int  `json:"bonus"`
	Damage   int  `json:"damage,omitempty"`
	Shooting bool `json:"shooting,omitempty"`
	Magic    bool `json:"magic,omitempty"`
	Poison   bool `json:"poison,omitempty"`
}

// Verb implements Command.
func (RollAttack) Verb() string { return "roll-attack" }

// Check implements Command.
func (c RollAttack) Check(r *Rolls) error {
	if err := cmp.Or(r.refereed(), r.run.Ready(), signed("A bonus", c.Bonus), signed("Extra damage", c.Damage)); err != nil {
		return err
	}
	_, err := c.targets(r)
	return err
}

func (c RollAttack) targets(r *Rolls) ([]Figure, error) {
	targets, err := c.among(r.figures())
	targets = slices.DeleteFunc(targets, func(f Figure) bool { return r.run.Game.FigureByID(f.ID).Max == 0 })
	if err == nil && len(targets) == 0 {
		return nil, text.Refuse("A creature without Health cannot be hurt.")
	}
	return targets, err
}

// Apply implements Command.
func (c RollAttack) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	targets, _ := c.targets(r)
	attack := &scenario.Improvised{Bonus: c.Bonus, Damage: c.Damage, Shooting: c.Shooting, Magic: c.Magic, Poison: c.Poison}
	return r.call(fmt.Sprintf("A %+d attack on %s", c.Bonus, r.naming(c.Whom, targets)), onEach(attack, targets)...)
}

// RollTable rolls on a treasure table, and hands out what is found.
type RollTable struct {
	Table string `json:"table"`
	// Finder is the leader whose band finds it: the first, unless given.
	Finder string `json:"finder,omitempty"`
}

// Verb implements Command.
func (RollTable) Verb() string { return "roll-table" }

// Check implements Command.
func (c RollTable) Check(r *Rolls) error {
	if err := cmp.Or(r.refereed(), r.run.Idle()); err != nil {
		return err
	}
	_, unknown := c.table(r)
	_, nobody := c.finder(r)
	return cmp.Or(unknown, nobody)
}

func (c RollTable) table(r *Rolls) (*script.Table, error) {
	for _, t := range r.referee().Treasure() {
		if t.ID == text.ID(c.Table) || text.Alike(t.Title, c.Table) {
			return t, nil
		}
	}
	return nil, text.Refuse("There is no treasure table called %q.", text.Clip(c.Table))
}

func (c RollTable) finder(r *Rolls) (Figure, error) {
	leaders := r.leaders()
	if len(leaders) == 0 {
		return Figure{}, text.Refuse("There is nobody to find it.")
	}
	found, err := named(leaders, []string{cmp.Or(c.Finder, leaders[0].ID)})
	if err != nil {
		return Figure{}, text.Refuse("Nobody who leads a band is called %q.", text.Clip(c.Finder))
	}
	return found[0], nil
}

func (r *Rolls) leaders() (leaders []Figure) {
	for _, m := range r.game.Members() {
		if m.Leader && (r.run.Game == nil || r.run.Game.FigureByID(m.ID) != nil) {
			leaders = append(leaders, Figure{m.ID, m.Name, m.Band, true})
		}
	}
	return leaders
}

// Apply implements Command.
func (c RollTable) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	table, _ := c.table(r)
	finder, _ := c.finder(r)
	return r.call("Roll on "+table.Title, (&scenario.Improvised{Table: table.ID}).On(finder.ID))
}
