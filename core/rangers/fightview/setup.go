package fightview

import (
	"fmt"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// Weigh shows an attack before its dice. Its figures are named by id.
func (v View) Weigh(a play.Attack) Fight {
	weighed, err := v.attacks.Weigh(a)
	m := weighed.Matchup
	f, seats := v.frame(combat.Attack(a), m)
	rolled := a
	rolled.Auto = true
	f.Frame, f.Barred, f.RollForMe = a.Frame, err, sheet.Action{Label: "Roll for me", Command: rolled, Barred: err}
	if f.Kinds, f.Arms = v.kinds(a), v.arms(a, m); f.Kinds != nil {
		const letters = 12 // the kinds stand beside it, and say how
		f.Title = text.NameWithin(f.Sides[seats[0]].Name, letters) + " attacks"
	}
	if err != nil {
		return f
	}
	if a.Frame != 0 {
		v.addPrompt(&f)
	}
	if a.Shot && a.Blow == nil {
		f.Caution = v.againstShot(a.Attacker, a.Target)
	}
	f.Covers, f.Powers = covers(a), append(v.waking(f.Sides[0].ID, m.Side(seats[0]).WeaponKey), powers(a, weighed.Offers)...)
	f.addOdds(m, seats)
	f.addCounts(a, m, seats)
	f.addDice(a, seats)
	return f
}

func (v View) addPrompt(f *Fight) {
	p := v.run.Prompt()
	if f.Text = p.Text; p.More > 0 {
		f.Instead = []sheet.Action{{Label: fmt.Sprintf("Roll all %d", p.More+1), Command: table.Answer{Frame: p.Frame, Auto: true, Rest: true}}}
	}
}

func (f *Fight) addOdds(m combat.Matchup, seats seating) {
	var both [2]combat.Prospects
	both[0], both[1] = m.Odds()
	f.Tie = ties(m)
	does, rule := [2]string{"Hits", "Dodges"}, "A tie (%s) is a miss."
	switch {
	case m.Mutual:
		does, rule, f.Shared = [2]string{"Wins", "Wins"}, "In a tie (%s) both strike.", true
		both[0].Win.Hits -= f.Tie.Hits
		both[1].Win.Hits -= f.Tie.Hits
	case !m.Shot:
		rule = "A tie (%s) is a hit."
		both[1].Win.Hits -= f.Tie.Hits
	}
	percents := dice.Shares(both[0].Win, both[1].Win)
	if f.Ties = fmt.Sprintf(rule, f.Tie); f.Shared {
		percents = dice.Shares(both[0].Win, both[1].Win, f.Tie)
		f.Ties = fmt.Sprintf(rule, fmt.Sprint(percents[2], "%"))
	}
	for i, die := range seats {
		side, c := &f.Sides[i], m.Side(die)
		side.Bonus, side.Wins, side.Does = signed(int(c.Roll.Effective())), both[die].Win, does[die]
		side.Percent = percents[die]
		for _, term := range termsOf(c.Roll, c.Roll.Parts) {
			side.Terms = append(side.Terms, term.Label+"\u00a0"+signed(term.Value))
		}
		if side.Weapon = fmt.Sprint("Armour ", c.Armour); die == 0 || m.Mutual {
			side.Weapon, side.Damage, side.Chances = c.Weapon, damageOf(c), []Chance{{"wounds", both[die].Wound}, {"kills", both[die].Kill}}
		}
	}
}

// ties counts equal scores, which are the throws that both sides would win hand to hand.
func ties(m combat.Matchup) dice.Odds {
	m.Shot = false
	attacker, target := m.Odds()
	return dice.Odds{Hits: attacker.Win.Hits + target.Win.Hits - target.Win.Of, Of: target.Win.Of}
}

func damageOf(c *combat.Combatant) string {
	if damage := stat.Sum(c.Damage); damage != 0 {
		return signed(damage) + " dmg"
	}
	return ""
}

// termsOf gathers a figure's own stat into one term, and keeps the others that count.
func termsOf(roll stat.Value, parts []stat.Part) (terms []Term) {
	if slices.ContainsFunc(parts, func(p stat.Part) bool { return p.Innate }) {
		terms = []Term{{Label: roll.Name, Value: int(roll.Actual())}}
	}
	for _, part := range parts {
		if !part.Innate && part.When == "" {
			terms = append(terms, Term{Label: part.Source, Value: int(part.By)})
		}
	}
	return terms
}

func count(a play.Attack, label string, least, most int, field func(*play.Attack) *int) *Count {
	return &Count{label, *field(&a), least, most, func(n int) play.Attack {
		changed := a
		*field(&changed) = n
		return changed
	}}
}

func (f *Fight) addCounts(a play.Attack, m combat.Matchup, seats seating) {
	f.Sides[0].Plus = count(a, "By hand", -sheet.MaxPlus, sheet.MaxPlus, func(a *play.Attack) *int { return &a.Plus })
	f.Sides[1].Plus = count(a, "By hand", -sheet.MaxPlus, sheet.MaxPlus, func(a *play.Attack) *int { return &a.EnemyPlus })
	if !m.Attacker.Hero && !m.Target.Hero { // Plus then goes to the attack
		f.Sides[0].Plus, f.Sides[1].Plus = f.Sides[1].Plus, f.Sides[0].Plus
	}
	attacker, target := &f.Sides[seats[0]], &f.Sides[seats[1]]
	switch {
	case m.Mutual:
		attacker.Count = count(a, "Support", 0, play.MaxSupport, func(a *play.Attack) *int { return &a.Support })
		target.Count = count(a, "Support", 0, play.MaxSupport, func(a *play.Attack) *int { return &a.TargetSupport })
	case takesCover(a):
		target.Count = count(a, "Terrain", 0, play.MaxSupport, func(a *play.Attack) *int { return &a.Terrain })
	}
	if m.Shot && a.Blow == nil {
		hurried := a
		hurried.Hurried = !a.Hurried
		attacker.Switch = &Choice{Label: "Moved first", Chosen: a.Hurried, Gives: hurried}
	}
}

func (f *Fight) addDice(a play.Attack, seats seating) {
	throws := [2]int{combat.Attack(a).AttackerDice(), 1}
	for i, die := range seats {
		f.Dice = append(f.Dice, slices.Repeat([]sheet.Die{{Label: f.Sides[i].Name, Sides: 20}}, throws[die])...)
	}
	f.Roll = func(faces []int) sheet.Command {
		rolled := a
		if rolled.Dice = faces; seats[0] == 1 {
			rolled.Dice = slices.Concat(faces[1:], faces[:1])
		}
		return rolled
	}
}

// kinds are on offer to an attacker with something to shoot, until the attack has been made.
func (v View) kinds(a play.Attack) []Choice {
	attacker := v.run.Game.FigureByID(a.Attacker)
	if a.Frame != 0 || a.Blow != nil || attacker == nil {
		return nil
	}
	if missiles, _ := v.attacks.Arms(attacker, true); len(missiles) == 0 && !a.Shot {
		return nil
	}
	kind := func(label string, shot bool) Choice {
		gives := a
		if shot != a.Shot {
			gives = play.Attack{Attacker: a.Attacker, Target: a.Target, Shot: shot, Plus: a.Plus, EnemyPlus: a.EnemyPlus}.WithSupport(v.run.Game.Combats)
		}
		return Choice{Label: label, Chosen: shot == a.Shot, Gives: gives}
	}
	return []Choice{kind("Fight", false), kind("Shoot", true)}
}

func (v View) arms(a play.Attack, m combat.Matchup) (choices []Choice) {
	attacker, target := v.run.Game.FigureByID(a.Attacker), v.run.Game.FigureByID(a.Target)
	if a.Blow != nil || attacker == nil || target == nil {
		return nil
	}
	wielder, inHand := a.Wielder(attacker, target), m.Attacker.WeaponKey
	if wielder == target {
		inHand = m.Target.WeaponKey
	}
	weapons, ammunition := v.attacks.Arms(wielder, a.Shot)
	if len(weapons) == 1 {
		weapons = nil
	}
	for _, w := range weapons {
		gives := a
		gives.Weapon = w.ID
		choices = append(choices, Choice{Label: w.Name, Chosen: w.ID == inHand, Gives: v.withPowersThatFit(gives)})
	}
	for _, ammo := range ammunition {
		choice := Choice{Label: ammo.Name, Chosen: a.Ammo == ammo.ID, Gives: a}
		if choice.Gives.Ammo = ammo.ID; choice.Chosen {
			choice.Gives.Ammo = ""
		}
		choices = append(choices, choice)
	}
	return choices
}

// withPowersThatFit drops those that went with another weapon.
func (v View) withPowersThatFit(a play.Attack) play.Attack {
	if len(a.Powers) == 0 {
		return a
	}
	chosen := a.Powers
	a.Powers = nil
	plain, _ := v.attacks.Weigh(a)
	for _, offer := range plain.Offers {
		if slices.Contains(chosen, offer.ID) {
			a.Powers = append(a.Powers, offer.ID)
		}
	}
	return a
}

// waking offers to activate the hero's weapon, which until then is an ordinary one, whatever its name.
func (v View) waking(hero, weapon string) []Choice {
	use, name, ok := v.actions.Dormant(v.run.Game.FigureByID(hero), weapon)
	if !ok {
		return nil
	}
	return []Choice{{Label: "Activate " + name, Does: use}}
}

func takesCover(a play.Attack) bool { return a.Shot && (a.Blow == nil || !a.Blow.NoCover) }

func covers(a play.Attack) []Choice {
	if !takesCover(a) {
		return nil
	}
	behind := func(label string, cover combat.Cover) Choice {
		gives := a
		gives.Cover = cover
		return Choice{Label: label, Chosen: a.Cover == cover, Gives: gives}
	}
	return []Choice{behind("No cover", combat.NoCover), behind("Light cover", combat.LightCover), behind("Heavy cover", combat.HeavyCover)}
}

func powers(a play.Attack, offers []play.Offer) (choices []Choice) {
	for _, o := range offers {
		choice := Choice{Label: o.Label, Blocked: o.Blocked, Chosen: o.Chosen, Gives: a}
		choice.Gives.Powers = slice.Without(a.Powers, o.ID)
		switch {
		case o.Declared:
			choice.Blocked = "It has been declared already. Undo takes that back."
		case !o.Chosen:
			choice.Gives.Powers = append(choice.Gives.Powers, o.ID)
		}
		choices = append(choices, choice)
	}
	return choices
}
