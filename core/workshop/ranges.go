package workshop

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"rangerbook/core/dice"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// ranges changes a table only by where its rows end. Each row begins after
// the one before, so there is no way to leave a gap or an overlap.
type ranges struct{ *script.Table }

// least and most are the rolls to cover. A table that adds a tally may reach beyond its dice.
func (t ranges) least() int {
	if t.Add != "" && len(t.Rows) > 0 && t.Rows[0].From != 0 {
		return t.Rows[0].From
	}
	return t.Dice.Min()
}

func (t ranges) most() int {
	if t.Add != "" {
		return slices.Max(append(t.ends(), t.Dice.Max()))
	}
	return t.Dice.Max()
}

func (t ranges) ends() []int {
	return slice.Map(t.Rows, func(row script.Row) int { return max(row.From, row.To) })
}

// lay gives the rows ends as near to those wanted as leaves each a roll of its own.
func (t ranges) lay(ends []int, least, most int) {
	for i := range t.Rows {
		end := min(max(ends[i], least), most-(len(t.Rows)-1-i))
		if i == len(t.Rows)-1 {
			end = most
		}
		t.Rows[i].From, t.Rows[i].To, least = least, end, end+1
	}
}

func evenEnds(rows, least, most int) (ends []int) {
	for i := range rows {
		ends = append(ends, least-1+((i+1)*(most-least+1)+rows-1)/rows)
	}
	return ends
}

func (t ranges) even() bool {
	return slices.Equal(t.ends(), evenEnds(len(t.Rows), t.least(), t.most()))
}

func (t ranges) spread() { t.lay(evenEnds(len(t.Rows), t.least(), t.most()), t.least(), t.most()) }

// furthest is the last roll at which a row can end.
func (t ranges) furthest(i int) int {
	if t.Add != "" && i == len(t.Rows)-1 {
		return script.MaxAmount
	}
	return t.most() - (len(t.Rows) - 1 - i)
}

// setEnd moves one row's end, and pushes those on either side as far as it must.
func (t ranges) setEnd(i, to int) {
	ends, most := t.ends(), t.most()
	for j := range ends[:i] {
		ends[j] = min(ends[j], to-(i-j))
	}
	if ends[i] = to; i == len(ends)-1 {
		most = to
	}
	t.lay(ends, t.least(), most)
}

func (t ranges) keepingEnds(change func()) {
	ends, least, most := t.ends(), t.least(), t.most()
	change()
	t.lay(ends, least, most)
}

func checkRoom(rows int, spec dice.Spec, least, most int) error {
	if rows > most-least+1 {
		return text.Refuse("A %s has room for %s at most.", spec, text.Count(most-least+1, "row"))
	}
	return nil
}

// insert keeps even ranges even. Otherwise the new row takes half of the one before it.
func (t ranges) insert(i int, row script.Row) error {
	ends, even, least, most := t.ends(), t.even(), t.least(), t.most()
	if err := checkRoom(len(t.Rows)+1, t.Dice, least, most); err != nil {
		return err
	}
	if even {
		ends = evenEnds(len(ends)+1, least, most)
	} else {
		ends = slices.Insert(ends, i-1, (t.Rows[i-1].From+ends[i-1])/2)
	}
	t.Rows = slices.Insert(t.Rows, i, row)
	t.lay(ends, least, most)
	return nil
}

// remove keeps even ranges even. Otherwise a neighbour takes the row's rolls.
func (t ranges) remove(i int) {
	ends, even, least, most := slices.Delete(t.ends(), i, i+1), t.even(), t.least(), t.most()
	if slice.RemoveAt(&t.Rows, i); even {
		ends = evenEnds(len(t.Rows), least, most)
	}
	t.lay(ends, least, most)
}

// setDice gives each row about the share that it had.
func (t ranges) setDice(to dice.Spec) error {
	if err := checkRoom(len(t.Rows), to, to.Min(), to.Max()); err != nil {
		return err
	}
	ends, least, faces := t.ends(), t.least(), t.most()-t.least()+1
	for i, end := range ends {
		ends[i] = to.Min() - 1 + ((end-least+1)*(to.Max()-to.Min()+1)+faces/2)/faces
	}
	if t.even() {
		ends = evenEnds(len(ends), to.Min(), to.Max())
	}
	t.Dice = to
	t.lay(ends, to.Min(), to.Max())
	return nil
}

// rangeKey matches "7", "1-4", "5 to 8" and "17+".
var rangeKey = regexp.MustCompile(`(?i)^(\d{1,3})(?:\s*(?:-|–|—|−|to|\.\.)\s*(\d{1,3})\b|(\+)|\b)`)

// paste adds rows that come with no rolls, or that go on from the table's last. Any others take the place of its own.
func (t ranges) paste(pasted string) (string, error) {
	entries, left, err := readEntries(pasted, rangeKey)
	if err != nil {
		return "", err
	}
	news := text.Count(len(entries), "row") + " pasted." + left
	if entries[0].key != "" {
		more, err := t.pasteRanges(entries)
		return news + more, err
	}
	for _, entry := range entries {
		err = cmp.Or(err, t.insert(len(t.Rows), script.Row{Title: entry.title, Text: entry.text}))
	}
	return news, err
}

func (t ranges) pasteRanges(entries []entry) (news string, err error) {
	rows, err := t.rangedRows(entries)
	if err != nil {
		return "", err
	}
	first, last := rows[0].From, rows[len(rows)-1].To
	kept := slice.Filter(t.Rows, func(r script.Row) bool { return r.From < first || r.From > last })
	if spec, whole := diceFor(first, last); whole && len(rows) > 1 && spec != t.Dice && t.Add == "" && len(kept) == 0 {
		t.Dice, news = spec, " The table now takes a "+spec.String()+"."
	}
	least, most := t.least(), t.most()
	if first < least || last > most || first > least && len(kept) == 0 {
		return "", text.Refuse("Those rows run from %d to %d, and a %s rolls %s.", first, last, t.Dice, text.Span(least, most))
	}
	for i, row := range rows {
		rows[i].Do = slice.Find(t.Rows, func(old script.Row) bool { return old.From == row.From }).Do
	}
	t.Rows = append(kept, rows...)
	slices.SortFunc(t.Rows, func(a, b script.Row) int { return a.From - b.From })
	ends := t.ends()
	for i := range ends[1:] {
		ends[i] = min(ends[i], t.Rows[i+1].From-1)
	}
	t.lay(ends, least, most)
	return news, nil
}

func (t ranges) rangedRows(entries []entry) (rows []script.Row, err error) {
	for _, entry := range entries {
		match := rangeKey.FindStringSubmatch(entry.key)
		from, _ := strconv.Atoi(match[1]) // the pattern admits only digits
		to, _ := strconv.Atoi(cmp.Or(match[2], match[1]))
		if match[3] != "" {
			to = max(from, t.most())
		} else if match[2] == "00" {
			to = 100
		}
		if to < from {
			return nil, text.Refuse("The range %s runs backwards.", entry.key)
		}
		rows = append(rows, script.Row{From: from, To: to, Title: entry.title, Text: entry.text})
	}
	slices.SortStableFunc(rows, func(a, b script.Row) int { return a.From - b.From })
	for i, row := range rows[1:] {
		if next := rows[i].To + 1; row.From > next {
			return nil, text.Refuse("No pasted row covers %s.", text.Span(next, row.From-1))
		} else if row.From < next {
			return nil, text.Refuse("Two pasted rows cover %d.", row.From)
		}
	}
	return rows, nil
}

// diceFor finds the usual dice that roll exactly some range.
func diceFor(least, most int) (dice.Spec, bool) {
	sides := most / max(least, 1)
	return dice.Spec{Count: least, Sides: sides}, least >= 1 && least <= 3 && sides*least == most && slices.Contains([]int{4, 6, 8, 10, 12, 20, 100}, sides)
}
