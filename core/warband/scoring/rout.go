package scoring

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
)

// nobody is the answer of a game that ended in some other way. No band's id has a colon.
const nobody = ":nobody"

// rout is nil unless the game is one that a rout decides, and has no winner yet.
func (a *Aftermath) rout() *catalog.Rout {
	rout := a.season.Stage().Rout
	if rout == nil || a.season.Holds(&script.Condition{Awarded: rout.Award}) {
		return nil
	}
	return rout
}

func (a *Aftermath) askRout(scenario.ScriptStep) *sheet.Prompt {
	if a.rout() == nil {
		return nil
	}
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: "Which " + a.catalog.Band + " routed?"}
	for _, f := range a.battle.Forces() {
		prompt.Options = append(prompt.Options, sheet.Option{ID: f.Side, Label: f.Name(), Detail: victory(a.others(f.Side))})
	}
	prompt.Options = append(prompt.Options, sheet.Option{ID: nobody, Label: "Nobody", Detail: "Name the winners yourselves."})
	return prompt
}

func (a *Aftermath) others(side string) []battle.Force {
	return slices.DeleteFunc(a.battle.Forces(), func(f battle.Force) bool { return f.Side == side })
}

func victory(winners []battle.Force) string {
	names := slice.Map(winners, func(f battle.Force) string { return f.Name() })
	return "Victory goes to " + text.Stopped(text.List(names, "and"))
}

func (a *Aftermath) doRout(_ scenario.ScriptStep, answer scenario.Answer) error {
	rout := a.rout()
	routed, none := a.battle.Force(answer.Choice)
	switch {
	case rout == nil:
		return nil
	case answer.Choice == nobody && len(answer.Picks) > 0:
		return a.crown(rout, answer.Picks)
	case answer.Choice == nobody || none != nil:
		a.otherwise(rout.Otherwise)
		return nil
	}
	award, err := a.run.Tally().Award(rout.Award)
	winners := a.others(routed.Side)
	a.run.Game.Outcome = routed.Name() + " routed. " + victory(winners)
	a.run.Journal.Tell(sheet.LineStory, a.run.Game.Outcome)
	for _, f := range winners {
		for _, figure := range f.At(sheet.OnTable, sheet.Exited, sheet.Down) {
			if a.run.Query().Is(figure, rout.Earner) {
				a.run.Tally().EarnAward(award, 1, figure)
			}
		}
	}
	return err
}

// winnersOutright lets an answer pick the winners' leaders in place of a routed band.
func winnersOutright(answer scenario.Answer) scenario.Answer {
	if answer.Choice == "" && len(answer.Picks) > 0 {
		answer.Choice = nobody
	}
	return answer
}

// crown gives the rout's award to the leaders picked.
func (a *Aftermath) crown(rout *catalog.Rout, leaders []string) error {
	award, err := a.run.Tally().Award(rout.Award)
	for _, id := range slice.SortedSet(leaders) {
		figure := a.run.Game.FigureByID(id)
		if figure == nil || !a.run.Query().Is(figure, rout.Earner) {
			return fmt.Errorf("%.60q leads no %s", id, a.catalog.Band)
		}
		a.run.Tally().EarnAward(award, 1, figure)
	}
	a.run.Counters.Set(rout.Otherwise, scenario.Counter{Value: 1})
	return err
}

// otherwise sets a counter, and gives the closing triggers that wait for it their turn.
func (a *Aftermath) otherwise(counter string) {
	a.run.Counters.Set(counter, scenario.Counter{Value: 1})
	for _, trigger := range a.run.Hooks().Triggers {
		if trigger.On == script.OnScenarioEnd && trigger.If != nil && trigger.If.Counter == counter {
			a.run.Perform(trigger.Do, scenario.Context{})
		}
	}
}

// winners names those who earned the rout's award in a game that no rout decided.
func (a *Aftermath) winners() string {
	rout := a.season.Stage().Rout
	won := slices.DeleteFunc(a.battle.Forces(), func(f battle.Force) bool {
		return rout == nil || !slices.ContainsFunc(a.run.Earned, func(e scenario.Earned) bool { return e.Award == rout.Award && e.Side == f.Side })
	})
	if len(won) == 0 || !a.season.Holds(&script.Condition{Counter: rout.Otherwise}) {
		return ""
	}
	return victory(won)
}
