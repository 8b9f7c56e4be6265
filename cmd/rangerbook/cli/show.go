package cli

import (
	"fmt"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

func (c *call) show(args []string) error {
	flags := newFlags()
	asJSON := flags.Bool("json", false, "")
	l, err := c.openOnly(flags, args)
	if err != nil {
		return err
	}
	v := viewOf(l.View())
	if !*asJSON {
		return c.say(v.text()...)
	}
	encoder := c.encoder()
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// view is what "show" prints.
type view struct {
	sheet.Outlook
	Table  *sheet.Table  `json:"table,omitempty"`
	Prompt *sheet.Prompt `json:"prompt,omitempty"`
}

func viewOf(c campaign.View) view {
	v := view{c.Outlook(), c.Table(), c.Prompt()}
	if v.Table != nil && v.Table.Turn == 0 {
		v.Table = new(*v.Table)
		v.Table.Things = nil // they are listed from the first turn
	}
	return v
}

// page is lines of text in sections.
type page []string

// section is left out if it has no lines.
func (p *page) section(heading string, lines ...string) {
	var kept []string
	for _, line := range lines {
		if line != "" {
			kept = append(kept, "  "+strings.ReplaceAll(line, "\n", "\n  "))
		}
	}
	if kept != nil {
		*p = append(append(*p, "", heading), kept...)
	}
}

func listed(label string, words []string) string {
	if len(words) == 0 {
		return ""
	}
	return label + strings.Join(words, ", ")
}

func entryName(e sheet.Entry) string { return e.Name }

func factText(f sheet.Fact) string { return f.Label + " " + f.Value }

func (v view) text() page {
	p := page{v.Game}
	for _, band := range v.Bands {
		p = append(p, "", strings.TrimRight(band.Text(), "\n"))
	}
	p.section("In store", slice.Map(v.Store, entryName)...)
	p.section("The fallen", v.Fallen...)
	p.section("Choices owed", slice.Map(v.Owed, func(o sheet.Owed) string { return o.Question })...)
	if m := v.Mission; m != nil {
		p.section(m.Title, listed("Played: ", m.Played), listed("Open: ", m.Open))
		p.section("Notes read", slice.Map(m.Clues, func(c sheet.Clue) string { return fmt.Sprintf("%d, %s: %s", c.Note, c.Where, c.Text) })...)
	}
	p.section("Goals", slice.Map(v.Goals, factText)...)
	p.section("The ending", v.Ending)
	p.section("In force", slice.Map(v.Lasting, func(e sheet.Entry) string { return strings.TrimSuffix(e.Name+": "+e.Text, ": ") })...)
	if t := v.Table; t != nil {
		p.section(tableHeading(t), slice.Map(t.Figures, func(piece *sheet.Piece) string { return pieceText(t, piece) })...)
		p.section("The turn", turnLines(t)...)
		p.section("Things to try", slice.Map(t.Things, func(t sheet.Thing) string { return t.Label + " [" + t.ID + "]" })...)
		p.section("Experience so far", slice.Map(t.Tally, factText)...)
	}
	if q := v.Prompt; q != nil {
		lines := []string{q.Text, fmt.Sprintf("To answer: frame %d, %s", q.Frame, q.Kind)}
		p.section(q.Title, append(lines, slice.Map(q.Open(), func(o sheet.Option) string { return o.Label + " [" + o.ID + "]" })...)...)
	} else if v.Next != "" {
		p = append(p, "", "Next: "+v.Next)
	}
	return p
}

func tableHeading(t *sheet.Table) string {
	switch {
	case t.Over:
		return t.Title + ": after the game"
	case t.Turn == 0:
		return t.Title + ": setting up"
	}
	return fmt.Sprintf("%s: turn %d, %s", t.Title, t.Turn, t.Phase)
}

func turnLines(t *sheet.Table) []string {
	lines := []string{t.Advice}
	if t.Won != nil {
		lines = append(lines, t.Won.Text)
	}
	if w := t.Walk; w != nil {
		lines = append(lines, fmt.Sprintf("%s acts, %d of %d.", t.Piece(w.Figure).Name, w.Number, w.Of))
		lines = append(lines, w.Says...)
	}
	return lines
}

func pieceText(t *sheet.Table, p *sheet.Piece) string {
	facts := slice.Map(p.Conditions, entryName)
	if p.Place != sheet.OnTable {
		facts = append(facts, string(p.Place))
	}
	if p.Token {
		facts = append(facts, "carrying treasure")
	}
	if p.Acted {
		facts = append(facts, "has acted")
	}
	if len(p.InCombatWith) > 0 {
		facts = append(facts, "in combat with "+strings.Join(slice.Map(t.Opponents(p), func(o *sheet.Piece) string { return o.Name }), " and "))
	}
	return fmt.Sprintf("%s [%s] Health %d of %d%s", p.Name, p.ID, p.Health, p.MaxHealth, listed(", ", facts))
}
