package pasted

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// The columns that are no stat. No stat's id begins with a colon.
const (
	nameColumn  = ":name"
	roleColumn  = ":role"
	countColumn = ":count"
	xpColumn    = ":xp"
	notesColumn = ":notes"
)

var otherColumns = map[string]string{
	"name": nameColumn, "model": nameColumn, "warrior": nameColumn, "figure": nameColumn,
	"role": roleColumn, "type": roleColumn, "size": roleColumn,
	"count": countColumn, "number": countColumn, "qty": countColumn, "quantity": countColumn,
	"xp": xpColumn, "exp": xpColumn, "experience": xpColumn,
}

// heading gives the columns of a line that names them, or nil. Any that is unknown goes into the notes.
func (r reader) heading(cells []string) []string {
	columns, known := make([]string, len(cells)), 0
	for i, cell := range cells {
		columns[i] = otherColumns[text.Slug(cell)]
		if stat := r.stat(cell); stat != nil {
			columns[i] = stat.ID
		}
		switch {
		case number.MatchString(strings.TrimSpace(cell)):
			return nil
		case columns[i] != "" && !slices.Contains(columns[:i], columns[i]):
			known++
		case text.Slug(cell) != "":
			columns[i] = notesColumn
		}
	}
	return r.withName(columns, known)
}

// withName finds the names a column, in a heading of stats that has none. It is nil if too few are known for a heading.
func (r reader) withName(columns []string, known int) []string {
	switch named := slices.Contains(columns, nameColumn); {
	case named && known > 1:
		return columns
	case named || known < len(r.stats):
		return nil
	case columns[0] == "" || columns[0] == notesColumn:
		columns[0] = nameColumn
		return columns
	}
	return slices.Insert(columns, 0, nameColumn)
}

// number is a whole one as a roster has it: 4, +2, 3+, 4" or d8. A spreadsheet may add ".0".
var number = regexp.MustCompile(`^(?i)d?([+-]?\d{1,6})(?:[.,]0+)?[+"”″]?$`)

func isBlank(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "n/a"}, strings.ToLower(cell))
}

func whole(what, cell string) (int, error) {
	if found := number.FindStringSubmatch(cell); found != nil {
		return strconv.Atoi(found[1])
	}
	return 0, fmt.Errorf("%s must be a whole number, not “%s”", what, text.Clip(cell))
}

func (r reader) fromCells(cells []string) (m command.EnterModel, err error) {
	var notes []string
	m.Stats = map[string]int{}
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		switch {
		case isBlank(cell):
		case i >= len(r.columns):
			err = fmt.Errorf("“%s” stands under no heading. Put quotes round a cell that has the separator in it", text.Clip(cell))
		case r.columns[i] == nameColumn:
			m.Name = cell
		case r.columns[i] == roleColumn && r.role(cell) != nil:
			m.Role = r.role(cell).ID
		case r.columns[i] == countColumn:
			m.Count, err = count(cell)
		case r.columns[i] == xpColumn:
			m.XP, err = whole("experience", cell)
		case r.Stat(r.columns[i]) != nil:
			m.Stats[r.columns[i]], err = whole(r.Stat(r.columns[i]).Name, cell)
		case r.columns[i] != "":
			notes = append(notes, cell)
		}
		if err != nil {
			return m, err
		}
	}
	m.Notes = strings.Join(notes, ", ")
	if m.Count == 0 {
		err = takeCount(&m, false)
	}
	return m, err
}

func count(cell string) (int, error) {
	n, err := whole("a count", cell)
	if err == nil && n < 1 {
		err = fmt.Errorf("a count is 1 or more, not %d", n)
	}
	return n, err
}
