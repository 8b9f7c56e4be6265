package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Dotted joins those of some phrases that are not empty.
func Dotted(phrases ...string) string {
	return strings.Join(slice.Without(phrases, ""), " · ")
}

// TurnName is "Set-up", "Turn 3" or "Turn 3 of 8".
func (t *Table) TurnName() string {
	switch {
	case t.Turn == 0:
		return "Set-up"
	case t.Turns > 0:
		return fmt.Sprintf("Turn %d of %d", t.Turn, t.Turns)
	}
	return fmt.Sprintf("Turn %d", t.Turn)
}

// Numbered splits an enemy's name from the number that tells it from its like. It leaves out any Band.
func (p *Piece) Numbered() (title, number string) {
	name := strings.TrimSuffix(p.Name, " ("+p.Band+")")
	if split := strings.LastIndex(name, " "); (!p.Hero || p.Ranker) && split > 0 {
		if _, err := strconv.Atoi(name[split+1:]); err == nil {
			return name[:split], name[split+1:]
		}
	}
	return name, ""
}

// Fate is where a figure is that has left the table.
func (p *Piece) Fate() string { return cmp.Or(p.OwnFate, p.Place.InWords()) }

// Vigour is how much of its Health a figure has left.
type Vigour string

// A figure is hurt at half of its Health, and failing at a quarter.
const (
	Hale    Vigour = "hale"
	Hurt    Vigour = "hurt"
	Failing Vigour = "failing"
)

// VigourOf grades a figure's Health.
func VigourOf(health, full int) Vigour {
	switch {
	case health*4 <= full:
		return Failing
	case health*2 <= full:
		return Hurt
	}
	return Hale
}

// Initial shortens a stat's name to a letter, unless it is short already.
func Initial(name string) string {
	if letters := []rune(name); len(letters) > 2 {
		return string(letters[0])
	}
	return name
}

// Tail is what follows a weapon's name on a tile.
func (w Weapon) Tail() string {
	var words []string
	if w.Range > 0 {
		words = append(words, fmt.Sprintf("%d\"", w.Range))
	}
	if damage := w.Damage.Effective(); damage != 0 {
		words = append(words, fmt.Sprintf("%+g dmg", damage))
	}
	if w.Magic && !strings.Contains(strings.ToLower(w.Name), "magic") {
		words = append(words, "magic")
	}
	return strings.Join(words, " ")
}

// InWords explains all of a weapon's numbers.
func (w Weapon) InWords() string {
	lines := []string{fmt.Sprintf("%s %+g: %s.", w.Bonus.Name, w.Bonus.Effective(), w.Bonus.Explain()), "No change to damage."}
	if len(w.Damage.Parts) > 0 {
		lines[1] = fmt.Sprintf("Damage %+g: %s.", w.Damage.Effective(), w.Damage.Explain())
	}
	if w.Range > 0 {
		lines = append(lines, fmt.Sprintf("Range %d\".", w.Range))
	}
	if w.Magic {
		lines = append(lines, "It counts as magic.")
	}
	return strings.Join(lines, "\n")
}

// PassiveWords names what is always in force, and spells out any rule that has no name.
func (t Tile) PassiveWords() (words string, spelt bool) {
	var all []string
	for _, e := range t.Passives {
		if e.Unnamed {
			all, spelt = append(all, text.Tidy(e.Text)), true
		} else {
			all = append(all, strings.ReplaceAll(e.Name, " ", "\u00a0")) // a name stays on one line
		}
	}
	return strings.Join(all, "\u00a0· "), spelt
}

// Title is the thing's label, after its mark on the diagram.
func (t Thing) Title() string {
	if t.Mark == "?" {
		return t.Label
	}
	return Dotted(t.Mark, t.Label)
}

// Remaining counts a thing that there is, or was, more than one of.
func (t Thing) Remaining() string {
	if t.Left > 1 || t.Uses > 1 {
		return fmt.Sprintf("%d left", t.Left)
	}
	return ""
}

// Summary is the thing's test with those who stand the best chance, or else its text.
func (t Thing) Summary() string {
	const shown, letters = 3, 14
	var best []string
	for _, c := range t.Candidates {
		if c.Odds != nil && len(best) < shown {
			best = append(best, text.NameWithin(c.Label, letters)+"\u00a0"+c.Odds.String())
		}
	}
	if len(best) == 0 {
		return t.Text
	}
	return t.Test + "\n" + Dotted(best...)
}

// IsCheck reports whether the prompt is one die against a number.
func (p *Prompt) IsCheck() bool { return p.Plus && len(p.Dice) == 1 }

// RowsInWords runs a check's rows together, with the terms of any that has several.
// It counts the extras that are ticked, and the player's own plus.
func (p *Prompt) RowsInWords(extras []string, plus int) string {
	rows := p.Rows
	if p.RowsWith != nil {
		rows = p.RowsWith(extras, plus)
	}
	return join(rows, " ", func(row Fact) string {
		if strings.Contains(row.Detail, ",") {
			return fmt.Sprintf("%s %s (%s).", row.Label, row.Value, row.Detail)
		}
		return row.Label + " " + row.Value + "."
	})
}

// FirstLine is the first of some lines, counting a reward that comes several times running.
func FirstLine(lines []Line) (first Line, times int) {
	for first, times = lines[0], 1; first.Kind == LineReward && times < len(lines) && lines[times] == first; {
		times++
	}
	if times > 1 {
		first.Text = fmt.Sprintf("%d × %s", times, first.Text)
	}
	return first, times
}

// Lines tells how the game ended, and what came of it.
func (r Report) Lines() (lines []Line) {
	add := func(kind LineKind, texts ...string) {
		for _, words := range texts {
			if words != "" {
				lines = append(lines, Line{Kind: kind, Text: words})
			}
		}
	}
	add(LineStory, r.Outcome)
	add(LinePlain, r.Events...)
	add(LineReward, r.Finds...)
	if len(lines) == 0 {
		add(LineStory, "The company came through unchanged.")
	}
	return lines
}

// Essentials is what must be to hand, and how long the game lasts.
func (b Brief) Essentials() (facts []Fact) {
	add := func(label, value string) {
		if value != "" {
			facts = append(facts, Fact{Label: label, Value: text.UpperFirst(value)})
		}
	}
	add("Miniatures", strings.Join(b.Miniatures, "; "))
	add("Terrain", strings.Join(b.Terrain, "; "))
	if b.Turns > 0 {
		add("Turns", strconv.Itoa(b.Turns))
	}
	turns := join(b.CardTurns, ", ", strconv.Itoa)
	if n := len(b.CardTurns); n > 2 && slices.IsSorted(b.CardTurns) && b.CardTurns[n-1]-b.CardTurns[0] == n-1 {
		turns = text.Span(b.CardTurns[0], b.CardTurns[n-1])
	}
	add("Card on turns", turns)
	add("Afterwards", b.Afterwards)
	return facts
}

// Summary is the points so far, and the next reward.
func (t Track) Summary() string {
	words := fmt.Sprintf("Progression %d", t.Points)
	if i := slices.IndexFunc(t.Marks, func(m Mark) bool { return m.At > t.Points }); i >= 0 {
		words += fmt.Sprintf(" · at %d: %s", t.Marks[i].At, t.Marks[i].Label)
	}
	return words
}

// ItemsTitle heads a figure's items, with the slots that they fill.
func (f Figure) ItemsTitle() string {
	if f.Slots == 0 {
		return "Items"
	}
	return fmt.Sprintf("Items %d/%d", f.SlotsUsed, f.Slots)
}

// Source is an article's kind and its page.
func (a Article) Source() string { return text.Title(a.Kind) + Cite(" · page ", a.Page, a.Book) }

// KnownStats leaves out those that have no number.
func (t Tile) KnownStats() []stat.Value {
	return slices.DeleteFunc(slices.Clone(t.Stats), func(v stat.Value) bool { return len(v.Parts) == 0 })
}

// NotableWeapons leaves out natural ones that have nothing to add to their name.
func (t Tile) NotableWeapons() []Weapon {
	return slices.DeleteFunc(slices.Clone(t.Weapons), func(w Weapon) bool { return w.Natural && w.Tail() == "" })
}
