package play

import (
	"fmt"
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

// heroIn finds the hero of an attack, if it has one, and which die is his.
func (at *Attacks) heroIn(x *combat.PendingAttack) (h *company.Hero, die int) {
	if h := at.figures.HeroOf(at.run.Game.FigureByID(x.Target)); h != nil {
		return h, 1
	}
	return at.figures.HeroOf(at.run.Game.FigureByID(x.Attacker)), 0
}

func (at *Attacks) askDice(st scenario.ScriptStep) *sheet.Prompt {
	x := at.pending()
	if x == nil {
		return nil
	}
	c := at.combatants.matchup(x)
	attacker, target := c.Odds()
	p := &sheet.Prompt{
		Kind: sheet.RollDice, Title: x.Title(c),
		Dice: []sheet.Die{{Label: attacker.Name, Sides: 20}, {Label: target.Name, Sides: 20}},
		Rows: []sheet.Fact{attacker.Fact(true), target.Fact(c.Mutual)},
	}
	if e, ok := st.Effect.(*script.Attack); ok {
		p.Text = st.Fill(e.Text)
	}
	h, die := at.heroIn(x)
	if x.Faces[1-die] != 0 {
		p.Title, p.Dice, p.Rows = "Roll again", p.Dice[die:die+1], nil
		return p
	}
	for _, moment := range x.MomentsBefore(die) {
		for _, m := range at.roster.Powers(h).Ready(moment) {
			p.Extras = append(p.Extras, sheet.Option{ID: m.ID, Label: fmt.Sprintf("%s %+d", m.Name, m.Power.Bonus)})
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
	h, die := at.heroIn(x)
	powers, err := at.roster.Powers(h).Invoke(a.Extras, &x.Boosts.Heroic)
	for _, power := range powers {
		x.Boosts.Bonus += power.Bonus
	}
	if len(a.Dice) == 1 {
		x.Faces[die] = a.Dice[0]
	} else {
		x.Faces = [2]int(a.Dice)
	}
	at.run.Push(task.Then(st, taskReaction))
	return err
}

// land applies an attack whose dice stand.
func (at *Attacks) land(st scenario.ScriptStep, x *combat.PendingAttack) error {
	c := at.combatants.matchup(x)
	b := c.Resolve(x.Faces[0], x.Faces[1])
	at.current.Attack = nil
	at.run.Journal.Tell(sheet.LineRoll, c.Tell(x.Faces, b))
	attacker, target := at.run.Game.FigureByID(x.Attacker), at.run.Game.FigureByID(x.Target)
	if err := at.spendShot(x, attacker, target); err != nil {
		return err
	}
	if e, ok := st.Effect.(*script.Attack); ok && b.Dealt > 0 {
		at.run.Perform(e.Then, st.Context)
	}
	if x.Blow != nil {
		return at.wound(target, b.Dealt, x.Blow.Poison, 0)
	}
	if err := at.woundBy(attacker, target, b.Dealt); err != nil {
		return err
	}
	return at.woundBy(target, attacker, b.Taken)
}

func (at *Attacks) spendShot(x *combat.PendingAttack, attacker, target *scenario.Figure) error {
	h := at.figures.HeroOf(attacker)
	if h == nil || !x.Shot || x.Blow != nil {
		return nil
	}
	wearOff(at.run.Library, attacker, catalog.TagUntilShot)
	if at.combatants.ammoOf(attacker, x.Ammo) != nil {
		if _, err := at.roster.Kit(h).SpendUse(x.Ammo); err != nil {
			return err
		}
	}
	if w := at.combatants.weaponFor(x, attacker, target); at.catalog.Item(w.Def).Refreshes {
		return at.roster.Powers(h).Spend(company.Usable{Kind: company.UsablePerGame, ID: catalog.GearKey(w.Item, w.Def)})
	}
	return nil
}

func (at *Attacks) woundBy(from, to *scenario.Figure, damage int) error {
	return at.wound(to, damage, at.run.Query().Is(from, catalog.TagPoison), at.figures.Profile(from).Disease)
}

func (at *Attacks) wound(f *scenario.Figure, damage int, poison bool, disease int) error {
	if damage <= 0 {
		return nil
	}
	at.run.Figures().Hurt(f, damage)
	statuses := at.catalog.Rules.Statuses
	if poison && f.Place == sheet.OnTable && !f.Has(statuses.Poison) && !at.run.Query().Is(f, catalog.TagUndead) {
		if err := at.run.Statuses().Impose(f, statuses.Poison); err != nil {
			return err
		}
	}
	if disease > 0 && f.Hero && !slices.ContainsFunc([]string{statuses.Disease, statuses.Sickening}, f.Has) {
		return hazard(at.run, at.catalog.Rules.Scripts.Disease, f, disease)
	}
	return nil
}
