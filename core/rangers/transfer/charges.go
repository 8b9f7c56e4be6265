package transfer

import (
	"maps"
	"time"

	"rangerbook/core/rangers/company"
)

// charges is what each place has spent of each item, with this place's own as of a time.
// They belong to the item and not to a passport, since it can pass from band to band.
func (v *Visits) charges(at time.Time) map[string]company.Charges {
	all := map[string]company.Charges{}
	maps.Copy(all, v.company.Travel.Charges)
	for mark, item := range v.inventory() {
		if def := v.catalog.Item(item.Def); def.Uses == 0 || def.Refreshes {
			continue
		}
		shares := company.Charges{}
		maps.Copy(shares, all[mark])
		last := shares[v.place()]
		shares[v.place()] = company.Share{Spent: item.Spent - total(shares) + last.Spent, At: after(last.At, at)}
		all[mark] = shares
	}
	return all
}

// after is a time, unless the clock has been put back past the last.
func after(last, at time.Time) time.Time {
	if !last.IsZero() && !at.After(last) {
		return last.Add(time.Microsecond)
	}
	return at.UTC()
}

func total(shares company.Charges) (spent int) {
	for _, share := range shares {
		spent += share.Spent
	}
	return spent
}

// spendBoth gives an item the charges spent in every place, and remembers the shares.
func (m *merge) spendBoth(f *itemFate, mine company.Charges) {
	theirs, shares := m.file.Charges[f.mark], company.Charges{}
	maps.Copy(shares, mine)
	for place, share := range theirs {
		old, found := shares[place]
		if (!found || share.At.After(old.At)) && (place != m.place() || f.mine.Def == "") {
			shares[place] = share
		}
	}
	if f.mine.Def != "" {
		f.item.Spent = max(f.mine.Spent+total(shares)-total(mine), 0)
	} else {
		f.item.Spent = max(f.theirs.Spent+total(shares)-total(theirs), 0)
	}
	f.charges = shares
}
