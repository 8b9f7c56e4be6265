package bot

import "slices"

// chance is true one time in n.
func (b *Bot) chance(n int) bool { return b.Dice.Roll(n) == 1 }

func (b *Bot) between(low, high int) int { return low + b.Dice.Roll(max(high-low+1, 1)) - 1 }

// oneOf picks from a list. Nothing to pick gives the zero value, which any command refuses.
func oneOf[T any](b *Bot, list []T) (one T) {
	if len(list) > 0 {
		one = list[b.Dice.Roll(len(list))-1]
	}
	return one
}

func shuffled[T any](b *Bot, list []T) []T {
	list = slices.Clone(list)
	for i := range list {
		j := b.between(i, len(list)-1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
