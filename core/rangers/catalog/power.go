package catalog

import "slices"

// Moment is when a power is offered.
type Moment string

// The moments. A power without one is used with a click, whenever the player says.
const (
	AtWill         Moment = ""
	BeforeCheck    Moment = "before-check"     // adds Bonus to a skill or stat roll
	InsteadOfCheck Moment = "instead-of-check" // passes it with the best result
	AfterCheck     Moment = "after-check"      // adds Bonus to one that missed
	CancelSpell    Moment = "cancel-spell"     // passes a missed roll to resist a spell
	Reroll         Moment = "reroll"
	BeforeFight    Moment = "before-fight"   // adds Bonus hand to hand
	BeforeShot     Moment = "before-shot"    // adds Bonus to a shot
	BeforeDefence  Moment = "before-defence" // adds Bonus when shot at
	CriticalFight  Moment = "critical-fight" // a natural 18 or 19 is a critical hit
	CriticalShot   Moment = "critical-shot"
	Parry          Moment = "parry"          // adds Bonus after the dice, but deals no damage
	AfterWounding  Moment = "after-wounding" // adds Bonus damage hand to hand
	HalveDamage    Moment = "halve-damage"   // after losing a fight
	BlockDamage    Moment = "block-damage"
	Casting        Moment = "casting"         // gives a spell Dice or Targets
	BeforeSurvival Moment = "before-survival" // adds Bonus to a survival roll
	RegainAbility  Moment = "regain-ability"
	RegainSpell    Moment = "regain-spell"
)

// Moments lists every moment.
var Moments = []Moment{
	AtWill, BeforeCheck, InsteadOfCheck, AfterCheck, CancelSpell, Reroll, BeforeFight, BeforeShot, BeforeDefence, CriticalFight,
	CriticalShot, Parry, AfterWounding, HalveDamage, BlockDamage, Casting, BeforeSurvival, RegainAbility, RegainSpell,
}

// Power is what using an ability, a spell or an item does. Something without a
// power can still be used: the use is marked off and the rest is up to the player.
type Power struct {
	Of    []string `toml:"of"` // ability, spell or item ids
	When  []Moment `toml:"when"`
	Bonus int      `toml:"bonus"`
	// Rolls narrows a power over checks to these stats and skills; "skills" means any skill.
	Rolls []string `toml:"rolls"`
	Magic bool     `toml:"magic"`
	// If lists circumstances, as a modifier's are, in which alone it is offered.
	If string `toml:"if"`
	// Plain passes a check, but with no better result than that.
	Plain bool `toml:"plain"`
	// Exempt frees it from the limit of one ability or spell in an activation.
	Exempt Exemption `toml:"exempt"`
	// OutOfTurn marks one that is used as a creature acts, and Disengages one that takes its user out of combat.
	OutOfTurn  bool `toml:"out_of_turn"`
	Disengages bool `toml:"disengages"`
	// Costs is the Health that each use takes.
	Costs int `toml:"costs"`
	// Dice is how many each shot of a spell rolls, to keep the best, and Targets how many
	// targets the spell takes. Spells narrows the power to those named.
	Dice    int      `toml:"dice"`
	Targets int      `toml:"targets"`
	Spells  []string `toml:"spells"`
	// Run is a script, with the user as its subject.
	Run string `toml:"run"`
	// Heals is Health that an unspent use can give between games, where the mission allows first aid.
	Heals int `toml:"heals"`
	// Restores ends every status on the user that lowers a stat for this game.
	Restores bool `toml:"restores"`
	// Cures is a condition that it ends if taken before a game.
	Cures string `toml:"cures"`
}

// Exemption is what a power can share an activation with.
type Exemption string

// The exemptions.
const (
	WithSpell    Exemption = "with-a-spell"
	WithAnything Exemption = "always"
)

// Exemptions lists every exemption, and none.
var Exemptions = []Exemption{"", WithSpell, WithAnything}

// At reports whether the power is offered at any of some moments.
func (p Power) At(moments ...Moment) bool {
	return slices.ContainsFunc(moments, func(m Moment) bool { return slices.Contains(p.When, m) })
}

// Declarable reports whether the power, if used before its moment, waits for it.
func (p Power) Declarable() bool {
	return p.Run == "" && slices.ContainsFunc(p.When, func(m Moment) bool {
		return !slices.Contains([]Moment{AtWill, BeforeSurvival, RegainAbility, RegainSpell}, m)
	})
}

// PowerOf is what an ability, a spell or an item does.
func (c *Catalog) PowerOf(id string) Power {
	for i := range c.Powers {
		if slices.Contains(c.Powers[i].Of, id) {
			return c.Powers[i]
		}
	}
	return Power{}
}

// SpellID is the id that it is given, if that is a spell's.
func (c *Catalog) SpellID(id string) string {
	if c.Spells.Has(id) {
		return id
	}
	return ""
}
