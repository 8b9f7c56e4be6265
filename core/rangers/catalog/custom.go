package catalog

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/stat"
	"rangerbook/core/text"
)

const customPrefix = "custom-"

// IsCustom reports whether a definition is one of the campaign's own.
func (a About) IsCustom() bool { return strings.HasPrefix(a.ID, customPrefix) }

// CustomID is the id that custom content of a name has, if that is free.
func CustomID(name string) string { return customPrefix + text.ID(name) }

// WithoutCustom leaves out what marks ids as a campaign's own, for words that a player will read.
func WithoutCustom(ids string) string { return strings.ReplaceAll(ids, customPrefix, "") }

// Detached is a copy in which Define and Undefine leave the original as it was.
func (s Section) Detached() Section {
	s.Items, s.Abilities, s.Spells = slices.Clone(s.Items), slices.Clone(s.Abilities), slices.Clone(s.Spells)
	s.Companions, s.Creatures = slices.Clone(s.Companions), slices.Clone(s.Creatures)
	s.Traits, s.Archetypes = slices.Clone(s.Traits), slices.Clone(s.Archetypes)
	return s
}

// idHolder is an Index of any kind.
type idHolder interface{ Has(id string) bool }

// Define puts def in a custom list. Its id must also be free among its rivals,
// the kinds that are looked up together with its own.
func Define[T Definition, P Editable[T]](list *[]T, known Index[T], def T, rivals ...idHolder) (About, error) {
	about := P(&def).Edit()
	name, err := text.Name("a name", about.Name, MaxName)
	if err != nil {
		return About{}, err
	}
	about.Name, about.KeptIn = name, ""
	keepsName := known.Has(about.ID) && known.Name(about.ID) == name // an edition may have brought a namesake since
	if twin, err := known.Find(name); err == nil && (*twin).Info().ID != about.ID && known.Lists((*twin).Info().ID) && !keepsName {
		return About{}, text.Refuse("The name %s is taken by another %s.", name, known.kind)
	}
	if about.ID == "" {
		about.ID = freeID(CustomID(name), append(rivals, known)...)
		*list = append(*list, def)
		return *about, nil
	}
	i := IndexOfDef(*list, about.ID)
	if i < 0 {
		return About{}, text.Refuse("There is no custom %s with the id %q. Leave the id out to make a new one.", known.kind, text.Clip(about.ID))
	}
	(*list)[i] = def
	return *about, nil
}

func freeID(id string, taken ...idHolder) string {
	return Numbered(id, "-", func(id string) bool {
		return slices.ContainsFunc(taken, func(index idHolder) bool { return index.Has(id) })
	})
}

// Reload checks the custom content and puts it in a catalog that With has made.
func (c *Catalog) Reload(custom Section) error {
	if custom.Size() > MaxEntries {
		return text.Refuse("A campaign can hold at most %d custom entries.", MaxEntries)
	}
	*c = *c.With(custom, c.houseRules)
	if err := c.checkLimits(custom); err != nil {
		return err
	}
	if faults := c.Check(); len(faults) > 0 {
		return text.Refuse("That cannot be saved: %v.", faults[0])
	}
	return nil
}

func (c *Catalog) checkLimits(custom Section) error {
	var faults []error
	for _, def := range slices.Concat(custom.Abilities, custom.Spells) {
		faults = append(faults, c.checkCustom(def.About, def.Modifiers), text.Within("Uses", def.Uses, 0, maxUses))
	}
	for _, def := range custom.Items {
		faults = append(faults, c.checkCustom(def.About, def.Modifiers), c.checkCustomItem(&def))
	}
	for _, p := range slices.Concat(custom.Companions, custom.Creatures) {
		faults = append(faults, c.checkCustom(p.About, p.RangerModifiers), c.checkCustomProfile(&p))
	}
	for _, trait := range custom.Traits {
		faults = append(faults, c.checkCustomGrants(trait.About, trait.Grants))
	}
	for _, a := range custom.Archetypes {
		faults = append(faults, c.checkCustomGrants(a.About, a.Grants), text.Within("The number of traits", len(a.Traits), 0, maxUses))
	}
	return cmp.Or(faults...)
}

func (s Section) Size() int {
	return len(s.Items) + len(s.Abilities) + len(s.Spells) + len(s.Companions) + len(s.Creatures) + len(s.Traits) + len(s.Archetypes)
}

func (c *Catalog) checkCustom(about About, modifiers []stat.Modifier) error {
	_, badName := text.Name("a name", about.Name, MaxName)
	faults := []error{badName, text.Fits("notes", about.Summary, MaxNotes), text.Within("The number of modifiers", len(modifiers), 0, maxUses)}
	for _, m := range modifiers {
		check := c.CheckModifier
		if c.IsTarget(m.To) {
			check = c.checkAmount
		}
		faults = append(faults, check(m.To, m.By))
	}
	return cmp.Or(faults...)
}

func (c *Catalog) checkCustomGrants(about About, g Grants) error {
	return cmp.Or(c.checkCustom(about, g.Modifiers),
		text.Within("The length of a list", max(len(g.Tags), len(g.Abilities), len(g.Spells), len(g.Innate)), 0, maxUses))
}

func (c *Catalog) checkCustomItem(def *ItemDef) error {
	if def.Hidden() {
		return text.Refuse("A custom item cannot be a secret or a quest item.")
	}
	return cmp.Or(text.Within("Uses", def.Uses, 0, maxUses), text.Within("Spells kept", def.Keeps, 0, maxUses), text.Within("Spells held", def.Spells, 0, def.Uses),
		text.Within("Slots", *cmp.Or(def.Slots, new(1)), 0, c.Rules.Slots.Ranger))
}

func (c *Catalog) checkCustomProfile(p *Profile) error {
	faults := []error{
		text.Within("Health", p.Stats[Health], 1, MaxModifier), text.Within("The cost", p.Cost, 0, MaxModifier),
		text.Within("XP", p.XP, 0, MaxModifier), text.Within("Spells", p.SpellPicks, 0, maxUses),
		c.checkCustomGrants(p.About, p.grants()),
		text.Within("The extra spell's cost", p.ExtraSpellCost, 0, MaxModifier),
	}
	for _, id := range StatIDs {
		faults = append(faults, c.CheckModifier(id, p.Stats[id]))
	}
	for _, skill := range c.Skills.All() {
		faults = append(faults, c.CheckModifier(skill.ID, float64(p.Skills[skill.ID])))
	}
	return cmp.Or(faults...)
}

// CheckModifier refuses a number that the rules have no way to use.
func (c *Catalog) CheckModifier(to string, by float64) error {
	if !c.IsValue(to) {
		return text.Refuse("There is no stat or skill called %q.", text.Clip(to))
	}
	return c.checkAmount(to, by)
}

func (c *Catalog) checkAmount(to string, by float64) error {
	if err := text.Within(c.ValueName(to), by, -MaxModifier, MaxModifier); err != nil {
		return err
	}
	if to == Move && by*2 != float64(int(by*2)) {
		return text.Refuse("Move goes in steps of a half.")
	}
	if to != Move && by != float64(int(by)) {
		return text.Refuse("%s goes in whole numbers.", c.ValueName(to))
	}
	return nil
}

// Undefine removes a definition from a custom list, and names it if it was there.
func Undefine[T Definition](list *[]T, id string) (name string) {
	if i := IndexOfDef(*list, id); i >= 0 {
		name = (*list)[i].Info().Name
		*list = slices.Delete(*list, i, i+1)
	}
	return name
}
