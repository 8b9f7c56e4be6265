package play

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/stat"
)

// combatants reduces the figures in an attack to the numbers that combat needs.
type combatants struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
}

const (
	supportBonus = 2
	whenShotAt   = "when-shot-at"
)

// matchup works out both sides' numbers.
func (cs *combatants) matchup(x *combat.PendingAttack) combat.Matchup {
	attacker, target := cs.run.Game.FigureByID(x.Attacker), cs.run.Game.FigureByID(x.Target)
	c := combat.Matchup{Mutual: !x.Shot && x.Blow == nil, Shot: x.Shot, Missile: x.Shot && x.Blow == nil}
	switch {
	case c.Mutual:
		c.Attacker = cs.fighter(x, attacker, target, cs.support(x.Support, target)-cs.support(x.TargetSupport, attacker))
		c.Target = cs.fighter(x, target, attacker, cs.support(x.TargetSupport, attacker)-cs.support(x.Support, target))
	case x.Blow != nil:
		c.Attacker, c.Target = cs.blow(x, attacker, target), cs.defender(x, target, attacker)
	default:
		c.Attacker, c.Target = cs.shooter(x, attacker, target), cs.defender(x, target, attacker)
	}
	if target.Hero {
		c.Target.Boosts = x.Boosts
	} else {
		c.Attacker.Boosts = x.Boosts
	}
	return c
}

// support counts the friends who tell against a foe.
func (cs *combatants) support(friends int, foe *scenario.Figure) int {
	if cs.run.Query().Is(foe, "two-headed") {
		return max(friends-1, 0)
	}
	return friends
}

// against names the conditional modifiers that apply when facing a figure.
func (cs *combatants) against(foe *scenario.Figure) []string {
	if foe == nil {
		return nil
	}
	return append(cs.figures.Profile(foe).Circumstances(), "against-"+foe.Profile)
}

// applying keeps the parts that count in the given circumstances, as plain parts.
func applying(parts []stat.Part, circumstances []string) []stat.Part {
	var kept []stat.Part
	for _, part := range parts {
		if part.When == "" || slices.Contains(circumstances, part.When) {
			part.When = ""
			kept = append(kept, part)
		}
	}
	return kept
}

// body is a figure rolling one stat against a foe, before any weapon.
func (cs *combatants) body(f, foe *scenario.Figure, id string, circumstances []string) combat.Combatant {
	p := cs.figures.Profile(f)
	circumstances = append(circumstances, cs.against(foe)...)
	c := combat.Combatant{
		Name: f.Name, Hero: f.Hero, Health: f.Health + f.Extra, HalvesNonMagic: p.HalvesNonMagic, MissileCap: p.MissileCap,
		Roll: cs.figures.Value(f, id), Armour: int(cs.figures.Value(f, catalog.Armour).Effective(circumstances...)),
	}
	c.Roll.Parts = applying(append(c.Roll.Parts, cs.run.Statuses().Parts(f, catalog.ToRolls)...), circumstances)
	return c
}

// wield adds a weapon, and whatever helps any attack.
func (cs *combatants) wield(c *combat.Combatant, foe *scenario.Figure, w catalog.Weapon) {
	c.Weapon, c.Damage, c.Magic, c.Ward = w.Name, w.Damage, w.Magic, w.DamageTaken
	c.Roll.Parts = append(c.Roll.Parts, applying(stat.Parts(w.Name, c.Roll.ID, w.Modifiers), cs.against(foe))...)
}

func (cs *combatants) aid(c *combat.Combatant, f, foe *scenario.Figure, to string) {
	c.Roll.Parts = append(c.Roll.Parts, applying(cs.run.Statuses().Parts(f, to), cs.against(foe))...)
}

// weaponFor is the weapon named, or else the one that tells most against this foe.
func (cs *combatants) weaponFor(x *combat.PendingAttack, f, foe *scenario.Figure) catalog.Weapon {
	weapons := cs.weapons(f, x.Shot)
	if i := slices.IndexFunc(weapons, func(w catalog.Weapon) bool { return w.Is(x.Weapon) }); i >= 0 && (f.Hero || x.Shot) {
		return weapons[i]
	}
	if len(weapons) == 0 {
		return catalog.Weapon{}
	}
	return slices.MaxFunc(weapons, func(a, b catalog.Weapon) int { return cmp.Compare(cs.worth(a, f, foe), cs.worth(b, f, foe)) })
}

// worth rates a weapon: a point of Fight is three of damage, and a charge left breaks a tie.
func (cs *combatants) worth(w catalog.Weapon, f, foe *scenario.Figure) int {
	fight := sum(stat.Parts("", catalog.Fight, w.Modifiers), cs.against(foe)...)
	if cs.activated(f, w) {
		fight++
	}
	return 2*(w.Damage+3*fight) + min(cs.catalog.Item(w.Def).Uses, 1)
}

func (cs *combatants) activated(f *scenario.Figure, w catalog.Weapon) bool {
	return slices.Contains(cs.current.Activated[f.ID], catalog.GearKey(w.Item, w.Def))
}

// sheathe takes back what an activated weapon gives, if the fighter is using another.
// It returns the figure as it is without that.
func (cs *combatants) sheathe(c *combat.Combatant, f *scenario.Figure, w catalog.Weapon) *scenario.Figure {
	if len(cs.current.Activated[f.ID]) == 0 || cs.activated(f, w) {
		return f
	}
	plain := *f
	plain.Statuses = nil
	for _, status := range f.Statuses {
		if def := cs.run.Library.Statuses[status.ID]; def != nil && slices.Contains(def.Tags, catalog.TagInWeapon) {
			c.Add(def.Name+" not in hand", -sum(stat.Parts("", catalog.Fight, def.Modifiers)))
		} else {
			plain.Statuses = append(plain.Statuses, status)
		}
	}
	return &plain
}

func (cs *combatants) fighter(x *combat.PendingAttack, f, foe *scenario.Figure, support int) combat.Combatant {
	c := cs.body(f, foe, catalog.Fight, nil)
	w := cs.weaponFor(x, f, foe)
	cs.wield(&c, foe, w)
	f = cs.sheathe(&c, f, w)
	if f.ID == x.Attacker {
		cs.aid(&c, f, foe, catalog.ToAttacks)
	}
	cs.aid(&c, foe, f, catalog.ToFoeFight)
	c.Add("support", max(support, 0)*supportBonus)
	c.Damage += sum(cs.run.Statuses().Parts(f, catalog.ToDamage), cs.against(foe)...)
	c.Armour += sum(cs.run.Statuses().Parts(foe, catalog.ToFoeArmour), cs.against(f)...)
	c.Magic = c.Magic || cs.run.Query().Is(f, "magic-blows") || cs.run.Query().Is(f, "magic-against-undead") && cs.run.Query().Is(foe, catalog.TagUndead)
	return c
}

func (cs *combatants) shooter(x *combat.PendingAttack, f, foe *scenario.Figure) combat.Combatant {
	c := cs.body(f, foe, catalog.Shoot, nil)
	cs.wield(&c, foe, cs.weaponFor(x, f, foe))
	cs.aid(&c, f, foe, catalog.ToAttacks)
	cs.aid(&c, f, foe, catalog.ToShots)
	cs.aid(&c, foe, f, catalog.ToIncomingShots)
	c.Magic = c.Magic || cs.run.Query().Is(f, "magic-shots")
	if def := cs.ammoOf(f, x.Ammo); def != nil {
		c.Add(def.Name, def.Ammo.Shoot)
		c.Damage, c.Magic = c.Damage+def.Ammo.Damage, true
	}
	return c
}

// blow is a fixed attack. A caster adds no stat to it, but his conditions count.
func (cs *combatants) blow(x *combat.PendingAttack, caster, target *scenario.Figure) combat.Combatant {
	c := combat.Combatant{Name: "The attack", Hero: caster != nil && caster.Hero, Damage: x.Blow.Damage, Magic: x.Blow.Magic}
	c.Roll = stat.Value{Name: "Attack", Signed: true, Parts: []stat.Part{{Source: "attack", By: float64(x.Blow.Bonus)}}}
	if caster != nil {
		c.Name = caster.Name
		cs.aid(&c, caster, target, catalog.ToRolls)
		cs.aid(&c, caster, target, catalog.ToAttacks)
		if x.Shot {
			cs.aid(&c, caster, target, catalog.ToShots)
		}
	}
	if x.Shot {
		cs.aid(&c, target, caster, catalog.ToIncomingShots)
	}
	return c
}

// defender is the target of an attack that it cannot return.
func (cs *combatants) defender(x *combat.PendingAttack, f, foe *scenario.Figure) combat.Combatant {
	if !x.Shot {
		return cs.body(f, foe, catalog.Fight, nil)
	}
	c := cs.body(f, foe, catalog.Fight, []string{whenShotAt})
	c.Add("cover", int(x.Cover))
	c.Add("terrain in the way", x.Terrain)
	if x.Hurried {
		c.Add("hurried shot", 1)
	}
	if cs.run.Query().Is(f, catalog.TagLarge) {
		c.Add("large", -2)
	}
	return c
}

// weapons lists what a figure can fight or shoot with now.
func (cs *combatants) weapons(f *scenario.Figure, shot bool) []catalog.Weapon {
	h := cs.figures.HeroOf(f)
	switch {
	case h == nil && shot:
		return cs.catalog.CreatureMissiles(cs.figures.Profile(f))
	case h == nil:
		return []catalog.Weapon{cs.catalog.CreatureMelee(cs.figures.Profile(f))}
	case !shot && cs.run.Query().Is(f, catalog.TagUnarmed):
		return []catalog.Weapon{{Name: catalog.Unarmed.Name}} // the status carries the penalty
	case !shot:
		return cs.roster.Member(h).MeleeWeapons()
	}
	return cs.roster.Member(h).MissileWeapons()
}

func (cs *combatants) ammoOf(f *scenario.Figure, item string) *catalog.ItemDef {
	if h := cs.figures.HeroOf(f); h != nil && item != "" && h.Item(item) != nil {
		if def := cs.catalog.Item(h.Item(item).Def); def.Ammo != nil {
			return def
		}
	}
	return nil
}

func sum(parts []stat.Part, circumstances ...string) int {
	return int(stat.Value{Parts: parts}.Effective(circumstances...))
}
