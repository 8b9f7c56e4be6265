package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/dice"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/form"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

func newTable(id, title string) script.Table {
	return script.Table{ID: id, Title: title, Dice: dice.D20}
}

func (b builder) clues() (blocks []*Block) {
	for i := range b.part.Tables {
		blocks = append(blocks, b.table(i))
	}
	add := &Block{Actions: []Action{{Label: "Add a clue table", Do: b.addClueTable}, {Label: "Add another kind of table", Do: func() { b.Create(script.RefTable, "New table") }}}}
	if blocks == nil {
		add.Name, add.Hint = "Clue tables", b.scope("A clue table comes with a button at the table that rolls on it. No clue comes up twice.")
	}
	return append(blocks, add, b.notes())
}

func (b builder) addClueTable() {
	title := catalog.Numbered("Clues", " ", func(title string) bool {
		return slices.ContainsFunc(b.part.Tables, func(t script.Table) bool { return t.Title == title })
	})
	table, label := newTable(freshID(b.source, title), title), "Investigate a clue marker"
	if table.Once = true; title != "Clues" {
		label += " (" + title + ")"
	}
	b.part.Tables = append(b.part.Tables, table)
	b.part.Actions = append(b.part.Actions, script.Action{ID: b.localID(label), Label: label, Repeat: true, Do: []script.Effect{&script.Roll{Table: table.ID}}})
}

// removeTable takes with it any thing to try that only rolls on it.
func (b builder) removeTable(i int) {
	id := b.part.Tables[i].ID
	slice.RemoveAt(&b.part.Tables, i)
	for j, a := range slices.Backward(b.part.Actions) {
		if len(a.Do) == 1 && slices.Contains(script.Refs(a.Do[0], script.RefTable), id) {
			slice.RemoveAt(&b.part.Actions, j)
		}
	}
}

func (b builder) table(index int) *Block {
	t := ranges{&b.part.Tables[index]}
	at := "table/" + t.ID
	block := &Block{
		Name: cmp.Or(t.Title, "Untitled"), at: at, Columns: []Column{{"Roll", 0}, {"Title", 1.7}, {"Text", 3.6}, {happens, 6}},
		Sentences: b.words.Table(at, t.Table, b.words.Dice(t.Dice, func(to dice.Spec) { b.refuse(t.setDice(to)) })),
		Prompt:    "Type the next row's text, and press Enter", Actions: []Action{{"Delete this table", func() { b.removeTable(index) }, true}},
	}
	block.Paste = func(pasted string) string {
		news, err := t.paste(pasted)
		b.refuse(err)
		return news
	}
	block.Add = func(typed string) { block.Paste(typed) }
	if !t.even() {
		block.Actions = append([]Action{{Label: "Even out the ranges", Do: t.spread}}, block.Actions...)
	}
	for i := range t.Rows {
		row := &t.Rows[i]
		effectsAt := at + "/" + strconv.Itoa(row.From)
		block.Rows = append(block.Rows, &Row{
			Name: text.Span(row.From, row.To), at: []string{at + "/rows/" + strconv.Itoa(i+1), effectsAt}, Lead: t.lead(i),
			Cells:   []form.Piece{form.Prose("Title", &row.Title), form.Prose("Text", &row.Text)},
			Happens: b.words.Effects(form.Happenings{At: effectsAt, Effects: &row.Do, Subject: true, Words: row.Text}), Menu: b.rangeMenu(t, i),
		})
	}
	return block
}

func (b builder) rangeMenu(t ranges, i int) []Action {
	all := []Action{{Label: "Duplicate", Do: func() { b.refuse(t.insert(i+1, clone(t.Rows[i]))) }}}
	for _, move := range moves(t.Rows, i) {
		all = append(all, Action{Label: move.Label, Do: func() { t.keepingEnds(move.Do) }})
	}
	return append(all, Action{"Delete", func() { t.remove(i) }, true})
}

func (t ranges) lead(i int) *form.Section {
	row := t.Rows[i]
	if i == len(t.Rows)-1 && t.Add == "" {
		return sentence(form.Piece{Text: text.Span(row.From, row.To)})
	}
	end := form.Count(fmt.Sprintf("The end of row %d", i+1), max(row.From, row.To), t.least()+i, t.furthest(i), func(to int) { t.setEnd(i, to) })
	return sentence(form.Piece{Text: strconv.Itoa(row.From) + "–"}, end)
}
