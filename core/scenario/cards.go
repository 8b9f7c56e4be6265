package scenario

import (
	"errors"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Deck lists the cards that a scenario has if it is played next.
func (r *Runner) Deck(def *script.Def) []script.Card {
	if def.OwnCardsOnly {
		return def.Cards
	}
	game := 1
	if r.Mission != nil && r.Mission.ID == def.Mission {
		game += len(r.Mission.Played)
	}
	return slices.DeleteFunc(r.Library.HooksFor(def).Cards, func(c script.Card) bool { return c.Game != 0 && c.Game != game })
}

func (r *Runner) doDraw(s Step) {
	for range s.Effect.Draw {
		r.Push(Frame{Kind: taskCard, Context: s.Context})
	}
}

func (r *Runner) askCard(Step) *sheet.Prompt {
	prompt := &sheet.Prompt{Kind: sheet.DrawCard, Title: "Draw a card"}
	for _, card := range r.Deck(r.Def()) {
		option := sheet.Option{ID: card.ID, Label: card.Name()}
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

// DrawOutOfTurn queues a card that is not due.
func (r *Runner) DrawOutOfTurn() error {
	if r.askCard(Step{}) == nil {
		return errors.New("there is no card left to draw")
	}
	r.Tell(sheet.LineByHand, "A card is drawn out of turn.")
	r.Push(Frame{Kind: taskCard})
	return nil
}
