package play

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// reaction is something that a hero can use once the dice have fallen.
type reaction struct {
	company.Usable
	moment catalog.Moment
	boosts combat.Boosts
}

// reactions lists those that would change how the attack ends.
func (at *Attacks) reactions(x *combat.PendingAttack) []reaction {
	h, die := at.heroIn(x)
	now := at.combatants.matchup(x).Resolve(x.Faces[0], x.Faces[1])
	var all []reaction
	for _, moment := range x.MomentsAfter(die, now) {
		for _, m := range at.roster.Powers(h).Ready(moment) {
			r := reaction{m, moment, x.Boosts.With(moment, m.Power)}
			if at.usable(x, h, m) && (moment == catalog.Reroll || at.resultWith(x, r.boosts) != now) {
				all = append(all, r)
			}
		}
	}
	return all
}

// usable rules out a second ability, a second charge, and a weapon that is not in hand.
func (at *Attacks) usable(x *combat.PendingAttack, h *company.Hero, m company.Usable) bool {
	if m.Heroic() && x.Boosts.Heroic || slices.Contains(x.Used, m.ID) {
		return false
	}
	if m.Weapon == "" {
		return true
	}
	foe := x.Target
	if foe == h.ID {
		foe = x.Attacker
	}
	return at.combatants.weaponFor(x, at.figures.Of(h), at.run.Game.FigureByID(foe)).Item == m.Item
}

func (at *Attacks) resultWith(x *combat.PendingAttack, boosts combat.Boosts) combat.Result {
	trial := *x
	trial.Boosts = boosts
	return at.combatants.matchup(&trial).Resolve(x.Faces[0], x.Faces[1])
}

func (at *Attacks) askReaction(scenario.ScriptStep) *sheet.Prompt {
	x := at.pending()
	if x == nil {
		return nil
	}
	c := at.combatants.matchup(x)
	options := []sheet.Option{{ID: task.Accept, Label: "Let it stand"}}
	for _, r := range at.reactions(x) {
		o := r.Option()
		if r.moment != catalog.Reroll {
			o.Detail = "Then: " + c.Verdict(at.resultWith(x, r.boosts))
		}
		options = append(options, o)
	}
	if len(options) == 1 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "Change the outcome?", Text: c.Tell(x.Faces, at.resultWith(x, x.Boosts)), Options: options}
}

func (at *Attacks) doReaction(st scenario.ScriptStep, a scenario.Answer) error {
	x := at.pending()
	if x == nil {
		at.current.Attack = nil
		return nil
	}
	reactions := at.reactions(x)
	i := slices.IndexFunc(reactions, func(r reaction) bool { return r.ID == a.Choice })
	if i < 0 {
		return at.land(st, x)
	}
	h, _ := at.heroIn(x)
	x.Boosts, x.Used = reactions[i].boosts, append(x.Used, a.Choice)
	if reactions[i].moment == catalog.Reroll {
		st.Kind, x.Boosts.Critical = taskAttackDice, false
	}
	at.run.Push(st.Frame)
	_, err := at.roster.Powers(h).Invoke([]string{a.Choice}, &x.Boosts.Heroic)
	return err
}
