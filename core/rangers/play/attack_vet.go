package play

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// vet checks an attack, and returns it with its figures named by id.
func (at *Attacks) vet(c Attack) (*combat.PendingAttack, error) {
	x := &combat.PendingAttack{Attack: combat.Attack(c)}
	if c.Frame != 0 {
		old := at.Waiting()
		if old == nil || old.Frame != c.Frame {
			return nil, text.Refuse("That attack is not waiting for its dice.")
		}
		x.Attacker, x.Target, x.Shot, x.Blow, x.Boosts = old.Attacker, old.Target, old.Shot, old.Blow, old.Boosts
	}
	x.Weapon, x.Powers = text.ID(x.Weapon), slices.Clone(x.Powers)
	if err := cmp.Or(at.vetFigures(x), vetNumbers(x.Attack)); err != nil {
		return nil, err
	}
	if x.Counted {
		x.Attack = combat.Attack(Attack(x.Attack).WithSupport(at.run.Game.Combats))
	}
	if err := at.vetArms(x); err != nil {
		return nil, err
	}
	return x, at.vetPowers(x)
}

func (at *Attacks) vetFigures(x *combat.PendingAttack) error {
	target, err := at.figures.InPlay(x.Target)
	attacker := target
	var attackerErr error
	if x.Blow == nil || x.Attacker != "" && x.Frame == 0 {
		if attacker, attackerErr = at.figures.InPlay(x.Attacker); attackerErr == nil {
			x.Attacker = attacker.ID
		}
	}
	switch err = cmp.Or(attackerErr, err); {
	case err != nil:
		return err
	case x.Blow == nil && attacker.Hero == target.Hero:
		return text.Refuse("Pick one hero and one enemy.")
	case attacker.Max == 0 || target.Max == 0:
		return text.Refuse("A creature without Health neither fights nor can be hurt.")
	}
	x.Target = target.ID
	return nil
}

// maxBestOf bounds the dice of one shot.
const maxBestOf = 5

func vetNumbers(c combat.Attack) error {
	const most, plus = MaxSupport, sheet.MaxPlus
	faults := []error{
		text.UpTo("Support", c.Support, most), text.UpTo("Support", c.TargetSupport, most), text.UpTo("Terrain in the way", c.Terrain, most),
		text.Within("A plus or minus", c.Plus, -plus, plus), text.Within("A plus or minus", c.EnemyPlus, -plus, plus),
	}
	if b := c.Blow; b != nil && c.Frame == 0 {
		faults = append(faults, text.Within("An attack's bonus", b.Bonus, -catalog.MaxModifier, catalog.MaxModifier),
			text.Within("An attack's damage", b.Damage, -catalog.MaxModifier, catalog.MaxModifier), text.UpTo("The number of dice", b.BestOf, maxBestOf),
			text.Fits("a kind of harm", b.Kind+b.Spell, scenario.MaxLabel))
	}
	for _, face := range c.Dice {
		faults = append(faults, text.Within("A d20", face, 1, 20))
	}
	switch {
	case !slices.Contains([]combat.Cover{combat.NoCover, combat.LightCover, combat.HeavyCover}, c.Cover):
		faults = append(faults, text.Refuse("Cover is 0, 2 (light) or 4 (heavy)."))
	case len(c.Dice) > 0 && len(c.Dice) != c.AttackerDice()+1:
		faults = append(faults, text.Refuse("This attack takes %d dice, the target's last.", c.AttackerDice()+1))
	}
	return cmp.Or(faults...)
}

// Wielder is whose weapon the attack names: the shooter's, or the hero's in a fight.
func (c Attack) Wielder(attacker, target *scenario.Figure) *scenario.Figure {
	if target.Hero && !c.Shot {
		return target
	}
	return attacker
}

func (at *Attacks) vetArms(x *combat.PendingAttack) error {
	if x.Blow != nil {
		x.Weapon, x.Ammo = "", ""
		return nil
	}
	attacker, target := at.run.Game.FigureByID(x.Attacker), at.run.Game.FigureByID(x.Target)
	wielder := Attack(x.Attack).Wielder(attacker, target)
	weapons := at.combatants.weapons(wielder, x.Shot)
	switch {
	case len(weapons) == 0:
		return text.Refuse("%s has nothing left to shoot with.", wielder.Name)
	case x.Weapon != "" && !slices.ContainsFunc(weapons, func(w catalog.Weapon) bool { return w.Is(x.Weapon) }):
		return text.Refuse("%s has no such weapon to hand.", wielder.Name)
	case x.Ammo != "" && (!x.Shot || at.combatants.ammoOf(attacker, x.Ammo) == nil):
		return text.Refuse("%s has no such ammunition to shoot.", attacker.Name)
	case x.Ammo != "" && at.catalog.Item(at.combatants.weaponFor(x, attacker, target).Def).Refreshes:
		return text.Refuse("Magic ammunition needs a bow or a crossbow.")
	case x.Shot && x.Ammo == "" && at.lacksQuiver(attacker, at.combatants.weaponFor(x, attacker, target)):
		return text.Refuse("With no quiver, %s can shoot only magic ammunition.", attacker.Name)
	}
	return nil
}

func (at *Attacks) vetPowers(x *combat.PendingAttack) error {
	if len(x.Powers) == 0 {
		return nil
	}
	_, offers := at.combatants.weigh(x)
	for _, id := range x.Powers {
		i := slices.IndexFunc(offers, func(o Offer) bool { return o.is(id) })
		switch {
		case i < 0:
			return text.Refuse("Nothing called %q can be used before the dice of this attack.", text.Clip(id))
		case offers[i].Blocked != "":
			return text.Refuse("%s", offers[i].Blocked)
		}
	}
	return nil
}

func (at *Attacks) lacksQuiver(f *scenario.Figure, w catalog.Weapon) bool {
	h, missile := at.figures.HeroOf(f), at.catalog.BaseOf(at.catalog.Item(w.Def)).Missile
	return h != nil && missile != nil && missile.Needs != "" &&
		!slices.ContainsFunc(at.roster.Kit(h).Gear(), func(g catalog.Gear) bool { return g.Base.ID == missile.Needs })
}
