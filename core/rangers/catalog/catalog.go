// Package catalog holds the definitions that a campaign draws on, and the numbers of the rules.
package catalog

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"rangerbook/core/rangers/ruleset"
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
	// Powers says what the abilities, spells and items do.
	Powers []Power

	// Book has the house rules on offer, and Rules the numbers in force.
	Book  *ruleset.Book
	Rules *ruleset.Ruleset
	// MissionRules has what missions change in them, by the missions' ids.
	MissionRules map[string]ruleset.Patch
	// Ranger is the profile that a ranger starts from.
	Ranger *Profile

	base       *Catalog // the same without a campaign's custom content and house rules
	custom     Section
	houseRules ruleset.Settings
	// variants remembers what Under, As and During have made.
	variants *sync.Map
}

// New gathers sections, and refuses an id that is used twice.
func New(overlays []ruleset.Overlay, powers []Power, sections ...Section) (*Catalog, error) {
	book, err := ruleset.NewBook(overlays...)
	if err != nil {
		return nil, err
	}
	c := &Catalog{Powers: powers, Book: book, variants: &sync.Map{}}
	c.playBy(book.Plain())
	for _, section := range sections {
		if err := c.add(section); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *Catalog) add(s Section) error {
	return errors.Join(
		c.Abilities.add("heroic ability", s.Abilities),
		c.Spells.add("spell", s.Spells),
		c.Skills.add("skill", s.Skills),
		c.Items.add("item", s.Items),
		c.Companions.add("companion", s.Companions),
		c.Creatures.add("creature", s.Creatures),
		c.Traits.add("trait", s.Traits),
		c.Archetypes.add("archetype", s.Archetypes),
		c.Injuries.add("injury", s.Injuries),
		c.Builds.add("ready-made ranger", s.Builds),
		c.Topics.add("topic", s.Topics),
	)
}

// With lays a campaign's custom content and house rules over the catalog, in place of any laid before.
func (c *Catalog) With(custom Section, houseRules ruleset.Settings) *Catalog {
	if c.base != nil {
		c = c.base
	}
	overlay := *c
	overlay.base, overlay.custom, overlay.houseRules, overlay.variants = c, custom, houseRules, &sync.Map{}
	// A pack installed later may claim a custom id, or change rules in a way that the
	// house rules do not fit. The pack then wins, which is better than a campaign that will not open.
	_ = overlay.add(custom)
	if rules, err := c.Book.Under(houseRules); err == nil && rules != c.Rules {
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
	for _, def := range c.Items.All() {
		reworded := *def
		reworded.Summary = cmp.Or(def.ShootSummary, def.Summary)
		defs = append(defs, reworded)
	}
	c.Items = Index[ItemDef]{}
	_ = c.Items.add("item", defs) // their ids have been through add once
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
	return slices.DeleteFunc(slices.Clone(c.Items.All()), func(def *ItemDef) bool { return def.Kind != kind || def.Hidden() })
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
	for _, def := range c.Injuries.All() {
		if def.From <= roll && roll <= def.To {
			return def
		}
	}
	return nil
}
