// Package catalog holds the definitions that a campaign draws on, and the numbers of the rules.
package catalog

import (
	"errors"
	"sync"

	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
)

// Catalog is all the content that a campaign can draw on.
type Catalog struct {
	Abilities  Index[PowerDef]
	Spells     Index[PowerDef]
	Skills     Index[SkillDef]
	Items      Index[ItemDef]
	Companions Index[Profile]
	Creatures  Index[Profile]
	Traits     Index[Trait]
	Archetypes Index[Archetype]
	Injuries   Index[InjuryDef]
	Builds     Index[ReadyMade]
	Topics     Index[Topic]
	Challenges Index[Challenge]
	// Powers says what the abilities, spells and items do.
	Powers []Power

	// Book has the house rules on offer, and Rules the numbers in force.
	Book    *ruleset.Book
	Rules   *ruleset.Ruleset
	Edition ruleset.Edition
	// MissionRules has what missions change in them, by the missions' ids.
	MissionRules map[string]ruleset.Patch
	// Ranger is the profile that a ranger starts from.
	Ranger *Profile

	// editions has each one's catalog by id, without a campaign's custom content and house rules.
	editions   map[string]*Catalog
	custom     Section
	houseRules ruleset.Settings
	// variants remembers what Under, As and During have made.
	variants *sync.Map
}

// New gathers layers into the usual edition's catalog, and refuses an id that is used twice.
func New(overlays []ruleset.Overlay, layers ...Layer) (*Catalog, error) {
	book, err := ruleset.NewBook(overlays...)
	if err != nil {
		return nil, err
	}
	usual, editions := book.Edition(nil), map[string]*Catalog{}
	for _, edition := range append([]ruleset.Edition{usual}, book.Editions()...) {
		if editions[edition.ID] != nil {
			continue
		}
		if editions[edition.ID], err = inEdition(edition, book, layers); err != nil {
			return nil, err
		}
		editions[edition.ID].editions = editions
	}
	return editions[usual.ID], nil
}

// In is a catalog that With has made, as it would be in an edition.
func (c *Catalog) In(edition ruleset.Edition) *Catalog {
	return c.With(c.custom, c.Book.In(edition, c.houseRules))
}

func (c *Catalog) add(s Section, how laying) error {
	return errors.Join(
		lay(&c.Abilities, "ability", "heroic ability", s.Abilities, how),
		lay(&c.Spells, "spell", "spell", s.Spells, how),
		lay(&c.Skills, "skill", "skill", s.Skills, how),
		lay(&c.Items, "item", "item", s.Items, how),
		lay(&c.Companions, "companion", "companion", s.Companions, how),
		lay(&c.Creatures, "creature", "creature", s.Creatures, how),
		lay(&c.Traits, "trait", "trait", s.Traits, how),
		lay(&c.Archetypes, "archetype", "archetype", s.Archetypes, how),
		lay(&c.Injuries, "injury", "injury", s.Injuries, how),
		lay(&c.Builds, "build", "ready-made ranger", s.Builds, how),
		lay(&c.Topics, "topic", "topic", s.Topics, how),
		lay(&c.Challenges, "challenge", "challenge", s.Challenges, how),
	)
}

// With lays a campaign's custom content and house rules over its edition's catalog, in place of any laid before.
func (c *Catalog) With(custom Section, houseRules ruleset.Settings) *Catalog {
	overlay := *c.editions[c.Book.Edition(houseRules).ID]
	overlay.MissionRules = c.MissionRules
	overlay.custom, overlay.houseRules, overlay.variants = custom, houseRules, &sync.Map{}
	// A pack installed later may claim a custom id, or change rules in a way that the
	// house rules do not fit. The pack then wins, which is better than a campaign that will not open.
	_ = overlay.add(custom, laying{})
	if rules, err := c.Book.Under(houseRules); err == nil && rules != overlay.Rules {
		overlay.playBy(rules)
	}
	if overlay.Rules.MagicBowsShoot {
		overlay.rewordBows()
	}
	return &overlay
}

// Under is a catalog that With has made, as a visitor with rules of his own plays it.
func (c *Catalog) Under(own ruleset.Own) *Catalog {
	rules, err := c.Book.Read(own)
	if err != nil || rules == c.Rules { // as in With, a pack installed later wins
		return c
	}
	if known, found := c.variants.Load(rules); found {
		return known.(*Catalog)
	}
	his := c.With(c.custom, own.Settings)
	if his.playBy(rules); rules.MagicBowsShoot {
		his.rewordBows()
	}
	c.variants.Store(rules, his)
	return his
}

func (c *Catalog) playBy(rules *ruleset.Ruleset) {
	c.Rules = rules
	c.Ranger = &Profile{About: About{ID: TagRanger, Name: "Ranger", Page: rules.Ranger.Page}, Stats: rules.Ranger.Stats}
}

func (c *Catalog) rewordBows() {
	var defs []ItemDef
	var how laying
	for _, def := range c.Items.All() {
		if def.ShootSummary != "" {
			reworded := *def
			reworded.Summary = def.ShootSummary
			defs, how.replaces = append(defs, reworded), append(how.replaces, "item/"+def.ID)
		}
	}
	_ = lay(&c.Items, "item", "item", defs, how) // each replaces itself
}

// Item is an item's definition, or an inert stand-in if its content has gone.
func (c *Catalog) Item(id string) *ItemDef {
	if def, ok := c.Items.Get(id); ok {
		return def
	}
	return &ItemDef{About: c.Items.Info(id), Kind: KindQuest}
}

// ItemsOfKind lists the items of a kind that a player may know about.
func (c *Catalog) ItemsOfKind(kind ItemKind) []*ItemDef {
	return slice.Filter(c.Items.All(), func(def *ItemDef) bool { return def.Kind == kind && !def.Hidden() })
}

// BaseOf is the basic item that def is a version of, or def itself.
func (c *Catalog) BaseOf(def *ItemDef) *ItemDef {
	if def.Base == "" {
		return def
	}
	return c.Item(def.Base)
}

// Profile is a companion's or else a creature's profile, or a bare stand-in.
func (c *Catalog) Profile(id string) *Profile {
	if p, ok := c.Companions.Get(id); ok {
		return p
	}
	if p, ok := c.Creatures.Get(id); ok {
		return p
	}
	return &Profile{About: c.Companions.Info(id)}
}

// InjuryAt is the injury that a d20 gives, or nil.
func (c *Catalog) InjuryAt(roll int) *InjuryDef {
	return slice.Find(c.Injuries.All(), func(def *InjuryDef) bool { return def.From <= roll && roll <= def.To })
}

// ChallengeOf is a scenario's harder version in this edition, or else an empty one.
func (c *Catalog) ChallengeOf(scenario string) Challenge {
	if !c.Challenges.Lists(scenario) {
		return Challenge{}
	}
	return *c.Challenges.byID[scenario]
}
