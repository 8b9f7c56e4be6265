package catalog

import (
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/stat"
)

// Check lists every reference that leads nowhere, and every value out of place.
func (c *Catalog) Check() []error {
	k := &catalogCheck{Catalog: c}
	for _, def := range c.Challenges.All() {
		k.begin("challenge", def.About)
		checkRefs(k, c.Creatures, "creatures", def.Creatures...)
	}
	for _, def := range slices.Concat(c.Abilities.All(), c.Spells.All()) {
		k.begin("ability or spell", def.About)
		k.modifiers(def.Modifiers)
	}
	for _, def := range c.Skills.All() {
		k.begin("skill", def.About)
		checkRefs(k, c.Items, "improvises", def.Improvises)
	}
	for _, def := range c.Items.All() {
		k.item(def)
	}
	for _, p := range slices.Concat(c.Companions.All(), c.Creatures.All()) {
		k.profile(p)
	}
	for _, def := range c.Injuries.All() {
		k.begin("injury", def.About)
		k.modifiers(def.Modifiers)
	}
	k.natures()
	for _, topic := range c.Topics.All() {
		if k.subject = fmt.Sprintf("topic %q", topic.ID); topic.Table != "" && ruleTables[topic.Table] == nil {
			k.fault("table", "%q is not one of %q", topic.Table, slices.Sorted(maps.Keys(ruleTables)))
		}
	}
	return k.faults
}

// CheckEditions is Check for each edition in turn, as far as the first with a fault.
func (c *Catalog) CheckEditions() []error {
	faults := c.Check()
	for _, edition := range c.Book.Editions() {
		if len(faults) == 0 && edition != c.Edition {
			faults = c.editions[edition.ID].Check()
		}
	}
	return faults
}

// CheckRules lists the stats that a ruleset names and the game lacks.
func CheckRules(rules *ruleset.Ruleset) []error {
	var faults []error
	named := func(key string, ids []string, others ...string) {
		for _, id := range ids {
			if !slices.Contains(StatIDs, id) && !slices.Contains(others, id) {
				faults = append(faults, fmt.Errorf("ruleset.%s: there is no stat %q", key, id))
			}
		}
	}
	named("ranger.stats", slices.Sorted(maps.Keys(rules.Ranger.Stats)), BaseRecruitment)
	named("build.raises", rules.Build.Raises)
	named("levels.caps", slices.Sorted(maps.Keys(rules.Levels.Caps)))
	for _, reward := range rules.Progression.Rewards {
		named("progression.rewards", reward.Stats)
	}
	return faults
}

type catalogCheck struct {
	*Catalog
	subject string
	faults  []error
}

func (k *catalogCheck) begin(kind string, about About) {
	k.subject = fmt.Sprintf("%s %q", kind, about.ID)
	if about.Name == "" {
		k.fault("name", "it is missing")
	}
}

func (k *catalogCheck) fault(key, format string, args ...any) {
	k.refuse(fmt.Errorf("%s: %s", key, fmt.Sprintf(format, args...)))
}

func (k *catalogCheck) refuse(cause error) {
	const enough = 100
	if len(k.faults) < enough {
		k.faults = append(k.faults, fmt.Errorf("%s, %w", k.subject, cause))
	}
}

func checkRefs[T Definition](k *catalogCheck, index Index[T], key string, ids ...string) {
	for _, id := range ids {
		if !index.Has(id) && id != "" {
			k.fault(key, "there is no %s %q", index.kind, id)
		}
	}
}

func (k *catalogCheck) modifiers(modifiers []stat.Modifier) {
	for _, m := range modifiers {
		if !k.IsTarget(m.To) {
			k.fault("modifiers", "there is no stat or skill %q", m.To)
		}
		if (m.To == ToMostDamage || m.To == ToMostDamageTaken) && m.By < 0 {
			k.fault("modifiers", "%s is a limit, and cannot be below 0", m.To)
		}
		if m.To == Slots && m.When != "" {
			k.fault("modifiers", "slots cannot depend on a circumstance")
		}
	}
}

func (k *catalogCheck) item(def *ItemDef) {
	k.begin("item", def.About)
	if !slices.Contains(ItemKinds, def.Kind) {
		k.fault("kind", "%q is not one of %v", def.Kind, ItemKinds)
	}
	if def.Base != "" && k.BaseOf(def).Kind != KindBasic {
		k.fault("base", "there is no basic item %q", def.Base)
	}
	if def.Until != "" && def.Until != UntilMission {
		k.fault("until", `it can only be "mission"`)
	}
	if def.Uses < 0 || def.Slots != nil && *def.Slots < 0 {
		k.fault("uses and slots", "they cannot be negative")
	}
	if def.Missile != nil {
		checkRefs(k, k.Items, "missile", def.Missile.Needs)
	}
	if def.Unlock != nil {
		k.unlock(def)
	}
	checkRefs(k, k.Items, "excludes", def.Excludes...)
	k.modifiers(def.Modifiers)
}

func (k *catalogCheck) profile(p *Profile) {
	k.begin("profile", p.About)
	for _, id := range slices.Sorted(maps.Keys(p.Stats)) {
		if !slices.Contains(StatIDs, id) {
			k.fault("stats", "there is no stat %q", id)
		}
	}
	checkRefs(k, k.Items, "gear", slices.Concat(p.Gear, p.Options, p.MayUse)...)
	checkRefs(k, k.Skills, "skills", slices.Concat(slices.Sorted(maps.Keys(p.Skills)), p.PermittedSkills, p.AutoPass)...)
	k.grants(p.grants())
	if k.Companions.Has(p.ID) {
		checkRefs(k, k.Companions, "variant_of", p.VariantOf)
	} else {
		checkRefs(k, k.Creatures, "variant_of", p.VariantOf)
	}
	k.modifiers(slices.Concat(p.RangerModifiers, p.Aura.Modifiers))
}
