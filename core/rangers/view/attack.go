package view

import (
	"rangerbook/core/dice"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Attack is a fight or a shot as it has been set up so far.
type Attack struct {
	// Sides are the attacker and the target. They are empty while Roll is barred.
	Sides [2]Prospects
	// Arms are the weapons and magic ammunition to hand, and Covers where the target may stand.
	Arms, Covers []AttackChoice
	Roll         sheet.Action
}

// AttackChoice is one way to change an attack, with the attack that it would make.
type AttackChoice struct {
	Label  string
	Chosen bool
	Gives  play.Attack
}

// Prospects is how one side of an attack stands.
type Prospects struct {
	Name string
	// Bonus is what it adds to its die, and Detail why.
	Bonus, Detail string
	// Chances go from winning the roll to killing with it.
	Chances []Chance
}

// Chance is the odds of one outcome.
type Chance struct {
	Label string
	Odds  dice.Odds
}

// Attack weighs an attack between two figures of the game in hand, named by id.
func (v View) Attack(c play.Attack) Attack {
	t := v.tabletop()
	attacker, target, err := t.play.Attacks.Odds(c)
	a := Attack{Roll: sheet.Action{Label: "To the dice", Command: c, Barred: err}}
	switch {
	case err != nil:
	case c.Shot:
		a.Sides = [2]Prospects{striking(attacker, "Hits"), prospects(target, "Dodges")}
	default:
		a.Sides = [2]Prospects{striking(attacker, "Wins"), striking(target, "Wins")}
	}
	if c.Shot {
		a.Covers = covers(c)
	}
	game := t.run.Game
	if from, to := game.FigureByID(c.Attacker), game.FigureByID(c.Target); from != nil && to != nil {
		wielder, inHand := c.Wielder(from, to), attacker.Weapon
		if wielder == to {
			inHand = target.Weapon
		}
		a.Arms = t.arms(c, wielder, inHand)
	}
	return a
}

func prospects(p combat.Prospects, wins string) Prospects {
	return Prospects{p.Name, p.Roll.Format(p.Roll.Effective()), p.Roll.Explain(), []Chance{{wins, p.Win}}}
}

func striking(p combat.Prospects, wins string) Prospects {
	side := prospects(p, wins)
	side.Detail = p.Weapon + "; " + side.Detail
	side.Chances = append(side.Chances, Chance{"Wounds", p.Wound}, Chance{"Kills", p.Kill})
	return side
}

func covers(c play.Attack) []AttackChoice {
	behind := func(label string, cover combat.Cover) AttackChoice {
		choice := AttackChoice{label, c.Cover == cover, c}
		choice.Gives.Cover = cover
		return choice
	}
	return []AttackChoice{behind("In the open", combat.NoCover), behind("Light cover", combat.LightCover), behind("Heavy cover", combat.HeavyCover)}
}

func (t tabletop) arms(c play.Attack, wielder *scenario.Figure, inHand string) []AttackChoice {
	weapons, ammunition := t.play.Attacks.Arms(wielder, c.Shot)
	var choices []AttackChoice
	for _, w := range weapons {
		choice := AttackChoice{w.Name, w.Name == inHand, c}
		choice.Gives.Weapon = w.ID
		choices = append(choices, choice)
	}
	for _, ammo := range ammunition {
		choice := AttackChoice{ammo.Name, c.Ammo == ammo.ID, c}
		if choice.Gives.Ammo = ammo.ID; choice.Chosen {
			choice.Gives.Ammo = ""
		}
		choices = append(choices, choice)
	}
	return choices
}
