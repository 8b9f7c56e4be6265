package workshop

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rangerbook/core/script"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// entry is a pasted row. Its key is its card or its range, if it came with one.
type entry struct{ key, title, text string }

var (
	// afterKey is the punctuation that sets a key off from its text on a plain line.
	afterKey = regexp.MustCompile(`^(?:\s*[:)|]|[.,;]| +[-–—])\s+|^:`)
	// aDate is what a spreadsheet makes of "1-4".
	aDate   = regexp.MustCompile(`(?i)^(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}/\d{1,2}|\d{1,2}[-. ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[- ]\d{1,2})$`)
	aNumber = regexp.MustCompile(`^\d+$`)
)

// readEntries reads pasted rows, or typed lines. Left says which were taken for headings.
func readEntries(pasted string, key *regexp.Regexp) (entries []entry, left string, err error) {
	rows, left, err := rowsOf(pasted)
	if err != nil {
		return nil, "", err
	}
	for _, row := range rows {
		if len(row) > 1 && aDate.MatchString(row[0]) {
			return nil, "", text.Refuse("The spreadsheet has turned a range into the date “%s”. Make that column text, type the ranges again, and copy it afresh.", row[0])
		}
		entries = append(entries, entryOf(row, key, len(rows) > 1))
	}
	first := slices.IndexFunc(entries, func(e entry) bool { return e.key != "" })
	if first < 0 || len(rows[first]) == 1 && !mostlyKeyed(entries) {
		return unkeyed(rows), left, nil
	}
	if first > 0 {
		left += leftAsHeading(rows[:first])
	}
	entries, err = joinRunOnLines(entries[first:], rows[first:])
	return entries, left, err
}

// mostlyKeyed tells a list that is copied from a page, with lines that run on, from sentences of which one begins with a number.
func mostlyKeyed(entries []entry) bool {
	keyed := slice.CountFunc(entries, func(e entry) bool { return e.key != "" })
	return keyed == len(entries) || keyed > 1
}

func unkeyed(rows [][]string) []entry {
	return slice.Map(rows, func(row []string) entry { return entryFromCells("", row) })
}

// joinRunOnLines runs a plain line with no key on from the keyed one before it.
func joinRunOnLines(entries []entry, rows [][]string) (all []entry, err error) {
	for i, e := range entries {
		switch {
		case e.key != "" || entries[0].key == "":
			all = append(all, e)
		case len(rows[i]) == 1 && len(rows[0]) == 1:
			all[len(all)-1].text = strings.TrimSpace(all[len(all)-1].text + " " + rows[i][0])
		default:
			return nil, text.Refuse("The row “%s” does not begin with a card or a range, as the others do.", text.Clip(strings.Join(rows[i], " ")))
		}
	}
	return all, nil
}

// keyFirst joins a range that has two columns, and brings a key forward from a later one.
func keyFirst(row []string, key *regexp.Regexp) []string {
	if len(row) > 2 && aNumber.MatchString(row[0]) && aNumber.MatchString(row[1]) {
		row = append([]string{row[0] + "-" + row[1]}, row[2:]...)
	}
	isKey := func(cell string) bool { return key.FindString(cell) == cell && !aNumber.MatchString(cell) }
	if i := slices.IndexFunc(row, isKey); i > 0 && key.FindString(row[0]) != row[0] {
		row = slices.Concat(row[i:i+1], row[:i], row[i+1:])
	}
	return row
}

// entryOf finds a row's key. On a plain line a bare number needs punctuation after it: "2 zombies rise" has no key.
func entryOf(row []string, key *regexp.Regexp, amongOthers bool) entry {
	row = keyFirst(row, key)
	first := text.Tidy(row[0])
	found := key.FindString(first)
	switch rest := first[len(found):]; {
	case found == "":
	case len(row) > 1 && strings.Trim(rest, ":.)") == "":
		return entryFromCells(found, row[1:])
	case len(row) > 1:
	case afterKey.MatchString(rest):
		return entryFromCells(found, []string{afterKey.ReplaceAllString(rest, "")})
	case strings.HasPrefix(rest, " ") && (namesSuit.MatchString(found) || amongOthers && !strings.EqualFold(found, "a") && startsSentence.MatchString(rest)):
		return entryFromCells(found, []string{rest[1:]})
	}
	return entryFromCells("", row)
}

var (
	namesSuit      = regexp.MustCompile(`(?i)^(red|black) | of `)
	startsSentence = regexp.MustCompile(`^ [\p{Lu}“"‘']`)
)

// entryFromCells takes the first of several cells for a title, if it is short enough to be one.
func entryFromCells(key string, cells []string) entry {
	const longestTitle = 60
	e := entry{key: key}
	switch {
	case len(cells) == 1:
		e.title, e.text = titled(cells[0])
	case utf8.RuneCountInString(cells[0]) <= longestTitle:
		e.title, e.text = text.Tidy(cells[0]), strings.Join(cells[1:], " ")
	default:
		e.text = strings.Join(cells, " ")
	}
	return e
}

var titleFirst = regexp.MustCompile(`(?s)^([^:.!?\n]{1,40}):\s+(\S.*)$`)

// titled reads "Darkness: nobody sees far". Without a short lead before a colon, it is all text.
func titled(typed string) (title, words string) {
	if match := titleFirst.FindStringSubmatch(typed); match != nil {
		return strings.TrimSpace(match[1]), text.UpperFirst(match[2])
	}
	return "", typed
}

// named is titled for something that must have a name, and may have no more.
func named(typed string) (name, words string) {
	if name, words = titled(typed); name == "" {
		return words, ""
	}
	return name, words
}

var turnFirst = regexp.MustCompile(`(?is)^(?:(?:at the )?end of |after |on )?turn (\d{1,2})\s*[:,.–-]\s*(\S.*)$`)

// timing reads "Turn 4: the bridge gives way". Without a turn, it is every turn.
func timing(typed string) (turns []int, words string) {
	match := turnFirst.FindStringSubmatch(typed)
	if match == nil {
		return nil, typed
	}
	turn, _ := strconv.Atoi(match[1]) // the pattern admits only digits
	return []int{turn}, text.UpperFirst(match[2])
}

var (
	xpFirst = regexp.MustCompile(`(?i)^[•* ]*([+−-]?\d{1,4})\s*(?:xp\b|experience points?\b)?[\s:]+(?:for\s+)?(\S.*)$`)
	xpLast  = regexp.MustCompile(`(?i)^(.*?\S)[\s:,]*(?:\s([+−-]\d{1,4})(?:\s*xp)?|\s(\d{1,4})\s*xp|:\s*(\d{1,4}))\.?$`)
	forEach = regexp.MustCompile(`(?i)\b(each|every|per)\b`)
)

// readAward reads "+8 for each captive freed" or "The bridge held: 10 XP".
func readAward(typed string) script.Award {
	const many = 20
	award, xp := script.Award{Label: typed, XP: usualXP}, ""
	if match := xpLast.FindStringSubmatch(typed); match != nil {
		award.Label, xp = match[1], cmp.Or(match[2], match[3], match[4])
	} else if match := xpFirst.FindStringSubmatch(typed); match != nil {
		award.Label, xp = match[2], match[1]
	}
	if n, err := strconv.Atoi(strings.Replace(xp, "−", "-", 1)); err == nil {
		award.XP = n
	}
	if award.Label = text.UpperFirst(strings.TrimSuffix(award.Label, ".")); forEach.MatchString(award.Label) {
		award.Max = many
		award.Label = text.UpperFirst(strings.TrimPrefix(award.Label, "Each ")) // lists say "each" after it
	}
	return award
}
