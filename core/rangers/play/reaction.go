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

// reaction is something that a hero can use once the dice have fallen.
type reaction struct {
	company.Usable
	moment catalog.Moment
	boosts combat.Boosts
}

// unasked reports whether it was declared beforehand, and leaves nothing to decide.
func (r reaction) unasked() bool { return r.Declared && r.moment != catalog.Reroll }

// reactions lists those that would change how the attack ends.
func (at *Attacks) reactions(x *combat.PendingAttack) []reaction {
	h, die := at.combatants.heroIn(x)
	if h == nil {
		return nil
	}
	m, powers := at.combatants.matchup(x), at.roster.Powers(h)
	now := m.Resolve(x.Faces[0], x.Faces[1])
	var all []reaction
	for _, moment := range x.MomentsAfter(die, now, at.run.Awaits(script.OnFightLost)) {
		for _, u := range at.combatants.fitting(x, m, moment) {
			r := reaction{u, moment, x.Boosts.With(moment, u.Power)}
			if powers.Allows(u, usedIn(x)) == nil && at.tells(x, r, now) {
				all = append(all, r)
			}
		}
	}
	return all
}

// tells reports whether a reaction could change a result.
func (at *Attacks) tells(x *combat.PendingAttack, r reaction, now combat.Result) bool {
	m := at.combatants.matchup(x)
	if r.moment != catalog.Reroll {
		return m.Felt(at.resultWith(x, r.boosts)) != m.Felt(now)
	}
	_, die := at.combatants.heroIn(x)
	m.Side(die).Boosts.Critical = false // it goes with the die
	return m.CouldBetter(now, x.Faces, die)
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
	reactions := at.reactions(x)
	if len(reactions) == 0 || slices.ContainsFunc(reactions, reaction.unasked) {
		return nil
	}
	m := at.combatants.matchup(x)
	options := []sheet.Option{{ID: task.Accept, Label: "Let it stand"}}
	for _, r := range reactions {
		o := r.Option()
		if r.moment != catalog.Reroll {
			o.Detail = "Then: " + m.Verdict(at.resultWith(x, r.boosts))
		}
		options = append(options, o)
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "Change the outcome?", Text: m.Tell(x.Faces, at.resultWith(x, x.Boosts)), Options: options}
}

func (at *Attacks) doReaction(st scenario.ScriptStep, a scenario.Answer) error {
	x := at.pending()
	if x == nil {
		at.current.Attack = nil
		return nil
	}
	m, reactions := at.combatants.matchup(x), at.reactions(x)
	i := slices.IndexFunc(reactions, func(r reaction) bool { return r.ID == a.Choice || a.Choice == "" && r.unasked() })
	if i < 0 {
		b := m.Resolve(x.Faces[0], x.Faces[1])
		if e, ok := st.Effect.(*script.Attack); ok && b.Dealt > 0 {
			at.run.Perform(e.Then, st.Context)
		}
		return at.settle(x, m, b)
	}
	// An attack saved by 1.0.0 has no fixed numbers until now.
	x.Fixed, x.Boosts = &m, reactions[i].boosts
	if reactions[i].moment == catalog.Reroll {
		st.Kind, x.Boosts.Critical = taskAttackDice, false
	}
	at.run.Push(st.Frame)
	return at.take(x, reactions[i].Usable)
}
