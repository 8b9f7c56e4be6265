package scenario

import (
	"errors"
	"slices"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Deck is the event cards of the game on the table.
type Deck struct {
	game    *Game
	cards   func() []script.Card
	journal *Journal
	queue   queue
}

// Deck is the part that draws cards.
func (r *Runner) Deck() Deck {
	return Deck{r.Game, func() []script.Card { return r.Missions().Cards(r.Def()) }, &r.Journal, r}
}

// CanDraw refuses once no card is left.
func (d Deck) CanDraw() error {
	if d.ask(ScriptStep{}) == nil {
		return errors.New("there is no card left to draw")
	}
	return nil
}

// DrawOutOfTurn queues a card that is not due.
func (d Deck) DrawOutOfTurn() {
	d.journal.Tell(sheet.LineByHand, "A card is drawn out of turn.")
	d.queue.Push(Frame{Kind: taskCard})
}

func (d Deck) draw(s ScriptStep, e *script.Draw) error {
	for range e.Cards {
		d.queue.Push(Frame{Kind: taskCard, Context: s.Context})
	}
	return nil
}

func (d Deck) ask(ScriptStep) *sheet.Prompt {
	prompt := &sheet.Prompt{Kind: sheet.DrawCard, Title: "Draw a card"}
	for _, card := range d.cards() {
		option := sheet.Option{ID: card.ID, Label: card.Name()}
		switch {
		case slices.Contains(d.game.Drawn, card.ID):
			option.Blocked = "it has been drawn already"
		case card.NotInSetup && d.game.Turn == 0:
			option.Blocked = "before the first turn, draw another and shuffle this one back"
		}
		prompt.Options = append(prompt.Options, option)
	}
	d.journal.budget.Work(len(prompt.Options) * budget.FrameWork / 10)
	if len(prompt.Open()) == 0 {
		return nil
	}
	return prompt
}

func (d Deck) do(s ScriptStep, a Answer) error {
	for _, card := range d.cards() {
		if card.ID != a.Choice {
			continue
		}
		d.game.Drawn = append(d.game.Drawn, card.ID)
		d.journal.Tell(sheet.LineHeading, text.Headed(card.Name(), card.Title))
		if card.Text != "" {
			d.journal.Tell(sheet.LineStory, s.Fill(card.Text))
		}
		d.queue.Perform(card.Do, s.Context)
	}
	return nil
}
