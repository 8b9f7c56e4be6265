package page

import (
	"fmt"
	"slices"

	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// rolls is the page of free rolls. It only calls for one: the dice are then taken by the same card as any others.
type rolls struct {
	*page
	*free.Panel
}

func (p *page) freeRolls() []block {
	r := rolls{p, p.View.Free()}
	open, found := first(r.Pages, func(pg free.Page) bool { return string(pg.ID) == p.at.get("kind") })
	if !found {
		open = r.Pages[0]
	}
	tabs := slice.Map(r.Pages, func(pg free.Page) control {
		c := link(pg.Title, p.at.closed().with("kind", string(pg.ID)))
		if c.On = pg.ID == open.ID; pg.Running > 0 {
			c.Note = fmt.Sprint(pg.Running)
		}
		return c
	})
	build := map[free.PageID]func() []block{
		free.StatPage: r.stat, free.DicePage: r.anyDice, free.AttackPage: r.attack, free.ChancePage: r.chance,
		free.TreasurePage: r.treasure, free.CardsPage: r.cards, free.TimerPage: r.timer, free.ConditionPage: r.condition,
	}[open.ID]
	blocks := []block{{Look: kinds, Controls: tabs}}
	if open.Barred != nil {
		return append(blocks, block{Warning: text.Sentence(open.Barred)})
	}
	return append(blocks, build()...)
}

func (r rolls) calls(heading string, actions []sheet.Action) []block {
	return section(heading, names, r.sendEach(actions, r.told()))
}

func (r rolls) flag(label, key string) control { return toggle(label, r.at, key, "1") }

func (r rolls) signed(label, key string) (stepper, int) {
	return counting(label, r.at, key, 0, -free.MaxNumber, free.MaxNumber)
}

// numbers are the stats, with the skills too once he asks for them.
func (r rolls) numbers(all []free.Number) (shown []free.Number, more []control) {
	if slices.ContainsFunc(all, func(n free.Number) bool { return n.Skill }) {
		more = []control{r.flag("Skills", "skills")}
	}
	return slice.Filter(all, func(n free.Number) bool {
		return !n.Skill || r.at.has("skills") || r.at.get("stat") == n.ID || r.at.has("by."+n.ID)
	}), more
}

func (r rolls) stat() []block {
	target, n := counting(free.LabelToReach, r.at, "target", 10, 1, free.MaxNumber)
	bonus, by := r.signed(free.LabelPlusOrMinus, "bonus")
	roll := free.RollStat{Stat: r.at.or("stat", r.Rollable[0].ID), Target: n, Bonus: by, Magic: r.at.has("magic")}
	shown, more := r.numbers(r.Rollable)
	stats := slice.Map(shown, func(n free.Number) control { return choice(n.Name, n.ID == roll.Stat, r.at.with("stat", n.ID)) })
	usual := numbered(4, 11, func(half int) control {
		return choice(fmt.Sprint(2*half), 2*half == n, r.at.withNumber("target", 2*half))
	})
	return slices.Concat(section("Roll", chips, slices.Concat(stats, more, []control{r.flag(free.LabelAgainstSpell, "magic")})),
		[]block{{Steppers: []stepper{bonus, target}, Look: manyKeys, Controls: usual}}, r.calls(free.LabelWhoRolls, r.Rollers(roll)))
}

func (r rolls) anyDice() []block {
	return append(section("Tap the dice", keys, r.sendEach(r.Dice, r.told())), block{
		Heading: "Or any others", Look: chips, Controls: []control{r.do("Roll", free.RollDice{}, r.told()).typed().as(primary)},
		Fields: []field{
			{ID: "dice", Name: textField + "dice", Label: "Dice", Hint: "2d6+1"},
			{ID: "dice-for", Name: textField + "for", Label: "For", Hint: free.LabelDiceHint},
		},
	})
}

func (r rolls) attack() []block {
	bonus, plus := r.signed(free.LabelAttackBonus, "bonus")
	damage, extra := r.signed(free.LabelExtraDamage, "damage")
	attack := free.RollAttack{Bonus: plus, Damage: extra, Shooting: r.at.has("shooting"), Magic: r.at.has("magic"), Poison: r.at.has("poison")}
	manner := []control{r.flag("Shooting", "shooting"), r.flag("Magic", "magic"), r.flag("Poison", "poison")}
	return append([]block{{Steppers: []stepper{bonus, damage}, Look: chips, Controls: manner}}, r.calls("Against", r.Targets(attack))...)
}

func (r rolls) chance() []block {
	return slices.Concat(r.calls("A figure", r.Chances), r.calls("A place", r.Places),
		[]block{{Aside: free.LabelBearings}})
}

func (r rolls) treasure() []block {
	own := slice.Find(r.Leaders, func(f free.Figure) bool { return r.Player.Runs(r.View, f.ID) })
	finder := r.at.or("finder", own.ID)
	finders := slice.Map(r.Leaders, func(f free.Figure) control { return choice(f.Name, f.ID == finder, r.at.with("finder", f.ID)) })
	return append(when(len(finders) > 1, block{Heading: free.LabelFoundBy, Look: chips, Controls: finders}), r.calls("Roll on", r.Treasure(finder))...)
}

func (r rolls) cards() (blocks []block) {
	for _, deck := range r.Decks {
		blocks = append(blocks, block{
			Title: deck.Name, Badge: fmt.Sprint(deck.Left, " left"), Aside: sheet.Dotted(slice.Map(deck.Drawn, free.Card.Name)...),
			Look: chips, Controls: append([]control{r.send(deck.Draw, r.told()).as(primary)}, r.sendEach(deck.More, r.at)...),
		})
	}
	suits := free.Suits[:2]
	if r.at.has("suits") {
		suits = free.Suits
	}
	for _, suit := range suits {
		blocks = append(blocks, section("A new deck: "+suit, manyKeys, slice.Map(free.CardsOf(suit), func(c free.Card) control {
			return toggle(c.Index(), r.at, "card", string(c))
		}))...)
	}
	deck := free.MakeDeck{Name: "Events", Cards: r.at.list("card")}
	shuffle := r.do("Shuffle "+text.Count(len(deck.Cards), "card"), deck, r.at.with("card")).typed().as(primary)
	return append(blocks, block{
		Fields: []field{{ID: "deck", Name: textField + "name", Label: "Call it", Hint: deck.Name}},
		Look:   chips, Controls: []control{shuffle, r.flag(free.LabelFourSuits, "suits")},
	})
}

// running lists timers or conditions, each of which a tap ends.
func (r rolls) running(heading, verb string, actions []sheet.Action) []block {
	return section(heading, rows, slice.Map(actions, func(a sheet.Action) control { return r.send(a, r.at).noted(verb, a.Note) }))
}

func (r rolls) timer() []block {
	turns, n := counting(free.LabelTimerTurns, r.at, "turns", 3, 1, free.MaxNumber)
	timer := free.SetTimer{Turns: n, Repeat: r.at.has("repeat"), Deck: r.at.get("deck")}
	then := append([]control{r.flag(free.LabelStartAgain, "repeat")}, slice.Map(r.Decks, func(d free.DeckView) control {
		if d.Name == timer.Deck {
			return choice("Draw from "+d.Name, true, r.at.with("deck"))
		}
		return choice("Draw from "+d.Name, false, r.at.with("deck", d.Name))
	})...)
	return append(r.running("Running", "Stop", r.Timers),
		block{Fields: []field{{ID: "timer", Name: textField + "name", Label: free.LabelTimerName, Hint: free.LabelTimerHint}}, Steppers: []stepper{turns}},
		block{Heading: free.LabelAndThen, Look: chips, Controls: then},
		block{Aside: fmt.Sprintf(free.LabelRunsOut, r.LastOf(n)), Look: chips, Controls: []control{r.do(free.LabelStartTimer, timer, r.told()).typed().as(primary)}})
}

func (r rolls) condition() []block {
	lay := free.LayCondition{Modifiers: map[string]int{}, Until: free.Expiry(r.at.or("until", string(r.Expiries[0].Until)))}
	lay.Figures = r.at.list("on")
	shown, more := r.numbers(r.Modifiable)
	modifiers := slice.Map(shown, func(n free.Number) stepper {
		s, by := r.signed(n.Name, "by."+n.ID)
		if by != 0 {
			lay.Modifiers[n.ID] = by
		}
		return s
	})
	lasts := block{Heading: "For", Look: chips}
	if turns, n := counting("Or turns", r.at, "turns", 0, 0, free.MaxNumber); r.Playing {
		if lasts.Steppers = []stepper{turns}; n > 0 {
			lay.Turns, lay.Until = n, ""
		}
	}
	lasts.Controls = slice.Map(r.Expiries, func(l free.Lasting) control {
		return choice(l.Label, l.Until == lay.Until, r.at.with("turns").with("until", string(l.Until)))
	})
	return slices.Concat(r.running(free.LabelInForce, "Lift", r.Conditions), []block{{
		Heading: free.LabelOwnCondition, Steppers: modifiers, Look: chips, Controls: more,
		Fields: []field{{ID: "condition", Name: textField + "name", Label: "Its name"}, {ID: "condition-note", Name: textField + "note", Label: free.LabelRuleToRemember}},
	}}, section("On", chips, slice.Map(r.Figures, func(f free.Figure) control { return toggle(f.Name, r.at, "on", f.ID) })),
		[]block{lasts}, section("", chips, []control{r.do(free.LabelLayItOn, lay, r.told()).typed().as(primary)}))
}
