package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/stat"
)

const (
	supportBonus = 2
	whenShotAt   = "when-shot-at"
)

// clashOf works out both sides' numbers.
func (s *Session) clashOf(x *Exchange) clash {
	attacker, target := s.Run.FigureByID(x.Attacker), s.Run.FigureByID(x.Target)
	c := clash{mutual: !x.Shot && x.Blow == nil, shot: x.Shot, missile: x.Shot && x.Blow == nil}
	switch {
	case c.mutual:
		c.attacker = s.fighter(x, attacker, target, s.support(x.Support, target)-s.support(x.TargetSupport, attacker))
		c.target = s.fighter(x, target, attacker, s.support(x.TargetSupport, attacker)-s.support(x.Support, target))
	case x.Blow != nil:
		c.attacker, c.target = s.blow(x, attacker, target), s.defender(x, target, attacker)
	default:
		c.attacker, c.target = s.shooter(x, attacker, target), s.defender(x, target, attacker)
	}
	if target.Hero {
		c.target.edge = x.Edge
	} else {
		c.attacker.edge = x.Edge
	}
	return c
}

// support counts the friends who tell against a foe.
func (s *Session) support(friends int, foe *scenario.Figure) int {
	if s.Run.Is(foe, "two-headed") {
		return max(friends-1, 0)
	}
	return friends
}

// against names the conditional modifiers that apply when facing a figure.
func (s *Session) against(foe *scenario.Figure) []string {
	if foe == nil {
		return nil
	}
	return append(s.profileOfFigure(foe).Circumstances(), "against-"+foe.Profile)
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

func (c *combatant) add(source string, by int) {
	if by != 0 {
		c.roll.Parts = append(c.roll.Parts, stat.Part{Source: source, By: float64(by)})
	}
}

// body is a figure rolling one stat against a foe, before any weapon.
func (s *Session) body(f, foe *scenario.Figure, id string, circumstances []string) combatant {
	p := s.profileOfFigure(f)
	circumstances = append(circumstances, s.against(foe)...)
	c := combatant{
		name: f.Name, hero: f.Hero, health: f.Health + f.Extra, halvesNonMagic: p.HalvesNonMagic, missileCap: p.MissileCap,
		roll: s.FigureValue(f, id), armour: int(s.FigureValue(f, Armour).Effective(circumstances...)),
	}
	c.roll.Parts = applying(append(c.roll.Parts, s.Run.StatusParts(f, toRolls)...), circumstances)
	return c
}

// wield adds a weapon, and whatever helps any attack.
func (s *Session) wield(c *combatant, foe *scenario.Figure, w Weapon) {
	c.weapon, c.damage, c.magic, c.ward = w.Name, w.Damage, w.Magic, w.DamageTaken
	c.roll.Parts = append(c.roll.Parts, applying(stat.Parts(w.Name, c.roll.ID, w.Modifiers), s.against(foe))...)
}

func (s *Session) aid(c *combatant, f, foe *scenario.Figure, to string) {
	c.roll.Parts = append(c.roll.Parts, applying(s.Run.StatusParts(f, to), s.against(foe))...)
}

// weaponFor is the weapon named, or else the one that tells most against this foe.
func (s *Session) weaponFor(x *Exchange, f, foe *scenario.Figure) Weapon {
	weapons := s.weapons(f, x.Shot)
	if i := slices.IndexFunc(weapons, func(w Weapon) bool { return w.is(x.Weapon) }); i >= 0 && (f.Hero || x.Shot) {
		return weapons[i]
	}
	if len(weapons) == 0 {
		return Weapon{}
	}
	return slices.MaxFunc(weapons, func(a, b Weapon) int { return cmp.Compare(s.worth(a, f, foe), s.worth(b, f, foe)) })
}

// worth rates a weapon: a point of Fight is three of damage, and a charge left breaks a tie.
func (s *Session) worth(w Weapon, f, foe *scenario.Figure) int {
	fight := sum(stat.Parts("", Fight, w.Modifiers), s.against(foe)...)
	if s.woken(f, w) {
		fight++
	}
	return 2*(w.Damage+3*fight) + min(s.Catalog.Item(w.Def).Uses, 1)
}

func (s *Session) woken(f *scenario.Figure, w Weapon) bool {
	return slices.Contains(s.night().Woken[f.ID], gearKey(w.Item, w.Def))
}

// sheathe takes back what a woken weapon gives, if the fighter is using another.
// It returns the figure as it is without that.
func (s *Session) sheathe(c *combatant, f *scenario.Figure, w Weapon) *scenario.Figure {
	if len(s.night().Woken[f.ID]) == 0 || s.woken(f, w) {
		return f
	}
	plain := *f
	plain.Statuses = nil
	for _, status := range f.Statuses {
		if def := s.statusDef(status.ID); def != nil && slices.Contains(def.Tags, tagInWeapon) {
			c.add(def.Name+" not in hand", -sum(stat.Parts("", Fight, def.Modifiers)))
		} else {
			plain.Statuses = append(plain.Statuses, status)
		}
	}
	return &plain
}

func (s *Session) fighter(x *Exchange, f, foe *scenario.Figure, support int) combatant {
	c := s.body(f, foe, Fight, nil)
	w := s.weaponFor(x, f, foe)
	s.wield(&c, foe, w)
	f = s.sheathe(&c, f, w)
	if f.ID == x.Attacker {
		s.aid(&c, f, foe, toAttacks)
	}
	s.aid(&c, foe, f, toFoeFight)
	c.add("support", max(support, 0)*supportBonus)
	c.damage += sum(s.Run.StatusParts(f, toDamage), s.against(foe)...)
	c.armour += sum(s.Run.StatusParts(foe, toFoeArmour), s.against(f)...)
	c.magic = c.magic || s.Run.Is(f, "magic-blows") || s.Run.Is(f, "magic-against-undead") && s.Run.Is(foe, TagUndead)
	return c
}

func (s *Session) shooter(x *Exchange, f, foe *scenario.Figure) combatant {
	c := s.body(f, foe, Shoot, nil)
	s.wield(&c, foe, s.weaponFor(x, f, foe))
	s.aid(&c, f, foe, toAttacks)
	s.aid(&c, f, foe, toShots)
	s.aid(&c, foe, f, toIncomingShots)
	c.magic = c.magic || s.Run.Is(f, "magic-shots")
	if def := s.ammoOf(f, x.Ammo); def != nil {
		c.add(def.Name, def.Ammo.Shoot)
		c.damage, c.magic = c.damage+def.Ammo.Damage, true
	}
	return c
}

// blow is a fixed attack. A caster adds no stat to it, but his conditions count.
func (s *Session) blow(x *Exchange, caster, target *scenario.Figure) combatant {
	c := combatant{name: "The attack", hero: caster != nil && caster.Hero, damage: x.Blow.Damage, magic: x.Blow.Magic}
	c.roll = stat.Value{Name: "Attack", Signed: true, Parts: []stat.Part{{Source: "attack", By: float64(x.Blow.Bonus)}}}
	if caster != nil {
		c.name = caster.Name
		s.aid(&c, caster, target, toRolls)
		s.aid(&c, caster, target, toAttacks)
		if x.Shot {
			s.aid(&c, caster, target, toShots)
		}
	}
	if x.Shot {
		s.aid(&c, target, caster, toIncomingShots)
	}
	return c
}

// defender is the target of an attack that it cannot return.
func (s *Session) defender(x *Exchange, f, foe *scenario.Figure) combatant {
	if !x.Shot {
		return s.body(f, foe, Fight, nil)
	}
	c := s.body(f, foe, Fight, []string{whenShotAt})
	c.add("cover", int(x.Cover))
	c.add("terrain in the way", x.Terrain)
	if x.Hurried {
		c.add("hurried shot", 1)
	}
	if s.Run.Is(f, TagLarge) {
		c.add("large", -2)
	}
	return c
}
