package backup

import (
	"flag"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const day = 24 * time.Hour

// folder is backups as their times alone thin them, the newest first.
type folder []Backup

var began = time.Date(2020, 1, 1, 19, 0, 0, 0, time.UTC)

func (f *folder) save(at time.Time) {
	all := append([]Backup{{Taken: at, Kind: Routine}}, *f...)
	slices.SortFunc(all, func(a, b Backup) int { return b.Taken.Compare(a.Taken) })
	old := crowded(all, at)
	*f = slices.DeleteFunc(all, func(b Backup) bool { return slices.Contains(old, b) })
}

// weekly plays a three-hour evening each week, and gives the time of its last backup.
func (f *folder) weekly(weeks int) (last time.Time) {
	for week := range weeks {
		for quarter := range 12 {
			last = began.Add(time.Duration(week)*7*day + time.Duration(quarter)*15*time.Minute)
			f.save(last)
		}
	}
	return last
}

func TestAYearOfWeeklyPlayLeavesAboutTwentyBackups(t *testing.T) {
	var f folder
	f.weekly(52)
	if len(f) < 15 || len(f) > 25 || !f[len(f)-1].Taken.Equal(began) {
		t.Errorf("%d backups, the oldest from %v", len(f), f[len(f)-1].Taken)
	}
}

func TestAThousandQuickSavesRemoveNoMoreThanFiveDo(t *testing.T) {
	earlierLeftBy := func(saves int) int {
		var f folder
		last := f.weekly(10)
		for i := range saves {
			f.save(last.Add(time.Minute + time.Duration(i)*time.Millisecond))
		}
		return len(slices.DeleteFunc(f, func(b Backup) bool { return b.Taken.After(last) }))
	}
	if few, many := earlierLeftBy(keepLatest), earlierLeftBy(1000); many != few || many < 10 {
		t.Errorf("five saves leave %d earlier backups, and a thousand leave %d", few, many)
	}
}

func TestOneSaveUnderAWrongClockSparesTheRest(t *testing.T) {
	for _, wrong := range []time.Duration{-3650 * day, 3650 * day} {
		var f folder
		last := f.weekly(52)
		before := len(f)
		if f.save(last.Add(wrong)); len(f) < before/2 {
			t.Errorf("a clock that is out by %v leaves %d of %d", wrong, len(f), before)
		}
	}
}

func TestEveryMomentHasABackupWithinHalfItsAge(t *testing.T) {
	pauses := []time.Duration{time.Second, 40 * time.Second, 15 * time.Minute, 5 * time.Hour, day, 7 * day, 90 * day}
	_ = flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		var f folder
		var made []time.Time
		now := began
		for _, pause := range rapid.SliceOfN(rapid.SampledFrom(pauses), 1, 200).Draw(t, "pauses") {
			now = now.Add(pause)
			made = append(made, now)
			f.save(now)
		}
		for i, at := range made {
			reach := max(now.Sub(at)/2, finest)
			if i >= len(made)-keepLatest {
				reach = 0
			}
			near := func(b Backup) bool { return !b.Taken.Before(at) && b.Taken.Sub(at) <= reach }
			if !slices.ContainsFunc(f, near) {
				t.Fatalf("nothing is left within %v after the backup of %v", reach, at)
			}
		}
	})
}
