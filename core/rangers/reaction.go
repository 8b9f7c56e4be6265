package rangers

import (
	"slices"

	"rangerbook/core/sheet"
)

// reaction is something that a hero can use once the dice have fallen.
type reaction struct {
	means
	moment Moment
	edge   Edge
}

// reactions lists those that would change how the exchange ends.
func (s *Session) reactions(x *Exchange) []reaction {
	h, die := s.heroIn(x)
	now := s.clashOf(x).resolve(x.Faces[0], x.Faces[1])
	var all []reaction
	for _, moment := range x.momentsAfter(die, now) {
		for _, m := range s.ready(h, moment) {
			r := reaction{m, moment, x.Edge.with(moment, m.power)}
			if s.usable(x, h, m) && (moment == Reroll || s.blowsWith(x, r.edge) != now) {
				all = append(all, r)
			}
		}
	}
	return all
}

// usable rules out a second ability, a second charge, and a weapon that is not in hand.
func (s *Session) usable(x *Exchange, h *Hero, m means) bool {
	if m.heroic() && x.Edge.Heroic || slices.Contains(x.Used, m.id) {
		return false
	}
	if m.weapon == "" {
		return true
	}
	foe := x.Target
	if foe == h.ID {
		foe = x.Attacker
	}
	return s.weaponFor(x, s.figureOf(h), s.Run.FigureByID(foe)).Item == m.item
}

func (s *Session) blowsWith(x *Exchange, edge Edge) blows {
	trial := *x
	trial.Edge = edge
	return s.clashOf(&trial).resolve(x.Faces[0], x.Faces[1])
}

// momentsAfter lists when the hero, who threw the given die, can still act.
func (x *Exchange) momentsAfter(die int, b blows) []Moment {
	dealt, taken, won := b.dealt, b.taken, b.attackerWins
	if die == 1 {
		dealt, taken, won = taken, dealt, b.targetWins
	}
	melee, striking := !x.Shot && x.Blow == nil, die == 0
	nearCritical := (x.Faces[die] == 18 || x.Faces[die] == 19) && !x.Edge.Critical
	var moments []Moment
	add := func(applies bool, more ...Moment) {
		if applies {
			moments = append(moments, more...)
		}
	}
	add(nearCritical && melee, CriticalFight)
	add(nearCritical && x.Shot && striking, CriticalShot)
	add(melee && dealt > 0, AfterWounding)
	struck := melee && taken > 0
	add(struck, Parry)
	add(struck && !won, HalveDamage, BlockDamage) // nobody loses a tie
	add(taken > 0 || (melee || striking) && dealt == 0, Reroll)
	return moments
}

func (e Edge) with(moment Moment, power Power) Edge {
	switch moment {
	case CriticalFight, CriticalShot:
		e.Critical = true
	case Parry:
		e.Parry, e.Bonus = true, e.Bonus+power.Bonus
	case HalveDamage:
		e.Halve = true
	case BlockDamage:
		e.Block = true
	case AfterWounding:
		if power.Magic {
			e.MagicDamage += power.Bonus
		} else {
			e.Damage += power.Bonus
		}
	}
	return e
}

func (s *Session) askReaction(step) *prompt {
	x := s.exchange()
	if x == nil {
		return nil
	}
	c := s.clashOf(x)
	options := []option{{ID: accept, Label: "Let it stand"}}
	for _, r := range s.reactions(x) {
		o := r.option()
		if r.moment != Reroll {
			o.Detail = "Then: " + c.verdict(s.blowsWith(x, r.edge))
		}
		options = append(options, o)
	}
	if len(options) == 1 {
		return nil
	}
	return &prompt{Kind: sheet.Choose, Title: "Change the outcome?", Text: c.tell(x.Faces, s.blowsWith(x, x.Edge)), Options: options}
}

func (s *Session) doReaction(st step, a answer) error {
	x := s.exchange()
	if x == nil {
		s.night().Exchange = nil
		return nil
	}
	reactions := s.reactions(x)
	i := slices.IndexFunc(reactions, func(r reaction) bool { return r.id == a.Choice })
	if i < 0 {
		return s.land(st, x)
	}
	h, _ := s.heroIn(x)
	x.Edge, x.Used = reactions[i].edge, append(x.Used, a.Choice)
	if reactions[i].moment == Reroll {
		st.Kind, x.Edge.Critical = taskExchange, false
	}
	s.Run.Push(st.Frame)
	_, err := s.invoke(h, []string{a.Choice}, &x.Edge.Heroic)
	return err
}
