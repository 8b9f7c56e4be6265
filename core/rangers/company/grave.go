package company

import (
	"fmt"
	"slices"

	"rangerbook/core/fate"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Grave is what a fallen hero had, kept out of sight in case the death or retirement is corrected.
type Grave struct {
	Hero string `json:"hero"`
	// Name and Game find him on the roll of the fallen. One who chose to retire is not on it.
	Name string `json:"name,omitempty"`
	Game int    `json:"game,omitempty"`

	Items      []Item   `json:"items,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
	Followers  []string `json:"followers,omitempty"`
	// Owed is the XP or progression that the game would have paid him.
	Owed int `json:"owed,omitempty"`
	// Guest is the hero himself, who has left the books, until his mission ends.
	Guest *Hero `json:"guest,omitempty"`
}

// GraveFor is what a living hero would leave if he died in a game.
func (c *Company) GraveFor(h *Hero, game int) Grave {
	grave := Grave{Hero: h.ID, Game: game, Items: h.Items, Conditions: h.Conditions}
	if game > 0 {
		grave.Name = h.Name
	}
	for _, follower := range c.Followers(h) {
		grave.Followers = append(grave.Followers, follower.ID)
	}
	if h.Guest != "" {
		guest := *h
		guest.Items, grave.Guest = nil, &guest
	}
	return grave
}

// Bury ends a career in a game, or with game 0 between games. The dead take their items with
// them, and a guest leaves the books.
func (c *Company) Bury(h *Hero, standing Standing, game int) {
	c.EndLoans(h, false)
	grave := c.GraveFor(h, game)
	h.Standing, h.Wounds, h.Conditions = standing, 0, nil
	if standing == Dead {
		h.Items = nil
	} else {
		grave.Items = nil
	}
	c.ForgetGrave(h.ID)
	if h.Guest != ForScenario {
		c.Graves = append(c.Graves, grave)
	}
	if h.Guest != "" {
		c.Remove(h)
	}
}

// Calling is a companion's kind, or a ranger's level.
func (h Member) Calling() string {
	if h.IsRanger() {
		return fmt.Sprintf("Ranger, level %d", h.Level)
	}
	return h.BaseProfile().Name
}

// Epitaph is a hero's line on the roll of the fallen.
func (h Member) Epitaph(how, game string) sheet.Fallen {
	return sheet.Fallen{Name: h.Name, Kind: h.Calling(), Fate: text.Label(how) + " in " + game}
}

// Retell puts a hero's true result in a game's report, and in the camp's copy of it.
func (c *Company) Retell(report *sheet.Report, name, result string) {
	fate.Retell(report, fmt.Sprintf("%s's survival, corrected by hand: %s.", name, result),
		name+"'s survival", name+"'s injury", name+" can adventure no more", "Lost with "+name+":")
	if last := c.Career.Last; last != nil && last.Number == report.Number {
		*last = *report
		last.Revised = false
	}
}

// ForgetGrave drops a hero's grave, if he has one.
func (c *Company) ForgetGrave(hero string) {
	c.Graves = slices.DeleteFunc(c.Graves, func(g Grave) bool { return g.Hero == hero })
}

// Holds reports whether any hero or the store has the item with an id.
func (c *Company) Holds(item string) bool {
	has := func(items []Item) bool { return slices.ContainsFunc(items, func(i Item) bool { return i.ID == item }) }
	return has(c.Store) || slices.ContainsFunc(c.Heroes, func(h *Hero) bool { return has(h.Items) })
}
