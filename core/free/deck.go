package free

import (
	"cmp"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Deck is a player's own pile of cards. It is shuffled once and stored in that
// order, so neither an undo nor other rolls change which card comes next.
type Deck struct {
	Name string `json:"name"`
	// Pile has its top card last. No view shows its order.
	Pile  []Card `json:"pile,omitempty"`
	Drawn []Card `json:"drawn,omitempty"`
}

const maxDecks = 8

// deck finds a deck by its name, which can be left out while there is only one.
func (r *Rolls) deck(name string) (*Deck, error) {
	decks := r.state.Decks
	for i := range decks {
		if text.Alike(decks[i].Name, name) || name == "" && len(decks) == 1 {
			return &decks[i], nil
		}
	}
	if name == "" && len(decks) > 1 {
		return nil, text.Refuse("Say which deck.")
	}
	return nil, text.Refuse("There is no deck called %q.", text.Clip(name))
}

// shuffleIn puts each card at a random depth in the pile.
func (r *Rolls) shuffleIn(d *Deck, cards []Card) {
	for _, card := range cards {
		d.Pile = slices.Insert(d.Pile, r.run.Dice.Roll(len(d.Pile)+1)-1, card)
	}
}

// MakeDeck shuffles some playing cards into a deck, which lasts until it is put away.
type MakeDeck struct {
	Name  string   `json:"name"`
	Cards []string `json:"cards"`
}

// Verb implements Command.
func (MakeDeck) Verb() string { return "make-deck" }

func (c MakeDeck) cards() (all []Card, err error) {
	for _, typed := range c.Cards {
		cards, err := readCards(typed)
		if err != nil {
			return nil, err
		}
		for _, card := range cards {
			if slices.Contains(all, card) {
				return nil, text.Refuse("%s is named twice.", card.Name())
			}
			all = append(all, card)
		}
	}
	if len(all) == 0 {
		return nil, text.Refuse("Choose the cards that go in the deck.")
	}
	return all, nil
}

// Check implements Command.
func (c MakeDeck) Check(r *Rolls) error {
	name, unnamed := text.Name("a deck's name", c.Name, MaxName)
	if _, err := c.cards(); err != nil || unnamed != nil {
		return cmp.Or(unnamed, err)
	}
	if d, err := r.deck(name); err == nil {
		return text.Refuse("There is a deck called %s already.", d.Name)
	}
	if len(r.state.Decks) >= maxDecks {
		return text.Refuse("A campaign keeps %d decks at most: put one away first.", maxDecks)
	}
	return nil
}

// Apply implements Command.
func (c MakeDeck) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	cards, _ := c.cards()
	d := Deck{Name: text.Tidy(c.Name)}
	r.shuffleIn(&d, inOrder(cards))
	r.state.Decks = append(r.state.Decks, d)
	return r.record("Make the deck "+d.Name, "%s: a new deck of %s, shuffled.", d.Name, text.Count(len(cards), "card"))
}

// DrawCard draws from a deck of the player's own.
type DrawCard struct {
	Deck string `json:"deck,omitempty"`
}

// Verb implements Command.
func (DrawCard) Verb() string { return "draw-card" }

// Check implements Command.
func (c DrawCard) Check(r *Rolls) error {
	d, err := r.deck(c.Deck)
	if err == nil && len(d.Pile) == 0 {
		return text.Refuse("%s has no card left: shuffle them back first.", d.Name)
	}
	return cmp.Or(err, r.run.Idle())
}

// Apply implements Command.
func (c DrawCard) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	d, _ := r.deck(c.Deck)
	return r.call("Draw from "+d.Name, d.step())
}

func (d *Deck) step() scenario.Frame { return scenario.Frame{Kind: taskCard, Ref: d.Name} }

func (r *Rolls) askCard(st scenario.ScriptStep) *sheet.Prompt {
	d, err := r.deck(st.Ref)
	if err != nil || len(d.Pile) == 0 {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.DrawCard, Title: "Draw from " + d.Name}
	for _, card := range inOrder(d.Pile) {
		p.Options = append(p.Options, sheet.Option{ID: string(card), Label: card.Name()})
	}
	return p
}

func (r *Rolls) doCard(st scenario.ScriptStep, a scenario.Answer) error {
	d, _ := r.deck(st.Ref)
	if d == nil || len(d.Pile) == 0 {
		r.run.Journal.Tellf(sheet.LinePlain, "%s has no card left.", st.Ref)
		return nil
	}
	card := Card(a.Choice)
	if a.Auto {
		card = d.Pile[len(d.Pile)-1]
	}
	d.Pile, d.Drawn = slice.Without(d.Pile, card), append(d.Drawn, card)
	r.run.Journal.Headline(d.Name + ": " + card.Name())
	r.run.Journal.Tellf(sheet.LineAnswer, "%s: %s. %s left.", d.Name, card.Name(), text.Count(len(d.Pile), "card"))
	return nil
}

// ShuffleDeck shuffles back one card that has been drawn, or else all of them.
type ShuffleDeck struct {
	Deck string `json:"deck,omitempty"`
	Card string `json:"card,omitempty"`
}

// Verb implements Command.
func (ShuffleDeck) Verb() string { return "shuffle-deck" }

// Check implements Command.
func (c ShuffleDeck) Check(r *Rolls) error {
	d, err := r.deck(c.Deck)
	if err != nil || c.Card == "" {
		return err
	}
	cards, err := readCards(c.Card)
	if err == nil && (len(cards) != 1 || !slices.Contains(d.Drawn, cards[0])) {
		return text.Refuse("Name one card that has been drawn from %s.", d.Name)
	}
	return err
}

// Apply implements Command.
func (c ShuffleDeck) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	d, _ := r.deck(c.Deck)
	if c.Card == "" {
		all := inOrder(slices.Concat(d.Pile, d.Drawn))
		d.Pile, d.Drawn = nil, nil
		r.shuffleIn(d, all)
		return r.record("Shuffle "+d.Name, "%s: %s, shuffled afresh.", d.Name, text.Count(len(all), "card"))
	}
	cards, _ := readCards(c.Card)
	d.Drawn = slice.Without(d.Drawn, cards[0])
	r.shuffleIn(d, cards)
	return r.record("Shuffle "+cards[0].Name()+" back", "%s: %s is shuffled back.", d.Name, cards[0].Name())
}

// DropDeck puts a deck away, with any timer that draws from it.
type DropDeck struct {
	Deck string `json:"deck,omitempty"`
}

// Verb implements Command.
func (DropDeck) Verb() string { return "drop-deck" }

// Check implements Command.
func (c DropDeck) Check(r *Rolls) error {
	_, err := r.deck(c.Deck)
	return err
}

// Apply implements Command.
func (c DropDeck) Apply(r *Rolls) (string, error) {
	d, err := r.deck(c.Deck)
	if err != nil {
		return "", err
	}
	name := d.Name
	r.state.Decks = slices.DeleteFunc(r.state.Decks, func(d Deck) bool { return d.Name == name })
	r.stopTimers(func(t scenario.Timer) bool { return drawsFrom(t, name) })
	return r.record("Put away "+name, "%s: the deck is put away.", name)
}
