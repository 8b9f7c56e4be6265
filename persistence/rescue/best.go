package rescue

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/persistence/backup"
	"rangerbook/persistence/stored"
)

// Best is the copy of a campaign to offer: the newest in a sound backup, unless
// one from before some damage has as much of its history.
func Best(series backup.Series) (backup.Copy, error) {
	newest := slices.IndexFunc(series, func(c backup.Copy) bool { return c.Backup.Sound() && c.Opens() })
	if newest < 0 {
		return backup.Copy{}, fmt.Errorf("every backup of “%s” is damaged", series[0].Name)
	}
	best := series[newest]
	furthest := best.Position
	for i, c := range series[newest+1:] {
		// Counting reads the whole file, so only the likely ones are tried.
		likely := c.Position > furthest || series[newest+i].Backup.Kind != backup.BeforeDamage
		if c.Backup.Kind == backup.BeforeDamage && likely && c.Backup.Sound() && c.Opens() && outdoes(c, best) {
			best, furthest = c, max(furthest, c.Position)
		}
	}
	return best, nil
}

// outdoes gives a tie to a copy from before the damage, over one that a rescue put together.
func outdoes(older, newer backup.Copy) bool {
	lead := stepsIn(older) - stepsIn(newer)
	return lead > 0 || lead == 0 && newer.Backup.Kind != backup.BeforeDamage && older.Position >= newer.Position
}

// stepsIn counts those that are undone or set aside too, so that in one history it never falls.
func stepsIn(c backup.Copy) (count int) {
	database, err := stored.Open(c.Backup.Path)
	if err != nil {
		return 0
	}
	defer database.Close()
	for _, step := range slices.Concat(database.Steps().All, database.StepsSetAside().All) {
		if step.Campaign == c.ID && step.Number > 0 && step.Label != lostLabel {
			count++
		}
	}
	return count
}

// BestOfAll is the Best of each campaign that was on the shelf at the newest backup that can be read.
func BestOfAll(all []backup.Series) (copies []backup.Copy, err error) {
	if len(all) == 0 {
		return nil, errors.New("no backup can be read")
	}
	for _, series := range all {
		if series[0].Backup != all[0][0].Backup || series[0].Deleted {
			continue
		}
		if best, fault := Best(series); fault != nil {
			err = errors.Join(err, fault)
		} else {
			copies = append(copies, best)
		}
	}
	return copies, err
}
