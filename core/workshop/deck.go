package workshop

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// playingCards has a group for each suit, and cardIDs every card in that order.
var playingCards, cardIDs = func() (groups []form.Group, ids []string) {
	for _, suit := range script.Suits {
		group := form.Group{Name: text.Label(suit)}
		for _, rank := range script.Ranks {
			card := script.Card{ID: suit + "-" + rank}
			group.Choices, ids = append(group.Choices, catalog.Choice{ID: card.ID, Name: card.Name()}), append(ids, card.ID)
		}
		groups = append(groups, group)
	}
	return groups, ids
}()

func (b builder) deck() []*Block {
	list := &b.part.Cards
	block := &Block{
		Name: "The event deck", Hint: b.scope("Text alone is enough. Add what happens, and the app does it for you."),
		Columns: []Column{{"Card", 0}, {"Title", 1.7}, {"Text", 3.6}, {happens, 6}},
		Prompt:  "Type the next card's text, and press Enter", Add: func(typed string) { b.pasteCards(typed) }, Paste: b.pasteCards,
	}
	if def := b.part.Scenario; def != nil && b.sharedCards() != nil {
		block.Sentences = &form.Section{Lines: []form.Line{b.words.CardTurns(def)}}
	}
	for i := range *list {
		c := &(*list)[i]
		at, menu := "card/"+c.ID, rowMenu(list, i, func(*script.Card) {})
		menu[0].Do = func() {
			twin := clone(*c)
			twin.ID = b.freeCard(c.ID)
			b.addCard(twin)
		}
		menu[len(menu)-1].Do = func() { b.removeCard(i) }
		block.Rows = append(block.Rows, &Row{
			Name: c.Name(), at: []string{at}, Lead: sentence(form.Choose(playingCards, c.ID, func(id string) { b.renameCard(c, id) })),
			Cells: []form.Piece{form.Prose("Title", &c.Title), form.Prose("Text", &c.Text)}, Happens: b.words.Card(at, c), Menu: menu,
		})
	}
	return []*Block{block}
}

// renameCard swaps with any card that has the name already, unless a condition keeps the two apart.
func (b builder) renameCard(c *script.Card, id string) {
	for i, other := range b.part.Cards {
		if other.ID == id && other.If == nil && c.If == nil {
			b.part.Cards[i].ID = c.ID
		}
	}
	c.ID = id
}

// sharedCards lists the cards that can be in one deck with the file's own.
func (n names) sharedCards() (cards []script.Card) {
	for _, p := range n.source.Parts {
		if p == n.part || p.MissionID() == n.part.MissionID() && (p.Scenario == nil || n.part.Scenario == nil) {
			cards = append(cards, p.Cards...)
		}
	}
	return cards
}

// freeCard is the first after some card that is in no use.
func (b builder) freeCard(after string) string {
	used, from := b.sharedCards(), slices.Index(cardIDs, after)+1
	for _, id := range slices.Concat(cardIDs[from:], cardIDs[:from]) {
		if !slices.ContainsFunc(used, func(c script.Card) bool { return c.ID == id }) {
			return id
		}
	}
	b.refuse(text.Refuse("Every playing card is in this deck already."))
	return ""
}

func (b builder) lastCard() (id string) {
	if cards := b.part.Cards; len(cards) > 0 {
		return cards[len(cards)-1].ID
	}
	return ""
}

// drawers lists the scenarios whose decks have the file's cards.
func (b builder) drawers() []*pack.Part {
	return b.parts(func(p *pack.Part) bool {
		return p.Scenario != nil && (p == b.part || b.part.Scenario == nil && p.MissionID() == b.part.MissionID() && !p.Scenario.OwnCardsOnly)
	})
}

// addCard has a file's first card drawn every turn, wherever no card is drawn yet.
func (b builder) addCard(card script.Card) {
	for _, p := range b.drawers() {
		if b.part.Cards == nil && p.Scenario.CardTurns == nil {
			p.Scenario.CardTurns = form.EveryTurn(p.Scenario.Turns)
		}
	}
	b.part.Cards = append(b.part.Cards, card)
}

func (b builder) removeCard(i int) {
	slice.RemoveAt(&b.part.Cards, i)
	for _, p := range b.drawers() {
		if (names{b.Draft, p}).sharedCards() == nil {
			p.Scenario.CardTurns = nil
		}
	}
}

// pasteCards rewords the cards that it names, and adds the rest.
func (b builder) pasteCards(pasted string) string {
	entries, left, err := readEntries(pasted, cardKey)
	b.refuse(err)
	var named []string
	for _, entry := range entries {
		ids := cardsNamed(entry.key)
		if entry.key == "" {
			ids = []string{b.freeCard(b.lastCard())}
		}
		for _, id := range ids {
			if slices.Contains(named, id) {
				b.refuse(text.Refuse("%s comes twice in those rows.", script.Card{ID: id}.Name()))
			}
			named = append(named, id)
			if i := slices.IndexFunc(b.part.Cards, func(c script.Card) bool { return c.ID == id }); i >= 0 {
				b.part.Cards[i].Title, b.part.Cards[i].Text = entry.title, entry.text
			} else {
				b.addCard(script.Card{ID: id, Title: entry.title, Text: entry.text})
			}
		}
	}
	return text.Count(len(named), "card") + " pasted." + left
}

const (
	rankPattern = `(?:10|[1-9]|ace|jack|queen|king|one|two|three|four|five|six|seven|eight|nine|ten|[ajqk])\b`
	ranksSpan   = `(` + rankPattern + `)(?:\s*(?:-|–|—|to)\s*(?:red |black )?(` + rankPattern + `))?`
)

// cardKey matches "Red Ace", "R2", "black 3-5", "7 of Clubs" and a bare rank, which is red.
var cardKey = regexp.MustCompile(`(?i)^(?:(red|black|r|b|clubs|diamonds|hearts|spades)[ -]?)?` + ranksSpan + `(?: of (clubs|diamonds|hearts|spades))?`)

func cardsNamed(key string) []string {
	match := cardKey.FindStringSubmatch(strings.ToLower(key))
	if match == nil {
		return nil
	}
	suit := slice.Find(script.Suits, func(suit string) bool { return strings.HasPrefix(suit, cmp.Or(match[4], match[1])) })
	from, to := rankOf(match[2]), rankOf(cmp.Or(match[3], match[2]))
	return slice.Map(script.Ranks[min(from, to):max(from, to)+1], func(rank string) string { return suit + "-" + rank })
}

func rankOf(word string) int {
	for i, rank := range script.Ranks {
		if word == rank || word == strconv.Itoa(i+1) || word == text.Spelled(i+1) || word == rank[:1] {
			return i
		}
	}
	return 0
}
