package catalog

import (
	"slices"

	"rangerbook/core/stat"
)

// The six stats, and the other figures that modifiers can also aim at.
const (
	Move   = "move"
	Fight  = "fight"
	Shoot  = "shoot"
	Armour = "armour"
	Will   = "will"
	Health = "health"

	BaseRecruitment = "base-recruitment"
	Recruitment     = "recruitment" // the total, after the party's size
	Slots           = "slots"       // for items
)

// StatIDs lists the stats in the order of a stat line.
var StatIDs = []string{Move, Fight, Shoot, Armour, Will, Health}

// signed reports whether a stat or skill is added to a die, and so is written with a sign.
func signed(id string) bool {
	return id != Move && id != Armour && id != Health && id != BaseRecruitment && id != Slots
}

// IsValue reports whether an id is a number on a sheet.
func (c *Catalog) IsValue(id string) bool {
	return c.Skills.Has(id) || slices.Contains(StatIDs, id) || id == BaseRecruitment || id == Recruitment || id == Slots
}

// Swims reports whether an id is the skill that a swimmer rolls.
func (c *Catalog) Swims(id string) bool {
	skill, ok := c.Skills.Get(id)
	return ok && skill.Swims
}

// ValueName is the name of a stat or skill.
func (c *Catalog) ValueName(id string) string { return c.Skills.Name(id) }

// ProfileValue is a stat or skill as a profile prints it. It has no parts if
// the profile lacks it.
func (c *Catalog) ProfileValue(p *Profile, id string) stat.Value {
	v := stat.Value{ID: id, Name: c.ValueName(id), Signed: signed(id)}
	if base, ok := p.Stats[id]; ok {
		v.Parts = append(v.Parts, stat.Part{Source: "base", By: base, Innate: true})
	}
	if ranks, ok := p.Skills[id]; ok {
		v.Parts = append(v.Parts, stat.Part{Source: p.Name, By: float64(ranks), Innate: true})
	}
	v.Parts = append(v.Parts, stat.Parts(p.Name, id, p.Modifiers)...)
	for _, trait := range c.traitsOf(p) {
		v.Parts = append(v.Parts, stat.Parts(trait.Name, id, trait.Modifiers)...)
	}
	return v
}

// MayRoll reports whether a figure may choose to roll a stat or skill.
func (p *Profile) MayRoll(id string) bool {
	return len(p.PermittedSkills) == 0 || slices.Contains(StatIDs, id) || slices.Contains(p.PermittedSkills, id)
}
