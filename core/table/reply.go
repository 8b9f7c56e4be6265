package table

import (
	"fmt"

	"rangerbook/core/sheet"
)

// Reply is the answer to a prompt, as far as a player has made it.
type Reply struct {
	Prompt        *sheet.Prompt
	Picks, Extras []string
	Amounts       map[string]int
	Plus          int
}

// Complete names the prompt in an answer, and adds what was declared for a roll.
func (r Reply) Complete(a Answer) Answer {
	a.Frame = r.Prompt.Frame
	if a.Choice == "" && !a.ByHand {
		if a.Extras = r.Extras; r.Prompt.Plus {
			a.Number = r.Plus
		}
	}
	return a
}

// Taking is the answer that an option gives, unless it is only one of several to pick.
func (r Reply) Taking(option string) (a Answer, whole bool) {
	if r.Prompt.Kind == sheet.Pick {
		return r.Complete(Answer{Picks: []string{option}}), r.Prompt.Max == 1
	}
	return r.Complete(Answer{Choice: option}), true
}

// Allocated is the points that have been shared out.
func (r Reply) Allocated() (total int) {
	for _, amount := range r.Amounts {
		total += amount
	}
	return total
}

// Most is the largest share that an option could have, beside the others.
func (r Reply) Most(o sheet.Option) int {
	if o.Blocked != "" {
		return 0
	}
	return min(o.Limit, r.Amounts[o.ID]+r.Prompt.Max-r.Allocated())
}

// CanPickAll reports whether it is worth offering to pick every option at once.
func (r Reply) CanPickAll() bool {
	p, open := r.Prompt, len(r.Prompt.Open())
	return p.Kind == sheet.Pick && !p.Random && open > 2 && p.Max >= open && len(r.Picks) < open
}

// Buttons are the answers that stand under the question, the likeliest first. A number has none.
func (r Reply) Buttons() (buttons []sheet.Action) {
	add := func(label string, a Answer) {
		buttons = append(buttons, sheet.Action{Label: label, Command: r.Complete(a)})
	}
	switch p := r.Prompt; p.Kind {
	case sheet.RollDice:
		if add("Roll for me", Answer{Auto: true}); p.More > 0 {
			add(fmt.Sprintf("Roll all %d", p.More+1), Answer{Auto: true, Rest: true})
		}
	case sheet.DrawCard:
		add("Draw for me", Answer{Auto: true})
	case sheet.Pick:
		r.pickButtons(add)
	case sheet.Allocate:
		add(fmt.Sprintf("Confirm %d of %d", r.Allocated(), p.Max), Answer{Amounts: r.Amounts})
	case sheet.Acknowledge:
		add("Continue", Answer{})
	}
	return buttons
}

func (r Reply) pickButtons(add func(string, Answer)) {
	p, none := r.Prompt, len(r.Picks) == 0
	if p.Random && none {
		add("Pick for me", Answer{Auto: true})
	}
	switch {
	case none && p.Min == 0:
		add("None", Answer{})
	case p.Max > 1:
		add(fmt.Sprintf("Confirm %d of %d", len(r.Picks), p.Max), Answer{Picks: r.Picks})
	}
	if p.Random && !none {
		add("Pick for me", Answer{Auto: true})
	}
}

// ByHand skips the question of a frame.
func ByHand(frame int) sheet.Action {
	return sheet.Action{
		Label: "Resolve by hand", Note: "Skip this step because you have dealt with it at the table. The journal will say so.",
		Command: Answer{Frame: frame, ByHand: true},
	}
}
