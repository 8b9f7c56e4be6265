package pack

import (
	"maps"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/stat"
)

// rangersEntries checks the ids and numbers of a file's figures, items and powers.
// The catalog's own check has the references between them.
func (k *checker) rangersEntries(s spot, r catalog.Section) {
	each(s, "ability", r.Abilities, catalog.PowerDef.Key, k.powerDef)
	each(s, "spell", r.Spells, catalog.PowerDef.Key, k.powerDef)
	each(s, "item", r.Items, catalog.ItemDef.Key, k.itemDef)
	each(s, "companion", r.Companions, catalog.Profile.Key, k.companion)
	each(s, "creature", r.Creatures, catalog.Profile.Key, k.profile)
	each(s, "injury", r.Injuries, catalog.InjuryDef.Key, k.injury)
	each(s, "skill", r.Skills, catalog.SkillDef.Key, func(s spot, def catalog.SkillDef) { s.counts("improvises_at", def.ImprovisesAt) })
	each(s, "trait", r.Traits, catalog.Trait.Key, func(s spot, def catalog.Trait) {
		s.at("name").given(def.Name)
		k.grants(s, def.Grants)
	})
	each(s, "archetype", r.Archetypes, catalog.Archetype.Key, func(s spot, def catalog.Archetype) { k.grants(s, def.Grants) })
	each(s, "topic", r.Topics, catalog.Topic.Key, func(s spot, def catalog.Topic) { s.at("name").given(def.Name) })
	each(s, "build", r.Builds, catalog.ReadyMade.Key, func(s spot, def catalog.ReadyMade) { s.at("name").given(def.Name) })
}

// each checks the id of every entry of a kind, and then the rest of it.
func each[T any](s spot, kind string, entries []T, id func(T) string, check func(spot, T)) {
	for _, entry := range entries {
		if s.faults.full() {
			return
		}
		at := s.at(kind, id(entry))
		at.at("id").id(id(entry))
		check(at, entry)
	}
}

func (k *checker) powerDef(s spot, def catalog.PowerDef) {
	s.counts("uses", def.Uses)
	k.circumstances(s, def.Modifiers)
}

func (k *checker) itemDef(s spot, def catalog.ItemDef) {
	s.counts("uses", def.Uses)
	s.counts("spells", def.Spells)
	k.immunities(s, def.Tags)
	s.counts("keeps", def.Keeps)
	k.circumstances(s, def.Modifiers)
	if def.Missile != nil {
		s.counts("missile/range", def.Missile.Range)
	}
	if def.Holds != nil {
		s.at("holds", "what").given(def.Holds.What)
		oneOf(s.at("holds", "what"), catalog.ItemKind(def.Holds.What), append([]catalog.ItemKind{catalog.Ammunition}, catalog.ItemKinds...))
		s.at("holds", "count").within(def.Holds.Count, 1, maxAmount)
	}
}

// companion needs Health, which a creature that cannot be harmed does not.
func (k *checker) companion(s spot, p catalog.Profile) {
	s.at("stats").need(p.Stats[catalog.Health] != 0, "it needs a health")
	k.profile(s, p)
}

func (k *checker) profile(s spot, p catalog.Profile) {
	s.counts("stats/health", int(p.Stats[catalog.Health]))
	for _, id := range slices.Sorted(maps.Keys(p.Stats)) {
		s.at("stats", id).within(int(p.Stats[id]), -maxAmount, maxAmount)
	}
	s.counts("cost", p.Cost)
	s.counts("xp", p.XP)
	s.counts("disease", p.Disease)
	s.counts("horrific", p.Horrific)
	s.counts("missile_cap", p.MissileCap)
	k.immunities(s, p.Tags)
	s.counts("spell_picks", p.SpellPicks)
	s.counts("extra_spell_cost", p.ExtraSpellCost)
	k.circumstances(s, slices.Concat(p.Modifiers, p.RangerModifiers, p.Aura.Modifiers))
}

func (k *checker) injury(s spot, def catalog.InjuryDef) {
	s.counts("limit", def.Limit)
	k.circumstances(s, def.Modifiers)
	s.at("from").within(def.From, 0, 20)
	s.at("to").within(def.To, def.From, 20)
	if other := k.Rangers.InjuryAt(def.From); def.From > 0 && other != nil {
		s.at("from").need(other.ID == def.ID, "a roll of %d gives %s already", def.From, other.Name)
	}
}

func (k *checker) grants(s spot, g catalog.Grants) {
	k.circumstances(s, g.Modifiers)
	k.immunities(s, g.Tags)
}

// immunities finds one to something that nothing deals.
func (k *checker) immunities(s spot, tags []string) {
	for _, tag := range tags {
		if to, immunity := strings.CutPrefix(tag, script.ImmuneTo); immunity {
			s.at("tags").known("status or kind of harm", to, k.Library.Statuses[to] != nil || k.harms()[to])
		}
	}
}

// kindsOfHarm lists those that the rules or any effect deal.
func (k *checker) kindsOfHarm() map[string]bool {
	return setOf(slices.Concat(catalog.Harms, k.Library.Harms()))
}

// circumstances finds a bonus against something that no figure is.
func (k *checker) circumstances(s spot, modifiers []stat.Modifier) {
	for _, m := range modifiers {
		k.circumstance(s.at("modifiers", "when"), m.When)
	}
}

func (k *checker) circumstance(s spot, when string) {
	for word := range strings.FieldsSeq(when) {
		if tag, against := strings.CutPrefix(word, catalog.Against); against {
			s.known("tag", tag, k.words.tag(tag))
		}
		if spell, casting := strings.CutPrefix(word, catalog.CastingSpell); casting && k.Rangers != nil {
			s.known("spell", spell, k.Rangers.Spells.Has(spell))
		}
	}
}
