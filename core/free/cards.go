package free

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"rangerbook/core/script"
	"rangerbook/core/text"
)

// Card is a playing card, by an id such as "red-ace" or "spades-10".
type Card string

// Suits begins with the colours, by which most books name their cards.
var Suits = []string{"red", "black", "hearts", "diamonds", "clubs", "spades"}

var ranks = []string{"ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", joker}

const joker = "joker"

func isColour(suit string) bool { return slices.Contains(Suits[:2], suit) }

// CardsOf lists a suit from its ace to its king. A colour also has a joker.
func CardsOf(suit string) (cards []Card) {
	for _, rank := range ranks {
		if rank != joker || isColour(suit) {
			cards = append(cards, Card(suit+"-"+rank))
		}
	}
	return cards
}

func (c Card) parts() (suit, rank string) {
	suit, rank, _ = strings.Cut(string(c), "-")
	return suit, rank
}

// Name is "Red Ace" or "10 of Spades".
func (c Card) Name() string { return script.Card{ID: string(c)}.Name() }

// Index is what stands in its corner: "A", "10" or "Jk".
func (c Card) Index() string {
	switch _, rank := c.parts(); {
	case rank == joker:
		return "Jk"
	case len(rank) > 2:
		return strings.ToUpper(rank[:1])
	default:
		return rank
	}
}

// Suit is one of Suits.
func (c Card) Suit() string {
	suit, _ := c.parts()
	return suit
}

// Red reports its colour.
func (c Card) Red() bool { return slices.Contains([]string{"red", "hearts", "diamonds"}, c.Suit()) }

// IsJoker reports whether it is a joker.
func (c Card) IsJoker() bool { return strings.HasSuffix(string(c), joker) }

// inOrder sorts cards by suit and rank, so that a list of them tells nothing of a shuffle.
func inOrder(cards []Card) []Card {
	return slices.SortedFunc(slices.Values(cards), func(a, b Card) int {
		suitA, rankA := a.parts()
		suitB, rankB := b.parts()
		return cmp.Or(slices.Index(Suits, suitA)-slices.Index(Suits, suitB), slices.Index(ranks, rankA)-slices.Index(ranks, rankB))
	})
}

// readCards reads a card, a run or a whole suit: "red 2", "King of Spades", "black A-5", "hearts".
func readCards(typed string) ([]Card, error) {
	refusal := text.Refuse("%q is no card: write red 2, king of spades, black ace to 5, or hearts.", text.Clip(typed))
	if len(typed) > MaxName {
		return nil, refusal
	}
	var suits []string
	var run []int
	for _, word := range strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		rank := slices.IndexFunc(ranks, func(rank string) bool { return word == rank || len(rank) > 2 && word == rank[:1] })
		switch {
		case rank >= 0:
			run = append(run, rank)
		case slices.Contains(Suits, word):
			suits = append(suits, word)
		case word != "of" && word != "to":
			return nil, refusal
		}
	}
	if run == nil {
		run = []int{0, slices.Index(ranks, "king")}
	}
	if len(suits) != 1 || len(run) > 2 || slices.Max(run) >= len(CardsOf(suits[0])) {
		return nil, refusal
	}
	return CardsOf(suits[0])[slices.Min(run) : slices.Max(run)+1], nil
}
