package play

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/text"
)

// Attacks opens fights and shots, and sees each through its dice and reactions.
type Attacks struct {
	run        *scenario.Runner
	catalog    *catalog.Catalog
	current    *company.GameState
	roster     *company.Roster
	figures    *company.Figures
	combatants *combatants
}

// MaxSupport bounds each count in an attack: of friends in support, and of terrain in the way.
const MaxSupport = 9

// Attack opens a fight or a shot. The dice follow as a prompt.
type Attack combat.Attack

func (Attack) Verb() string { return "attack" }

func (c Attack) Apply(at *Attacks) (string, error) {
	c, err := at.vet(c)
	if err != nil {
		return "", err
	}
	attacker, target := at.run.Game.FigureByID(c.Attacker), at.run.Game.FigureByID(c.Target)
	at.current.Attack = &combat.PendingAttack{Attack: combat.Attack(c)}
	at.run.Push(scenario.Frame{Kind: taskAttackDice})
	if c.Shot {
		return attacker.Name + " shoots at " + target.Name, nil
	}
	enemy := target
	if target.Hero {
		enemy = attacker
	}
	at.run.Fire(script.OnContact, scenario.Context{Figure: enemy.ID})
	return attacker.Name + " fights " + target.Name, nil
}

// Odds gives both sides' exact prospects in an attack, or says why it cannot be made.
func (at *Attacks) Odds(c Attack) (attacker, target combat.Prospects, err error) {
	if c, err = at.vet(c); err != nil {
		return attacker, target, err
	}
	attacker, target = at.combatants.matchup(&combat.PendingAttack{Attack: combat.Attack(c)}).Odds()
	return attacker, target, nil
}

// vet checks an attack, and returns it with its figures named by id.
func (at *Attacks) vet(c Attack) (Attack, error) {
	const most = MaxSupport
	attacker, err := at.figures.OnTable(c.Attacker)
	target, targetErr := at.figures.OnTable(c.Target)
	err = cmp.Or(err, targetErr, text.UpTo("Support", c.Support, most), text.UpTo("Support", c.TargetSupport, most),
		text.UpTo("Terrain in the way", c.Terrain, most))
	switch {
	case err != nil:
		return c, err
	case attacker.Hero == target.Hero:
		return c, text.Refuse("Pick one hero and one enemy.")
	case attacker.Max == 0 || target.Max == 0:
		return c, text.Refuse("A creature without Health neither fights nor can be hurt.")
	case !slices.Contains([]combat.Cover{combat.NoCover, combat.LightCover, combat.HeavyCover}, c.Cover):
		return c, text.Refuse("Cover is 0, 2 (light) or 4 (heavy).")
	}
	c.Attacker, c.Target, c.Weapon = attacker.ID, target.ID, text.ID(c.Weapon)
	return c, at.vetArms(c, attacker, target)
}

// Wielder is whose weapon the attack names: the shooter's, or the hero's in a fight.
func (c Attack) Wielder(attacker, target *scenario.Figure) *scenario.Figure {
	if target.Hero && !c.Shot {
		return target
	}
	return attacker
}

func (at *Attacks) vetArms(c Attack, attacker, target *scenario.Figure) error {
	wielder := c.Wielder(attacker, target)
	weapons := at.combatants.weapons(wielder, c.Shot)
	switch {
	case len(weapons) == 0:
		return text.Refuse("%s has nothing left to shoot with.", wielder.Name)
	case c.Weapon != "" && !slices.ContainsFunc(weapons, func(w catalog.Weapon) bool { return w.Is(c.Weapon) }):
		return text.Refuse("%s has no such weapon to hand.", wielder.Name)
	case c.Ammo != "" && (!c.Shot || at.combatants.ammoOf(attacker, c.Ammo) == nil):
		return text.Refuse("%s has no such ammunition to shoot.", attacker.Name)
	case c.Ammo != "" && at.catalog.Item(at.combatants.weaponFor(&combat.PendingAttack{Attack: combat.Attack(c)}, attacker, target).Def).Refreshes:
		return text.Refuse("Magic ammunition needs a bow or a crossbow.")
	case c.Shot && c.Ammo == "" && at.lacksQuiver(attacker, at.combatants.weaponFor(&combat.PendingAttack{Attack: combat.Attack(c)}, attacker, target)):
		return text.Refuse("With no quiver, %s can shoot only magic ammunition.", attacker.Name)
	}
	return nil
}

func (at *Attacks) lacksQuiver(f *scenario.Figure, w catalog.Weapon) bool {
	h, missile := at.figures.HeroOf(f), at.catalog.BaseOf(at.catalog.Item(w.Def)).Missile
	return h != nil && missile != nil && missile.Needs != "" &&
		!slices.ContainsFunc(at.roster.Kit(h).Gear(), func(g catalog.Gear) bool { return g.Base.ID == missile.Needs })
}

// Arms lists a figure's weapons for a fight or a shot, and its magic ammunition.
func (at *Attacks) Arms(f *scenario.Figure, shot bool) (weapons, ammunition []catalog.Choice) {
	for _, w := range at.combatants.weapons(f, shot) {
		weapons = append(weapons, catalog.Choice{ID: catalog.GearKey(w.Item, w.Def), Name: w.Name})
	}
	if h := at.figures.HeroOf(f); h != nil && shot {
		for _, item := range h.Items {
			if def := at.catalog.Item(item.Def); def.Ammo != nil {
				ammunition = append(ammunition, catalog.Choice{ID: item.ID, Name: def.Name, Detail: def.Summary})
			}
		}
	}
	return weapons, ammunition
}

func (at *Attacks) doAttackEffect(st scenario.ScriptStep, _ scenario.Answer) error {
	e := st.Effect.(*script.Attack)
	x := &combat.PendingAttack{
		Attack: combat.Attack{Target: st.Figure, Shot: e.Shooting},
		Blow:   &combat.Blow{Bonus: *e.Bonus, Damage: e.Damage, Magic: e.Magic, Poison: e.Poison},
	}
	if !st.Subject.Hero {
		// A spell is the one ability of its caster's activation.
		x.Attacker, x.Boosts.Heroic = st.Actor, st.Action == task.MarkHeroic
	}
	at.current.Attack = x
	at.run.Push(task.Then(st, taskAttackDice))
	return nil
}
