package catalog

import (
	"errors"
	"fmt"

	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// OptionChoices lists the weapons that a profile chooses between.
func (c *Catalog) OptionChoices(p *Profile) []Choice {
	return slice.Map(p.Options, func(id string) Choice { return c.ItemChoice(c.Item(id)) })
}

// TrainingChoices lists the skills that a recruit could take its bonus in.
func (c *Catalog) TrainingChoices(p *Profile) []Choice {
	var choices []Choice
	for _, skill := range c.Skills.All() {
		limit, capped := c.NatureOf(p).Limit(PartSkill, skill.ID, Any)
		if ranks := p.Skills[skill.ID]; p.MayRoll(skill.ID) && (!capped || ranks+c.Rules.Recruitment.SkillBonus <= limit.Most) {
			choices = append(choices, Choice{ID: skill.ID, Name: skill.Name, Detail: fmt.Sprintf("becomes %+d", ranks+c.Rules.Recruitment.SkillBonus)})
		}
	}
	return choices
}

// PickChoice finds an allowed choice. A lone choice need not be named.
func PickChoice(choices []Choice, id string) (Choice, error) {
	for _, choice := range choices {
		if choice.ID != text.ID(id) && (id != "" || len(choices) > 1) {
			continue
		}
		if choice.Why != "" {
			return Choice{}, errors.New(choice.Why)
		}
		return choice, nil
	}
	return Choice{}, text.Refuse("%q is not one of the choices.", text.Clip(id))
}

// Recruitable lists the companion types that can be hired.
func (c *Catalog) Recruitable() []*Profile {
	return slice.Filter(c.Companions.All(), func(p *Profile) bool { return !p.Guest })
}

// Choice is something a screen can offer. Why is empty if it is allowed.
type Choice struct {
	ID     string
	Name   string
	Detail string
	Why    string
}

// SpellChoices lists the spells that are open to all.
func (c *Catalog) SpellChoices() []Choice {
	return Choices(slice.Filter(c.Spells.All(), func(def *PowerDef) bool { return !def.Exclusive }))
}

// Choices offers each of some definitions.
func Choices[T Definition](defs []*T) []Choice {
	return slice.Map(defs, func(def *T) Choice { return (*def).Choice(nil) })
}

// Choice offers a power with the rules that its card will show.
func (d PowerDef) Choice(why error) Choice { return d.inWords().Choice(why) }

// ItemChoice offers an item. One whose rules are spelt out for it shows them, as its card will.
func (c *Catalog) ItemChoice(def *ItemDef) Choice {
	choice := def.Choice(nil)
	if def.SpeltOut() {
		choice.Detail = c.itemRules(def)
	}
	return choice
}
