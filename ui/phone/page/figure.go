package page

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/table"
	"rangerbook/core/text"
)

// menus are the cards that open from a tile.
type menus struct{ *page }

func titled(piece *sheet.Piece) *card {
	c := &card{Title: piece.Name, Caption: piece.Fate()}
	if piece.Place == sheet.OnTable && piece.MaxHealth > 0 {
		c.Caption = fmt.Sprintf("Health %d of %d", piece.Tile().Health, piece.MaxHealth)
	}
	return c
}

// notHis is why he can do nothing with a figure, if it is another player's.
func (m menus) notHis(piece *sheet.Piece) string {
	return text.Sentence(m.Player.May(m.View, table.ChangeHealth{Figure: piece.ID}))
}

// figureMenu is all that a figure can do or suffer, over what its numbers are made of.
func (m menus) figureMenu(piece *sheet.Piece) *card {
	c, about := titled(piece), m.about(piece)
	if why := m.notHis(piece); why != "" {
		c.Blocks = append([]block{{Aside: why}}, about...)
		return c
	}
	menu := piece.Menu()
	c.Blocks = slices.Concat(
		section("Fight or shoot", chips, m.targets(piece)), section("Actions", chips, m.deeds(piece, menu)),
		section("Conditions", chips, m.switches(menu.Conditions)), section(sheet.LabelInCombat, chips, m.switches(menu.Combats)), about)
	if menu.Wound.Most > 0 || menu.Heal.Most > 0 {
		c.Buttons = []control{link("Damage or heal", m.at.opening(healthCard, piece.ID))}
	}
	return c
}

// targets lists whom a figure could attack, its opponents in combat first.
func (m menus) targets(piece *sheet.Piece) (targets []control) {
	if !m.hasFights() {
		return nil
	}
	var others []control
	for _, foe := range slice.Filter(m.table.Figures, piece.Opposes) {
		if m.notHis(foe) != "" {
			continue
		}
		c := m.attacking(foe.Name, m.fights().Opening(piece.ID, foe.ID)).noted(foe.Mark(), "")
		if slices.Contains(piece.InCombatWith, foe.ID) {
			targets = append(targets, c.pictured("swords").as(primary))
		} else {
			others = append(others, c)
		}
	}
	return append(targets, others...)
}

func (m menus) deeds(piece *sheet.Piece, menu sheet.Menu) []control {
	deeds := slice.Map(menu.Actions, func(a sheet.Action) control {
		if a.Ask != nil {
			return link(a.Label, m.at.opening(amountCard, piece.ID).with("action", a.Label)).unless(text.Sentence(a.Barred))
		}
		return m.offer(a)
	})
	if menu.Mark != nil {
		deeds = append(deeds, link(sheet.LabelMarkFigure, m.at.opening(markCard, piece.ID)))
	}
	if menu.Adjust != nil {
		deeds = append(deeds, link(sheet.LabelChangeStats, m.at.opening(adjustCard, piece.ID)))
	}
	return deeds
}

// about explains each number and rule on a tile.
func (m menus) about(piece *sheet.Piece) []block {
	face := piece.Tile()
	numbers := slice.Map(face.KnownStats(), func(v stat.Value) sheet.Fact {
		return sheet.Fact{Label: v.Name, Value: v.Rolled(), Detail: v.Explain()}
	})
	weapons := slice.Map(face.Weapons, func(w sheet.Weapon) sheet.Entry { return sheet.Entry{Name: w.Name, Text: w.InWords()} })
	rules := slices.Concat(piece.Conditions, weapons, face.Passives)
	return append([]block{{Heading: cmp.Or(face.Kind, "Its numbers"), Facts: numbers}}, when(len(rules) > 0, block{Entries: rules})...)
}

func (m menus) health(piece *sheet.Piece) *card {
	c, menu := titled(piece), piece.Menu()
	if m.notHis(piece) != "" || menu.Wound.Most <= 0 && menu.Heal.Most <= 0 {
		return m.figureMenu(piece)
	}
	c.Blocks = m.healthKeys(menu.Wound, menu.Heal, "")
	c.Buttons = []control{link("All it can do", m.at.opening(figureMenuCard, piece.ID))}
	return c
}

func (m menus) healthKeys(wound, heal sheet.Amount, barred string) []block {
	const mostKeys = 40
	pad := func(amount sheet.Amount, sign, class string) []block {
		return section(amount.Label, keys, numbered(1, min(amount.Most, mostKeys), func(n int) control {
			return m.do(fmt.Sprint(sign, n), amount.Command(n, false), m.at.closed()).as(class).unless(barred)
		}))
	}
	return append(pad(heal, "+", "good"), pad(wound, "−", "bad")...)
}

// woundable leaves out the other players' figures.
func (m menus) woundable() (heroes, enemies []*sheet.Piece) {
	his := func(piece *sheet.Piece) bool { return m.notHis(piece) == "" }
	heroes, enemies = m.table.Woundable()
	return slice.Filter(heroes, his), slice.Filter(enemies, his)
}

// wounds has several figures wounded or healed in one step.
func (m menus) wounds(string) *card {
	if !m.playing || m.table == nil {
		return nil
	}
	var chosen []string
	side := func(name string, pieces []*sheet.Piece) []block {
		return section(name, chips, slice.Map(pieces, func(piece *sheet.Piece) control {
			c := toggle(piece.Name, m.at, "figure", piece.ID).noted(sheet.Dotted(piece.Mark(), fmt.Sprint(piece.Health)), "")
			if c.On {
				chosen = append(chosen, piece.ID)
			}
			return c
		}))
	}
	heroes, enemies := m.woundable()
	c, barred := &card{Title: sheet.LabelWoundSeveral, Blocks: append(side("Heroes", heroes), side("Enemies", enemies)...)}, ""
	if c.Caption = text.Count(len(chosen), "figure"); len(chosen) == 0 {
		barred = text.Sentence(table.ErrNoFigures)
	}
	wound, heal := table.WoundEach(&chosen)
	c.Blocks = append(c.Blocks, m.healthKeys(wound, heal, barred)...)
	return c
}

// power says what one does, before it is spent.
func (m menus) power(piece *sheet.Piece) *card {
	if len(piece.Powers) == 0 {
		return nil
	}
	i := m.at.number("power", 0, 0, len(piece.Powers)-1)
	c := &card{ID: piece.Powers[i].Name, Title: piece.Powers[i].Name, Caption: piece.Name, Blocks: []block{{Text: piece.Powers[i].Text}}}
	if uses := piece.Menu().Powers; i < len(uses) {
		use := m.send(uses[i], m.told()).as(primary)
		c.Blocks[0].Warning, c.Buttons = use.Barred, []control{use}
	}
	return c
}

// amount asks for the number that an action needs.
func (m menus) amount(piece *sheet.Piece) *card {
	action, found := first(piece.Menu().Actions, func(a sheet.Action) bool { return a.Ask != nil && a.Label == m.at.get("action") })
	if !found {
		return nil
	}
	ask, b := action.Ask, block{Look: chips}
	count, n := counting(ask.Label, m.at, "amount", ask.Usual, ask.Least, max(ask.Least, ask.Most))
	if ask.Most >= ask.Least {
		b.Steppers = []stepper{count}
	}
	if ask.Also != "" {
		b.Controls = []control{toggle(ask.Also, m.at, "also", "1")}
	}
	return &card{Title: ask.Title, Blocks: []block{b}, Buttons: []control{m.do("Go on", ask.Command(n, m.at.has("also")), m.told()).as(primary)}}
}

func (m menus) mark(piece *sheet.Piece) *card {
	mark, colour := piece.Menu().Mark, piece.Colour
	if mark == nil {
		return nil
	}
	if m.at.has("colour") {
		colour = sheet.Colour(m.at.get("colour"))
	}
	colours := slice.Map(append([]sheet.Colour{""}, sheet.Colours...), func(c sheet.Colour) control {
		return choice(cmp.Or(text.UpperFirst(string(c)), "None"), c == colour, m.at.with("colour", string(c)))
	})
	label := field{ID: "label-" + keyOf(m.View.GameKey(), piece.ID), Name: textField + "label", Label: "Label", Hint: sheet.LabelMarkHint, Value: piece.Label}
	return &card{
		Title: "Label " + piece.Name, Blocks: []block{{Fields: []field{label}, Look: chips, Controls: colours}},
		Buttons: []control{m.do("Keep", mark("", colour), m.at.closed()).typed().as(primary)},
	}
}

func (m menus) adjust(piece *sheet.Piece) *card {
	const reach = 99
	menu, changes := piece.Menu(), map[string]int{}
	if menu.Adjust == nil {
		return nil
	}
	steppers := slice.Map(menu.Adjustable, func(v stat.Value) stepper {
		s, by := counting(v.Name, m.at, "by."+v.ID, 0, -reach, reach)
		if s.Value = v.Format(v.Effective() + float64(by)); by != 0 {
			changes[v.ID] = by
		}
		return s
	})
	return &card{
		Title: "Change " + piece.Name, Buttons: []control{m.do(sheet.LabelChangeIt, menu.Adjust(changes, ""), m.at.closed()).typed().as(primary)},
		Blocks: []block{
			{Aside: sheet.LabelMaximumHealth, Steppers: steppers},
			{Fields: []field{{ID: "reason", Name: textField + "reason", Label: "Reason", Hint: sheet.LabelReasonHint}}},
		},
	}
}
