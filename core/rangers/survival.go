package rangers

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// HalvedSurvival is the counter by which a scenario halves the survival die.
const HalvedSurvival = "halved-survival"

type fate int

const (
	fateDead fate = iota
	fateInjured
	fateBadlyWounded
	fateCloseCall
	fateRecovered
)

var survivalTable = [...]sheet.Fact{
	fateDead:         {Label: "1–2", Value: "Dead", Detail: "Gone for good, with all items."},
	fateInjured:      {Label: "3–4", Value: "Permanent Injury", Detail: "Roll to see which."},
	fateBadlyWounded: {Label: "5–6", Value: "Badly Wounded", Detail: "Starts the next game 5 Health down."},
	fateCloseCall:    {Label: "7–8", Value: "Close Call", Detail: "Loses all but basic equipment."},
	fateRecovered:    {Label: "9+", Value: "Full Recovery", Detail: "No lasting harm."},
}

func fateAt(total int) fate { return min(fate((total-1)/2), fateRecovered) }

// SurvivalArticle is the Survival Table for the reference.
func SurvivalArticle() sheet.Article {
	return sheet.Article{
		ID: "table/survival", Kind: "Table", Title: "Survival Table", Page: 68, Rows: survivalTable[:],
		Text: "One d20 for each hero who was downed. A ranger may add 1 after seeing it.",
	}
}

// A survival frame keeps the declared bonus in N, and then the face in Dice.
func (s *Session) askSurvival(h *Hero, st step) *prompt {
	p := &prompt{
		Kind: sheet.RollDice, Title: "Does " + h.Name + " survive?", Dice: []sheet.Die{{Sides: 20}}, Rows: survivalTable[:],
	}
	if s.halvedSurvival() {
		p.Text = "This time the die is halved, rounding up."
	}
	if _, herb := s.survivalAid(h); herb != nil && st.N == 0 && st.Ref == "" {
		p.Extras = []option{{ID: "herb", Label: fmt.Sprintf("%s %+d", herb.name, herb.power.Bonus), Detail: "Declare it before the roll."}}
	}
	return p
}

func (s *Session) halvedSurvival() bool { return s.Run.Count(HalvedSurvival, scenario.Context{}) > 0 }

// survivalAid finds a dose in the party, the hero's own band's first.
func (s *Session) survivalAid(h *Hero) (*Hero, *means) {
	band := heroesWhere(s.cast(), func(other *Hero) bool { return s.Company.RangerOf(other) == s.Company.RangerOf(h) })
	for _, holder := range slices.Concat([]*Hero{h}, band, s.cast()) {
		if ready := s.ready(holder, BeforeSurvival); len(ready) > 0 {
			return holder, &ready[0]
		}
	}
	return nil, nil
}

func (s *Session) doSurvival(h *Hero, st step, a answer) error {
	st.Dice = a.Dice
	if holder, herb := s.survivalAid(h); len(a.Extras) > 0 {
		st.N = herb.power.Bonus
		s.Run.Tellf(sheet.LinePlain, "%s is given %s.", h.Name, herb.name)
		if err := s.spend(holder, *herb); err != nil {
			return err
		}
	}
	s.Run.Push(then(st, taskFate))
	return nil
}

func (s *Session) survivalTotal(st step) int {
	if s.halvedSurvival() {
		return (st.Dice[0]+1)/2 + st.N
	}
	return st.Dice[0] + st.N
}

const plusOne = "plus-one"

func (s *Session) askFate(h *Hero, st step) *prompt {
	total := s.survivalTotal(st)
	options := []option{s.fateOption(h, accept, "Keep", total)}
	if h.IsRanger() && fateAt(total+1) != fateAt(total) {
		options = append(options, s.fateOption(h, plusOne, "Add 1 for", total+1))
	}
	if fateAt(total) != fateRecovered {
		options = append(options, s.tableRerolls(h)...)
	}
	if len(options) == 1 {
		return nil
	}
	return &prompt{Kind: sheet.Choose, Title: h.Name + "'s fate", Text: fmt.Sprintf("The roll comes to %d.", total), Options: options}
}

// tableRerolls offers the items that re-roll a hero's die after a game, when abilities no longer can.
func (s *Session) tableRerolls(h *Hero) []option {
	var options []option
	for _, m := range s.ready(h, Reroll) {
		if !m.heroic() {
			options = append(options, m.option())
		}
	}
	return options
}

func (s *Session) fateOption(h *Hero, id, verb string, total int) option {
	row := survivalTable[fateAt(total)]
	if fateAt(total) == fateCloseCall {
		row.Detail = "Has only basic equipment, so loses nothing."
		if lost := s.NonBasicItems(h); len(lost) > 0 {
			row.Detail = "Loses " + strings.Join(lost, "; ") + "."
		}
	}
	return option{ID: id, Label: fmt.Sprintf("%s %d: %s", verb, total, row.Value), Detail: row.Detail}
}

func (s *Session) doFate(h *Hero, st step, a answer) error {
	total := s.survivalTotal(st)
	switch a.Choice {
	case "", accept:
	case plusOne:
		total++
	default:
		st.Ref = markAgain
		s.Run.Push(then(st, taskSurvival))
		_, err := s.invoke(h, []string{a.Choice}, new(bool))
		return err
	}
	s.event(sheet.LineRoll, fmt.Sprintf("%s's survival roll, %d: %s.", h.Name, total, survivalTable[fateAt(total)].Value))
	return s.suffer(h, st.Subject, fateAt(total))
}

func (s *Session) suffer(h *Hero, f *scenario.Figure, result fate) error {
	switch result {
	case fateDead:
		s.lose(h, Dead, "died of wounds")
	case fateInjured:
		s.Run.Push(about(taskInjury, h.ID))
	case fateBadlyWounded:
		return s.Run.Impose(f, statusBadlyWounded)
	case fateCloseCall:
		if lost := s.LoseNonBasicItems(h); len(lost) > 0 {
			s.event(sheet.LinePlain, h.Name+" loses "+strings.Join(lost, "; ")+".")
		}
	case fateRecovered:
		s.night().Unscathed = append(s.night().Unscathed, h.ID)
	}
	return nil
}

// lose ends a hero's career. A guest leaves no record but the report.
func (s *Session) lose(h *Hero, standing Standing, how string) {
	s.figureOf(h).Place = sheet.Dead
	h.Standing, h.Wounds, h.Conditions = standing, 0, nil
	if standing == Dead {
		h.Items = nil
	}
	if h.Guest != ForScenario {
		kind := s.ProfileOf(h).Name
		if h.IsRanger() {
			kind = fmt.Sprintf("Ranger, level %d", h.Level)
		}
		s.night().Report.Fallen = append(s.night().Report.Fallen,
			sheet.Fallen{Name: h.Name, Kind: kind, Fate: text.Label(how) + " in " + s.Run.Def().Title})
	}
	if h.Guest != "" {
		s.Company.Remove(h)
	}
}
