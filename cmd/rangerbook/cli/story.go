package cli

import (
	"fmt"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
)

func (c *call) journal(args []string) error {
	l, err := c.openOnly(newFlags(), args)
	if err != nil {
		return err
	}
	entries, err := l.Journal(0, l.JournalLength())
	if err != nil {
		return err
	}
	lines := make([]string, len(entries))
	for i, entry := range entries {
		lines[i] = linePrefixes[entry.Kind] + entry.Text
	}
	return c.say(lines...)
}

var linePrefixes = map[sheet.LineKind]string{
	sheet.LineChapter: "\n== ",
	sheet.LineHeading: "-- ",
	sheet.LineNote:    "Note: ",
}

func (c *call) history(args []string) error {
	l, err := c.openOnly(newFlags(), args)
	if err != nil {
		return err
	}
	moments, err := l.History(ledger.Present, 0, l.Steps())
	if err != nil {
		return err
	}
	lines := make([]string, len(moments))
	for i, moment := range moments {
		lines[i] = fmt.Sprintf("%5d  %s  %s", moment.Number, moment.At.Format("2006-01-02 15:04"), moment.Label)
		if moment.Number > l.Position() {
			lines[i] += " (undone)"
		}
	}
	return c.say(lines...)
}
