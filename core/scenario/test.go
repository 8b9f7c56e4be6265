package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Stakes says what players know to hang on a test, and how often it can be tried.
func (r *Runner) Stakes(s ScriptStep) []sheet.Fact {
	if s.Improvised != nil {
		return nil
	}
	var action *script.Action
	for _, a := range r.Hooks().Actions {
		if a.ID == s.Action && script.FirstTest(r.Library.Opening(a.Do)) == s.Test() {
			action = &a
		}
	}
	return stakes(s.Test(), action, s.Fill)
}

// stakes takes a nil action for a test that comes up by itself. What a note holds is never told.
func stakes(test *script.Test, action *script.Action, fill func(string) string) []sheet.Fact {
	var facts []sheet.Fact
	add := func(label, words string) {
		if words != "" {
			facts = append(facts, sheet.Fact{Label: label, Value: fill(words)})
		}
	}
	switch {
	case test.Gain != "":
		add("Pass", test.Gain)
	case len(test.Bands) > 1:
		add("Pass", "The higher the total, the better.")
	case hasNote(test.Pass):
		add("Pass", "A note to read.")
	}
	if add("Miss", test.Risk); test.Risk == "" && hasNote(test.Pass) && hasNote(test.Fail) {
		add("Miss", "Another note.")
	}
	add("Tries", tries(test, action))
	return facts
}

func hasNote(effects []script.Effect) bool {
	return slices.ContainsFunc(effects, func(e script.Effect) bool { return noteOf(e) != 0 })
}

func tries(test *script.Test, action *script.Action) string {
	switch {
	case action == nil:
		return "One."
	case test.Retry:
		return "You may try again after a miss."
	case action.Repeat:
		return "One each time that you do this."
	case action.Uses > 1:
		return fmt.Sprintf("%d in all, pass or miss.", action.Uses)
	}
	return "One, for the whole party."
}

// Outcome is how a test went. The Host rolls it; the runner takes the branch.
type Outcome struct {
	Passed bool
	Total  int
	Margin int  // by how much it missed
	Best   bool // the top band, whatever the total
	// Test is the roll that was made, such as "Will 12+". If given, it names the step.
	Test string
}

// Verdict is "passes" or "misses".
func (o Outcome) Verdict() string {
	if o.Passed {
		return "passes"
	}
	return "misses"
}

// Conclude runs what follows from a test.
func (r *Runner) Conclude(s ScriptStep, o Outcome) {
	test := s.Test()
	s.Margin = o.Margin
	if o.Test != "" {
		r.Journal.Headline(cmp.Or(s.Subject, &Figure{Name: "The company"}).Name + " " + o.Verdict() + " " + strings.ReplaceAll(o.Test, "+", ""))
	}
	if !o.Passed {
		if test.Retry && r.Game != nil && r.Game.Used[s.Action] > 0 {
			r.Game.Used[s.Action]--
		}
		r.Perform(test.Fail, s.Context)
		return
	}
	if s.Improvised != nil && s.Improvised.OnPass != "" {
		r.Push(Frame{Kind: s.Improvised.OnPass, Context: s.Context})
	}
	var band []script.Effect
	for i, b := range test.Bands {
		if i == 0 || o.Best || o.Total >= b.From {
			band = b.Do
		}
	}
	r.Perform(slices.Concat(test.Pass, band), s.Context)
}

// askVerdict asks how a test went that the app has not rolled.
func askVerdict(s ScriptStep) *sheet.Prompt {
	prompt := &sheet.Prompt{Kind: sheet.Choose, Title: "How did the roll go?", Text: s.Test().Name()}
	for _, band := range s.Test().Bands {
		prompt.Options = append(prompt.Options, sheet.Option{ID: strconv.Itoa(band.From), Label: fmt.Sprintf("%d or more", band.From)})
	}
	if len(prompt.Options) == 0 {
		prompt.Options = []sheet.Option{{ID: "0", Label: "Passed"}}
	}
	prompt.Options = append(prompt.Options, sheet.Option{ID: "failed", Label: "Failed"})
	return prompt
}

func (r *Runner) doVerdict(s ScriptStep, a Answer) error {
	total, notNumber := strconv.Atoi(a.Choice)
	r.Conclude(s, Outcome{Passed: notNumber == nil, Total: total, Test: s.Test().Name()})
	return nil
}
