package bot

import (
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Answer settles any prompt, with a legal answer chosen by chance.
func (b *Bot) Answer(p *sheet.Prompt) table.Answer {
	a := table.Answer{Frame: p.Frame}
	open := p.Open()
	switch p.Kind {
	case sheet.Choose:
		a.Choice = b.choice(open)
	case sheet.DrawCard:
		a.Choice = oneOf(b, open).ID
	case sheet.Pick:
		a.Picks = b.some(open, b.between(p.Min, min(p.Max, len(open))))
	case sheet.RollDice:
		return b.roll(p)
	case sheet.Number:
		a.Number = b.between(p.Min, p.Max)
	case sheet.Allocate:
		a.Amounts = b.allocate(open, p.Max)
	}
	return a
}

// choice always agrees to end a game, so that every game does end.
func (b *Bot) choice(open []sheet.Option) string {
	if slices.ContainsFunc(open, func(o sheet.Option) bool { return o.ID == sheet.EndNow }) {
		return sheet.EndNow
	}
	return oneOf(b, open).ID
}

func (b *Bot) some(options []sheet.Option, count int) []string {
	return sheet.IDs(dice.Shuffled(&b.Dice, options)[:min(count, len(options))])
}

func (b *Bot) roll(p *sheet.Prompt) table.Answer {
	a := table.Answer{Frame: p.Frame, Auto: true, Rest: p.More > 0}
	if instead := p.Open(); len(instead) > 0 && b.chance(4) {
		return table.Answer{Frame: p.Frame, Choice: oneOf(b, instead).ID}
	}
	if extras := sheet.Unblocked(p.Extras); b.chance(3) {
		a.Extras = b.some(extras, 1)
	}
	return a
}

func (b *Bot) allocate(open []sheet.Option, points int) map[string]int {
	amounts := map[string]int{}
	for range points {
		open = slices.DeleteFunc(open, func(o sheet.Option) bool { return amounts[o.ID] >= o.Limit })
		if len(open) > 0 {
			amounts[oneOf(b, open).ID]++
		}
	}
	return amounts
}
