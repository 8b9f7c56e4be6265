package campaign

import (
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// After shows the campaign as a command would leave it. Nothing is kept.
func (v View) After(command Command) (View, error) {
	next, _, err := v.of.Apply(command)
	if err != nil {
		return v, err
	}
	return next.View(), nil
}

// Forecast is the experience that recording a game would pay, or its refusal. It
// plays the record through on copies, so it counts whatever the real one will.
func (v View) Forecast(record play.Record) (sheet.Forecast, error) {
	begun, err := try(v.of, record)
	if err != nil {
		return sheet.Forecast{}, err
	}
	least, most := begun.finish(-1).experience(), begun.finish(+1).experience()
	return sheet.Forecast{Least: least, Most: most}, nil
}

// A trial is a copy of the campaign, part of the way through the steps after a game.
type trial struct {
	*Campaign
	report *sheet.Report // once they are over
}

func try(c *Campaign, command Command) (trial, error) {
	next, result, err := c.Apply(command)
	if len(result.Reports) > 0 {
		return trial{next, &result.Reports[0]}, err
	}
	return trial{Campaign: next}, err
}

func (t trial) experience() sheet.Report {
	if t.report != nil {
		return *t.report
	}
	return t.Rangers().Aftermath.Steps.Report()
}

// finish answers questions until experience is paid. At each choice that the scenario
// offers it takes whichever pays most (+1) or least (-1).
func (t trial) finish(aim int) trial {
	const mostQuestions = 200
	for range mostQuestions {
		prompt := t.runner.Prompt()
		if prompt == nil || t.report != nil || t.Rangers().Company.Career.Current.Stage >= company.StageExperience {
			break
		}
		best := trial{}
		for _, answer := range t.answers(prompt, aim) {
			next, err := try(t.Campaign, answer)
			if err == nil && (best.Campaign == nil || aim*next.experience().Total() > aim*best.experience().Total()) {
				best = next
			}
		}
		if best.Campaign == nil {
			break
		}
		t = best
	}
	return t
}

// answers lists those worth trying, the likeliest to serve the aim first. No die of the campaign's is rolled.
func (t trial) answers(prompt *sheet.Prompt, aim int) []table.Answer {
	answer, open := table.Answer{Frame: prompt.Frame, Number: prompt.Min}, prompt.Open()
	if prompt.Kind != sheet.RollDice && !t.runner.Scripted() {
		// The rules' own questions pay nothing, and skipping one loses no find and no hero.
		return []table.Answer{{Frame: prompt.Frame, ByHand: true}}
	}
	switch prompt.Kind {
	case sheet.RollDice:
		for _, die := range prompt.Dice {
			answer.Dice = append(answer.Dice, die.Sides)
		}
	case sheet.Pick:
		for _, option := range open[:min(max(prompt.Min, aim), prompt.Max, len(open))] {
			answer.Picks = append(answer.Picks, option.ID)
		}
	case sheet.Number:
		if aim > 0 {
			answer.Number = prompt.Max
		}
	case sheet.Choose:
		return choices(answer, open, aim)
	}
	return []table.Answer{answer}
}

func choices(answer table.Answer, open []sheet.Option, aim int) (answers []table.Answer) {
	for _, option := range open {
		answer.Choice = option.ID
		answers = append(answers, answer)
	}
	if aim < 0 {
		slices.Reverse(answers)
	}
	return answers
}
