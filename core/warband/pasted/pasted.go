// Package pasted reads a band's list as players write it: a model to a line, in
// their own words or as the rows of a spreadsheet.
package pasted

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// MaxList is the longest list, in characters.
const MaxList = 50000

// Line is one model. Its Role is empty where the list gives none.
type Line struct {
	Number int
	command.EnterModel
}

// row is a line's cells. One in a player's own words is a single cell.
type row struct {
	number int
	cells  []string
}

// Read takes the columns from a heading if there is one, and otherwise expects the stats in the game's order.
func Read(list string, game *catalog.Catalog) ([]Line, error) {
	if err := text.Fits("a list", list, MaxList); err != nil {
		return nil, err
	}
	list = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "−", "-", "\u00a0", " ", "\x00", "").Replace(list)
	r := reader{Catalog: game, stats: game.ShownStats()}
	lines := strings.Split(list, "\n")
	for i, line := range lines {
		for _, separator := range "\t;|," {
			if r.columns = r.heading(strings.Split(line, string(separator))); r.columns != nil {
				rows, err := cellsOf(strings.Join(lines[i+1:], "\n"), separator, i+1)
				if err != nil {
					return nil, err
				}
				return r.read(rows, r.fromCells)
			}
		}
	}
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = row{i + 1, []string{line}}
	}
	return r.read(rows, r.fromWords)
}

func cellsOf(table string, separator rune, linesBefore int) (rows []row, err error) {
	cells := csv.NewReader(strings.NewReader(table))
	cells.Comma, cells.LazyQuotes, cells.FieldsPerRecord, cells.TrimLeadingSpace = separator, true, -1, separator != '\t'
	for {
		record, err := cells.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := cells.FieldPos(0)
		rows = append(rows, row{linesBefore + line, record})
	}
}

type reader struct {
	*catalog.Catalog
	stats []catalog.Stat
	// columns has what each cell holds: a stat's id, one of the words of otherColumns, or nothing.
	columns []string
}

func (r reader) read(rows []row, parse func([]string) (command.EnterModel, error)) (lines []Line, err error) {
	var section string
	for _, row := range rows {
		whole := strings.TrimSpace(strings.Join(row.cells, " "))
		role := r.role(whole)
		switch {
		case text.Slug(whole) == "" || strings.HasPrefix(whole, "#") || r.heading(row.cells) != nil || r.heading(strings.Fields(whole)) != nil:
			continue
		case role != nil:
			section = role.ID
			continue
		}
		model, err := parse(row.cells)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.number, err)
		}
		model.Role = cmp.Or(model.Role, section)
		if !slices.Contains([]string{"total", "totals"}, text.Slug(model.Name)) {
			lines = append(lines, Line{row.number, model})
		}
	}
	r.promote(lines)
	return lines, allOrNoStats(lines)
}

// promote makes the first of a list its leader, where it stands under a wider heading and no other is named.
func (r reader) promote(lines []Line) {
	for _, role := range r.Roles {
		named := slices.ContainsFunc(lines, func(l Line) bool { return l.Role == role.ID })
		if len(lines) > 1 && role.Min > 0 && !named && slices.Contains(role.Tags, lines[0].Role) {
			lines[0].Role = ""
		}
	}
}

// allOrNoStats refuses what is more likely a title than a model.
func allOrNoStats(lines []Line) error {
	for _, line := range lines {
		if len(line.Stats) == 0 && line.Role == "" && line.Count == 0 && slices.ContainsFunc(lines, func(l Line) bool { return len(l.Stats) > 0 }) {
			return fmt.Errorf("line %d: “%s” has no stats. Delete the line, or if it is a model give its stats or its role", line.Number, text.Clip(line.Name))
		}
	}
	return nil
}

// role finds one by its name, in the singular or the plural.
func (r reader) role(words string) *catalog.Role {
	slug := strings.TrimSuffix(text.Slug(words), "-group")
	for i, role := range r.Roles {
		for _, name := range slice.Map(append([]string{role.ID, role.Name}, role.Also...), text.Slug) {
			if slices.Contains([]string{name, name + "s", name + "es", strings.Replace(name, "man", "men", 1)}, slug) {
				return &r.Roles[i]
			}
		}
	}
	return nil
}

// stat finds one by its name.
func (r reader) stat(name string) *catalog.Stat {
	return slice.FindPointer(r.stats, func(s *catalog.Stat) bool { return text.Slug(s.Name) == text.Slug(name) })
}
