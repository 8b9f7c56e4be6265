package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// pending is the attack in hand, or nil if a figure in it has left the table.
func (at *Attacks) pending() *combat.PendingAttack {
	x := at.current.Attack
	if x == nil {
		return nil
	}
	present := func(id string) bool {
		f := at.run.Game.FigureByID(id)
		return f != nil && f.Place == sheet.OnTable && f.Max > 0
	}
	if !present(x.Target) || x.Blow == nil && !present(x.Attacker) {
		return nil
	}
	return x
}

// shelter is what can be said of the target of a scripted shot, whose attack nobody has set up.
type shelter struct {
	sheet.Option
	cover   combat.Cover
	terrain int
}

var shelters = []shelter{
	{sheet.Option{ID: "light-cover", Label: "Light cover +2"}, combat.LightCover, 0},
	{sheet.Option{ID: "heavy-cover", Label: "Heavy cover +4"}, combat.HeavyCover, 0},
	{sheet.Option{ID: "terrain-1", Label: "Terrain in the way +1"}, combat.NoCover, 1},
	{sheet.Option{ID: "terrain-2", Label: "Two more pieces +2"}, combat.NoCover, 2},
}

func (at *Attacks) askDice(st scenario.ScriptStep) *sheet.Prompt {
	x := at.pending()
	if x == nil || x.Auto || len(x.Dice) > 0 {
		return nil
	}
	m, offers := at.combatants.weigh(x)
	p := &sheet.Prompt{Kind: sheet.RollDice, Title: x.Title(m)}
	if e, ok := st.Effect.(*script.Attack); ok {
		p.Text = st.Fill(e.Text)
	}
	if _, die := at.combatants.heroIn(x); x.Faces[1-die] != 0 {
		p.Title, p.Dice = "Roll again", []sheet.Die{{Label: m.Side(die).Name, Sides: 20}}
		return p
	}
	attacker, target := m.Odds()
	p.Dice = append(slices.Repeat([]sheet.Die{{Label: attacker.Name, Sides: 20}}, x.AttackerDice()), sheet.Die{Label: target.Name, Sides: 20})
	p.Rows, p.Plus = []sheet.Fact{attacker.Fact(true), target.Fact(m.Mutual)}, true
	for _, o := range offers {
		if !o.Chosen && o.Blocked == "" {
			p.Extras = append(p.Extras, o.Option)
		}
	}
	if x.Shot && x.Blow != nil && !x.Blow.NoCover && x.Cover == combat.NoCover && x.Terrain == 0 {
		for _, s := range shelters {
			p.Extras = append(p.Extras, s.Option)
		}
	}
	return p
}

func (at *Attacks) doDice(st scenario.ScriptStep, a scenario.Answer) error {
	x := at.pending()
	if x == nil {
		at.current.Attack = nil
		return nil
	}
	at.run.Push(task.Then(st, taskReaction))
	if _, die := at.combatants.heroIn(x); x.Faces[1-die] != 0 {
		x.Faces[die], x.Thrown = a.Dice[0], nil
		return nil
	}
	for _, id := range a.Extras {
		if i := slices.IndexFunc(shelters, func(s shelter) bool { return s.ID == id }); i >= 0 {
			x.Cover, x.Terrain = max(x.Cover, shelters[i].cover), x.Terrain+shelters[i].terrain
		} else {
			x.Powers = append(x.Powers, id)
		}
	}
	x.Plus += a.Number
	faces := slices.Concat(x.Dice, a.Dice)
	for len(faces) <= x.AttackerDice() {
		faces = append(faces, at.run.Dice.Roll(20))
	}
	x.Faces, x.Dice, x.Auto = [2]int{slices.Max(faces[:len(faces)-1]), faces[len(faces)-1]}, nil, false
	if x.AttackerDice() > 1 {
		x.Thrown = faces[:len(faces)-1]
	}
	return at.commit(x)
}

// commit fixes the numbers as the dice fall, and pays for the powers that are in them.
func (at *Attacks) commit(x *combat.PendingAttack) error {
	if err := at.vetPowers(x); err != nil {
		return err
	}
	m, offers := at.combatants.weigh(x)
	x.Fixed = &m
	for _, o := range offers {
		if o.Chosen && o.use != nil {
			if err := at.take(x, *o.use); err != nil {
				return err
			}
		}
	}
	return nil
}

// take has the hero of an attack use a power on it.
func (at *Attacks) take(x *combat.PendingAttack, u company.Usable) error {
	h, _ := at.combatants.heroIn(x)
	used := usedIn(x)
	err := at.roster.Powers(h).Take(u, &used)
	x.Boosts.Heroic, x.Boosts.Cast, x.Used = used.Ability, used.Spell, append(x.Used, u.ID)
	return err
}

func usedIn(x *combat.PendingAttack) company.Used {
	return company.Used{Ability: x.Boosts.Heroic, Spell: x.Boosts.Cast}
}

// settle is where every attack ends, once its dice stand.
func (at *Attacks) settle(x *combat.PendingAttack, m combat.Matchup, r combat.Result) error {
	at.current.Attack, at.current.Last = nil, &combat.Landed{Number: at.Landed() + 1, Attack: x.Attack, Matchup: m, Faces: x.Faces, Thrown: x.Thrown}
	at.run.Journal.Tell(sheet.LineRoll, m.Tell(x.Faces, r))
	attacker, target := at.run.Game.FigureByID(x.Attacker), at.run.Game.FigureByID(x.Target)
	if x.Blow != nil {
		return at.wounds.Deal(target, r.Dealt, Taint{Poison: x.Blow.Poison})
	}
	for die, f := range [...]*scenario.Figure{attacker, target} {
		if x.Melee() && !r.Wins(die) {
			at.run.Fire(script.OnFightLost, scenario.Context{Figure: f.ID})
		}
	}
	at.noteWin(x, r)
	if err := at.spendShot(x, m, attacker); err != nil {
		return err
	}
	defer target.Credit(attacker)
	defer attacker.Credit(target)
	if err := at.wounds.Deal(target, r.Dealt, at.wounds.TaintOf(attacker)); err != nil {
		return err
	}
	return at.wounds.Deal(attacker, r.Taken, at.wounds.TaintOf(target))
}

// Poisoned reports whether the side that threw a die was struck with poison in an attack, and stands poisoned now.
func (at *Attacks) Poisoned(l combat.Landed, die int) bool {
	both := [2]*scenario.Figure{at.run.Game.FigureByID(l.Attack.Attacker), at.run.Game.FigureByID(l.Attack.Target)}
	struck, striker := both[die], both[1-die]
	switch {
	case struck == nil || struck.Place != sheet.OnTable || !struck.Has(at.wounds.catalog.Rules.Statuses.Poison):
		return false
	case l.Attack.Blow != nil:
		return l.Attack.Blow.Poison
	}
	return striker != nil && at.wounds.TaintOf(striker).Poison
}

func (at *Attacks) spendShot(x *combat.PendingAttack, m combat.Matchup, attacker *scenario.Figure) error {
	h := at.figures.HeroOf(attacker)
	if h == nil || !x.Shot {
		return nil
	}
	weapons := at.combatants.weapons(attacker, true)
	i := slices.IndexFunc(weapons, func(w catalog.Weapon) bool { return w.Key() == m.Attacker.WeaponKey })
	at.run.Statuses().WearOff(attacker, func(def *script.StatusDef) bool {
		return slices.Contains(def.Tags, catalog.TagUntilShot) && (i < 0 || weapons[i].Loaded || !slices.Contains(def.Tags, catalog.TagInArrow))
	})
	if at.combatants.ammoOf(attacker, x.Ammo) != nil {
		if _, err := at.roster.Kit(h).SpendUse(x.Ammo); err != nil {
			return err
		}
	}
	for _, u := range at.roster.Powers(h).All() {
		if u.Kind == company.UsablePerGame && u.ID == m.Attacker.WeaponKey {
			return at.roster.Powers(h).Spend(u)
		}
	}
	return nil
}
