package fate

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Roll is the roll of the fallen, which is kept in the games' reports.
type Roll struct {
	// Revised is the report that a correction has changed, if it has.
	Revised *sheet.Report

	reports []sheet.Report
}

// NewRoll reads the reports, and never changes them.
func NewRoll(reports []sheet.Report) *Roll { return &Roll{reports: reports} }

// Entry is a name on the roll.
type Entry struct {
	sheet.Loss
	Number int // from 1

	report, line int
}

// Entries lists the whole roll, oldest first.
func (r *Roll) Entries() (entries []Entry) {
	for i, report := range r.reports {
		for j, fallen := range report.Fallen {
			entries = append(entries, Entry{sheet.Loss{Fallen: fallen, Game: report.Number, Title: report.Title}, len(entries) + 1, i, j})
		}
	}
	return entries
}

// Named lists the entries with a name. Any band's name after it can be left off.
func (r *Roll) Named(name string) []Entry {
	return slice.Filter(r.Entries(), func(e Entry) bool {
		return text.Alike(e.Name, name) || strings.HasPrefix(text.Key(e.Name), text.Key(name)+" (")
	})
}

// Find is the one entry that a command means.
func (r *Roll) Find(c Revive) (Entry, error) {
	found := r.Named(c.Hero)
	switch all := r.Entries(); {
	case c.Entry < 0 || c.Entry > len(all):
		return Entry{}, text.Refuse("The roll of the fallen has no entry %d.", c.Entry)
	case c.Entry > 0 && c.Hero != "" && !slices.Contains(found, all[c.Entry-1]):
		return Entry{}, text.Refuse("Entry %d on the roll of the fallen is %s, not %q.", c.Entry, all[c.Entry-1].Name, text.Clip(c.Hero))
	case c.Entry > 0:
		return all[c.Entry-1], nil
	case len(found) == 0:
		return Entry{}, text.Refuse("Nobody called %q is on the roll of the fallen.", text.Clip(c.Hero))
	case len(found) == 1:
		return found[0], nil
	}
	places := slice.Map(found, func(e Entry) string { return fmt.Sprintf("%d (%s, game %d)", e.Number, e.Name, e.Game) })
	return Entry{}, text.Refuse("That name is on the roll of the fallen more than once. Give the entry: %s.", strings.Join(places, " or "))
}

// Report is that of the game in which an entry was written.
func (r *Roll) Report(e Entry) sheet.Report { return r.reports[e.report] }

// Latest is the last game's report, or an empty one.
func (r *Roll) Latest() sheet.Report {
	if len(r.reports) == 0 {
		return sheet.Report{}
	}
	return r.reports[len(r.reports)-1]
}

// Strike takes an entry off the roll, and returns its report to be put right.
func (r *Roll) Strike(e Entry) *sheet.Report {
	report := r.revise(e.report)
	report.Fallen = slices.Delete(report.Fallen, e.line, e.line+1)
	return report
}

// Reopen returns a game's report for a name to be added. Game 0 is the latest.
func (r *Roll) Reopen(game int) (*sheet.Report, error) {
	if len(r.reports) == 0 {
		return nil, text.Refuse("No game has been finished yet.")
	}
	for i, report := range slices.Backward(r.reports) {
		if game == 0 || report.Number == game {
			return r.revise(i), nil
		}
	}
	return nil, text.Refuse("There is no finished game %d.", game)
}

func (r *Roll) revise(i int) *sheet.Report {
	report := r.reports[i]
	report.Revised = true
	report.Events, report.Growth, report.Fallen = slices.Clone(report.Events), slices.Clone(report.Growth), slices.Clone(report.Fallen)
	r.Revised = &report
	return &report
}

// Retell drops the events of a report that begin in any of some ways, and adds one.
func Retell(report *sheet.Report, event string, untrue ...string) {
	report.Events = append(slices.DeleteFunc(report.Events, func(told string) bool {
		return slices.ContainsFunc(untrue, func(start string) bool { return strings.HasPrefix(told, start) })
	}), event)
}
