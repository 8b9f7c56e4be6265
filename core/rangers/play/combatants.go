package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// combatants reduces the figures in an attack to the numbers that combat needs.
type combatants struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	current *company.GameState
	roster  *company.Roster
	figures *company.Figures
}

// Offer is something that can be added to an attack before its dice: a power, or a bonus
// that only the player can confirm. One that is Declared has been paid for, and is Chosen.
type Offer struct {
	sheet.Option
	Chosen, Declared bool
	use              *company.Usable
}

// is takes an item by its kind as well as by its own id.
func (o Offer) is(id string) bool { return o.ID == id || o.use != nil && o.use.Is(id) }

// heroIn finds the hero of an attack, if it has one, and which die is his.
func (cs *combatants) heroIn(x *combat.PendingAttack) (h *company.Hero, die int) {
	if h := cs.figures.HeroOf(cs.run.Game.FigureByID(x.Target)); h != nil {
		return h, 1
	}
	return cs.figures.HeroOf(cs.run.Game.FigureByID(x.Attacker)), 0
}

func (cs *combatants) matchup(x *combat.PendingAttack) combat.Matchup {
	m, _ := cs.weigh(x)
	return m
}

// weigh works out both sides' numbers and what is still on offer. Once the dice have fallen neither changes.
func (cs *combatants) weigh(x *combat.PendingAttack) (m combat.Matchup, offers []Offer) {
	_, die := cs.heroIn(x)
	if x.Fixed != nil {
		m = *x.Fixed
	} else {
		var confirmable []Offer
		m, confirmable = cs.sides(x)
		offers = append(cs.powers(x, &m), confirmable...)
		m.Side(die).Add("by hand", x.Plus)
		m.Side(1-die).Add("by hand", x.EnemyPlus)
	}
	m.Side(die).Boosts = x.Boosts
	return m, offers
}

// powers lists what the hero can use before the dice, and adds those that are declared or chosen.
func (cs *combatants) powers(x *combat.PendingAttack, m *combat.Matchup) []Offer {
	h, die := cs.heroIn(x)
	used, powers := usedIn(x), cs.powersIn(x, h)
	var offers []Offer
	for _, u := range cs.fitting(x, *m, x.MomentsBefore(die)...) {
		o := Offer{Option: sheet.Option{ID: u.ID, Label: fmt.Sprintf("%s %+d", u.Name, u.Power.Bonus)}, use: &u}
		if wanted := u.Declared || slices.ContainsFunc(x.Powers, o.is); wanted && powers.Allows(u, used) == nil {
			o.Chosen, o.Declared, used = true, u.Declared, used.With(u)
			m.Side(die).Add(u.Name, u.Power.Bonus)
		}
		offers = append(offers, o)
	}
	for i, o := range offers {
		if err := powers.Allows(*o.use, used); err != nil && !o.Chosen {
			offers[i].Blocked = err.Error()
		}
	}
	return offers
}

// fitting lists the hero's powers for some moments, less those used on this
// attack, those whose circumstances are not met, and weapons that are not in hand.
func (cs *combatants) fitting(x *combat.PendingAttack, m combat.Matchup, moments ...catalog.Moment) []company.Usable {
	h, die := cs.heroIn(x)
	if h == nil {
		return nil
	}
	ids := [2]string{x.Attacker, x.Target}
	situation := situationOf(x, die == 0, cs.run.Game.FigureByID(ids[1-die]))
	return slices.DeleteFunc(cs.roster.Powers(h).Ready(moments...), func(u company.Usable) bool {
		inHand := m.Side(die).WeaponKey
		if inHand == "" && die == 1 {
			inHand = cs.weaponFor(&combat.PendingAttack{}, cs.figures.Of(h), nil).Key()
		}
		return slices.Contains(x.Used, u.ID) || !cs.figures.Meets(u.Power.If, situation) || u.Weapon != "" && u.ID != inHand
	})
}

// situationOf is how an attack stands for one of its sides.
func situationOf(x *combat.PendingAttack, attacking bool, foe *scenario.Figure) company.Situation {
	s := company.Situation{Holds: []string{catalog.WhenRolled}, Foe: foe}
	add := func(circumstance string, holds bool) {
		if holds {
			s.Holds = append(s.Holds, circumstance)
		}
	}
	add(catalog.InMelee, x.Melee())
	add(catalog.WhenShooting, x.Shot && attacking)
	add(catalog.WhenShotAt, x.Shot && !attacking)
	add(catalog.FromAFigure, !attacking && foe != nil && x.Attacker != x.Target)
	if attacking && x.Blow != nil {
		s.Spell = x.Blow.Spell
	}
	return s
}

// sides works out both sides before any power, and lists the bonuses that the player could confirm.
func (cs *combatants) sides(x *combat.PendingAttack) (combat.Matchup, []Offer) {
	from, to := cs.run.Game.FigureByID(x.Attacker), cs.run.Game.FigureByID(x.Target)
	var weapons [2]catalog.Weapon
	if x.Blow == nil {
		weapons[0] = cs.weaponFor(x, from, to)
	}
	if x.Melee() {
		weapons[1] = cs.weaponFor(x, to, from)
	}
	attacker, target := cs.stance(x, from, to, weapons[0]), cs.stance(x, to, from, weapons[1])
	target.situation = situationOf(x, false, from)
	m := combat.Matchup{Mutual: x.Melee(), Shot: x.Shot}
	switch {
	case m.Mutual:
		m.Attacker, m.Target = attacker.armed(), target.armed()
		lead := cs.support(x.Support, to) - cs.support(x.TargetSupport, from)
		m.Attacker.Add("support", max(lead, 0)*supportBonus)
		m.Target.Add("support", max(-lead, 0)*supportBonus)
		attacker.face(&m.Attacker, target, m.Target)
	case x.Blow != nil:
		m.Attacker, m.Target, m.BestOf = attacker.blow(), target.defending(), x.Blow.BestOf
	default:
		m.Attacker, m.Target = attacker.armed(), target.defending()
	}
	if x.Shot {
		m.Attacker.Roll.Parts = append(m.Attacker.Roll.Parts, target.parts(catalog.ToIncomingShots)...)
	}
	target.face(&m.Target, attacker, m.Attacker)
	return m, append(attacker.confirmable, target.confirmable...)
}

const supportBonus = 2

// support counts the friends who tell against a foe.
func (cs *combatants) support(friends int, foe *scenario.Figure) int {
	if cs.run.Query().Is(foe, catalog.TagTwoHeaded) {
		return max(friends-1, 0)
	}
	return friends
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
	return slices.MaxFunc(weapons, func(a, b catalog.Weapon) int {
		return cmp.Compare(cs.stance(x, f, foe, a).worth(), cs.stance(x, f, foe, b).worth())
	})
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

// confirmation offers a modifier whose circumstance only the player can judge.
func confirmation(part stat.Part) sheet.Option {
	label := part.Source + " " + strings.ReplaceAll(part.When, "-", " ")
	return sheet.Option{ID: "+" + text.ID(label), Label: fmt.Sprintf("%s %+g", label, part.By)}
}
