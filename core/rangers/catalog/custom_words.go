package catalog

import (
	"fmt"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/text"
)

// knacks words the rules behind some tags, immunities aside.
func knacks(tags []string) (rules []string) {
	for _, tag := range tags {
		if rule := TagInWords(tag); rule != "" && !strings.HasPrefix(tag, script.ImmuneTo) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// gainedTags words every tag that an item, an ability or a spell gives.
func gainedTags(tags []string) []string {
	rules := make([]string, len(tags))
	for i, tag := range tags {
		if rules[i] = TagInWords(tag); rules[i] == "" {
			rules[i] = "Counts as " + strings.ToLower(text.Label(WithoutCustom(tag)))
		}
	}
	return rules
}

func auraOpening(aura Aura) string {
	if len(aura.Tags) == 0 {
		return "All on its side have "
	}
	return "On its side, " + strings.ToLower(WithoutCustom(strings.Join(aura.Tags, " or "))) + " figures have "
}

// gearRules words the keys of a custom item that its modifiers and tags do not.
func (c *Catalog) gearRules(def *ItemDef) (rules []string) {
	add := func(has bool, rule string) {
		if has {
			rules = append(rules, rule)
		}
	}
	if m := def.Melee; m != nil {
		add(true, fmt.Sprintf("%+d damage hand to hand", m.Damage))
		add(m.DamageTaken != 0, fmt.Sprintf("%+d damage taken", m.DamageTaken))
		add(m.LastResort, "A last resort")
	}
	if m := def.Missile; m != nil {
		add(true, fmt.Sprintf(`Range %d", %+d damage`, m.Range, m.Damage))
		add(m.Reloads, "Must be reloaded")
		add(m.Needs != "", "Needs: "+c.Items.Name(m.Needs))
	}
	if a := def.Ammo; a != nil {
		add(true, fmt.Sprintf("Its shot has %+d Shoot and %+d damage", a.Shoot, a.Damage))
	}
	if h := def.Holds; h != nil {
		add(true, fmt.Sprintf("Holds %d: %s", h.Count, h.What))
	}
	add(def.Magic, "Strikes as magic")
	add(def.TwoHanded, "Two-handed")
	add(def.Light, "Light")
	add(def.Swim != 0, fmt.Sprintf("%+d Swim", def.Swim))
	add(def.Refreshes && def.Uses > 0, text.Count(def.Uses, "use")+" a game")
	add(def.Spells > 0, "Holds "+text.Count(def.Spells, "spell"))
	add(def.Keeps > 0, "Keeps "+text.Count(def.Keeps, "uncast spell"))
	add(def.CuresInjury, "Can cure an injury")
	add(def.CastersOnly, "For casters only")
	add(len(def.Excludes) > 0, "Not with "+strings.Join(c.Items.Names(def.Excludes), " or "))
	add(def.Until != "", "Goes back after the mission")
	return rules
}
