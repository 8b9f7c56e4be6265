package bot

import (
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Reply turns a word from a script into an answer, by the prompt's kind:
//
//	"12", "3 15"   the dice, or a number
//	"red-2"        a card or a choice, by its id or the start of its label
//	"Mira, Tam"    picks, or a point to allocate for each name; "" for none
//	"auto"         the app rolls, draws or picks
func Reply(prompt *sheet.Prompt, text string) table.Answer {
	a := table.Answer{Frame: prompt.Frame, Auto: text == "auto"}
	var numbers []int
	for word := range strings.FieldsSeq(text) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	var ids []string
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		ids = append(ids, optionID(prompt.Options, strings.TrimSpace(name)))
	}
	switch {
	case a.Auto:
	case prompt.Kind == sheet.RollDice && len(numbers) > 0:
		a.Dice = numbers
	case prompt.Kind == sheet.Number && len(numbers) > 0:
		a.Number = numbers[0]
	case prompt.Kind == sheet.Pick:
		a.Picks = ids
	case prompt.Kind == sheet.Allocate:
		a.Amounts = tally(ids)
	default:
		a.Choice = optionID(prompt.Options, text)
	}
	return a
}

func optionID(options []sheet.Option, name string) string {
	byLabel := slices.IndexFunc(options, func(o sheet.Option) bool { return strings.HasPrefix(o.Label, name) })
	if byLabel < 0 || slices.ContainsFunc(options, func(o sheet.Option) bool { return o.ID == name }) {
		return name
	}
	return options[byLabel].ID
}

func tally(ids []string) map[string]int {
	amounts := map[string]int{}
	for _, id := range ids {
		amounts[id]++
	}
	return amounts
}

// Plainest answers with the first open options, or with the app's own dice.
func Plainest(prompt *sheet.Prompt) table.Answer {
	a := table.Answer{Frame: prompt.Frame, Auto: prompt.CanAuto(), Number: prompt.Min}
	var ids []string
	for _, option := range prompt.Open() {
		ids = append(ids, slices.Repeat([]string{option.ID}, max(option.Limit, 1))...)
	}
	switch prompt.Kind {
	case sheet.Choose:
		a.Choice = ids[0]
	case sheet.Pick:
		a.Picks = ids[:prompt.Min]
	case sheet.Allocate:
		a.Amounts = tally(ids[:prompt.Min])
	}
	return a
}
