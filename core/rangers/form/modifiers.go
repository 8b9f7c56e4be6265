package form

import (
	"math"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

var (
	fightTargets = named(
		catalog.ToDamage, "damage hand to hand", catalog.ToShotDamage, "damage with shots", catalog.ToDamageTaken, "damage taken",
		catalog.ToAttacks, "all its attacks", catalog.ToShots, "its shots, spells included", catalog.ToIncomingShots, "shots at it",
		catalog.ToFoeFight, "its foe's Fight", catalog.ToFoeArmour, "its foe's Armour")
	otherTargets = named(
		catalog.ToRolls, "every roll", catalog.ToHealing, "the Health that it heals", catalog.ToTargetNumbers, "the Will rolls that it forces",
		catalog.Slots, "item slots", catalog.ToOpeningHealth, "Health at a game's start", catalog.ToJoining, "companions in the ranger phase",
		catalog.BaseRecruitment, "base recruitment", catalog.Recruitment, "total recruitment")
	// limitTargets set a number, where the others add to one.
	limitTargets = named(
		catalog.ToMostDamage, "the most damage that it deals", catalog.ToMostDamageTaken, "the most damage that it takes",
		catalog.ToMostJoining, "the most companions in the ranger phase")

	circumstances = named(
		catalog.InMelee, "hand to hand", catalog.WhenShooting, "when shooting", catalog.WhenShotAt, "when shot at",
		catalog.FromAFigure, "when a figure attacks it", catalog.WhenRolled, "on rolls only", catalog.WhenWielded, "while wielded",
		catalog.WhenCasting, "casting any spell")
)

func (w writer) targets() Pick {
	return Pick{Groups: []Group{
		{"Stats", w.content.Stats()}, {"In a fight", fightTargets}, {"Skills", w.content.Skills()}, {"Other numbers", otherTargets}, {"Limits", limitTargets},
	}}
}

func (w writer) conditions() Pick {
	conditions := Pick{Groups: []Group{{"The moment", circumstances}}, Own: ownCondition}
	foes := w.foes()
	conditions.Groups = append(conditions.Groups, Group{foes[0].Name, worded(foes[0].Choices, catalog.Against, "against ")},
		Group{"One spell", worded(catalog.Choices(w.catalog.Spells.Known()), catalog.CastingSpell, "casting ")},
		Group{foes[1].Name, worded(foes[1].Choices, catalog.Against, "against ")})
	return conditions
}

// ownCondition is one for the player to tick on the roll. It must not read as a foe or a spell, or it would never hold.
func ownCondition(typed string) string {
	id := text.ID(typed)
	if strings.HasPrefix(id, catalog.Against) || strings.HasPrefix(id, catalog.CastingSpell) {
		return "when-" + id
	}
	return id
}

func isLimit(to string) bool {
	return slices.ContainsFunc(limitTargets, func(c catalog.Choice) bool { return c.ID == to })
}

// modifiers has a sentence for each, after an opening that says whose numbers change.
func (w writer) modifiers(s *Section, label, opening string, list *[]stat.Modifier) {
	for i := range *list {
		s.line(append(say(opening), w.modifier(&(*list)[i])...), func() { *list = slices.Delete(*list, i, i+1) })
	}
	s.More = append(s.More, w.targets().adds(label, func(to string) { *list = append(*list, stat.Modifier{To: to, By: 1}) }))
}

func (w writer) modifier(m *stat.Modifier) phrase {
	by, sentence := bonus("The amount"), "_ to _ _"
	if by.halves = m.To == catalog.Move; isLimit(m.To) {
		by, sentence = count("The limit", 0), "_ is _ _"
	}
	target := w.targets().blank(m.To, func(to string) {
		if m.To = to; to != catalog.Move {
			m.By = math.Round(m.By)
		}
	})
	when := w.conditions().each(strings.Fields(m.When), "", "only when", func(all []string) { m.When = strings.Join(all, " ") })
	return say(sentence, by.blank(m.By, func(to float64) { m.By = to }), target, when)
}

// improvements offers the commonest modifiers with a condition, ready worded.
func (w writer) improvements(s *Section, list *[]stat.Modifier) {
	add := func(to string, by float64, when string) {
		*list = append(*list, stat.Modifier{To: to, By: by, When: when})
	}
	s.More = append(s.More,
		Pick{Groups: w.foes()}.adds("Damage against a kind", func(tag string) { add(catalog.ToDamage, 1, catalog.Against+tag) }),
		w.spells().adds("Improves a spell", func(spell string) { add(w.content.Improvable(spell), 1, catalog.CastingSpell+spell) }))
	s.offer("A cap on damage", func() { add(catalog.ToMostDamage, 5, "") })
	s.offer("Item slots", func() { add(catalog.Slots, 1, "") })
}
