package rescue

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/workshop"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/stored"
)

// rescueDrafts takes each of the Workshop's drafts at the latest revision that can be read whole, and tells of any loss.
func rescueDrafts(damaged stored.Database, backups []backup.Backup, fileLost bool) (drafts []workshop.Saved, losses []string) {
	rows := damaged.Drafts()
	best, reached := map[workshop.ID]workshop.Saved{}, map[workshop.ID]workshop.Summary{}
	take := func(found []workshop.Saved) {
		for _, d := range found {
			if d.Revision > reached[d.ID].Revision {
				reached[d.ID] = d.Summary
			}
			if d.Files != nil && d.Revision > best[d.ID].Revision {
				best[d.ID] = d
			}
		}
	}
	take(rows.All)
	inDoubt := fileLost || !rows.Whole
	for _, b := range backups {
		if inDoubt || slices.ContainsFunc(rows.All, func(d workshop.Saved) bool { return d.Files == nil }) {
			take(draftsIn(b))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(reached)) {
		seen := slices.ContainsFunc(rows.All, func(d workshop.Saved) bool { return d.ID == id })
		if loss := draftLoss(best[id], reached[id], seen); loss != "" && !reached[id].Deleted {
			losses = append(losses, loss)
		}
	}
	return slices.SortedFunc(maps.Values(best), func(a, b workshop.Saved) int { return cmp.Compare(a.ID, b.ID) }), losses
}

// Draft finds the latest whole copy of one draft among the backups, and says what it lacks.
func Draft(damaged workshop.Summary, backups []backup.Backup) (best workshop.Saved, loss string) {
	for _, b := range backups {
		for _, d := range draftsIn(b) {
			if d.ID == damaged.ID && d.Files != nil && d.Revision > best.Revision {
				best = d
			}
		}
	}
	return best, draftLoss(best, damaged, true)
}

func draftLoss(best workshop.Saved, reached workshop.Summary, seen bool) string {
	switch name := "In the Workshop, “" + reached.Title + "” "; {
	case best.Files == nil:
		return name + "could not be rescued, and no backup at hand holds it."
	case best.Revision < reached.Revision || !seen:
		return name + "is as it was on " + best.Edited.Format(when) + ". Any later edit is lost."
	}
	return ""
}

// draftsIn can trust even a damaged backup, since each draft has its checksum.
func draftsIn(b backup.Backup) []workshop.Saved {
	if b.Place == backup.FromElsewhere {
		return nil
	}
	database, err := stored.Open(b.Path)
	if err != nil {
		return nil
	}
	defer database.Close()
	return database.Drafts().All
}
