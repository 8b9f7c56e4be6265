package camp

import (
	"fmt"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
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
// For the two kinds of bare point, ask Check about b.With or b.Without.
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
		choices = bl.catalog.SpellChoices()
	case catalog.PartSkill:
		choices = catalog.Choices(bl.catalog.Skills.All())
	case catalog.PartItem:
		choices = catalog.Choices(bl.catalog.ItemsOfKind(catalog.KindBasic))
	}
	for i, choice := range choices {
		choices[i].Why = text.Reason(bl.Check(b.With(part, choice.ID)))
	}
	return choices
}

var statSummaries = map[string]string{
	catalog.Move: "Inches in a move.", catalog.Fight: "Wins melees and dodges shots.", catalog.Shoot: "Hits with bow and knife.",
	catalog.Armour: "Comes off every blow taken.", catalog.Will: "Resists fear and magic.", catalog.Health: "Damage borne before falling.",
}

// Warnings lists what is legal in a build but probably not meant.
func (bl *Builder) Warnings(b catalog.Build) []string {
	var warnings []string
	if left := b.PointsLeft(bl.catalog.Rules.Build); left > 0 {
		warnings = append(warnings, text.Count(left, "build point")+" unspent. They are lost once the ranger has played.")
	}
	if left := b.RanksLeft(bl.catalog.Rules.Build); left > 0 {
		warnings = append(warnings, text.Count(left, "skill rank")+" still to place.")
	}
	ranger := &company.Hero{}
	company.NewRoster(bl.company.Scratch(), bl.catalog, bl.run).Member(ranger).ApplyBuild(b)
	return append(warnings, bl.GearWarnings(ranger)...)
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
	b.Name = h.Name
	for _, def := range bl.roster.Kit(h).Carried() {
		if used, limit := b.Used(bl.catalog.Rules.Build, catalog.PartItem); def.Kind == catalog.KindBasic && used < limit {
			b.Items = append(b.Items, def.ID)
		}
	}
	return b, nil
}
