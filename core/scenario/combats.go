package scenario

import (
	"slices"

	"rangerbook/core/sheet"
)

// Combat is a hero and an enemy in contact, by their ids.
type Combat struct {
	Hero  string `json:"hero"`
	Enemy string `json:"enemy"`
}

// Between is the combat of a hero and an enemy, given in either order.
func Between(a, b *Figure) Combat {
	if a.Hero {
		return Combat{a.ID, b.ID}
	}
	return Combat{b.ID, a.ID}
}

// Holds reports whether a figure is one of the two.
func (c Combat) Holds(id string) bool { return c.Hero == id || c.Enemy == id }

// Combats are kept as pairs, so that no figure can be in one that its opponent is not.
type Combats []Combat

// Opponents lists whom a figure is in combat with, in the order in which they met.
func (cs Combats) Opponents(id string) []string {
	var ids []string
	for _, c := range cs {
		switch id {
		case c.Hero:
			ids = append(ids, c.Enemy)
		case c.Enemy:
			ids = append(ids, c.Hero)
		}
	}
	return ids
}

// Support counts a figure's friends who are in combat with its foe and with nobody else.
func (cs Combats) Support(figure, foe string) int {
	count := 0
	for _, friend := range cs.Opponents(foe) {
		if friend != figure && len(cs.Opponents(friend)) == 1 {
			count++
		}
	}
	return count
}

// Engage remembers a combat, if its figures are a hero and an enemy who can fight on the table.
func (g *Game) Engage(c Combat) {
	able := func(id string, hero bool) bool {
		f := g.FigureByID(id)
		return f != nil && f.Hero == hero && f.Place == sheet.OnTable && f.Max > 0
	}
	if able(c.Hero, true) && able(c.Enemy, false) && !slices.Contains(g.Combats, c) {
		g.Combats = append(g.Combats, c)
	}
}

// Part ends one combat.
func (g *Game) Part(c Combat) { g.endCombats(func(other Combat) bool { return other == c }) }

// Disengage ends every combat that a figure is in.
func (g *Game) Disengage(id string) { g.endCombats(func(c Combat) bool { return c.Holds(id) }) }

func (g *Game) endCombats(over func(Combat) bool) {
	g.Combats, g.Activity.Won = slices.DeleteFunc(g.Combats, over), slices.DeleteFunc(g.Activity.Won, over)
}
