package company

import (
	"slices"

	"rangerbook/core/scenario"
)

// During is the powers as they would be in another activation than the one in hand.
func (ps Powers) During(a scenario.Activation) Powers {
	ps.during = &a
	return ps
}

// activation is the one in hand, or nil.
func (ps Powers) activation() *scenario.Activation {
	if game := ps.run.Game; ps.during == nil && game.Playing() == nil && game.Activity.Open.Figure != "" {
		return &game.Activity.Open
	}
	return ps.during
}

func (ps Powers) usedInActivation() Used {
	a := ps.activation()
	if a == nil {
		return Used{}
	}
	return Used{Ability: slices.Contains(a.Abilities, ps.hero.ID), Spell: slices.Contains(a.Spells, ps.hero.ID)}
}

func (ps Powers) noteInActivation(u Usable) {
	before := ps.usedInActivation()
	switch a, after := ps.activation(), before.With(u); {
	case a == nil:
	case after.Ability != before.Ability:
		a.Abilities = append(a.Abilities, ps.hero.ID)
	case after.Spell != before.Spell:
		a.Spells = append(a.Spells, ps.hero.ID)
	}
}
