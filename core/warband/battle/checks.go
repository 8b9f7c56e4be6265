package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
)

// A test effect names either a Check, which the players roll, or a stat, which
// passes if it reaches the target.
func testOf(test *script.Test) (id string, target int) {
	for id, target := range test.Targets {
		return id, target
	}
	return "", 0
}

func (b *Battle) askTest(step scenario.ScriptStep) *sheet.Prompt {
	id, target := testOf(step.Test())
	check := b.catalog.Test(id)
	if check == nil {
		return b.askStat(step, id, target)
	}
	prompt := &sheet.Prompt{Kind: sheet.Pick, Title: step.Subject.Name + " tests " + check.Name, Text: "Which of these apply?"}
	for i, m := range check.Modifiers {
		if m.Asked() {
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
	id, target := testOf(step.Test())
	if b.catalog.Test(id) != nil {
		step.Kind, step.Picks = taskOutcome, a.Picks
		b.run.Push(step.Frame)
		return nil
	}
	passed := a.Choice == "yes" || a.Choice == "" && b.Stat(step.Subject, id) >= float64(target)
	b.run.Conclude(step, scenario.Outcome{Passed: passed})
	return nil
}

// applied lists the modifiers that were picked, and those that a figure's statuses and items bring.
func (b *Battle) applied(check *catalog.Check, f *scenario.Figure, picks []string) (all []catalog.Modifier) {
	for i, m := range check.Modifiers {
		if slices.Contains(picks, strconv.Itoa(i+1)) || f.Has(m.Status) || b.Holds(f, m.Item) {
			all = append(all, m)
		}
	}
	return all
}

// widestMargin is the most that a pad has keys for.
const widestMargin = 20

func (b *Battle) askOutcome(step scenario.ScriptStep) *sheet.Prompt {
	id, target := testOf(step.Test())
	check := b.catalog.Test(id)
	if check == nil || step.Subject == nil {
		return nil
	}
	total, terms := 0, []string{}
	for _, m := range b.applied(check, step.Subject, step.Picks) {
		total, terms = total+m.By, append(terms, m.Term())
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
	if check.Margin {
		prompt.Kind, prompt.Max = sheet.Number, widestMargin
		prompt.Text = strings.TrimSpace(strings.Join(terms, "; ") + "\nBy how much did the roll beat it? 0 if it did not.")
		return prompt
	}
	for i, outcome := range check.Outcomes {
		prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(i + 1), Label: outcome.Label, Detail: outcome.Text})
	}
	return prompt
}

func (b *Battle) doOutcome(step scenario.ScriptStep, a scenario.Answer) error {
	prompt := b.askOutcome(step)
	if prompt == nil {
		return nil
	}
	id, _ := testOf(step.Test())
	check := b.catalog.Test(id)
	outcome := min(a.Number+1, len(check.Outcomes))
	if a.Choice != "" {
		outcome, _ = strconv.Atoi(a.Choice)
	}
	if err := text.Within("an outcome", outcome, 1, len(check.Outcomes)); err != nil {
		return err
	}
	b.run.Journal.Tellf(sheet.LineRoll, "%s. %s.", prompt.Title, check.Outcomes[outcome-1].Label)
	b.remember(check, step, outcome)
	b.run.Conclude(step, scenario.Outcome{Passed: true, Total: outcome})
	return nil
}
