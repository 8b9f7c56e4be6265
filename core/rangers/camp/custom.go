package camp

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Custom edits a campaign's own content and house rules.
type Custom struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// Define adds custom content, or edits it if the id is given. Fill in one field.
type Define struct {
	Item      *catalog.ItemDef   `json:"item,omitempty"`
	Ability   *catalog.PowerDef  `json:"ability,omitempty"`
	Spell     *catalog.PowerDef  `json:"spell,omitempty"`
	Companion *catalog.Profile   `json:"companion,omitempty"`
	Creature  *catalog.Profile   `json:"creature,omitempty"`
	Trait     *catalog.Trait     `json:"trait,omitempty"`
	Archetype *catalog.Archetype `json:"archetype,omitempty"`
}

func (Define) Verb() string { return "define" }

// Kind names the field that is filled in, as Undefine does.
func (c Define) Kind() string {
	kind, _, _ := c.filled()
	return kind
}

// About is the id, name and summary of the field that is filled in.
func (c Define) About() *catalog.About {
	_, about, _ := c.filled()
	return about
}

func (c Define) filled() (kind string, about *catalog.About, tags []string) {
	switch {
	case c.Item != nil:
		return "item", &c.Item.About, c.Item.Tags
	case c.Ability != nil:
		return "ability", &c.Ability.About, c.Ability.Tags
	case c.Spell != nil:
		return "spell", &c.Spell.About, c.Spell.Tags
	case c.Companion != nil:
		return "companion", &c.Companion.About, c.Companion.Tags
	case c.Creature != nil:
		return "creature", &c.Creature.About, c.Creature.Tags
	case c.Trait != nil:
		return "trait", &c.Trait.About, c.Trait.Tags
	case c.Archetype != nil:
		return "archetype", &c.Archetype.About, c.Archetype.Tags
	}
	return "", nil, nil
}

func (c Define) Apply(cu *Custom) (string, error) {
	made, err := c.into(&cu.company.Custom, cu.catalog)
	if err != nil {
		return "", err
	}
	cu.run.Journal.Defined = made.ID
	return "Define " + made.Name, cmp.Or(cu.catalog.Reload(cu.company.Custom), cu.checkImmunities(c))
}

// Try gives the catalog and the id that a definition would, and why it would be refused.
// There is no catalog if it could not even be named.
func (cu *Custom) Try(c Define) (tried *catalog.Catalog, id string, err error) {
	custom := cu.company.Custom.Detached()
	made, err := c.into(&custom, cu.catalog)
	if err != nil {
		return nil, "", err
	}
	tried = cu.catalog.With(custom, cu.company.Rules)
	return tried, made.ID, cmp.Or(tried.Reload(custom), cu.checkImmunities(c))
}

func (c Define) into(custom *catalog.Section, known *catalog.Catalog) (made catalog.About, err error) {
	fields := []bool{c.Item != nil, c.Ability != nil, c.Spell != nil, c.Companion != nil, c.Creature != nil, c.Trait != nil, c.Archetype != nil}
	switch {
	case slice.Count(fields, true) != 1:
		return made, text.Refuse("Define one item, ability, spell, companion, creature, trait or archetype at a time.")
	case c.Item != nil:
		item := *c.Item
		item.Kind = cmp.Or(item.Kind, catalog.KindMagic)
		return catalog.Define(&custom.Items, known.Items, item)
	case c.Ability != nil:
		return catalog.Define(&custom.Abilities, known.Abilities, *c.Ability, known.Spells)
	case c.Spell != nil:
		return catalog.Define(&custom.Spells, known.Spells, *c.Spell, known.Abilities)
	case c.Companion != nil:
		return catalog.Define(&custom.Companions, known.Companions, *c.Companion, known.Creatures)
	case c.Creature != nil:
		return catalog.Define(&custom.Creatures, known.Creatures, *c.Creature, known.Companions)
	case c.Trait != nil:
		return catalog.Define(&custom.Traits, known.Traits, *c.Trait, known.Archetypes)
	}
	return catalog.Define(&custom.Archetypes, known.Archetypes, *c.Archetype, known.Traits)
}

// checkImmunities refuses one to something that nothing deals, which would never count.
func (cu *Custom) checkImmunities(c Define) error {
	_, _, tags := c.filled()
	for _, tag := range tags {
		to, immunity := strings.CutPrefix(tag, script.ImmuneTo)
		if immunity && cu.run.Library.Statuses[to] == nil && !slices.Contains(catalog.Harms, to) && !slices.Contains(cu.run.Library.Harms(), to) {
			return text.Refuse("Nothing can be immune to %q: there is no such condition or kind of harm.", text.Clip(to))
		}
	}
	return nil
}

// Immunities lists what a figure is most likely to be proof against. The conditions of single scenarios are spoilers.
func (cu *Custom) Immunities() []catalog.Choice {
	statuses := cu.catalog.Rules.Statuses
	choices := []catalog.Choice{{ID: statuses.Poison, Name: "poison"}, {ID: statuses.Sickening, Name: "disease"}}
	for _, harm := range slices.Concat(catalog.Harms, cu.run.Library.Harms()) {
		if !slices.ContainsFunc(choices, func(c catalog.Choice) bool { return c.ID == harm }) {
			choices = append(choices, catalog.Choice{ID: harm, Name: strings.ToLower(text.Label(harm))})
		}
	}
	for _, entry := range cu.run.Library.CommonStatuses() {
		if cu.run.Library.Statuses[entry.ID].Ailment && !slices.Contains([]string{statuses.Poison, statuses.Sickening, statuses.Disease}, entry.ID) {
			choices = append(choices, catalog.Choice{ID: entry.ID, Name: "being " + strings.ToLower(entry.Name)})
		}
	}
	return choices
}

// Improvable is the number that a bonus to a spell most likely means: its attack, its healing or the roll that it forces.
func (cu *Custom) Improvable(spell string) string {
	to := ""
	tour := cu.run.Library.Tour(nil, func(e script.Effect) {
		switch e := e.(type) {
		case *script.Attack:
			to = cmp.Or(to, catalog.ToAttacks)
		case *script.Test:
			to = cmp.Or(to, catalog.ToTargetNumbers)
		case *script.Health:
			if e.By > 0 {
				to = cmp.Or(to, catalog.ToHealing)
			}
		}
	})
	for _, power := range cu.catalog.Powers {
		if slices.Contains(power.Of, spell) {
			tour.Script(power.Run)
		}
	}
	return cmp.Or(to, catalog.ToAttacks)
}

// Undefine removes custom content that nobody has.
type Undefine struct {
	Kind string `json:"kind"` // as a field of Define
	ID   string `json:"id"`
}

func (Undefine) Verb() string { return "undefine" }

func (c Undefine) Apply(cu *Custom) (string, error) {
	if err := cu.CanUndefine(c); err != nil {
		return "", err
	}
	name := c.From(&cu.company.Custom)
	if name == "" {
		return "", text.Refuse("There is no custom %s with the id %q.", text.Clip(c.Kind), text.Clip(c.ID))
	}
	return "Delete " + name, cu.catalog.Reload(cu.company.Custom)
}

// From takes the definition out of a section, and names it if it was there.
func (c Undefine) From(custom *catalog.Section) (name string) {
	switch c.Kind {
	case "item":
		name = catalog.Undefine(&custom.Items, c.ID)
	case "ability":
		name = catalog.Undefine(&custom.Abilities, c.ID)
	case "spell":
		name = catalog.Undefine(&custom.Spells, c.ID)
	case "companion":
		name = catalog.Undefine(&custom.Companions, c.ID)
	case "creature":
		name = catalog.Undefine(&custom.Creatures, c.ID)
	case "trait":
		name = catalog.Undefine(&custom.Traits, c.ID)
	case "archetype":
		name = catalog.Undefine(&custom.Archetypes, c.ID)
	}
	return name
}

// CanUndefine says why custom content cannot be removed.
func (cu *Custom) CanUndefine(c Undefine) error {
	var elsewhere string
	cu.company.Custom.Each(func(kind string, about catalog.About) {
		if kind == c.Kind && about.ID == c.ID {
			elsewhere = about.KeptIn
		}
	})
	if elsewhere != "" {
		return text.Refuse("It is kept in “%s”, and can be deleted there.", elsewhere)
	}
	for _, h := range append([]*company.Hero{{Name: "The store", Items: cu.company.Store}}, cu.company.Heroes...) {
		for kind, id := range h.References {
			if kind == c.Kind && *id == c.ID && !h.Gone() {
				return text.Refuse("%s still depends on it.", h.Name)
			}
		}
	}
	for kind, id := range cu.company.Custom.References {
		if kind == c.Kind && *id == c.ID {
			return text.Refuse("Other content of your own still names it.")
		}
	}
	return cu.roster.BetweenGames()
}

// SetHouseRules replaces the house rules. Nothing already earned or carried changes.
type SetHouseRules ruleset.Settings

func (SetHouseRules) Verb() string { return "house-rules" }

func (c SetHouseRules) Apply(cu *Custom) (string, error) {
	rules, err := cu.catalog.Book.Accept(cu.catalog.Edition, ruleset.Settings(c))
	if err != nil {
		return "", err
	}
	cu.company.Rules = rules
	for _, h := range cu.company.Heroes {
		if h.Passport != nil && h.Passport.Rules != nil && !h.IsVisitor() { // only a visitor goes on by the rules that he brought
			h.Passport.Rules = cu.catalog.Book.Lodged(*h.Passport.Rules, rules)
		}
	}
	var inForce []string
	for _, rule := range cu.catalog.Book.HouseRules(cu.catalog.Edition) {
		if rule.InForce(rules) {
			inForce = append(inForce, rule.Name)
		}
	}
	cu.run.Journal.Tell(sheet.LinePlain, "House rules in force: "+cmp.Or(strings.Join(inForce, "; "), "none")+".")
	return "Change the house rules", nil
}
