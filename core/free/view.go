package free

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Panel is all that can be rolled freely just now. It shows no deck's order.
type Panel struct {
	Pages []Page
	// Figures are those on the table, heroes first, or between games the players' own.
	Figures []Figure
	// Groups are the ways to mean many of them at once.
	Groups               []Group
	Rollable, Modifiable []Number
	// Dice are the usual ones. Chances pick a figure, and Places an edge, a corner or a direction.
	Dice, Chances, Places []sheet.Action
	// Leaders are those whose band can find treasure.
	Leaders []Figure
	Decks   []DeckView
	// Timers and Conditions stop or lift each of the player's own that is running.
	Timers, Conditions []sheet.Action
	// Earlier are the latest conditions, to be laid again.
	Earlier []LayCondition
	// Expiries are the ways for a condition to end, the usual one first.
	Expiries []Lasting
	// Playing says whether there are turns to count.
	Playing bool

	rolls *Rolls
}

// PageID names a kind of free roll.
type PageID string

// The kinds of free roll.
const (
	StatPage      PageID = "stat"
	DicePage      PageID = "dice"
	AttackPage    PageID = "attack"
	ChancePage    PageID = "chance"
	TreasurePage  PageID = "treasure"
	CardsPage     PageID = "cards"
	TimerPage     PageID = "timer"
	ConditionPage PageID = "condition"
)

// Page is a kind of free roll that the game has.
type Page struct {
	ID    PageID
	Title string
	// Running counts its decks, timers or conditions.
	Running int
	// Barred is why nothing on it can be done now.
	Barred error
}

// Group is all the figures of one kind.
type Group struct {
	Kind  Kind
	Label string
}

// Lasting is an expiry with its label.
type Lasting struct {
	Until Expiry
	Label string
}

// DeckView is a deck as a player sees it.
type DeckView struct {
	Name  string
	Left  int
	Drawn []Card // the latest last
	Draw  sheet.Action
	// More shuffles cards back, draws at each turn's end, and puts the deck away.
	More []sheet.Action
}

// Panel shows what can be rolled.
func (r *Rolls) Panel() *Panel {
	p := &Panel{Figures: r.figures(), Modifiable: r.game.Modifiable(), Playing: r.run.Game.Playing() == nil, rolls: r}
	if r.refereed() == nil {
		p.Rollable, p.Leaders = r.referee().Rollable(), r.leaders()
	}
	for _, dice := range []string{"d20", "d4", "d6", "2d6", "3d6", "d8", "d10", "d12", "d3", "d100"} {
		p.Dice = append(p.Dice, sheet.Offer(r, dice, RollDice{Dice: dice}))
	}
	for _, timer := range r.timers() {
		stop := sheet.Offer(r, timer.Label, StopTimer{timer.Label})
		stop.Note = timer.When()
		p.Timers = append(p.Timers, stop)
	}
	for i := range r.state.Decks {
		p.Decks = append(p.Decks, r.deckView(&r.state.Decks[i]))
	}
	p.addChances()
	p.addConditions()
	p.addPages()
	return p
}

func (p *Panel) addPages() {
	r := p.rolls
	idle, inGame := r.run.Idle(), r.run.Game.Playing()
	var alone error
	if len(p.Figures) == 0 {
		alone = text.Refuse("There is no %s in play.", r.game.Noun())
	}
	p.Pages = []Page{
		{StatPage, "Stat or skill", 0, cmp.Or(idle, alone)},
		{DicePage, "Dice", 0, idle},
		{AttackPage, "Attack", 0, cmp.Or(inGame, idle, alone)},
		{ChancePage, "At random", 0, idle},
		{TreasurePage, "Treasure", 0, idle},
		{CardsPage, "Cards", len(p.Decks), nil},
		{TimerPage, "Timer", len(p.Timers), inGame},
		{ConditionPage, "Condition", len(p.Conditions), cmp.Or(r.settled(), alone)},
	}
	if r.refereed() != nil {
		p.Pages = slices.DeleteFunc(p.Pages, func(page Page) bool { return page.ID == StatPage || page.ID == AttackPage || page.ID == TreasurePage })
	}
}

func (p *Panel) addChances() {
	r, offered := p.rolls, kinds[:1]
	if len(ofKind(p.Figures, Enemies)) > 0 {
		offered = kinds
	}
	for _, kind := range offered {
		p.Groups = append(p.Groups, Group{kind, text.UpperFirst(r.everyOf(kind))})
		p.addChance("Any "+r.nounOf(kind), Random{What: r.nounOf(kind)})
	}
	var bands []string
	for _, f := range ofKind(p.Figures, Heroes) {
		if f.Band != "" {
			bands = slice.AppendNew(bands, f.Band)
		}
	}
	if len(bands) > 1 {
		for _, band := range bands {
			p.addChance("One of "+band, Random{What: r.game.Noun(), Band: band})
		}
	}
	for _, place := range places {
		a := sheet.Offer(r, text.UpperFirst(place), Random{What: place})
		a.Note = placeTable(place).Dice.String()
		p.Places = append(p.Places, a)
	}
}

func (p *Panel) addChance(label string, c Random) {
	a := sheet.Offer(p.rolls, label, c)
	if a.Barred == nil {
		a.Note = fmt.Sprintf("1 of %d", len(c.candidates(p.rolls)))
	}
	p.Chances = append(p.Chances, a)
}

func (p *Panel) addConditions() {
	const remembered = 6
	r := p.rolls
	for _, until := range r.expiries() {
		p.Expiries = append(p.Expiries, Lasting{until, lasts[until].label})
	}
	for _, c := range slices.Backward(r.run.OwnStatuses) {
		if bearers := r.bearersOf(c); len(bearers) > 0 {
			lift := sheet.Offer(r, c.Name, LiftCondition{c.ID})
			lift.Note = strings.Join(bearers, ", ")
			p.Conditions = append(p.Conditions, lift)
		}
		if len(p.Earlier) < remembered && !slices.ContainsFunc(p.Earlier, func(e LayCondition) bool { return e.Name == c.Name }) {
			again := LayCondition{Name: c.Name, Note: c.Note, Modifiers: map[string]int{}}
			for _, m := range c.Modifiers {
				again.Modifiers[m.To] = int(m.By)
			}
			p.Earlier = append(p.Earlier, again)
		}
	}
}

func (r *Rolls) deckView(d *Deck) DeckView {
	v := DeckView{Name: d.Name, Left: len(d.Pile), Drawn: d.Drawn, Draw: sheet.Offer(r, "Draw", DrawCard{d.Name})}
	if i := slices.IndexFunc(r.timers(), func(t scenario.Timer) bool { return drawsFrom(t, d.Name) && t.Every == 1 }); i >= 0 {
		v.More = append(v.More, sheet.Action{Label: "Draw every turn", On: true, Command: StopTimer{r.timers()[i].Label}})
	} else {
		v.More = append(v.More, sheet.Offer(r, "Draw every turn", SetTimer{Turns: 1, Repeat: true, Deck: d.Name}))
	}
	if len(d.Drawn) > 0 {
		last := d.Drawn[len(d.Drawn)-1]
		v.More = append(v.More, sheet.Offer(r, "Shuffle back "+last.Name(), ShuffleDeck{d.Name, string(last)}), sheet.Offer(r, "Shuffle all back", ShuffleDeck{Deck: d.Name}))
	}
	v.More = append(v.More, sheet.Offer(r, "Put away", DropDeck{d.Name}))
	return v
}

// Offer weighs a command that the player has filled in.
func (p *Panel) Offer(label string, c Command) sheet.Action { return sheet.Offer(p.rolls, label, c) }

// Rollers offers a roll to every hero at once, and then to each figure with its odds.
func (p *Panel) Rollers(c RollStat) (rollers []sheet.Action) {
	r := p.rolls
	if len(ofKind(p.Figures, Heroes)) > 1 {
		c.Whom = Whom{All: Heroes}
		rollers = append(rollers, p.Offer(p.Groups[0].Label, c))
	}
	number, unknown := findNumber(p.Rollable, c.Stat)
	for _, f := range p.Figures {
		c.Whom = Whom{Figures: []string{f.ID}}
		a := p.Offer(f.Name, c)
		if unknown == nil {
			chance := r.run.Host.Chance(scenario.ScriptStep{Subject: r.run.Subject(f.ID), Effect: c.test(number).Effect()})
			if a.Note = strings.TrimPrefix(chance.Detail, number.Name+" "); a.Barred == nil && chance.Odds.Of > 0 {
				a.Note += " · " + chance.Odds.String()
			}
		}
		rollers = append(rollers, a)
	}
	return rollers
}

// Targets offers an attack on each kind of figure at once, and then on each figure.
func (p *Panel) Targets(c RollAttack) (targets []sheet.Action) {
	for _, group := range p.Groups {
		c.Whom = Whom{All: group.Kind}
		targets = append(targets, p.Offer(group.Label, c))
	}
	for _, f := range p.Figures {
		c.Whom = Whom{Figures: []string{f.ID}}
		targets = append(targets, p.Offer(f.Name, c))
	}
	return targets
}

// Treasure offers each treasure table to a leader's band.
func (p *Panel) Treasure(finder string) (tables []sheet.Action) {
	for _, table := range p.rolls.referee().Treasure() {
		a := p.Offer(table.Title, RollTable{Table: table.ID, Finder: finder})
		a.Note = table.Dice.String()
		tables = append(tables, a)
	}
	return tables
}

// LastOf is the turn whose end completes a count of turns that is begun now.
func (p *Panel) LastOf(turns int) int {
	if !p.Playing {
		return turns
	}
	return p.rolls.lastOf(turns)
}
