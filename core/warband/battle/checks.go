package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// A test effect names either a Check, which the players roll, or a stat, which
// passes if it reaches the target.
func testOf(step scenario.ScriptStep) (id string, target int) {
	for id, target := range step.Test().Targets {
		return id, target
	}
	return "", 0
}

func (b *Battle) askTest(step scenario.ScriptStep) *sheet.Prompt {
	id, target := testOf(step)
	check := b.catalog.Test(id)
	if check == nil {
		return b.askStat(step, id, target)
	}
	prompt := &sheet.Prompt{Kind: sheet.Pick, Title: step.Subject.Name + " tests " + check.Name, Text: "Which of these apply?"}
	for i, m := range check.Modifiers {
		if m.Status == "" && m.Item == "" {
			prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(i + 1), Label: m.Label, Detail: fmt.Sprintf("%+d", m.By)})
		}
	}
	if prompt.Max = len(prompt.Options); prompt.Max == 0 {
		return nil
	}
	return prompt
}

// askStat asks about a stat that the player never entered.
func (b *Battle) askStat(step scenario.ScriptStep, id string, target int) *sheet.Prompt {
	def := b.catalog.Stat(id)
	if _, known := b.Model(step.Subject).Base(id); known || def == nil {
		return nil
	}
	return &sheet.Prompt{
		Kind: sheet.Choose, Title: fmt.Sprintf("Is the %s of %s still %d or more?", def.Name, step.Subject.Name, target),
		Options: []sheet.Option{{ID: "yes", Label: "Yes"}, {ID: "no", Label: "No"}},
	}
}

func (b *Battle) doTest(step scenario.ScriptStep, a scenario.Answer) error {
	id, target := testOf(step)
	if b.catalog.Test(id) != nil {
		step.Kind, step.Picks = taskOutcome, a.Picks
		b.run.Push(step.Frame)
		return nil
	}
	passed := a.Choice == "yes" || a.Choice == "" && b.Stat(step.Subject, id) >= float64(target)
	b.run.Conclude(step, scenario.Outcome{Passed: passed})
	return nil
}

func (b *Battle) askOutcome(step scenario.ScriptStep) *sheet.Prompt {
	id, target := testOf(step)
	check := b.catalog.Test(id)
	if check == nil || step.Subject == nil {
		return nil
	}
	total, terms := 0, []string{}
	for i, m := range check.Modifiers {
		if slices.Contains(step.Picks, strconv.Itoa(i+1)) || step.Subject.Has(m.Status) || b.Holds(step.Subject, m.Item) {
			total, terms = total+m.By, append(terms, fmt.Sprintf("%s %+d", m.Label, m.By))
		}
	}
	roll := check.Name
	if len(terms) > 0 {
		roll += fmt.Sprintf(" %+d", total)
	}
	prompt := &sheet.Prompt{
		Kind:  sheet.Choose,
		Title: fmt.Sprintf("%s: %s against %d", step.Subject.Name, roll, target+b.run.Query().Count(check.Harder, step.Context)),
		Text:  cmp.Or(strings.Join(terms, "; "), "Roll by your rulebook."),
	}
	for i, outcome := range check.Outcomes {
		prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(i + 1), Label: outcome.Label, Detail: outcome.Text})
	}
	return prompt
}

func (b *Battle) doOutcome(step scenario.ScriptStep, a scenario.Answer) error {
	if prompt := b.askOutcome(step); prompt != nil {
		n := slices.IndexFunc(prompt.Options, func(o sheet.Option) bool { return o.ID == a.Choice })
		b.run.Journal.Tellf(sheet.LineRoll, "%s. %s.", prompt.Title, prompt.Options[n].Label)
		b.run.Conclude(step, scenario.Outcome{Passed: true, Total: n + 1})
	}
	return nil
}
