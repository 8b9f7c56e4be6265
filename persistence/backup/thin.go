package backup

import (
	"os"
	"slices"
	"time"
)

const (
	keepLatest = 5
	// finest is the gap that thinning may always leave.
	finest = time.Minute
	// longestPause is the most that a break in play, or a wrong clock, ages the newest backups before it.
	longestPause = 30 * 24 * time.Hour
)

// thin removes from one folder's backups those that are not needed now that
// latest has been made, unless they are wanted for some other reason.
func thin(backups []Backup, latest Backup, wanted func(Backup) bool) {
	old := slices.DeleteFunc(crowded(backups, latest.Taken), wanted)
	if len(old) == 0 {
		return
	}
	kept := latest.copiesThatOpen()
	for _, backup := range old {
		copies := backup.copiesThatOpen()
		if slices.ContainsFunc(copies, func(c Copy) bool { return !c.matchedIn(kept) }) {
			kept = append(kept, copies...)
		} else {
			_ = os.Remove(backup.Path) // tried again after the next backup
		}
	}
}

// matchedIn reports that another copy of the campaign has come at least as far.
func (c Copy) matchedIn(copies []Copy) bool {
	return slices.ContainsFunc(copies, func(other Copy) bool { return c.sameCampaign(other) && other.Position >= c.Position })
}

// crowded picks the routine backups whose going leaves a gap of at most half
// its own age. Only time makes one crowded, and never the number made since.
// Any that a clock set back has left in the future stay. Both lists have the newest first.
func crowded(backups []Backup, latest time.Time) (old []Backup) {
	backups = slices.DeleteFunc(slices.Clone(backups), func(b Backup) bool { return b.Kind != Routine || b.Taken.After(latest) })
	ages := make([]time.Duration, len(backups))
	for i := 1; i < len(backups); i++ {
		ages[i] = ages[i-1] + min(backups[i-1].Taken.Sub(backups[i].Taken), max(longestPause, ages[i-1]))
	}
	newer := keepLatest - 1
	for i := keepLatest; i < len(backups)-1; i++ {
		if gap := ages[i+1] - ages[newer]; gap > max(ages[newer]/2, finest) {
			newer = i
		} else {
			old = append(old, backups[i])
		}
	}
	return old
}
