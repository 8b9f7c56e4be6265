package script

import (
	"rangerbook/core/dice"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Row finds a total's result. The first and last rows take whatever lies beyond them.
func (t *Table) Row(total int) Row {
	found := t.Rows[0]
	for _, row := range t.Rows {
		if total >= row.From {
			found = row
		}
	}
	return found
}

// Facts lists the table's rows for display.
func (t *Table) Facts() []sheet.Fact {
	facts := make([]sheet.Fact, len(t.Rows))
	for i, row := range t.Rows {
		facts[i] = sheet.Fact{Label: text.Span(row.From, row.To), Value: row.Title, Detail: row.Text}
	}
	return facts
}

// Table is a dice table. Add names a counter that is added to the roll.
type Table struct {
	ID    string    `toml:"id"`
	Title string    `toml:"title"`
	Page  int       `toml:"page"`
	Own   bool      `toml:"-"` // a player's
	Dice  dice.Spec `toml:"dice"`
	Add   string    `toml:"add"`
	Once  bool      `toml:"once"`
	// Replaces is a table that this one stands in for during the mission of its file.
	Replaces string `toml:"replaces"`
	// Public tables may be shown before the roll and in the reference.
	Public bool  `toml:"public"`
	Rows   []Row `toml:"rows"`
}

// Row is one result of a Table.
type Row struct {
	From  int      `toml:"from"`
	To    int      `toml:"to"`
	Title string   `toml:"title"`
	Text  string   `toml:"text"`
	Do    []Effect `toml:"do"`
}
