package camp

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Builder makes rangers from build points.
type Builder struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// Choices lists a part's options, each with the reason it cannot be added.
// Any archetype can be had, by Become.
func (bl *Builder) Choices(b catalog.Build, part catalog.BuildPart) []catalog.Choice {
	var choices []catalog.Choice
	switch part {
	case catalog.PartStat:
		for _, id := range catalog.StatIDs {
			choices = append(choices, catalog.Choice{ID: id, Name: text.Label(id), Detail: statSummaries[id]})
		}
	case catalog.PartAbility:
		choices = catalog.Choices(bl.catalog.Abilities.All())
	case catalog.PartSpell:
		choices = catalog.Choices(bl.catalog.Spells.All())
	case catalog.PartSkill:
		choices = catalog.Choices(bl.catalog.Skills.All())
	case catalog.PartItem:
		choices = catalog.Choices(bl.startingItems(b))
	case catalog.PartTrait:
		choices = bl.traitChoices()
	case catalog.PartArchetype:
		return catalog.Choices(bl.catalog.Archetypes.All())
	}
	if slices.Contains(catalog.LimitedParts, part) {
		choices = bl.shownTo(b, part, choices)
	}
	for i, choice := range choices {
		choices[i].Why = text.Reason(bl.CanChoose(b, part, choice.ID))
	}
	return choices
}

// CanChoose says why a build cannot have one more of something.
func (bl *Builder) CanChoose(b catalog.Build, part catalog.BuildPart, id string) error {
	if part == catalog.PartStat { // one that can never be raised says so, whatever else is chosen
		if _, err := raisableStats(bl.Rules(b).Build, []string{id}); err != nil {
			return err
		}
	}
	with := bl.Choose(b, part, id)
	if with.Points.Skills > b.Points.Skills {
		if err := bl.Check(b.With(catalog.PartSkillPoint, "")); err != nil {
			return text.Refuse("That rank needs a build point. %s", err)
		}
	}
	return bl.Check(with)
}

// shownTo leaves out what is kept for other archetypes, and adds what the build has that is not on offer, so that it can be given up.
func (bl *Builder) shownTo(b catalog.Build, part catalog.BuildPart, choices []catalog.Choice) []catalog.Choice {
	limits := bl.Limits(b)
	choices = slices.DeleteFunc(choices, func(c catalog.Choice) bool { return limits.Hides(part, c.ID) })
	for _, id := range b.Chosen(part) {
		if !slices.ContainsFunc(choices, func(c catalog.Choice) bool { return c.ID == id }) {
			about, _ := bl.catalog.Lookup(part, id)
			choices = append(choices, about.Choice(nil))
		}
	}
	return choices
}

// Limits is what a build's archetype and traits let it have.
func (bl *Builder) Limits(b catalog.Build) company.Limits { return bl.draft(b).Limits() }

// Choose is the build with one more of something, allowed or not. A skill buys
// the build point that it needs, and a bow brings its quiver if there is room.
func (bl *Builder) Choose(b catalog.Build, part catalog.BuildPart, id string) catalog.Build {
	b = b.With(part, id)
	if part == catalog.PartSkill {
		return bl.PayForSkills(b)
	}
	if needs := bl.ammunition(id); part == catalog.PartItem && needs != "" && b.Count(part, needs) == 0 && bl.Check(b.With(part, needs)) == nil {
		return b.With(part, needs)
	}
	return b
}

// GiveUp takes back what Choose did. The result may not be legal, as when a limitation's points have been spent.
func (bl *Builder) GiveUp(b catalog.Build, part catalog.BuildPart, id string) catalog.Build {
	b = b.Without(part, id)
	if part == catalog.PartSkill {
		return bl.PayForSkills(b)
	}
	needs := bl.ammunition(id)
	if part == catalog.PartItem && needs != "" && !slices.ContainsFunc(b.Items, func(other string) bool { return bl.ammunition(other) == needs }) {
		return b.Without(part, needs)
	}
	return b
}

func (bl *Builder) ammunition(item string) string {
	if def, ok := bl.catalog.Items.Get(item); ok && def.Missile != nil {
		return def.Missile.Needs
	}
	return ""
}

// PayForSkills puts into skills the fewest build points that cover the ranks.
func (bl *Builder) PayForSkills(b catalog.Build) catalog.Build {
	rules := bl.Rules(b).Build
	ranks, _ := b.Used(rules, catalog.PartSkill)
	each := max(rules.RanksPerPoint, 1)
	b.Points.Skills = (ranks + each - 1) / each
	for _, rank := range b.Skills {
		b.Points.Skills = max(b.Points.Skills, rank)
	}
	return b
}

func (bl *Builder) traitChoices() (choices []catalog.Choice) {
	for _, trait := range bl.catalog.Traits.All() {
		if bl.forSale(trait.ID) {
			about := bl.catalog.TraitRules(*trait)
			about.Summary = trait.Price() + ". " + about.Summary
			choices = append(choices, about.Choice(nil))
		}
	}
	return choices
}

func (bl *Builder) forSale(id string) bool {
	trait, ok := bl.catalog.Traits.Get(id)
	return ok && trait.Cost != 0
}

// Rules is the ruleset that a build is made by: its archetype's, if it has one.
func (bl *Builder) Rules(b catalog.Build) *ruleset.Ruleset { return bl.catalog.As(b.Archetype).Rules }

// PointsLeft is how many of a build's points are unspent.
func (bl *Builder) PointsLeft(b catalog.Build) float64 { return bl.catalog.PointsLeft(b) }

// Become makes a build over for an archetype, or for none, with as much of it as the new rules allow.
func (bl *Builder) Become(b catalog.Build, archetype string) catalog.Build {
	next := catalog.Build{Name: b.Name, Archetype: archetype}
	keep := func(part catalog.BuildPart, ids []string) {
		for _, id := range ids {
			if with := next.With(part, id); bl.Check(with) == nil {
				next = with
			}
		}
	}
	keep(catalog.PartTrait, b.Traits)
	keep(catalog.PartStat, b.Stats)
	keep(catalog.PartAbility, b.Abilities)
	keep(catalog.PartSpell, b.Spells)
	keep(catalog.PartRecruitmentPoint, make([]string, max(b.Points.Recruitment, 0)))
	keep(catalog.PartSkillPoint, make([]string, max(b.Points.Skills, 0)))
	for _, skill := range bl.catalog.Skills.All() {
		keep(catalog.PartSkill, slices.Repeat([]string{skill.ID}, max(b.Skills[skill.ID], 0)))
	}
	keep(catalog.PartItem, b.Items)
	return next
}

// draft is the ranger that a build would give, in no company.
func (bl *Builder) draft(b catalog.Build) company.Member {
	ranger, roster := &company.Hero{Name: "The ranger"}, company.NewRoster(bl.company.Scratch(), bl.catalog, bl.run)
	roster.Member(ranger).ApplyBuild(b)
	return roster.Member(ranger)
}

var statSummaries = map[string]string{
	catalog.Move: "Inches in a move.", catalog.Fight: "Wins melees and dodges shots.", catalog.Shoot: "Hits with bow and knife.",
	catalog.Armour: "Comes off every blow taken.", catalog.Will: "Resists fear and magic.", catalog.Health: "Damage borne before falling.",
}

// Warnings lists what is legal in a build but probably not meant.
func (bl *Builder) Warnings(b catalog.Build) []string {
	var warnings []string
	if left := bl.PointsLeft(b); left > 0 {
		warnings = append(warnings, catalog.CountPoints(left)+" unspent. They are lost once the ranger has played.")
	}
	if left := b.RanksLeft(bl.Rules(b).Build); left > 0 {
		warnings = append(warnings, text.Count(left, "skill rank")+" still to place.")
	}
	return append(warnings, bl.GearWarnings(bl.draft(b).Hero)...)
}

// GearWarnings lists what is missing from a hero's kit, or of no use in it.
func (bl *Builder) GearWarnings(h *company.Hero) []string {
	var warnings []string
	gear := bl.roster.Kit(h).Gear()
	for _, g := range gear {
		if m := g.Base.Missile; m != nil && !catalog.HasAmmunition(gear, m) {
			warnings = append(warnings, fmt.Sprintf("%s cannot shoot without a %s.", g.Def.Name, bl.catalog.Items.Name(m.Needs)))
		}
	}
	if bl.roster.Member(h).MeleeWeapons()[0].Name == catalog.Unarmed.Name && !bl.roster.Kit(h).OwesOption() {
		warnings = append(warnings, "No hand-to-hand weapon: -2 Fight and -2 damage in melee.")
	}
	for _, def := range bl.roster.Kit(h).Carried() {
		if err := bl.roster.Kit(h).CanUse(def); err != nil {
			warnings = append(warnings, err.Error())
		}
	}
	return warnings
}

// Reopen reopens a ranger's build with his present name and basic gear, or
// says why it is closed.
func (bl *Builder) Reopen(h *company.Hero) (catalog.Build, error) {
	if h.Build == nil {
		return catalog.Build{}, text.Refuse("%s was not made in the builder. Use a correction instead.", h.Name)
	}
	if h.Played {
		return catalog.Build{}, text.Refuse("%s has played, so the build is closed. Use a correction instead.", h.Name)
	}
	b := *h.Build
	b.Name, b.Archetype = h.Name, h.Archetype
	b.Traits = slice.Filter(h.Traits, bl.forSale)
	starting, _ := bl.splitKit(h)
	for _, item := range starting {
		if more := b.With(catalog.PartItem, item.Def); bl.checkKitSize(more) == nil {
			b = more
		}
	}
	return b, nil
}
