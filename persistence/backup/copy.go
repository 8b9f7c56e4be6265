package backup

import (
	"cmp"
	"errors"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/persistence/stored"
)

// ErrDamaged is for a backup that cannot be read.
var ErrDamaged = errors.New("that backup is damaged; try an older one")

// Copy is one campaign as a backup holds it.
type Copy struct {
	ledger.Summary
	Backup Backup
	seed   string
}

// Sound reports that the campaign's state was in order when it was copied.
func (c Copy) Sound() bool { return c.seed != "" }

// Opens is the slow and sure form of Sound: it decodes the state.
func (c Copy) Opens() bool { return slices.Contains(c.Backup.copiesThatOpen(), c) }

// sameCampaign goes by the dice as well as the id, which another data folder
// gives to another campaign. The rescue of 1.0.0 kept only the name.
func (c Copy) sameCampaign(other Copy) bool {
	return c.seed == other.seed && c.Game == other.Game && (c.ID == other.ID || text.Key(c.Name) == text.Key(other.Name))
}

// Copies lists the campaigns in a backup, the deleted too, the last played first.
func (b Backup) Copies() ([]Copy, error) {
	return b.copies(func(stored.Campaign) bool { return true })
}

func (b Backup) copies(wanted func(stored.Campaign) bool) (copies []Copy, err error) {
	database, err := stored.Open(b.Path)
	if err != nil {
		return nil, err
	}
	defer database.Close()
	campaigns := database.Campaigns()
	if !campaigns.Whole {
		return nil, ErrDamaged
	}
	for _, c := range campaigns.All {
		if wanted(c) {
			copies = append(copies, Copy{c.Summary, b, c.Seed()})
		}
	}
	slices.SortFunc(copies, func(a, b Copy) int { return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(b.ID, a.ID)) })
	return copies, nil
}

func (b Backup) soundCopies() []Copy {
	copies, _ := b.Copies() // a damaged backup has none
	return slices.DeleteFunc(copies, func(c Copy) bool { return !c.Sound() })
}

func (b Backup) copiesThatOpen() []Copy {
	copies, _ := b.copies(func(c stored.Campaign) bool {
		_, err := campaign.Decode(c.State)
		return err == nil || errors.Is(err, campaign.ErrTooNew)
	})
	return copies
}

// Sound reads every page of a backup, and reports that none is damaged.
func (b Backup) Sound() bool {
	database, err := stored.Open(b.Path)
	if err != nil {
		return false
	}
	defer database.Close()
	return database.Sound()
}

// Series is the sound copies of one campaign, under whatever names, the newest first.
type Series []Copy

// ByCampaign sorts the copies in some backups into a series for each campaign.
func ByCampaign(backups []Backup) (all []Series) {
	for _, backup := range backups {
		copies := backup.soundCopies()
		for _, c := range copies {
			at := seriesFor(c, copies, all)
			if at < 0 {
				at, all = len(all), append(all, nil)
			}
			all[at] = append(all[at], c)
		}
	}
	return all
}

// seriesFor gives -1 for a campaign that is new. A duplicate shares the dice of
// its original, and may once have had its name, so the id is tried first.
func seriesFor(c Copy, beside []Copy, all []Series) int {
	if at := slices.IndexFunc(all, func(s Series) bool { return s[0].ID == c.ID && s[0].sameCampaign(c) }); at >= 0 {
		return at
	}
	return slices.IndexFunc(all, func(s Series) bool {
		itsOwn := func(other Copy) bool { return other.ID == s[0].ID && other.seed == c.seed }
		return s[0].sameCampaign(c) && !slices.ContainsFunc(beside, itsOwn)
	})
}

// Named finds the campaign that has a name in the newest backup to know that name.
func Named(all []Series, name string) (found Series) {
	var best Copy
	for _, series := range all {
		at := slices.IndexFunc(series, func(c Copy) bool { return text.Key(c.Name) == text.Key(name) })
		if at < 0 {
			continue
		}
		c := series[at]
		if found == nil || c.Backup.Taken.After(best.Backup.Taken) || c.Backup == best.Backup && best.Deleted && !c.Deleted {
			found, best = series, c
		}
	}
	return found
}

// Of finds the copies of a campaign on this data folder's shelf.
func Of(all []Series, shelved stored.Campaign) Series {
	seed := shelved.Seed()
	for _, series := range all {
		if c := series[0]; c.Backup.Place != FromElsewhere && c.ID == shelved.ID && c.Game == shelved.Game && (seed == "" || seed == c.seed) {
			return series
		}
	}
	return nil
}
