// Package rescue puts campaigns together again from what is left of a damaged
// database, and from its backups. It writes nothing.
package rescue

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/core/workshop"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/stored"
)

// Result is all that could be saved.
type Result struct {
	Campaigns []Campaign
	Drafts    []workshop.Saved
	Settings  map[string]string
	// Backup is when the newest backup that helped was taken, if any did.
	Backup time.Time

	othersPossible  bool // the damage could hide a campaign that is in no backup
	settingsInDoubt bool
	draftLosses     []string
}

// Campaign is a rescued campaign. Its State is empty if that is beyond saving.
type Campaign struct {
	ledger.Archive
	ID       ledger.ID
	Deleted  bool
	Revision int64 // the highest that is known
	Loss     Loss
}

// From reads a damaged or missing database, and fills it out from the backups, which it tries in order.
func From(path string, backups []backup.Backup) (Result, error) {
	damaged, err := stored.Open(path)
	if err != nil {
		return Result{}, err
	}
	defer damaged.Close()
	found, all := readCampaigns(damaged)
	settings := damaged.Settings()
	r := rescue{Result{Settings: map[string]string{}, othersPossible: !all, settingsInDoubt: !settings.Whole || len(found) == 0}, map[ledger.ID]*patient{}}
	r.addSettings(settings.All)
	r.Drafts, r.draftLosses = rescueDrafts(damaged, backups, len(found) == 0)
	for id, remains := range found {
		r.patients[id] = newPatient(remains)
	}
	for _, b := range backups {
		if b.Place != backup.FromElsewhere && (r.Backup.IsZero() || r.wanting()) {
			r.consult(b)
		}
	}
	taken := map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(r.patients)) {
		c := r.patients[id].finish()
		// A name from a backup may have gone to another campaign since.
		for !c.Deleted && taken[text.Key(c.Name)] {
			c.Name += fmt.Sprintf(" (%d)", id)
		}
		taken[text.Key(c.Name)] = taken[text.Key(c.Name)] || !c.Deleted
		r.Campaigns = append(r.Campaigns, c)
	}
	return r.Result, nil
}

type rescue struct {
	Result
	patients map[ledger.ID]*patient
}

func (r *rescue) addSettings(settings []stored.Setting) {
	for _, setting := range settings {
		if _, found := r.Settings[setting.Key]; !found {
			r.Settings[setting.Key] = setting.Value
		}
	}
}

func (r *rescue) wanting() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(r.patients)), (*patient).wanting)
}

// consult passes over a backup that is itself damaged.
func (r *rescue) consult(b backup.Backup) {
	database, err := stored.Open(b.Path)
	if err != nil {
		return
	}
	defer database.Close()
	if !database.Sound() {
		return
	}
	copies, _ := readCampaigns(database)
	if len(copies) > 0 && r.Backup.IsZero() {
		if r.Backup = b.Taken; r.settingsInDoubt {
			r.addSettings(database.Settings().All)
		}
	}
	for id, copied := range copies {
		if r.patients[id] == nil {
			r.patients[id] = newPatient(newRemains(id))
		}
		r.patients[id].fillFrom(copied)
	}
}
