package catalog

import (
	"slices"
	"sync"

	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/stat"
)

// Archetype is a kind of ranger, made and grown by rules of its own.
type Archetype struct {
	About
	Ruleset ruleset.Patch  `toml:"ruleset" json:"ruleset,omitempty"`
	Skills  map[string]int `toml:"skills" json:"skills,omitempty"` // to start from, perhaps below 0
	Traits  []string       `toml:"traits" json:"traits,omitempty"` // that cost it nothing
	Grants
}

// The tables of the ruleset that each can change: those that are read for one band at a time.
var (
	ArchetypeTables = []string{"ranger", "build", "levels", "progression", "recruitment", "slots"}
	missionTables   = []string{"recruitment.percent", "recruitment.one", "recruitment.two", "recruitment.three", "recruitment.four"}
)

// Trait is the rules that go with a tag of the same id.
type Trait struct {
	About
	// Cost is in build points. A limitation's is below 0, and at 0 it is not for sale.
	Cost      float64 `toml:"cost" json:"cost,omitempty"`
	Exclusive bool    `toml:"exclusive" json:"exclusive,omitempty"` // only for those whose limits name it
	Grants
}

// Grants is what an archetype, a profile or a trait gives a figure, and what it denies.
type Grants struct {
	Tags      []string        `toml:"tags" json:"tags,omitempty"`
	Modifiers []stat.Modifier `toml:"modifiers" json:"modifiers,omitempty"`
	Abilities []string        `toml:"abilities" json:"abilities,omitempty"`
	Spells    []string        `toml:"spells" json:"spells,omitempty"`
	// Innate lists spells that any unspent spell can be traded for in a game, and likewise abilities.
	Innate []string `toml:"innate" json:"innate,omitempty"`
	Limits Limits   `toml:"limits" json:"limits,omitzero"`
}

// Limits is how many of a thing a hero may have, by its id or by Any. For a skill it is the highest rank.
type Limits struct {
	Abilities map[string]int `toml:"abilities" json:"abilities,omitempty"`
	Spells    map[string]int `toml:"spells" json:"spells,omitempty"`
	Items     map[string]int `toml:"items" json:"items,omitempty"`
	Skills    map[string]int `toml:"skills" json:"skills,omitempty"`
	Traits    map[string]int `toml:"traits" json:"traits,omitempty"`
}

// Any is the limit on each thing that has none of its own.
const Any = "any"

// LimitedParts lists the parts of a build that Limits has.
var LimitedParts = []BuildPart{PartAbility, PartSpell, PartItem, PartSkill, PartTrait}

// On is the limits on one of LimitedParts.
func (l Limits) On(part BuildPart) map[string]int {
	switch part {
	case PartAbility:
		return l.Abilities
	case PartSpell:
		return l.Spells
	case PartItem:
		return l.Items
	case PartSkill:
		return l.Skills
	}
	return l.Traits
}

// Limit is the most of something that a hero may have, and the name of what says so.
type Limit struct {
	Most   int
	Source string
	Named  bool // and not merely covered by Any
}

// Nature is a profile's own grants, as its first entry, and then each of its traits.
type Nature []Trait

// NatureOf follows a profile's tags, and their traits' tags, to their rules.
func (c *Catalog) NatureOf(p *Profile) Nature {
	return append(Nature{{About: p.About, Grants: p.grants()}}, c.traitsOf(p)...)
}

func (p *Profile) grants() Grants {
	return Grants{p.Tags, p.Modifiers, p.Abilities, p.Spells, p.Innate, p.Limits}
}

// traitsOf has a trait twice only if the profile itself does.
func (c *Catalog) traitsOf(p *Profile) (traits []Trait) {
	for tags, i := p.Tags, 0; i < len(tags); i++ {
		trait, ok := c.Traits.Get(tags[i])
		if !ok {
			continue
		}
		traits = append(traits, *trait)
		for _, tag := range trait.Tags {
			if !slices.Contains(tags, tag) {
				tags = append(slices.Clip(tags), tag)
			}
		}
	}
	return traits
}

// All joins the lists of every entry.
func (n Nature) All() (all Grants) {
	for _, g := range n {
		all.Tags, all.Innate = append(all.Tags, g.Tags...), append(all.Innate, g.Innate...)
		all.Abilities, all.Spells = append(all.Abilities, g.Abilities...), append(all.Spells, g.Spells...)
	}
	return all
}

// Limit is the lowest limit on the first of some keys that has one.
func (n Nature) Limit(part BuildPart, keys ...string) (limit Limit, found bool) {
	for _, key := range keys {
		for _, g := range n {
			if most, ok := g.Limits.On(part)[key]; ok && (!found || most < limit.Most) {
				limit, found = Limit{most, g.Name, key != Any}, true
			}
		}
		if found {
			break
		}
	}
	return limit, found
}

// variant names a catalog that As or During has made.
type variant struct{ archetype, mission string }

// As is a catalog that With has made, as a ranger of an archetype plays it.
func (c *Catalog) As(archetype string) *Catalog {
	a, ok := c.Archetypes.Get(archetype)
	if !ok {
		return c
	}
	return c.patched(variant{archetype: archetype}, a.Ruleset, func(his *Catalog) { his.Ranger = his.profileOf(a) })
}

// During is a catalog that With has made, under a mission's own rules.
func (c *Catalog) During(mission string) *Catalog {
	if len(c.MissionRules[mission]) == 0 {
		return c
	}
	return c.patched(variant{mission: mission}, c.MissionRules[mission], func(*Catalog) {})
}

func (c *Catalog) patched(key variant, patch ruleset.Patch, finish func(*Catalog)) *Catalog {
	if known, found := c.variants.Load(key); found {
		return known.(*Catalog)
	}
	patched := *c
	patched.variants = &sync.Map{}
	if rules, err := c.Book.Patched(c.Rules, patch); err == nil { // as in With, a pack installed later wins
		patched.Rules = rules
	}
	finish(&patched)
	c.variants.Store(key, &patched)
	return &patched
}

// profileOf is the profile that an archetype's rangers start from.
func (c *Catalog) profileOf(a *Archetype) *Profile {
	return &Profile{
		About: a.About, Stats: c.Rules.Ranger.Stats, Skills: a.Skills, Tags: slices.Concat([]string{a.ID}, a.Traits, a.Tags),
		Modifiers: a.Modifiers, Abilities: a.Abilities, Spells: a.Spells, Innate: a.Innate, Limits: a.Limits,
	}
}

// TraitPoints is the build points that some traits cost, and that the limitations among them pay back.
func (c *Catalog) TraitPoints(traits []string) (cost, paidBack float64) {
	for _, id := range traits {
		if trait, ok := c.Traits.Get(id); ok {
			cost, paidBack = cost+max(trait.Cost, 0), paidBack-min(trait.Cost, 0)
		}
	}
	return cost, paidBack
}

// Lookup describes one of LimitedParts, and reports whether it is exclusive.
func (c *Catalog) Lookup(part BuildPart, id string) (about About, exclusive bool) {
	switch part {
	case PartAbility:
		return c.Abilities.Info(id), c.Abilities.Has(id) && c.Abilities.byID[id].Exclusive
	case PartSpell:
		return c.Spells.Info(id), c.Spells.Has(id) && c.Spells.byID[id].Exclusive
	case PartItem:
		return c.Items.Info(id), c.Item(id).Exclusive
	case PartSkill:
		return c.Skills.Info(id), false
	}
	return c.Traits.Info(id), c.Traits.Has(id) && c.Traits.byID[id].Exclusive
}

// PartOf tells whether an id is a spell's or an ability's. Any other is taken for a trait's.
func (c *Catalog) PartOf(id string) BuildPart {
	switch {
	case c.Spells.Has(id):
		return PartSpell
	case c.Abilities.Has(id):
		return PartAbility
	}
	return PartTrait
}

// Lesson describes a spell, an ability or a trait, and says which it is.
func (c *Catalog) Lesson(id string) (BuildPart, About) {
	part := c.PartOf(id)
	about, _ := c.Lookup(part, id)
	return part, about
}

// LessonName is the name of a spell, an ability or a trait.
func (c *Catalog) LessonName(id string) string {
	_, about := c.Lesson(id)
	return about.Name
}

// ExactArchetype looks up an archetype as a player typed it. None is an ordinary ranger.
func (c *Catalog) ExactArchetype(typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	a, err := c.Archetypes.Find(typed)
	if err != nil {
		return "", err
	}
	return a.ID, nil
}
