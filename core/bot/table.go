package bot

import (
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/dice"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

const (
	// deedsPerTurn is about how many things are done before a turn is ended.
	deedsPerTurn = 5
	// patience is the turn after which a game with no limit is called off.
	patience = 25
)

// table lists moves for any game's table, the likeliest to be wanted first.
// The last is always legal.
func (b *Bot) table(r *scenario.Runner, own ...campaign.Command) []campaign.Command {
	switch {
	case r.Game.Turn > patience:
		return []campaign.Command{table.EndGame{}}
	case b.chance(deedsPerTurn):
		return []campaign.Command{oneOf(b, []campaign.Command{table.EndTurn{}, table.EndTurn{}, table.NextPhase{}})}
	}
	heroes, enemies := r.Query().Matching(nil, scenario.Context{}), r.Query().Matching(&script.Filter{Who: script.Enemies}, scenario.Context{})
	slices.SortStableFunc(enemies, func(a, b *scenario.Figure) int { return b.Health - a.Health })
	deeds := append(own, b.attempts(r)...)
	if len(enemies) > 0 {
		foe := oneOf(b, enemies)
		deeds = append(deeds, table.ChangeHealth{Figure: foe.ID, By: -b.between(2, 16)})
		if b.chance(3) {
			deeds = append(deeds, table.Contact{Figure: foe.ID})
		}
	}
	if len(heroes) > 0 {
		deeds = append(deeds, b.heroics(r, oneOf(b, heroes), len(enemies) > 0)...)
	}
	return append(dice.Shuffled(&b.Dice, deeds), table.EndTurn{})
}

// attempts has somebody try one of the scenario's things.
func (b *Bot) attempts(r *scenario.Runner) []campaign.Command {
	thing := oneOf(b, r.Actions().Things())
	if thing.ID == "" {
		return nil
	}
	who := oneOf(b, sheet.Unblocked(thing.Candidates))
	return []campaign.Command{table.Attempt{Action: thing.ID, Figure: who.ID}}
}

func (b *Bot) heroics(r *scenario.Runner, hero *scenario.Figure, threatened bool) []campaign.Command {
	var deeds []campaign.Command
	if r.Game.Tokens > 0 && play.CanCarryToken(hero) == nil {
		deeds = append(deeds, play.CarryToken{Figure: hero.ID})
	}
	if threatened && b.chance(2) {
		deeds = append(deeds, table.ChangeHealth{Figure: hero.ID, By: -b.between(1, 6)})
	}
	if turns := r.Def().Turns; turns > 0 && r.Game.Turn >= turns-1 && b.chance(2) {
		deeds = append(deeds, table.MoveFigure{Figure: hero.ID, To: sheet.Exited})
	}
	return deeds
}
