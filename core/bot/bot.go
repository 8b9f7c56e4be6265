// Package bot is a seeded player, for tests, benchmarks and trials of a pack. It plays legally
// and with variety, but with no wish to win.
package bot

import (
	"errors"
	"fmt"

	"rangerbook/core/campaign"
	"rangerbook/core/dice"
	"rangerbook/core/pack"
)

// Bot plays campaigns. The same fields and campaign give the same moves.
type Bot struct {
	Dice dice.Generator
	// Rangers is how many rangers it keeps in the company.
	Rangers int
	// Mission, if set, is the one mission that it plays, again and again.
	Mission string
	// PaperOneIn, if set, is how seldom it records a game in place of playing it.
	PaperOneIn int
	// FreeOneIn, if set, is how seldom it makes a free roll in place of its next move.
	FreeOneIn int
}

// New makes a bot that plays the missions in order, on the table.
func New(seed uint32, rangers int) *Bot {
	return &Bot{Dice: dice.Generator{Seed: seed}, Rangers: rangers}
}

// Move is a legal command, with what came of trying it.
type Move struct {
	Command campaign.Command
	Next    *campaign.Campaign
	Step    campaign.Result
}

// DeadEnd is a state in which all that the bot thought of was refused.
type DeadEnd struct {
	// Refusals each name a command, and wrap the rules' own words.
	Refusals []error
}

func (d *DeadEnd) Error() string {
	return errors.Join(append([]error{errors.New("the bot has no move")}, d.Refusals...)...).Error()
}

// Next finds a move. Its error is a DeadEnd.
func (b *Bot) Next(c *campaign.Campaign) (Move, error) {
	var refusals []error
	for _, command := range b.ideas(c) {
		next, step, err := c.Apply(command)
		if err == nil {
			return Move{command, next, step}, nil
		}
		refusals = append(refusals, fmt.Errorf("%s %+v: %w", command.Verb(), command, err))
	}
	return Move{}, &DeadEnd{refusals}
}

// maxMoves is far more than any campaign takes, and so marks one that never ends.
const maxMoves = 200_000

// PlayUntil makes moves until done says so. It shows done each move as it is made.
func (b *Bot) PlayUntil(c *campaign.Campaign, done func(Move) bool) (*campaign.Campaign, error) {
	for range maxMoves {
		move, err := b.Next(c)
		if err != nil {
			return c, err
		}
		if c = move.Next; done(move) {
			return c, nil
		}
	}
	return c, fmt.Errorf("the bot was still playing after %d moves", maxMoves)
}

// ideas lists commands to try, in order.
func (b *Bot) ideas(c *campaign.Campaign) []campaign.Command {
	r := c.Runner()
	if prompt := r.Prompt(); prompt != nil {
		return []campaign.Command{b.Answer(prompt)}
	}
	var ideas []campaign.Command
	if b.FreeOneIn > 0 && b.chance(b.FreeOneIn) {
		ideas = append(ideas, b.FreeRoll(c.View().Free()))
	}
	return append(ideas, strategies[pack.FamilyOf(c.State.Game)](b, c)...)
}

var strategies = map[pack.Family]func(*Bot, *campaign.Campaign) []campaign.Command{
	pack.RangersFamily: func(b *Bot, c *campaign.Campaign) []campaign.Command { return b.rangers(c.Rangers()) },
	pack.WarbandFamily: func(b *Bot, c *campaign.Campaign) []campaign.Command { return b.warband(c.Warband(), c.Runner()) },
}
