package sheet

import (
	"fmt"
	"strings"

	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Text writes the band as plain text that reads well in any font, for a forum
// post or a terminal.
func (b Band) Text() string {
	var out plainText
	out.line("", b.Title)
	out.line("", joinFacts(b.Facts))
	if b.Leader != nil {
		out.figure(*b.Leader, "")
	}
	for _, follower := range b.Followers {
		out.figure(follower, "")
	}
	for _, reserve := range b.Reserves {
		out.figure(reserve, "In reserve")
	}
	out.line("Notes: ", b.Notes)
	return strings.TrimLeft(out.String(), "\n")
}

type plainText struct{ strings.Builder }

func (t *plainText) line(prefix, text string) {
	if text != "" {
		t.WriteString(prefix + strings.ReplaceAll(text, "\n", "\n    ") + "\n")
	}
}

func (t *plainText) figure(f Figure, heading string) {
	t.WriteString("\n")
	if heading != "" {
		heading += ": "
	}
	if caption := f.Caption(); caption != "" {
		f.Name += " (" + caption + ")"
	}
	t.line(heading, f.Name)
	t.line("  ", joinFacts(f.Facts))
	t.line("  ", joinValues(f.Stats, " | "))
	if f.Health < f.MaxHealth {
		t.line("  Health now: ", fmt.Sprintf("%d of %d", f.Health, f.MaxHealth))
	}
	t.line("  Skills: ", joinValues(f.TrainedSkills(), ", "))
	for _, list := range f.Lists() {
		t.line("  "+list.Title+": ", joinEntries(list.Entries))
	}
	if f.Track != nil {
		t.line("  Progression: ", fmt.Sprintf("%d of %d", f.Track.Points, f.Track.Max))
	}
	t.line("  Notes: ", f.Notes)
}

func join[T any](items []T, separator string, word func(T) string) string {
	return strings.Join(slice.Map(items, word), separator)
}

func joinFacts(facts []Fact) string {
	return join(facts, " | ", func(f Fact) string { return strings.TrimSpace(f.Label + " " + f.Value) })
}

func joinValues(values []stat.Value, separator string) string {
	return join(values, separator, func(v stat.Value) string { return v.Name + " " + v.String() })
}

func joinEntries(entries []Entry) string {
	return join(entries, ", ", func(e Entry) string {
		if e.Uses > 1 || e.Spent > 0 {
			return fmt.Sprintf("%s (%d of %d left)", e.Name, e.Uses-e.Spent, e.Uses)
		}
		return e.Name
	})
}
