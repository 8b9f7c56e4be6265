package cli

import (
	"errors"
	"fmt"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

func (c *call) journal(args []string) error {
	flags := newFlags()
	onlyNotes := flags.Bool("notes", false, "")
	l, err := c.openOnly(flags, args)
	if err != nil {
		return err
	}
	if *onlyNotes {
		notes, err := l.Notes()
		return errors.Join(err, c.say(slice.Map(notes, func(n ledger.Note) string { return fmt.Sprintf("%5d  %s", n.Number, n.Text) })...))
	}
	entries, err := l.Journal(0, l.JournalLength())
	if err != nil {
		return err
	}
	return c.say(slice.Map(entries, func(e ledger.Entry) string { return linePrefixes[e.Kind] + e.Text })...)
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
	steps, err := l.History(ledger.Present, 0, l.Steps())
	if err != nil {
		return err
	}
	lines := slice.Map(steps, func(listed ledger.ListedStep) string {
		if listed.Number > l.Position() {
			return stepText(listed) + " (undone)"
		}
		return stepText(listed)
	})
	branches, err := l.Branches()
	if err != nil {
		return err
	}
	for _, b := range branches {
		steps, err := l.History(b.ID, b.Fork, b.Last)
		if err != nil {
			return err
		}
		heading := fmt.Sprintf("Set-aside line %d, after step %d", b.ID, b.Fork)
		if b.Parent != ledger.Present {
			heading += fmt.Sprintf(" of line %d", b.Parent)
		}
		lines = append(lines, "", heading+":")
		lines = append(lines, slice.Map(steps, func(m ledger.ListedStep) string { return "  |" + stepText(m) })...)
	}
	return c.say(lines...)
}

func stepText(m ledger.ListedStep) string {
	return fmt.Sprintf("%5d  %s  %s", m.Number, m.At.Format("2006-01-02 15:04"), m.Label)
}
