package aftermath

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// survival finds out what became of those who were downed.
type survival struct{ *game }

// A survival frame keeps the declared bonus in N, and then the face in Dice.
func (s *survival) askSurvival(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{
		Kind: sheet.RollDice, Title: "Does " + h.Name + " survive?", Dice: []sheet.Die{{Sides: 20}}, Rows: s.rules.Survival.Facts(),
	}
	if s.halved() {
		p.Text = "This time the die is halved, rounding up."
	}
	if bonus := s.rules.Survival.RangerBonus; h.IsRanger() && bonus > 0 {
		p.Text = strings.TrimSpace(fmt.Sprintf("%s A ranger may add %d after the roll.", p.Text, bonus))
	}
	if _, herb := s.aid(h); herb != nil && st.N == 0 && st.Ref == "" {
		p.Extras = []sheet.Option{{ID: "herb", Label: fmt.Sprintf("%s %+d", herb.Name, herb.Power.Bonus), Detail: "Declare it before the roll."}}
	}
	return p
}

func (s *survival) halved() bool {
	return s.run.Query().Count(catalog.HalvedSurvival, scenario.Context{}) > 0
}

// aid finds a dose in the party, the hero's own band's first.
func (s *survival) aid(h *company.Hero) (*company.Hero, *company.Usable) {
	band := slice.Filter(s.figures.Heroes(), func(other *company.Hero) bool { return s.company.RangerOf(other) == s.company.RangerOf(h) })
	for _, holder := range slices.Concat([]*company.Hero{h}, band, s.figures.Heroes()) {
		if ready := s.roster.Powers(holder).Ready(catalog.BeforeSurvival); len(ready) > 0 {
			return holder, &ready[0]
		}
	}
	return nil, nil
}

func (s *survival) doSurvival(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	st.Dice = a.Dice
	if holder, herb := s.aid(h); len(a.Extras) > 0 {
		st.N = herb.Power.Bonus
		s.run.Journal.Tellf(sheet.LinePlain, "%s is given %s.", h.Name, herb.Name)
		if err := s.roster.Powers(holder).Spend(*herb); err != nil {
			return err
		}
	}
	s.run.Push(task.Then(st, taskSurvivalResult))
	return nil
}

func (s *survival) total(st scenario.ScriptStep) int {
	if s.halved() {
		return (st.Dice[0]+1)/2 + st.N
	}
	return st.Dice[0] + st.N
}

const plusOne = "plus-one"

func (s *survival) askResult(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	table, total := s.rules.Survival, s.total(st)
	options := []sheet.Option{s.resultOption(h, task.Accept, "Keep", total)}
	if better := total + table.RangerBonus; h.IsRanger() && table.At(better) != table.At(total) {
		options = append(options, s.resultOption(h, plusOne, fmt.Sprintf("Add %d for", table.RangerBonus), better))
	}
	if table.At(total).Result != ruleset.Unharmed {
		options = append(options, s.tableRerolls(h)...)
	}
	if len(options) == 1 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: h.Name + "'s fate", Text: fmt.Sprintf("The roll comes to %d.", total), Options: options}
}

// tableRerolls offers the items that re-roll a hero's die after a game, when abilities no longer can.
func (s *survival) tableRerolls(h *company.Hero) []sheet.Option {
	var options []sheet.Option
	for _, m := range s.roster.Powers(h).Ready(catalog.Reroll) {
		if !m.Heroic() {
			options = append(options, m.Option())
		}
	}
	return options
}

func (s *survival) resultOption(h *company.Hero, id, verb string, total int) sheet.Option {
	row := s.rules.Survival.At(total)
	if row.Result == ruleset.LosesFinds {
		row.Text = "Has only basic equipment, so loses nothing."
		if lost := s.roster.Kit(h).NonBasicItems(); len(lost) > 0 {
			row.Text = "Loses " + strings.Join(lost, "; ") + "."
		}
	}
	return sheet.Option{ID: id, Label: fmt.Sprintf("%s %d: %s", verb, total, row.Name), Detail: row.Text}
}

func (s *survival) doResult(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	total := s.total(st)
	switch a.Choice {
	case "", task.Accept:
	case plusOne:
		total += s.rules.Survival.RangerBonus
	default:
		st.Ref = task.MarkAgain
		s.run.Push(task.Then(st, taskSurvival))
		_, err := s.roster.Powers(h).Invoke(a.Choice)
		return err
	}
	row := s.rules.Survival.At(total)
	s.roster.Report(sheet.LineRoll, fmt.Sprintf("%s's survival roll, %d: %s.", h.Name, total, row.Name))
	return s.suffer(h, st.Subject, row.Result)
}

func (s *survival) suffer(h *company.Hero, f *scenario.Figure, result ruleset.Result) error {
	switch result {
	case ruleset.Death:
		s.lose(h, company.Dead, "died of wounds")
	case ruleset.Injury:
		s.run.Push(task.About(taskInjury, h.ID))
	case ruleset.BadWound:
		return s.run.Statuses().Impose(f, s.rules.Statuses.BadWound)
	case ruleset.LosesFinds:
		if lost := s.roster.Kit(h).LoseNonBasicItems(); len(lost) > 0 {
			s.roster.Report(sheet.LinePlain, h.Name+" loses "+strings.Join(lost, "; ")+".")
		}
	case ruleset.Unharmed:
		s.current.Unscathed = append(s.current.Unscathed, h.ID)
	}
	return nil
}

// lose ends a hero's career. A guest leaves no record but the report.
func (s *survival) lose(h *company.Hero, standing company.Standing, how string) {
	s.figures.Of(h).Place = sheet.Dead
	if standing == company.Dead {
		reportLostFinds(s.roster, h)
	}
	if h.Guest != company.ForScenario {
		s.current.Report.Fallen = append(s.current.Report.Fallen, s.roster.Member(h).Epitaph(how, s.run.Def().Title))
	}
	s.company.Bury(h, standing, s.company.Career.Games+1)
}

const lostWith = "Lost with "

func reportLostFinds(roster *company.Roster, h *company.Hero) {
	if lost := roster.Kit(h).NonBasicItems(); len(lost) > 0 {
		roster.Report(sheet.LinePlain, lostWith+h.Name+": "+strings.Join(lost, "; ")+".")
	}
}

func (s *survival) askNameResult(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{Kind: sheet.Choose, Title: "What became of " + h.Name + "?"}
	for i, row := range slices.Backward(s.rules.Survival.Rows) {
		p.Options = append(p.Options, sheet.Option{ID: strconv.Itoa(i), Label: row.Name, Detail: row.Text})
	}
	return p
}

func (s *survival) doNameResult(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	i, err := strconv.Atoi(a.Choice)
	if err != nil {
		return err
	}
	row := s.rules.Survival.Rows[i]
	s.roster.Report(sheet.LineByHand, fmt.Sprintf("%s's survival, by hand: %s.", h.Name, row.Name))
	return s.suffer(h, st.Subject, row.Result)
}
