package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Limits is what one hero's archetype, profile and traits let him have.
type Limits struct {
	hero    Member
	nature  catalog.Nature
	catalog *catalog.Catalog
}

// Limits is what the hero may have.
func (h Member) Limits() Limits { return Limits{h, h.Nature(), h.catalog} }

// Known is a hero's own list of abilities, spells or traits.
func (h *Hero) Known(part catalog.BuildPart) *[]string {
	switch part {
	case catalog.PartAbility:
		return &h.Abilities
	case catalog.PartSpell:
		return &h.Spells
	}
	return &h.Traits
}

// count is how often the hero has an ability, a spell or a trait, however he came by it.
func (l Limits) count(part catalog.BuildPart, id string) int {
	switch part {
	case catalog.PartAbility:
		return slice.Count(l.hero.AllAbilities(), id)
	case catalog.PartSpell:
		return slice.Count(l.hero.AllSpells(), id)
	}
	return slice.Count(l.nature.All().Tags, id)
}

// Most is the limit on an ability, a spell or a trait. Unless something says otherwise, only spells repeat.
func (l Limits) Most(part catalog.BuildPart, id string) catalog.Limit {
	if limit, found := l.nature.Limit(part, id, catalog.Any); found {
		return limit
	}
	if part == catalog.PartSpell {
		return catalog.Limit{Most: catalog.MaxEntries}
	}
	return catalog.Limit{Most: 1}
}

// Hides reports whether something exclusive is not for this hero. What he has been taught is.
func (l Limits) Hides(part catalog.BuildPart, id string) bool {
	_, exclusive := l.catalog.Lookup(part, id)
	return exclusive && !l.Most(part, id).Named && (part == catalog.PartItem || l.count(part, id) == 0)
}

// Room is how many more of an ability, a spell or a trait the hero can choose.
func (l Limits) Room(part catalog.BuildPart, id string) int {
	if l.Hides(part, id) {
		return 0
	}
	return max(l.Most(part, id).Most-l.count(part, id), 0)
}

// CanTake says why the hero cannot choose one more of an ability, a spell or a trait.
func (l Limits) CanTake(part catalog.BuildPart, id string) error {
	if about, _ := l.catalog.Lookup(part, id); l.Hides(part, id) {
		return notOpen(about, l.hero.Hero)
	}
	return l.HasRoom(part, id)
}

func notOpen(about catalog.About, h *Hero) error {
	return text.Refuse("%s cannot have %s, which is kept for certain kinds of hero.", h.Name, about.Name)
}

// HasRoom is CanTake for what is given to him, and so may be exclusive.
func (l Limits) HasRoom(part catalog.BuildPart, id string) error {
	about, _ := l.catalog.Lookup(part, id)
	switch limit := l.Most(part, id); {
	case l.count(part, id) < limit.Most:
		return nil
	case limit.Source != "":
		return overLimit(limit, about)
	case part == catalog.PartAbility:
		return text.Refuse("%s already has %s, and an ability can be taken only once.", l.hero.Name, about.Name)
	}
	return text.Refuse("%s already has %s as often as it can count.", l.hero.Name, about.Name)
}

func overLimit(limit catalog.Limit, about catalog.About) error {
	if limit.Most == 0 {
		return text.Refuse("%s rules out %s.", limit.Source, about.Name)
	}
	return text.Refuse("%s allows %s only %s.", limit.Source, about.Name, catalog.Times(limit.Most))
}

// Choices lists the abilities or the spells that are the hero's to see, each with the reason that he cannot take it.
func (l Limits) Choices(part catalog.BuildPart) []catalog.Choice {
	defs := l.catalog.Abilities.All()
	if part == catalog.PartSpell {
		defs = l.catalog.Spells.All()
	}
	var choices []catalog.Choice
	for _, def := range defs {
		if !l.Hides(part, def.ID) {
			choices = append(choices, def.Choice(l.HasRoom(part, def.ID)))
		}
	}
	return choices
}

// RankRoom is how many of some ranks a skill's cap leaves room for.
func (l Limits) RankRoom(skill string, ranks int) int {
	if limit, capped := l.nature.Limit(catalog.PartSkill, skill, catalog.Any); capped {
		return max(min(ranks, limit.Most-int(l.hero.OwnValue(skill).Actual())), 0)
	}
	return ranks
}

// CanRaise says why a skill cannot gain some ranks.
func (l Limits) CanRaise(skill string, ranks int) error {
	if l.RankRoom(skill, ranks) == ranks {
		return nil
	}
	limit, _ := l.nature.Limit(catalog.PartSkill, skill, catalog.Any)
	return text.Refuse("%s holds %s at %+d.", limit.Source, l.catalog.Skills.Name(skill), limit.Most)
}

// Breaches takes what the hero has chosen again, one thing at a time, and lists the refusals.
func (l Limits) Breaches() (breaches []error) {
	bare := *l.hero.Hero
	bare.Gains = nil
	again := l.hero
	again.Hero = &bare
	// Traits come first, since they set limits on the rest.
	for _, part := range []catalog.BuildPart{catalog.PartTrait, catalog.PartAbility, catalog.PartSpell} {
		chosen := *bare.Known(part)
		for i, id := range chosen {
			*bare.Known(part) = slices.Concat(chosen[:i], slice.Without(chosen[i+1:], id))
			breaches = append(breaches, again.Limits().CanTake(part, id))
		}
		*bare.Known(part) = chosen
	}
	for _, skill := range l.catalog.Skills.All() {
		gained := l.hero.OwnValue(skill.ID).Actual() - again.OwnValue(skill.ID).Actual()
		breaches = append(breaches, again.Limits().CanRaise(skill.ID, max(int(gained), 0)))
	}
	breaches = slices.DeleteFunc(breaches, func(err error) bool { return err == nil })
	return slices.CompactFunc(breaches, func(a, b error) bool { return a.Error() == b.Error() })
}

// itemLimit goes by an item, then by the basic item that it is a version of. Any covers only such gear.
func (k Kit) itemLimit(def *catalog.ItemDef) (catalog.Limit, bool) {
	keys := []string{def.ID}
	if base := k.catalog.BaseOf(def); base.Kind == catalog.KindBasic {
		keys = append(keys, base.ID, catalog.Any)
	}
	return k.catalog.NatureOf(k.profile).Limit(catalog.PartItem, keys...)
}

// Permits says why a hero's archetype or traits bar an item. He may still carry it for another.
func (k Kit) Permits(def *catalog.ItemDef) error {
	limit, found := k.itemLimit(def)
	base := k.catalog.BaseOf(def)
	switch {
	case found && limit.Most == 0:
		return overLimit(limit, def.About)
	case (def.Exclusive || base.Exclusive) && !limit.Named && !slices.Contains(slices.Concat(k.issued(), k.profile.MayUse), base.ID):
		return notOpen(def.About, k.hero)
	}
	return nil
}

// hasHandsFor lets an animal with slots use only what its limits name, such as a collar.
func (k Kit) hasHandsFor(def *catalog.ItemDef) error {
	if !k.profile.Is(catalog.TagAnimal) {
		return nil
	}
	if limit, _ := k.itemLimit(def); limit.Named {
		return nil
	}
	return text.Refuse("%s is an animal, and can only carry %s.", k.hero.Name, def.Name)
}

// withinLimit says why a hero cannot carry one more of something that he may have a few of.
func (k Kit) withinLimit(def *catalog.ItemDef, carried []*catalog.ItemDef) error {
	limit, found := k.itemLimit(def)
	if !found || limit.Most == 0 {
		return nil
	}
	base := k.catalog.BaseOf(def)
	if _, own := k.catalog.NatureOf(k.profile).Limit(catalog.PartItem, def.ID); own {
		base = def
	}
	alike := slice.Filter(carried, func(other *catalog.ItemDef) bool { return other.ID == base.ID || other.Base == base.ID })
	if len(alike) >= limit.Most {
		return overLimit(limit, base.About)
	}
	return nil
}
