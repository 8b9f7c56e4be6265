// Package sample makes the sample campaign, by playing real commands.
package sample

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Seed is what the sample's Rangers campaign must be begun from.
const Seed = 7

// A move is a command, and replies to the prompts that follow it. Each reply is
// "words=answer", for the first prompt that has those words; see bot.Reply.
type move struct {
	command campaign.Command
	replies []string
}

func do(command campaign.Command, replies ...string) move { return move{command, replies} }

// Play gives each of the sample's commands to apply, which returns the campaign after it.
func Play(apply func(campaign.Command) (*campaign.Campaign, error)) error {
	for _, m := range slices.Concat(muster, desertedVillage, infectedTrees, bridgeGuards) {
		if err := m.play(apply); err != nil {
			return fmt.Errorf("the sample stopped at %s %+v: %w", m.command.Verb(), m.command, err)
		}
	}
	return nil
}

func (m move) play(apply func(campaign.Command) (*campaign.Campaign, error)) error {
	c, err := apply(m.command)
	replies := slices.Clone(m.replies)
	for err == nil && c.Runner().Prompt() != nil {
		var answer table.Answer
		answer, replies = reply(c.Runner().Prompt(), replies)
		c, err = apply(answer)
	}
	if err == nil && len(replies) > 0 {
		return fmt.Errorf("nothing asked for %q", replies)
	}
	return err
}

// reply uses up the first reply that fits. A prompt that the story does not
// care about gets the plainest answer.
func reply(prompt *sheet.Prompt, replies []string) (table.Answer, []string) {
	for i, r := range replies {
		if words, answer, _ := strings.Cut(r, "="); strings.Contains(prompt.Title, words) {
			return bot.Reply(prompt, answer), slices.Delete(replies, i, i+1)
		}
	}
	return bot.Plainest(prompt), replies
}
