package bot

import (
	"fmt"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/sheet"
)

// FreeRoll thinks of something from a page of the panel. It may be barred.
func (b *Bot) FreeRoll(p *free.Panel) campaign.Command {
	offers := b.freeOffers(p, oneOf(b, p.Pages).ID)
	if len(offers) == 0 {
		offers = p.Dice
	}
	return oneOf(b, offers).Command
}

func (b *Bot) freeOffers(p *free.Panel, page free.PageID) []sheet.Action {
	name := fmt.Sprint("Number ", b.between(1, 3))
	switch page {
	case free.StatPage:
		return p.Rollers(free.RollStat{Stat: oneOf(b, p.Rollable).ID, Target: b.between(4, 20), Bonus: b.between(-2, 2), Magic: b.chance(3)})
	case free.AttackPage:
		return p.Targets(free.RollAttack{Bonus: b.between(-2, 5), Damage: b.between(0, 2), Shooting: b.chance(2), Magic: b.chance(3), Poison: b.chance(4)})
	case free.ChancePage:
		return slices.Concat(p.Chances, p.Places)
	case free.TreasurePage:
		return p.Treasure(oneOf(b, p.Leaders).ID)
	case free.CardsPage:
		if deck := oneOf(b, p.Decks); deck.Name != "" && !b.chance(5) {
			return append(slices.Repeat([]sheet.Action{deck.Draw}, 4), deck.More...)
		}
		return []sheet.Action{{Command: free.MakeDeck{Name: name, Cards: []string{fmt.Sprint(oneOf(b, free.Suits), " ace to ", b.between(2, 6))}}}}
	case free.TimerPage:
		return append(p.Timers, sheet.Action{Command: free.SetTimer{Name: name, Turns: b.between(1, 3), Repeat: b.chance(4)}})
	case free.ConditionPage:
		return append(p.Conditions, sheet.Action{Command: b.condition(p, name)})
	default:
		return []sheet.Action{{Command: free.RollDice{Dice: fmt.Sprintf("%dd%d%+d", b.between(1, 4), b.between(2, 20), b.between(-3, 3))}}}
	}
}

func (b *Bot) condition(p *free.Panel, name string) free.LayCondition {
	c := free.LayCondition{Name: name, Whom: free.Whom{Figures: []string{oneOf(b, p.Figures).ID}}}
	if b.chance(3) {
		c.Whom = free.Whom{All: oneOf(b, p.Groups).Kind}
	}
	if len(p.Modifiable) > 0 {
		c.Modifiers = map[string]int{oneOf(b, p.Modifiable).ID: b.between(-2, 2)}
	}
	if p.Playing && b.chance(2) {
		c.Turns = b.between(1, 3)
	} else {
		c.Until = oneOf(b, p.Expiries).Until
	}
	return c
}
