package transfer

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"rangerbook/core/rangers/company"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Occasion is where and when a step is played or a file written. It is all
// that the rules are told of the world outside the campaign.
type Occasion struct {
	// Place is different for every campaign on every shelf. Copied is when the
	// campaign was last played before it came there.
	Place  string
	Copied time.Time
	Now    time.Time
	// Token is never the same twice.
	Token string
}

// Locate tells the campaign where it is. One that finds itself to be a copy
// parts from the original as if each ranger had been sent from there to here.
func (v *Visits) Locate(at Occasion) {
	travel := &v.company.Travel
	if v.now = at.Now; at.Place == "" || at.Place == travel.Place {
		return
	}
	if travel.Place != "" {
		for _, h := range v.company.Heroes {
			if h.IsRanger() && (!h.Gone() || h.Passport != nil) {
				h.Papers().Seen = v.crossings(h, at.Copied)
			}
			h.Mark = v.mark(h)
		}
		for _, items := range v.holdings {
			for i, item := range *items {
				(*items)[i].Mark = v.itemMark(item)
				put(&travel.Elsewhere, v.itemMark(item), gone) // if it is ever not here
			}
		}
		travel.Charges = v.charges(at.Copied)
		travel.Former = append(travel.Former, company.FormerPlace{Place: travel.Place, Games: v.company.Career.Games})
	}
	travel.Place = at.Place
}

// MarkNewcomers gives an identity to each hero that a step has added to a company.
// An id would not do: after an undo, the next hero is given the same one.
func (v *Visits) MarkNewcomers(before *company.Company, at Occasion) {
	if at.Token == "" || before.LastHero == v.company.LastHero {
		return
	}
	for _, h := range v.company.Heroes {
		if h.Mark == "" && before.Hero(h.ID) == nil {
			h.Mark = company.Digest(at.Place, at.Token, h.ID)
		}
	}
}

// mark is a hero's identity. Those of the sample and of 1.0.0 take theirs from the place.
func (v *Visits) mark(h *company.Hero) string {
	if h.Mark != "" {
		return h.Mark
	}
	return company.Digest(v.place(), h.ID)
}

// itemMark stays the same when a magic weapon turns ordinary.
func (v *Visits) itemMark(item company.Item) string {
	if item.Mark != "" {
		return item.Mark
	}
	return hallmark(v.place()) + company.Digest(v.place(), item.ID, v.catalog.BaseOf(v.catalog.Item(item.Def)).ID)
}

// hallmark begins the mark of every item that was found at a place.
func hallmark(place string) string { return company.Digest(place)[:6] }

func foundAt(place, mark string) bool { return strings.HasPrefix(mark, hallmark(place)) }

// place falls back on the seed for a campaign that is on no shelf.
func (v *Visits) place() string {
	return cmp.Or(v.company.Travel.Place, fmt.Sprintf("%08x", v.run.Dice.Seed))
}

func (v *Visits) marked(mark string) *company.Hero {
	return slice.Find(v.company.Heroes, func(h *company.Hero) bool { return v.mark(h) == mark })
}

// ownName is a hero's name without the number that it may have been given here.
func ownName(h *company.Hero) string {
	if h.Passport != nil && h.Passport.Alias == h.Name {
		return h.Passport.Name
	}
	return h.Name
}

// oldID is how 1.0.0 knew a hero of a campaign with a seed, and whether it ever saw him travel.
func oldID(h *company.Hero, seed uint32) (id string, travelled bool) {
	if h.Passport != nil && h.Passport.ID != "" {
		return h.Passport.ID, true
	}
	return fmt.Sprintf("%08x-%s", seed, h.ID), false
}

// sameOldID reports whether 1.0.0, having seen one of them travel, would have taken two heroes for one.
func (v *Visits) sameOldID(here, arriving *company.Hero, t *Traveller) bool {
	mine, iTravelled := oldID(here, v.run.Dice.Seed)
	theirs, theyTravelled := oldID(arriving, t.Seed)
	return mine == theirs && (iTravelled || theyTravelled)
}

// namesake is the ranger that a traveller may be, though their marks differ.
func (v *Visits) namesake(t *Traveller) *company.Hero {
	return slice.Find(v.company.Heroes, func(h *company.Hero) bool {
		unnumbered := func(name string) string { return numbering.ReplaceAllString(name, "") }
		return h.IsRanger() && v.sameOldID(h, &t.Ranger, t) && text.Alike(unnumbered(ownName(h)), unnumbered(t.Ranger.Name))
	})
}

// numbering is what 1.0.0 added to a visitor's name that was taken.
var numbering = regexp.MustCompile(` \d+$`)
