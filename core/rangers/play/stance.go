package play

import (
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// stance is one figure in one attack, with one weapon. Every modifier reaches
// the attack through its parts. The figure is nil for a trap or a falling stone.
type stance struct {
	*combatants
	attack      *combat.PendingAttack
	figure      *scenario.Figure
	weapon      catalog.Weapon
	situation   company.Situation
	confirmable []Offer
}

func (cs *combatants) stance(x *combat.PendingAttack, f, foe *scenario.Figure, w catalog.Weapon) *stance {
	return &stance{combatants: cs, attack: x, figure: f, weapon: w, situation: situationOf(x, f == nil || f.ID == x.Attacker, foe)}
}

// parts lists the modifiers of some numbers that count in this attack.
func (s *stance) parts(to ...string) []stat.Part {
	var all []stat.Part
	for _, id := range to {
		if s.figure == nil {
			all = append(all, s.run.Statuses().OnEverything(id)...)
			continue
		}
		all = slices.Concat(all, s.figures.Value(s.figure, id).Parts, stat.Parts(s.weapon.Name, id, s.weapon.Modifiers))
	}
	count, open := s.figures.Sift(slices.DeleteFunc(all, s.sheathed), s.situation)
	for _, part := range open {
		o := Offer{Option: confirmation(part)}
		if o.Chosen = slices.Contains(s.attack.Powers, o.ID); o.Chosen {
			part.When = ""
			count = append(count, part)
		}
		s.confirmable = slice.AppendNew(s.confirmable, o)
	}
	return count
}

// sheathed reports whether a modifier is from a status that rests on another weapon than the one in use.
func (s *stance) sheathed(part stat.Part) bool {
	if s.weapon.Name == "" {
		return false
	}
	away := false
	for _, status := range s.figure.Statuses {
		if def := s.run.Library.Statuses[status.ID]; def != nil && def.Name == part.Source && slices.Contains(def.Tags, catalog.TagInWeapon) {
			if s.holds(status, def) {
				return false
			}
			away = true
		}
	}
	return away
}

// holds reports whether a status reaches the weapon in use.
func (s *stance) holds(status scenario.Status, def *script.StatusDef) bool {
	activated := s.current.Activated[s.figure.ID]
	switch {
	case slices.Contains(def.Tags, catalog.TagInArrow):
		return s.weapon.Loaded
	case status.Item != "":
		return status.Item == s.weapon.Key()
	case slices.Contains(def.Tags, catalog.TagInWeapon) && len(activated) > 0:
		return slices.Contains(activated, s.weapon.Key())
	}
	return true
}

// magic reports whether the weapon in use counts as magic.
func (s *stance) magic() bool {
	own, foe := s.figures.Profile(s.figure).Tags, s.situation.Foe
	makesMagic := func(tag string) bool {
		against, narrow := strings.CutPrefix(tag, catalog.TagMagicAgainst)
		if s.attack.Shot {
			return tag == catalog.TagMagicShots
		}
		return tag == catalog.TagMagicBlows || narrow && foe != nil && s.run.Query().Is(foe, against)
	}
	granted := func(tag string) bool { return makesMagic(tag) && s.figures.Grants(s.figure, tag) }
	return s.weapon.Magic || slices.ContainsFunc(own, makesMagic) || granted(catalog.TagMagicBlows) || granted(catalog.TagMagicShots) ||
		slices.ContainsFunc(s.figure.Statuses, func(status scenario.Status) bool {
			def := s.run.Library.Statuses[status.ID]
			// A weapon that is magic in the hand is magic when it is thrown or shot.
			return def != nil && s.holds(status, def) &&
				(slices.ContainsFunc(def.Tags, makesMagic) || status.Item != "" && slices.Contains(def.Tags, catalog.TagMagicBlows))
		})
}

// rolling is the figure adding one stat, and whatever else is named, to its die.
func (s *stance) rolling(id string, also ...string) combat.Combatant {
	c := combat.Combatant{Name: s.figure.Name, Hero: s.figure.Hero, Health: s.figure.TotalHealth()}
	c.Roll = stat.Value{ID: id, Name: s.catalog.ValueName(id), Signed: true, Parts: s.parts(append([]string{id, catalog.ToRolls}, also...)...)}
	return c
}

// armed is the figure fighting or shooting with its weapon.
func (s *stance) armed() combat.Combatant {
	var c combat.Combatant
	damage := catalog.ToDamage
	switch {
	case s.attack.Shot:
		c, damage = s.rolling(catalog.Shoot, catalog.ToAttacks, catalog.ToShots), catalog.ToShotDamage
	case s.figure.ID == s.attack.Attacker:
		c = s.rolling(catalog.Fight, catalog.ToAttacks)
	default:
		c = s.rolling(catalog.Fight)
	}
	c.Weapon, c.WeaponKey, c.Magic = s.weapon.Name, s.weapon.Key(), s.magic()
	c.Damage = append(term(s.weapon.Name, s.weapon.Damage), s.parts(damage)...)
	if def := s.ammoOf(s.figure, s.attack.Ammo); def != nil && s.attack.Shot {
		c.Add(def.Name, def.Ammo.Shoot)
		c.Damage, c.Magic = append(c.Damage, term(def.Name, def.Ammo.Damage)...), true
	}
	return c
}

func term(source string, by int) []stat.Part {
	if by == 0 {
		return nil
	}
	return []stat.Part{{Source: source, By: float64(by)}}
}

// worth rates the weapon. A point of Fight is three of damage, and magic or a charge left breaks a tie.
func (s *stance) worth() int {
	const step, decisive = 4, 100
	c := s.armed()
	worth := step*(stat.Sum(c.Damage)+3*int(c.Roll.Effective())) + min(s.catalog.Item(s.weapon.Def).Uses, 1)
	if c.Magic {
		worth += step / 2
	}
	declared := func(status scenario.Status) bool { return status.Power != "" && status.Item == c.WeaponKey }
	if foe := s.situation.Foe; c.Magic && foe != nil && s.figures.Profile(foe).HalvesNonMagic || slices.ContainsFunc(s.figure.Statuses, declared) {
		worth += decisive
	}
	return worth
}

// blow is a fixed attack. Whoever makes it adds no stat, but his other modifiers count.
func (s *stance) blow() combat.Combatant {
	b := s.attack.Blow
	c := combat.Combatant{Name: "The attack", Damage: term("the attack", b.Damage), Magic: b.Magic}
	c.Roll = stat.Value{Name: "Attack", Signed: true, Parts: []stat.Part{{Source: "attack", By: float64(b.Bonus)}}}
	c.Roll.Parts = append(c.Roll.Parts, s.parts(catalog.ToRolls, catalog.ToAttacks)...)
	if s.attack.Shot {
		c.Roll.Parts, c.Damage = append(c.Roll.Parts, s.parts(catalog.ToShots)...), append(c.Damage, s.parts(catalog.ToShotDamage)...)
	}
	// A hero's blast scores no critical hit on a friend.
	if f := s.figure; f != nil && !s.situation.Foe.Hero {
		c.Name, c.Hero = f.Name, f.Hero
	}
	return c
}

// defending is the target of an attack that it cannot return.
func (s *stance) defending() combat.Combatant {
	c, x := s.rolling(catalog.Fight), s.attack
	if !x.Shot {
		return c
	}
	if x.Blow == nil || !x.Blow.NoCover {
		c.Add("cover", int(x.Cover))
		c.Add("terrain in the way", x.Terrain)
	}
	if x.Hurried {
		c.Add("hurried shot", 1)
	}
	if s.run.Query().Is(s.figure, catalog.TagLarge) {
		c.Add("large", -2)
	}
	return c
}

// face adds to a figure's numbers how it stands up to the other side's attack.
func (s *stance) face(c *combat.Combatant, other *stance, attack combat.Combatant) {
	x, p, query := s.attack, s.figures.Profile(s.figure), s.run.Query()
	c.Armour, c.HalvesNonMagic = stat.Sum(s.parts(catalog.Armour)), p.HalvesNonMagic
	c.Wards = append(term(s.weapon.Name, s.weapon.DamageTaken), s.parts(catalog.ToDamageTaken)...)
	caps := append(s.parts(catalog.ToMostDamageTaken), other.parts(catalog.ToMostDamage)...)
	var kinds []string
	switch {
	case x.Melee():
		c.Roll.Parts = append(c.Roll.Parts, other.parts(catalog.ToFoeFight)...)
		c.Armour += stat.Sum(other.parts(catalog.ToFoeArmour))
	case x.Blow == nil:
		caps = append(caps, term("missiles", p.MissileCap)...)
	default:
		kinds = append(kinds, x.Blow.Kind)
	}
	for kind, is := range map[string]bool{catalog.HarmShot: x.Shot, catalog.HarmMagic: attack.Magic} {
		if is {
			kinds = append(kinds, kind)
		}
	}
	c.Immune, c.NoCriticals = query.Immune(s.figure, kinds...), query.Immune(s.figure, catalog.HarmCritical)
	for _, limit := range caps {
		if by := int(limit.By); by > 0 && (c.Cap == 0 || by < c.Cap) {
			c.Cap = by
		}
	}
}
