package rangers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/text"
)

// Company is everyone and everything that a campaign's rangers have.
type Company struct {
	Heroes    []*Hero    `json:"heroes,omitempty"`
	Store     []Item     `json:"store,omitempty"`
	Rules     HouseRules `json:"rules,omitzero"`
	Custom    Section    `json:"custom,omitzero"`
	OnMission bool       `json:"on_mission,omitempty"`
	// Frozen holds each ranger's recruitment total as the mission began.
	Frozen   map[string]Allowance `json:"frozen,omitempty"`
	LastHero int                  `json:"last_hero,omitempty"`
	LastItem int                  `json:"last_item,omitempty"`
	Career   Career               `json:"career,omitzero"`
}

// Hero is the hero with an id, or nil.
func (c *Company) Hero(id string) *Hero {
	for _, h := range c.Heroes {
		if h.ID == id {
			return h
		}
	}
	return nil
}

// Find looks a hero up by id, or by name in any letter case. The living come first.
func (c *Company) Find(idOrName string) (*Hero, error) { return findHero(c.Heroes, idOrName, "hero") }

// FindRanger is Find among the living rangers. With only one, the name may be left out.
func (c *Company) FindRanger(idOrName string) (*Hero, error) {
	rangers := c.Rangers()
	switch {
	case len(rangers) == 0:
		return nil, refuse("The campaign has no ranger yet. Create one first.")
	case idOrName == "" && len(rangers) == 1:
		return rangers[0], nil
	case idOrName == "":
		return nil, refuse("Say which ranger.")
	}
	return findHero(rangers, idOrName, "ranger")
}

func (c *Company) findLiving(idOrName string) (*Hero, error) {
	h, err := c.Find(idOrName)
	if err == nil && h.Gone() {
		return nil, refuse("%s is %s.", h.Name, h.Standing)
	}
	return h, err
}

func findHero(among []*Hero, idOrName, kind string) (*Hero, error) {
	name, _ := text.Name("a name", idOrName, MaxName) // a name that is refused matches nobody
	var named []*Hero
	for _, h := range among {
		if h.ID == idOrName {
			return h, nil
		}
		if strings.EqualFold(h.Name, name) {
			named = append(named, h)
		}
	}
	if living := heroesWhere(named, func(h *Hero) bool { return !h.Gone() }); len(living) > 0 {
		named = living
	}
	switch len(named) {
	case 0:
		return nil, refuse("There is no %s called %q.", kind, text.Clip(idOrName))
	case 1:
		return named[0], nil
	}
	return nil, refuse("More than one %s is called %s. Use an id, such as %s.", kind, named[0].Name, named[0].ID)
}

func heroesWhere(heroes []*Hero, keep func(*Hero) bool) []*Hero {
	var kept []*Hero
	for _, h := range heroes {
		if keep(h) {
			kept = append(kept, h)
		}
	}
	return kept
}

// Rangers lists the living rangers, absent ones included.
func (c *Company) Rangers() []*Hero {
	return heroesWhere(c.Heroes, func(h *Hero) bool { return h.IsRanger() && !h.Gone() })
}

// Band lists the companions and guests with a ranger, those sitting out included.
func (c *Company) Band(ranger *Hero) []*Hero {
	return heroesWhere(c.Heroes, func(h *Hero) bool {
		return h.Ranger == ranger.ID && !h.Gone() && h.Standing != Reserve
	})
}

// Reserves lists the companions that a ranger has left at home.
func (c *Company) Reserves(ranger *Hero) []*Hero {
	return heroesWhere(c.Heroes, func(h *Hero) bool { return h.Ranger == ranger.ID && h.Standing == Reserve })
}

func (c *Company) followers(ranger *Hero) []*Hero {
	return slices.Concat(c.Band(ranger), c.Reserves(ranger))
}

// Party lists who would play a game now: each ranger present, then his active band.
func (c *Company) Party() []*Hero {
	var party []*Hero
	for _, ranger := range c.Rangers() {
		if ranger.Standing != Absent {
			party = append(append(party, ranger), c.Band(ranger)...)
		}
	}
	return heroesWhere(party, func(h *Hero) bool { return h.Standing == Active })
}

// Fallen lists the dead and the retired.
func (c *Company) Fallen() []*Hero {
	return heroesWhere(c.Heroes, func(h *Hero) bool { return h.Gone() && h.Standing != Departed })
}

// RangerOf is a companion's ranger, or the ranger himself.
func (c *Company) RangerOf(h *Hero) *Hero {
	if owner := c.Hero(h.Ranger); owner != nil {
		return owner
	}
	return h
}

// Remove takes a hero off the books, with whatever it carries.
func (c *Company) Remove(h *Hero) {
	c.Heroes = slices.DeleteFunc(c.Heroes, func(other *Hero) bool { return other == h })
}

func (c *Company) enrol(h *Hero) error {
	if len(c.Heroes) >= maxHeroes {
		return refuse("A campaign can hold at most %d heroes.", maxHeroes)
	}
	c.LastHero++
	h.ID = "h" + strconv.Itoa(c.LastHero)
	c.Heroes = append(c.Heroes, h)
	return nil
}

// NewItem makes an unused item with an id of its own.
func (c *Company) NewItem(def string) Item {
	c.LastItem++
	return Item{ID: "i" + strconv.Itoa(c.LastItem), Def: def}
}

// freeName numbers a name until no living hero has it: "Archer 2".
func (c *Company) freeName(name string) string {
	return numbered(name, " ", func(name string) bool { return c.nameTaken(name, nil) })
}

func numbered(name, joint string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		const roomForNumber = 5
		free = fmt.Sprintf("%.*s%s%d", MaxName-roomForNumber, name, joint, n)
	}
	return free
}

func (c *Company) nameTaken(name string, except *Hero) bool {
	return slices.ContainsFunc(c.Heroes, func(h *Hero) bool {
		return h != except && !h.Gone() && text.Alike(h.Name, name)
	})
}
