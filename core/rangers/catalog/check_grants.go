package catalog

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"rangerbook/core/rangers/ruleset"
)

// MaxCost bounds a trait's price and a limit, far above real use.
const MaxCost = 100

func (k *catalogCheck) natures() {
	for _, trait := range k.Traits.All() {
		k.subject = "trait " + strconv.Quote(trait.ID)
		if halves := trait.Cost * 2; halves != math.Trunc(halves) || math.Abs(trait.Cost) > MaxCost {
			k.fault("cost", "it goes in halves, from %d to %d", -MaxCost, MaxCost)
		}
		k.grants(trait.Grants)
	}
	for _, a := range k.Archetypes.All() {
		k.archetype(a)
	}
	for _, mission := range slices.Sorted(maps.Keys(k.MissionRules)) {
		k.subject = "mission " + strconv.Quote(mission)
		k.patch(k.MissionRules[mission], missionTables)
	}
}

func (k *catalogCheck) archetype(a *Archetype) {
	k.begin("archetype", a.About)
	if k.Traits.Has(a.ID) {
		k.fault("id", "a trait has it too, and both are tags")
	}
	if rules := k.patch(a.Ruleset, ArchetypeTables); rules != nil && rules.Ranger.Stats[Health] < 1 {
		k.fault("ruleset.ranger.stats", "it needs a health of 1 or more")
	}
	checkRefs(k, k.Traits, "traits", a.Traits...)
	k.ranks("skills", a.Skills)
	checkRefs(k, k.Skills, "skills", slices.Sorted(maps.Keys(a.Skills))...)
	k.grants(a.Grants)
}

// patch gives the rules that a sound patch makes, or nil.
func (k *catalogCheck) patch(patch ruleset.Patch, tables []string) *ruleset.Ruleset {
	var rules *ruleset.Ruleset
	faults := []error{patch.Within(tables...)}
	if faults[0] == nil {
		rules, faults[0] = k.Book.Patched(k.Rules, patch)
	}
	if faults[0] == nil {
		faults = CheckRules(rules)
	}
	for _, err := range faults {
		k.refuse(err)
		rules = nil
	}
	return rules
}

func (k *catalogCheck) ranks(key string, ranks map[string]int) {
	for _, id := range slices.Sorted(maps.Keys(ranks)) {
		if ranks[id] < -MaxCost || ranks[id] > MaxCost {
			k.fault(key, "%s is %d, and ranks run from %d to %d", id, ranks[id], -MaxCost, MaxCost)
		}
	}
}

func (k *catalogCheck) grants(g Grants) {
	k.modifiers(g.Modifiers)
	checkRefs(k, k.Abilities, "abilities", g.Abilities...)
	checkRefs(k, k.Spells, "spells", g.Spells...)
	for _, id := range g.Innate {
		if !k.Has(kindPower, id) {
			k.fault("innate", "there is no spell or ability %q", id)
		}
	}
	k.ranks("limits", g.Limits.Skills)
	for _, part := range LimitedParts {
		for _, id := range slices.Sorted(maps.Keys(g.Limits.On(part))) {
			if id != Any && !k.Has(part.Kind(), id) {
				k.fault("limits", "there is no %s %q", part.Kind(), id)
			}
			if most := g.Limits.On(part)[id]; part != PartSkill && (most < 0 || most > MaxCost) {
				k.fault("limits", "%s is %d, and a limit runs from 0 to %d", id, most, MaxCost)
			}
		}
	}
}

func (k *catalogCheck) unlock(def *ItemDef) {
	if len(def.Unlock.Test) == 0 {
		k.fault("unlock", "its test names no stat or skill")
	}
	for _, id := range slices.Sorted(maps.Keys(def.Unlock.Test)) {
		if !slices.Contains(StatIDs, id) && !k.Skills.Has(id) {
			k.fault("unlock", "there is no stat or skill %q", id)
		}
		if target := def.Unlock.Test[id]; target < 1 || target > MaxCost {
			k.fault("unlock", "a target number runs from 1 to %d", MaxCost)
		}
	}
	if def.Kind == KindBasic {
		k.fault("unlock", "basic equipment has nothing to unlock")
	}
}
