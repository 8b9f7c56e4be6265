package bot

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
