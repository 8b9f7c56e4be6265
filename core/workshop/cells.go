package workshop

import (
	"regexp"
	"slices"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// maxPasted is the most lines that one paste can bring.
const maxPasted = 200

// plain drops what a clipboard adds and the eye cannot see.
var plain = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u00a0", " ", "\r\n", "\n", "\r", "\n")

// rowsOf reads what has been copied as rows of cells, none of them empty. Left tells of headings and of columns that it passed over.
func rowsOf(pasted string) (rows [][]string, left string, err error) {
	if len(pasted) > pack.MaxFileBytes {
		return nil, "", text.Refuse("That is more than the %d kB that can be pasted at once.", pack.MaxFileBytes>>10)
	}
	pasted = plain.Replace(strings.ToValidUTF8(pasted, "\ufffd"))
	all, left := underHeadings(cellsOf(pasted, separatorOf(pasted)))
	for _, row := range all {
		if row = slice.Without(row, ""); len(row) > 0 {
			rows = append(rows, row)
		}
	}
	switch {
	case len(rows) == 0:
		return nil, "", text.Refuse("There is nothing to paste. Copy some rows first.")
	case len(rows) > maxPasted:
		return nil, "", text.Refuse("That is %d lines, and %d can be pasted at once.", len(rows), maxPasted)
	}
	return rows, left, nil
}

// csvStart is a line that begins with a card or a range, and then a comma or a semicolon with no space after it.
var csvStart = regexp.MustCompile(`(?m)^"?[\p{L} ]{0,6}[\d\p{L}][\d\p{L} +–-]{0,12}"?([,;])[^ \d]`)

// separatorOf is a tab, as on the clipboard, unless the text is plainly that of a CSV file.
func separatorOf(pasted string) string {
	for _, separator := range []string{"\t", ",", ";"} {
		if slices.ContainsFunc(cellsOf(pasted, separator), isHeadings) {
			return separator
		}
	}
	if found := csvStart.FindAllStringSubmatch(pasted, -1); !strings.Contains(pasted, "\t") && len(found) > 1 {
		return found[len(found)-1][1]
	}
	return "\t"
}

// cellsOf splits rows. The library's reader will not do: spreadsheets leave inch marks and speech unquoted on the clipboard.
func cellsOf(pasted, separator string) (rows [][]string) {
	cell := regexp.MustCompile(`(?: *"((?:[^"]|"")*)"|([^\n` + separator + `]*))(\n|` + separator + `)`)
	matches := cell.FindAllStringSubmatch(pasted+"\n", -1)
	allQuoted := strings.Contains(pasted, separator) && !slices.ContainsFunc(matches, func(m []string) bool { return m[2] != "" && !aNumber.MatchString(m[2]) })
	var row []string
	for _, match := range matches {
		words := match[2] + strings.ReplaceAll(match[1], `""`, `"`)
		if separator == "\t" && !allQuoted && !strings.ContainsAny(match[1], "\n\t\"") {
			words = match[0] // nothing in it needed quoting, so the marks are its own
		}
		if row = append(row, strings.TrimSpace(words)); match[3] == "\n" {
			rows, row = append(rows, row), nil
		}
	}
	return rows
}

// headings are what a column may be called, in the order in which a row is read: its key, the end of its range, its title, its text.
var headings = []*regexp.Regexp{
	regexp.MustCompile(`(?i)^(cards?|rolls?|range|from|(die|dice|\d?d\d+)( roll)?)$`), regexp.MustCompile(`(?i)^to$`),
	regexp.MustCompile(`(?i)^(titles?|names?)$`), regexp.MustCompile(`(?i)^(texts?|events?|results?|clues?|descriptions?|effects?|rules?)$`),
}

func isHeading(cell string) bool {
	return slices.ContainsFunc(headings, func(h *regexp.Regexp) bool { return h.MatchString(cell) })
}

func isHeadings(row []string) bool {
	return slice.CountFunc(row, isHeading) > 1
}

// underHeadings gives the rows below any headings, with their columns in order. One that is none of ours goes, if another has the text.
func underHeadings(rows [][]string) (below [][]string, left string) {
	top := slices.IndexFunc(rows, isHeadings)
	if top < 0 {
		return rows, ""
	}
	head, order, passed := rows[top], []int{}, []string{}
	for _, heading := range headings {
		for i, name := range head {
			if heading.MatchString(name) {
				order = append(order, i)
			}
		}
	}
	for i, name := range head {
		switch {
		case slices.Contains(order, i):
		case name != "" && slices.ContainsFunc(head, headings[len(headings)-1].MatchString):
			passed = append(passed, "“"+text.Clip(name)+"”")
		default:
			order = append(order, i)
		}
	}
	for _, row := range rows[top+1:] {
		row = append(row, make([]string, max(0, len(head)-len(row)))...)
		below = append(below, append(inOrder(row, order), row[len(head):]...))
	}
	if left = leftAsHeading(rows[:top+1]); len(passed) > 0 {
		left += " So is the column " + text.List(passed, "and") + "."
	}
	return below, left
}

func inOrder(row []string, order []int) []string {
	return slice.Map(order, func(i int) string { return row[i] })
}

func leftAsHeading(rows [][]string) string {
	return " Left out as a heading: “" + text.Clip(strings.Join(slice.Without(slices.Concat(rows...), ""), " ")) + "”."
}
