// Package company holds a campaign's heroes, and binds each to the catalog and to his figure.
package company

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Company is everyone and everything that a campaign's rangers have.
type Company struct {
	Heroes    []*Hero          `json:"heroes,omitempty"`
	Store     []Item           `json:"store,omitempty"`
	Rules     ruleset.Settings `json:"rules,omitempty"`
	Custom    catalog.Section  `json:"custom,omitzero"`
	OnMission bool             `json:"on_mission,omitempty"`
	// RecruitingFor is the mission whose rules set the budgets, until the company sets out.
	RecruitingFor string `json:"recruiting_for,omitempty"`
	// Frozen holds each ranger's recruitment total as the mission began.
	Frozen map[string]Allowance `json:"frozen,omitempty"`
	// Excused holds how far over budget each ranger has chosen to go, until the next mission ends.
	Excused  map[string]Overspend `json:"excused,omitempty"`
	Graves   []Grave              `json:"graves,omitempty"`
	LastHero int                  `json:"last_hero,omitempty"`
	LastItem int                  `json:"last_item,omitempty"`
	Career   Career               `json:"career,omitzero"`
	Travel   Travel               `json:"travel,omitzero"`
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
func (c *Company) Find(idOrName string) (*Hero, error) { return FindHero(c.Heroes, idOrName, "hero") }

// FindRanger is Find among the living rangers. With only one, the name may be left out.
func (c *Company) FindRanger(idOrName string) (*Hero, error) {
	rangers := c.Rangers()
	switch {
	case len(rangers) == 0:
		return nil, text.Refuse("The campaign has no ranger yet. Create one first.")
	case idOrName == "" && len(rangers) == 1:
		return rangers[0], nil
	case idOrName == "":
		return nil, text.Refuse("Say which ranger.")
	}
	return FindHero(rangers, idOrName, "ranger")
}

func (c *Company) FindLiving(idOrName string) (*Hero, error) {
	h, err := c.Find(idOrName)
	if err == nil && h.Gone() {
		return nil, text.Refuse("%s is %s.", h.Name, h.Standing)
	}
	return h, err
}

func FindHero(among []*Hero, idOrName, kind string) (*Hero, error) {
	name, _ := text.Name("a name", idOrName, catalog.MaxName) // a name that is refused matches nobody
	var named []*Hero
	for _, h := range among {
		if h.ID == idOrName {
			return h, nil
		}
		if strings.EqualFold(h.Name, name) {
			named = append(named, h)
		}
	}
	if living := slice.Filter(named, func(h *Hero) bool { return !h.Gone() }); len(living) > 0 {
		named = living
	}
	switch len(named) {
	case 0:
		return nil, text.Refuse("There is no %s called %q.", kind, text.Clip(idOrName))
	case 1:
		return named[0], nil
	}
	return nil, text.Refuse("More than one %s is called %s. Use an id, such as %s.", kind, named[0].Name, named[0].ID)
}

// Rangers lists the living rangers, absent ones included.
func (c *Company) Rangers() []*Hero {
	return slice.Filter(c.Heroes, func(h *Hero) bool { return h.IsRanger() && !h.Gone() })
}

// Band lists the companions and guests with a ranger, those sitting out included.
func (c *Company) Band(ranger *Hero) []*Hero {
	return slice.Filter(c.Heroes, func(h *Hero) bool {
		return h.Ranger == ranger.ID && !h.Gone() && h.Standing != Reserve
	})
}

// Reserves lists the companions that a ranger has left at home.
func (c *Company) Reserves(ranger *Hero) []*Hero {
	return slice.Filter(c.Heroes, func(h *Hero) bool { return h.Ranger == ranger.ID && h.Standing == Reserve })
}

// Followers lists a ranger's band, then his reserves.
func (c *Company) Followers(ranger *Hero) []*Hero {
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
	return slice.Filter(party, func(h *Hero) bool { return h.Standing == Active })
}

// Fallen lists the dead and the retired.
func (c *Company) Fallen() []*Hero {
	return slice.Filter(c.Heroes, func(h *Hero) bool { return h.Gone() && h.Standing != Departed })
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
	c.Heroes = slice.Without(c.Heroes, h)
}

func (c *Company) Enrol(h *Hero) error {
	if len(c.Heroes) >= catalog.MaxHeroes {
		return text.Refuse("A campaign can hold at most %d heroes.", catalog.MaxHeroes)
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

// FreeName numbers a name until no living hero has it: "Archer 2".
func (c *Company) FreeName(name string) string {
	taken := map[string]bool{}
	for _, h := range c.Heroes {
		if !h.Gone() {
			taken[text.Key(h.Name)] = true
		}
	}
	return catalog.Numbered(name, " ", func(name string) bool { return taken[text.Key(name)] })
}

func (c *Company) nameTaken(name string, except *Hero) bool {
	return slices.ContainsFunc(c.Heroes, func(h *Hero) bool {
		return h != except && !h.Gone() && text.Alike(h.Name, name)
	})
}

// ReleaseBudgets ends a mission, and brings back those who sat it out or were lent for it.
func (c *Company) ReleaseBudgets() {
	c.Excused = nil
	c.OnMission, c.Frozen = false, nil
	for _, h := range c.Heroes {
		if h.Standing == SittingOut {
			h.Standing = Active
		}
		h.GiveBack()
	}
}

// Legacy is a fallen ranger's companions, one of whom may follow his heir.
type Legacy struct {
	Fallen     *Hero
	Companions []*Hero
}

// Legacies lists the fallen rangers whose companions still wait to hear.
func (c *Company) Legacies() []Legacy {
	var legacies []Legacy
	for _, fallen := range slice.Filter(c.Fallen(), (*Hero).IsRanger) {
		if waiting := slice.Filter(c.Followers(fallen), func(h *Hero) bool { return h.Guest == "" }); len(waiting) > 0 {
			legacies = append(legacies, Legacy{Fallen: fallen, Companions: waiting})
		}
	}
	return legacies
}

// Inherited reports whether a ranger has taken on a fallen one's companion.
func (c *Company) Inherited(ranger *Hero) bool {
	return slices.ContainsFunc(c.Heroes, func(h *Hero) bool { return h.Heir == ranger.ID })
}

// Newcomer is a ranger who could still be somebody's heir, or nil.
func (c *Company) Newcomer() *Hero {
	for _, h := range slices.Backward(c.Rangers()) {
		if !h.Played && !c.Inherited(h) {
			return h
		}
	}
	return nil
}

// Depart keeps only those on the books whom the story may mention.
func (c *Company) Depart(h *Hero) {
	if h.Standing = Departed; !h.Played && h.Passport == nil {
		c.Remove(h)
	}
}

// Permitted finds a living hero who passes a check.
func (c *Company) Permitted(idOrName string, check func(*Hero) error) (*Hero, error) {
	h, err := c.FindLiving(idOrName)
	if err != nil {
		return nil, err
	}
	return h, check(h)
}

// StoreID names the home store wherever a command takes an item's holder.
const StoreID = "store"

// Holder finds a hero. It is nil for the store.
func (c *Company) Holder(idOrName string) (*Hero, error) {
	if text.ID(idOrName) == StoreID {
		return nil, nil
	}
	return c.FindLiving(idOrName)
}

func HolderName(h *Hero) string {
	if h == nil {
		return "the store"
	}
	return h.Name
}

// ItemsOf is the items of a hero, or of the store (nil).
func (c *Company) ItemsOf(h *Hero) *[]Item {
	if h == nil {
		return &c.Store
	}
	return &h.Items
}

// Scratch is a copy in which heroes and items can be made and thrown away.
// The heroes already there are shared, and must not be changed.
func (c *Company) Scratch() *Company {
	trial := *c
	trial.Heroes = slices.Clone(c.Heroes)
	return &trial
}
