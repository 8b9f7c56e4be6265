package rangers

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// exchange is the attack in hand, or nil if a figure in it has left the table.
func (s *Session) exchange() *Exchange {
	x := s.night().Exchange
	if x == nil {
		return nil
	}
	present := func(id string) bool {
		f := s.Run.FigureByID(id)
		return f != nil && f.Place == sheet.OnTable && f.Max > 0
	}
	if !present(x.Target) || x.Blow == nil && !present(x.Attacker) {
		return nil
	}
	return x
}

// heroIn finds the hero of an exchange, if it has one, and which die is his.
func (s *Session) heroIn(x *Exchange) (h *Hero, die int) {
	if h := s.heroOf(s.Run.FigureByID(x.Target)); h != nil {
		return h, 1
	}
	return s.heroOf(s.Run.FigureByID(x.Attacker)), 0
}

func (s *Session) askExchange(st step) *prompt {
	x := s.exchange()
	if x == nil {
		return nil
	}
	c := s.clashOf(x)
	attacker, target := c.odds()
	p := &prompt{
		Kind: sheet.RollDice, Title: x.title(c),
		Dice: []sheet.Die{{Label: attacker.Name, Sides: 20}, {Label: target.Name, Sides: 20}},
		Rows: []sheet.Fact{attacker.fact(true), target.fact(c.mutual)},
	}
	if st.Effect != nil {
		p.Text = st.Fill(st.Effect.Text)
	}
	h, die := s.heroIn(x)
	if x.Faces[1-die] != 0 {
		p.Title, p.Dice, p.Rows = "Roll again", p.Dice[die:die+1], nil
		return p
	}
	for _, moment := range x.momentsBefore(die) {
		for _, m := range s.ready(h, moment) {
			p.Extras = append(p.Extras, option{ID: m.id, Label: fmt.Sprintf("%s %+d", m.name, m.power.Bonus)})
		}
	}
	return p
}

func (x *Exchange) title(c clash) string {
	switch {
	case x.Blow != nil && x.Shot:
		return fmt.Sprintf("A %+d shot at %s", x.Blow.Bonus, c.target.name)
	case x.Blow != nil:
		return fmt.Sprintf("A %+d attack on %s", x.Blow.Bonus, c.target.name)
	case x.Shot:
		return c.attacker.name + " shoots at " + c.target.name
	}
	return c.attacker.name + " fights " + c.target.name
}

// momentsBefore lists when the hero, who throws the given die, can act before the roll.
func (x *Exchange) momentsBefore(die int) []Moment {
	switch {
	case die == 1 && x.Shot:
		return []Moment{BeforeDefence, BeforeFight}
	case die == 0 && x.Blow != nil:
		return nil
	case x.Shot:
		return []Moment{BeforeShot}
	}
	return []Moment{BeforeFight}
}

func (p Prospects) fact(strikes bool) sheet.Fact {
	fact := sheet.Fact{Label: p.Name, Value: p.Roll.Format(p.Roll.Effective()), Detail: "Wins " + p.Win.String()}
	if strikes {
		fact.Detail += fmt.Sprintf(", wounds %s, kills %s", p.Wound, p.Kill)
	}
	return fact
}

func (s *Session) doExchange(st step, a answer) error {
	x := s.exchange()
	if x == nil {
		s.night().Exchange = nil
		return nil
	}
	h, die := s.heroIn(x)
	powers, err := s.invoke(h, a.Extras, &x.Edge.Heroic)
	for _, power := range powers {
		x.Edge.Bonus += power.Bonus
	}
	if len(a.Dice) == 1 {
		x.Faces[die] = a.Dice[0]
	} else {
		x.Faces = [2]int(a.Dice)
	}
	s.Run.Push(then(st, taskReaction))
	return err
}

// land applies an exchange whose dice stand.
func (s *Session) land(st step, x *Exchange) error {
	c := s.clashOf(x)
	b := c.resolve(x.Faces[0], x.Faces[1])
	s.night().Exchange = nil
	s.Run.Tell(sheet.LineRoll, c.tell(x.Faces, b))
	attacker, target := s.Run.FigureByID(x.Attacker), s.Run.FigureByID(x.Target)
	if err := s.spendShot(x, attacker, target); err != nil {
		return err
	}
	if b.dealt > 0 && st.Effect != nil {
		s.Run.Perform(st.Effect.Then, st.Context)
	}
	if x.Blow != nil {
		return s.wound(target, b.dealt, x.Blow.Poison, 0)
	}
	if err := s.woundBy(attacker, target, b.dealt); err != nil {
		return err
	}
	return s.woundBy(target, attacker, b.taken)
}

func (s *Session) spendShot(x *Exchange, attacker, target *scenario.Figure) error {
	h := s.heroOf(attacker)
	if h == nil || !x.Shot || x.Blow != nil {
		return nil
	}
	wearOff(attacker, statusDustedShot)
	if s.ammoOf(attacker, x.Ammo) != nil {
		if _, err := s.SpendUse(h, x.Ammo); err != nil {
			return err
		}
	}
	if w := s.weaponFor(x, attacker, target); s.Catalog.Item(w.Def).Refreshes {
		return s.spend(h, means{kind: perGameMeans, id: gearKey(w.Item, w.Def)})
	}
	return nil
}

func (s *Session) woundBy(from, to *scenario.Figure, damage int) error {
	return s.wound(to, damage, s.Run.Is(from, TagPoison), s.profileOfFigure(from).Disease)
}

func (s *Session) wound(f *scenario.Figure, damage int, poison bool, disease int) error {
	if damage <= 0 {
		return nil
	}
	s.Run.Hurt(f, damage)
	if poison && f.Place == sheet.OnTable && !f.Has(statusPoisoned) && !s.Run.Is(f, TagUndead) {
		if err := s.Run.Impose(f, statusPoisoned); err != nil {
			return err
		}
	}
	if disease > 0 && f.Hero && !slices.ContainsFunc([]string{statusDiseased, statusInfected}, f.Has) {
		return s.hazard("disease", f, disease)
	}
	return nil
}

func (c clash) tell(faces [2]int, b blows) string {
	scores := fmt.Sprintf("%s scores %d and %s scores %d: ", c.attacker.name, c.attacker.score(faces[0]), c.target.name, c.target.score(faces[1]))
	if c.attacker.critical(faces[0]) || c.mutual && c.target.critical(faces[1]) {
		scores += "a critical hit; "
	}
	return scores + c.verdict(b)
}

func (c clash) verdict(b blows) string {
	switch {
	case c.mutual && b.attackerWins && b.targetWins:
		return fmt.Sprintf("a tie, and both strike, for %d and %d damage.", b.dealt, b.taken)
	case c.mutual && b.targetWins:
		return fmt.Sprintf("%s wins and deals %d damage.", c.target.name, b.taken)
	case c.mutual:
		return fmt.Sprintf("%s wins and deals %d damage.", c.attacker.name, b.dealt)
	case b.attackerWins:
		return fmt.Sprintf("a hit for %d damage.", b.dealt)
	}
	return "a miss."
}
