package scenario

import (
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Name is the playing card: "Red Ace", "7 of Clubs".
func (c Card) Name() string {
	suit, rank, _ := strings.Cut(c.ID, "-")
	if slices.Contains([]string{"clubs", "diamonds", "hearts", "spades"}, suit) {
		return text.Title(rank) + " of " + text.Title(suit)
	}
	return text.Title(c.ID)
}

// Deck lists the cards that a scenario has if it is played next.
func (r *Runner) Deck(def *Def) []Card {
	if def.OwnCardsOnly {
		return def.Cards
	}
	game := 1
	if r.Mission != nil && r.Mission.ID == def.Mission {
		game += len(r.Mission.Played)
	}
	return slices.DeleteFunc(r.Library.HooksFor(def).Cards, func(c Card) bool { return c.Game != 0 && c.Game != game })
}

func (r *Runner) doDraw(s Step) {
	for range s.Effect.Draw {
		r.Push(Frame{Kind: taskCard, Context: s.Context})
	}
}

func (r *Runner) askCard(Step) *Prompt {
	prompt := &Prompt{Kind: DrawCard, Title: "Draw a card"}
	for _, card := range r.Deck(r.Def()) {
		option := Option{ID: card.ID, Label: card.Name()}
		switch {
		case slices.Contains(r.Game.Drawn, card.ID):
			option.Blocked = "it has been drawn already"
		case card.NotInSetup && r.Game.Turn == 0:
			option.Blocked = "before the first turn, draw another and shuffle this one back"
		}
		prompt.Options = append(prompt.Options, option)
	}
	if len(prompt.Open()) == 0 {
		return nil
	}
	return prompt
}

func (r *Runner) doCard(s Step, a Answer) error {
	for _, card := range r.Deck(r.Def()) {
		if card.ID != a.Choice {
			continue
		}
		r.Game.Drawn = append(r.Game.Drawn, card.ID)
		r.Tellf(sheet.LineHeading, "%s: %s", card.Name(), card.Title)
		if card.Text != "" {
			r.Tell(sheet.LineStory, s.Fill(card.Text))
		}
		r.Perform(card.Do, s.Context)
	}
	return nil
}
