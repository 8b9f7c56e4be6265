package page

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

func titled(piece *sheet.Piece) *card {
	c := &card{Title: piece.Name, Caption: piece.Fate()}
	if piece.Place == sheet.OnTable && piece.MaxHealth > 0 {
		c.Caption = fmt.Sprintf("Health %d of %d", piece.Tile().Health, piece.MaxHealth)
	}
	return c
}

// notHis is why he can do nothing with a figure, if it is another player's.
func (p *page) notHis(piece *sheet.Piece) string {
	return text.Sentence(p.Player.May(p.View, table.ChangeHealth{Figure: piece.ID}))
}

// figureMenu is all that a figure can do or suffer, over what its numbers are made of.
func (p *page) figureMenu(piece *sheet.Piece) *card {
	c, about := titled(piece), p.about(piece)
	if why := p.notHis(piece); why != "" {
		c.Blocks = append([]block{{Aside: why}}, about...)
		return c
	}
	menu := piece.Menu()
	c.Blocks = slices.Concat(
		section("Fight or shoot", chips, p.targets(piece)), section("Actions", chips, p.deeds(piece, menu)),
		section("Conditions", chips, p.switches(menu.Conditions)), section("In combat with", chips, p.switches(menu.Combats)), about)
	if menu.Wound.Most > 0 || menu.Heal.Most > 0 {
		c.Buttons = []control{link("Damage or heal", p.at.opening(healthCard, piece.ID))}
	}
	return c
}

// targets lists whom a figure could attack, its opponents in combat first.
func (p *page) targets(piece *sheet.Piece) (targets []control) {
	if !p.hasFights() {
		return nil
	}
	var others []control
	for _, foe := range only(p.table.Figures, piece.Opposes) {
		if p.notHis(foe) != "" {
			continue
		}
		c := p.attacking(foe.Name, p.fights().Opening(piece.ID, foe.ID)).noted(foe.Mark(), "")
		if slices.Contains(piece.InCombatWith, foe.ID) {
			targets = append(targets, c.pictured("swords").as(primary))
		} else {
			others = append(others, c)
		}
	}
	return append(targets, others...)
}

func (p *page) deeds(piece *sheet.Piece, menu sheet.Menu) []control {
	deeds := each(menu.Actions, func(a sheet.Action) control {
		if a.Ask != nil {
			return link(a.Label, p.at.opening(amountCard, piece.ID).with("action", a.Label)).unless(text.Sentence(a.Barred))
		}
		return p.offer(a)
	})
	if menu.Mark != nil {
		deeds = append(deeds, link("Label or colour", p.at.opening(markCard, piece.ID)))
	}
	if menu.Adjust != nil {
		deeds = append(deeds, link("Change its stats", p.at.opening(adjustCard, piece.ID)))
	}
	return deeds
}

// about explains each number and rule on a tile.
func (p *page) about(piece *sheet.Piece) []block {
	face := piece.Tile()
	numbers := each(only(face.Stats, func(v stat.Value) bool { return len(v.Parts) > 0 }), func(v stat.Value) sheet.Fact {
		return sheet.Fact{Label: v.Name, Value: rolled(v), Detail: v.Explain()}
	})
	weapons := each(face.Weapons, func(w sheet.Weapon) sheet.Entry { return sheet.Entry{Name: w.Name, Text: w.InWords()} })
	rules := slices.Concat(piece.Conditions, weapons, face.Passives)
	return append([]block{{Heading: cmp.Or(face.Kind, "Its numbers"), Facts: numbers}}, when(len(rules) > 0, block{Entries: rules})...)
}

func (p *page) health(piece *sheet.Piece) *card {
	const mostKeys = 40
	c, menu := titled(piece), piece.Menu()
	if p.notHis(piece) != "" || menu.Wound.Most <= 0 && menu.Heal.Most <= 0 {
		return p.figureMenu(piece)
	}
	pad := func(amount sheet.Amount, sign, class string) []block {
		return section(amount.Label, keys, numbered(1, min(amount.Most, mostKeys), func(n int) control {
			return p.do(fmt.Sprint(sign, n), amount.Command(n, false), p.at.closed()).as(class)
		}))
	}
	c.Blocks = append(pad(menu.Heal, "+", "good"), pad(menu.Wound, "−", "bad")...)
	c.Buttons = []control{link("All it can do", p.at.opening(figureMenuCard, piece.ID))}
	return c
}

// power says what one does, before it is spent.
func (p *page) power(piece *sheet.Piece) *card {
	if len(piece.Powers) == 0 {
		return nil
	}
	i := p.at.number("power", 0, 0, len(piece.Powers)-1)
	c := &card{ID: piece.Powers[i].Name, Title: piece.Powers[i].Name, Caption: piece.Name, Blocks: []block{{Text: piece.Powers[i].Text}}}
	if uses := piece.Menu().Powers; i < len(uses) {
		use := p.send(uses[i], p.told()).as(primary)
		c.Blocks[0].Warning, c.Buttons = use.Barred, []control{use}
	}
	return c
}

// amount asks for the number that an action needs.
func (p *page) amount(piece *sheet.Piece) *card {
	action, found := first(piece.Menu().Actions, func(a sheet.Action) bool { return a.Ask != nil && a.Label == p.at.get("action") })
	if !found {
		return nil
	}
	ask, b := action.Ask, block{Look: chips}
	count, n := counting(ask.Label, p.at, "amount", ask.Usual, ask.Least, max(ask.Least, ask.Most))
	if ask.Most >= ask.Least {
		b.Steppers = []stepper{count}
	}
	if ask.Also != "" {
		b.Controls = []control{toggle(ask.Also, p.at, "also", "1")}
	}
	return &card{Title: ask.Title, Blocks: []block{b}, Buttons: []control{p.do("Go on", ask.Command(n, p.at.has("also")), p.told()).as(primary)}}
}

func (p *page) mark(piece *sheet.Piece) *card {
	mark, colour := piece.Menu().Mark, piece.Colour
	if mark == nil {
		return nil
	}
	if p.at.has("colour") {
		colour = sheet.Colour(p.at.get("colour"))
	}
	colours := each(append([]sheet.Colour{""}, sheet.Colours...), func(c sheet.Colour) control {
		return choice(cmp.Or(text.UpperFirst(string(c)), "None"), c == colour, p.at.with("colour", string(c)))
	})
	label := field{ID: "label-" + keyOf(p.View.GameKey(), piece.ID), Name: textField + "label", Label: "Label", Hint: "Spear, broken horn, on the altar", Value: piece.Label}
	return &card{
		Title: "Label " + piece.Name, Blocks: []block{{Fields: []field{label}, Look: chips, Controls: colours}},
		Buttons: []control{p.do("Keep", mark("", colour), p.at.closed()).typed().as(primary)},
	}
}

func (p *page) adjust(piece *sheet.Piece) *card {
	const reach = 99
	menu, changes := piece.Menu(), map[string]int{}
	if menu.Adjust == nil {
		return nil
	}
	steppers := each(menu.Adjustable, func(v stat.Value) stepper {
		s, by := counting(v.Name, p.at, "by."+v.ID, 0, -reach, reach)
		if s.Value = v.Format(v.Effective() + float64(by)); by != 0 {
			changes[v.ID] = by
		}
		return s
	})
	return &card{
		Title: "Change " + piece.Name, Buttons: []control{p.do("Change it", menu.Adjust(changes, ""), p.at.closed()).typed().as(primary)},
		Blocks: []block{
			{Aside: "Health is the maximum. Any wounds stay.", Steppers: steppers},
			{Fields: []field{{ID: "reason", Name: textField + "reason", Label: "Reason", Hint: "The altar, a house rule"}}},
		},
	}
}
