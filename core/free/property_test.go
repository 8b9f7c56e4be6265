package free_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/free"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

var games = []string{pack.Rangers, "splintered-lands", "lost-colossus", "terrors-in-the-mists", "lost-in-the-fog"}

// At any moment of any game: a command is refused just as its offer says, no
// step is lost, no deck gains or loses a card, and looking changes nothing.
func TestFreeRollsFitAnyMomentOfAnyGame(t *testing.T) {
	for i, game := range append(games, pack.Rangers, pack.Rangers) {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			seed := uint32(i + 1)
			b, c, made := bot.New(seed, i%2+1), campaigntest.Start(t, game, seed).Campaign, map[string]bool{}
			b.FreeOneIn = 2
			for range 400 {
				probe(t, c, b.FreeRoll(c.View().Free()).(free.Command))
				move, err := b.Next(c)
				if err != nil && c.View().Stage() == sheet.Between && game != pack.Rangers {
					c = campaigntest.Start(t, game, seed).Campaign // that campaign is over
					continue
				} else if err != nil {
					t.Fatal(err)
				}
				keepsCards(t, c, move)
				if c = move.Next; c.View().Prompt() != nil && c.View().Prompt().Title == "Resolve this step by hand" {
					t.Fatalf("%+v left a step that nothing serves", move.Command)
				}
				made[move.Command.Verb()] = true
			}
			for _, verb := range []string{"roll", "random", "draw-card", "lay-condition"} {
				if !made[verb] {
					t.Errorf("the bot never sent %s", verb)
				}
			}
		})
	}
}

func probe(t *testing.T, c *campaign.Campaign, command free.Command) {
	before, _ := campaign.Encode(c.State)
	offer := c.View().Free().Offer("", command)
	if after, _ := campaign.Encode(c.State); !bytes.Equal(before, after) {
		t.Fatalf("looking at %+v changed the state", command)
	}
	typed, _ := campaign.EncodeCommand(command)
	decoded, err := campaign.DecodeCommand(typed)
	if err == nil {
		_, _, err = c.Apply(decoded)
	}
	if text.Reason(err) != text.Reason(offer.Barred) {
		t.Fatalf("%s was offered with %v, and met %v", typed, offer.Barred, err)
	}
}

func keepsCards(t *testing.T, c *campaign.Campaign, move bot.Move) {
	all := func(d free.Deck) []free.Card { return slices.Sorted(slices.Values(slices.Concat(d.Pile, d.Drawn))) }
	for _, was := range c.State.Free.Decks {
		for _, now := range move.Next.State.Free.Decks {
			if now.Name == was.Name && !slices.Equal(all(was), all(now)) {
				t.Fatalf("%+v made %v of %v", move.Command, now, was)
			}
		}
	}
}

func TestAnyNotationIsRolledWithinItsRangeOrRefused(t *testing.T) {
	start := campaigntest.Start(t, pack.Rangers, 1).Campaign
	rapid.Check(t, func(t *rapid.T) {
		roll := free.RollDice{Dice: rapid.OneOf(rapid.StringMatching(`[1-9]?d[1-9]\d?(\+d[468])?([+-]\d{1,3})?`), rapid.StringMatching(`[0-9dD+\- %]{0,24}`)).Draw(t, "dice")}
		reach, unread := roll.Range()
		c, _, err := start.Apply(roll)
		if text.Reason(err) != text.Reason(unread) {
			t.Fatalf("its range gave %v, and rolling it %v", unread, err)
		} else if err != nil {
			return
		}
		prompt := c.View().Prompt()
		highest := table.Answer{Frame: prompt.Frame}
		for _, die := range prompt.Dice {
			highest.Dice = append(highest.Dice, die.Sides)
		}
		_, step, err := c.Apply(highest)
		if top := reach[strings.LastIndex(reach, " "):]; err != nil || !strings.HasSuffix(step.Lines[0].Text, top) {
			t.Fatalf("%s But the highest faces gave %v, %v", reach, step.Lines, err)
		}
	})
}
