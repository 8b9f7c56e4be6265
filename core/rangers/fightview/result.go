package fightview

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// Rolled shows the attack whose dice have fallen, while it waits for a reaction or for a die rolled again.
func (v View) Rolled() (Fight, bool) {
	rolled, p := v.attacks.Rolled(), v.run.Prompt()
	if rolled == nil || p == nil {
		return Fight{}, false
	}
	f := v.result(*rolled, Reacting)
	f.Frame = p.Frame
	if p.Kind == sheet.RollDice {
		f.Stage, f.Verdict, f.Notes = Rerolling, "", nil
		f.Dice = []sheet.Die{{Label: f.Sides[0].Name + " rolls again", Sides: 20}}
		f.Roll = func(faces []int) sheet.Command { return table.Answer{Frame: p.Frame, Dice: faces} }
		f.RollForMe = sheet.Action{Label: "Roll for me", Command: table.Answer{Frame: p.Frame, Auto: true}}
	}
	for _, o := range p.Options {
		f.Reactions = append(f.Reactions, sheet.Action{Label: o.Label, Note: o.Detail, Command: table.Answer{Frame: p.Frame, Choice: o.ID}})
	}
	return f, true
}

// Landed counts the attacks that have been settled in this game.
func (v View) Landed() int { return v.attacks.Landed() }

// Last shows the latest attack to have been settled.
func (v View) Last() (Fight, bool) {
	last := v.current.Last
	if last == nil {
		return Fight{}, false
	}
	f := v.result(*last, Settled)
	f.Again = v.again(last.Attack)
	return f, true
}

// LastWas reports whether the latest attack to have been settled was one figure's on another.
func (v View) LastWas(attacker, target string) bool {
	last := v.current.Last
	return last != nil && last.Attack.Blow == nil && last.Attack.Attacker == attacker && last.Attack.Target == target
}

// Recap words the latest attack with its sums, if it was a spell's or a trap's, which may be one of a chain.
func (v View) Recap() string {
	last := v.current.Last
	if last == nil || last.Attack.Blow == nil {
		return ""
	}
	var lines []string
	for _, side := range v.result(*last, Settled).Sides {
		line := fmt.Sprintf("%s rolled %d", side.Name, side.Face)
		for _, term := range side.Sum {
			if term.Total {
				line += fmt.Sprintf(": %s %d", strings.ToLower(term.Label), term.Value)
			} else {
				line += ", " + term.Label + " " + signed(term.Value)
			}
		}
		lines = append(lines, line+".")
	}
	return "Before this, " + strings.Join(lines, " ")
}

// again keeps how the two stand, and drops what was spent. A spell or a trap cannot simply be repeated.
func (v View) again(last combat.Attack) *play.Attack {
	a := play.Attack(last)
	a.Powers, a.Ammo = nil, ""
	if _, err := v.attacks.Weigh(a); err != nil || a.Blow != nil {
		return nil
	}
	return &a
}

func (v View) result(l combat.Landed, stage Stage) Fight {
	m, r := l.Matchup, l.Result()
	f, seats := v.frame(l.Attack, m)
	dealt := [2]int{r.Dealt, r.Taken}
	f.Stage, f.Verdict = stage, verdict(m, r)
	if len(l.Thrown) > 0 {
		f.Notes = []string{"The best of " + text.List(text.Numerals(l.Thrown), "and") + "."}
	}
	if rule := m.Natural(l.Faces); rule != "" {
		f.Notes = append(f.Notes, text.UpperFirst(rule)+".")
	}
	for i, die := range seats {
		side := &f.Sides[i]
		side.Face, side.Won = l.Faces[die], r.Wins(die)
		side.Sum = sum(m, die, side.Face, side.Won && (die == 0 || m.Mutual))
		if harm := dealt[1-die]; harm > 0 {
			f.Good, f.Bad = f.Good || !m.Side(die).Hero, f.Bad || m.Side(die).Hero
			f.Notes = append(f.Notes, v.fate(*side, harm, stage != Settled))
			if stage == Settled && v.attacks.Poisoned(l, die) {
				f.Notes = append(f.Notes, side.Name+" is poisoned.")
			}
		}
	}
	return f
}

func (v View) fate(side Side, harm int, toCome bool) string {
	figure := v.run.Game.FigureByID(side.ID)
	switch {
	case toCome && harm >= side.Health:
		return side.Name + " would fall."
	case toCome:
		return fmt.Sprintf("%s would have %d Health left.", side.Name, side.Health-harm)
	case figure != nil && figure.Place == sheet.OnTable:
		return fmt.Sprintf("%s has %d Health left.", side.Name, side.Health)
	case figure != nil && figure.Hero:
		return side.Name + " is down."
	}
	return side.Name + " is killed."
}

func verdict(m combat.Matchup, r combat.Result) string {
	damage := func(n int) string {
		if n == 0 {
			return "no damage"
		}
		return fmt.Sprint(n, " damage")
	}
	switch {
	case m.Mutual && r.Wins(0) && r.Wins(1):
		return "A tie: both strike"
	case m.Mutual && r.Wins(1):
		return m.Target.Name + " wins: " + damage(r.Taken)
	case m.Mutual:
		return m.Attacker.Name + " wins: " + damage(r.Dealt)
	case r.Wins(0):
		return "A hit: " + damage(r.Dealt)
	}
	return "A miss"
}

// sum leads from a die to its score and, for a side that strikes, on to its damage.
func sum(m combat.Matchup, die, face int, strikes bool) []Term {
	total := func(label string, terms []Term, from int) []Term {
		for _, term := range terms {
			from += term.Value
		}
		return append(terms, Term{label, from, true})
	}
	terms := total("Score", termsOf(m.Side(die).Roll, m.Score(die, face)[1:]), face)
	if !strikes {
		return terms
	}
	var blow []Term
	for _, part := range m.Damage(die, face) {
		if part.Source != combat.TermScore {
			blow = append(blow, Term{Label: part.Source, Value: int(part.By)})
		}
	}
	blow = total("Damage", blow, terms[len(terms)-1].Value)
	return append(terms, slices.DeleteFunc(blow, func(t Term) bool { return t.Label == combat.TermFloor })...)
}
