package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/scenario/internal/label"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Answer settles the pending prompt. It names the prompt's
// frame, so that a double click cannot answer the next question too.
type Answer struct {
	Frame   int            `json:"frame"`
	Choice  string         `json:"choice,omitempty"`
	Picks   []string       `json:"picks,omitempty"`
	Dice    []int          `json:"dice,omitempty"`
	Number  int            `json:"number,omitempty"`
	Amounts map[string]int `json:"amounts,omitempty"`
	Extras  []string       `json:"extras,omitempty"`
	// Auto has the app roll, draw or pick; with Rest, the like rolls that follow too.
	Auto bool `json:"auto,omitempty"`
	Rest bool `json:"rest,omitempty"`
	// ByHand skips the step: the player has dealt with it at the table.
	ByHand bool `json:"by_hand,omitempty"`
}

// Answer settles the pending prompt, and names the step for Undo.
func (r *Runner) Answer(a Answer) (string, error) {
	prompt := r.Prompt()
	if prompt == nil || prompt.Frame != a.Frame {
		return "", errors.New("that question has been answered already")
	}
	r.lapsing = 0
	if a.ByHand {
		step, _ := r.next()
		r.pop()
		r.Journal.Tell(sheet.LineByHand, "Resolved by hand: "+text.Stopped(prompt.Title))
		r.Host.Skipped(step)
		return label.Of("Resolve by hand: " + prompt.Title), nil
	}
	at, told := r.Top().At, len(r.Journal.Lines)
	r.Journal.headline = ""
	given, err := r.answer(prompt, a)
	// What a roll comes to is often told by the step after it.
	if err == nil && prompt.Kind == sheet.RollDice && len(r.Journal.Lines) == told {
		err = r.Settle()
	}
	if err != nil {
		return "", err
	}
	name := label.Of(cmp.Or(r.Journal.headline, label.Result(prompt, chosenLabels(prompt, given), r.Journal.Lines[told:])))
	if a.Auto && a.Rest && at != "" {
		more, err := r.rollRest(at)
		if more > 0 {
			name += ", and " + text.Count(more, "more roll")
		}
		return name, err
	}
	return name, nil
}

// answer carries out an answer, and returns it with what the app rolled or picked.
func (r *Runner) answer(prompt *sheet.Prompt, a Answer) (Answer, error) {
	if a.Auto {
		if !prompt.CanAuto() {
			return a, errors.New("this one is for you to decide")
		}
		a = r.autoAnswer(prompt, a)
	}
	step, task := r.next()
	if a = a.folded(); task.Complete != nil {
		a = task.Complete(a)
	}
	if err := checkAnswer(prompt, a); err != nil {
		return a, err
	}
	r.pop()
	return a, task.Do(step, a)
}

// rollRest rolls for as long as the same effect keeps asking for dice.
func (r *Runner) rollRest(at string) (rolls int, err error) {
	for ; ; rolls++ {
		if err := r.Settle(); err != nil {
			return rolls, err
		}
		prompt := r.Prompt()
		if prompt == nil || prompt.Kind != sheet.RollDice || r.Top().At != at {
			return rolls, nil
		}
		if _, err := r.answer(prompt, Answer{Auto: true}); err != nil {
			return rolls, err
		}
	}
}

func (r *Runner) autoAnswer(p *sheet.Prompt, a Answer) Answer {
	a.Choice, a.Picks = "", nil
	open := p.Open()
	switch {
	case p.Kind == sheet.RollDice:
		a.Dice = r.rollFor(p)
	case p.Kind == sheet.DrawCard && len(open) > 0:
		a.Choice = open[r.Dice.Roll(len(open))-1].ID
	case p.Kind == sheet.Pick:
		for range min(p.Max, len(open)) {
			i := r.Dice.Roll(len(open)) - 1
			a.Picks = append(a.Picks, open[i].ID)
			open = slices.Delete(open, i, i+1)
		}
	}
	return a
}

func (r *Runner) rollFor(p *sheet.Prompt) []int {
	faces := make([]int, len(p.Dice))
	for range budget.MaxSteps {
		for i, die := range p.Dice {
			faces[i] = r.Dice.Roll(die.Sides)
		}
		if p.Refuse == nil || p.Refuse(faces) == "" {
			break
		}
	}
	return faces
}

// folded lowers the ids in an answer, for they may have been typed.
func (a Answer) folded() Answer {
	a.Choice, a.Picks, a.Extras = strings.ToLower(a.Choice), slice.Map(a.Picks, strings.ToLower), slice.Map(a.Extras, strings.ToLower)
	return a
}

func checkAnswer(p *sheet.Prompt, a Answer) error {
	switch p.Kind {
	case sheet.Choose, sheet.DrawCard:
		return checkOptions(p.Options, a.Choice)
	case sheet.Pick:
		return errors.Join(checkRange(p, "pick", len(a.Picks)), checkOptions(p.Options, a.Picks...))
	case sheet.RollDice:
		if a.Choice != "" {
			return checkOptions(p.Options, a.Choice)
		}
		return errors.Join(checkDice(p, a.Dice), checkOptions(p.Extras, a.Extras...), checkPlus(p, a.Number))
	case sheet.Number:
		return checkRange(p, "give", a.Number)
	case sheet.Allocate:
		return checkAmounts(p, a.Amounts)
	default:
		return nil
	}
}

func checkOptions(options []sheet.Option, ids ...string) error {
	for i, id := range ids {
		at := slices.IndexFunc(options, func(o sheet.Option) bool { return o.ID == id })
		switch {
		case id == "":
			return errors.New("choose one of the options")
		case at < 0:
			return fmt.Errorf("%q is not one of the options", id)
		case options[at].Blocked != "":
			return options[at].Refusal()
		case slices.Contains(ids[:i], id):
			return fmt.Errorf("%s is named twice", options[at].Label)
		}
	}
	return nil
}

func checkRange(p *sheet.Prompt, verb string, n int) error {
	switch {
	case n >= p.Min && n <= p.Max:
		return nil
	case p.Min == p.Max:
		return fmt.Errorf("%s exactly %d, not %d", verb, p.Min, n)
	default:
		return fmt.Errorf("%s from %d to %d, not %d", verb, p.Min, p.Max, n)
	}
}

func checkPlus(p *sheet.Prompt, plus int) error {
	if !p.Plus {
		return nil
	}
	return text.Within("A plus or minus", plus, -sheet.MaxPlus, sheet.MaxPlus)
}

func checkDice(p *sheet.Prompt, faces []int) error {
	if len(faces) != len(p.Dice) {
		return fmt.Errorf("this roll takes %s, not %d", text.CountOf(len(p.Dice), "die", "dice"), len(faces))
	}
	for i, face := range faces {
		if sides := p.Dice[i].Sides; face < 1 || face > sides {
			return fmt.Errorf("a d%d shows 1 to %d, not %d", sides, sides, face)
		}
	}
	if p.Refuse != nil {
		if reason := p.Refuse(faces); reason != "" {
			return errors.New(reason)
		}
	}
	return nil
}

func checkAmounts(p *sheet.Prompt, amounts map[string]int) error {
	total := 0
	for id, amount := range amounts {
		if amount == 0 {
			continue
		}
		if err := checkOptions(p.Options, id); err != nil {
			return err
		}
		option := slice.Find(p.Options, func(o sheet.Option) bool { return o.ID == id })
		if amount < 0 || amount > option.Limit {
			return fmt.Errorf("%s takes 0 to %d, not %d", option.Label, option.Limit, amount)
		}
		total += amount
	}
	return checkRange(p, "spend", total)
}

func chosenLabels(p *sheet.Prompt, a Answer) []string {
	var labels []string
	for _, o := range p.Options {
		if o.ID == a.Choice || slices.Contains(a.Picks, o.ID) || a.Amounts[o.ID] > 0 {
			labels = append(labels, o.Label)
		}
	}
	switch {
	case labels == nil && p.Kind == sheet.RollDice:
		return []string{"Rolled " + text.List(text.Numerals(a.Dice), "and")}
	case p.Kind == sheet.Number:
		return []string{strconv.Itoa(a.Number)}
	}
	return labels
}
