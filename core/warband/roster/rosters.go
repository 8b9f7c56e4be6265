// Package roster is a campaign's bands and their models, and all that changes them between games.
package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/season"
)

// Limits on what players enter, all far above real use.
const (
	MaxBands    = 24
	MaxModels   = 150 // in one band
	MaxProfiles = 200
	MaxNumber   = 9999 // points, experience and the like
	maxTraits   = 30
)

// Rosters is all the bands of a campaign.
type Rosters struct {
	state   *State
	catalog *catalog.Catalog
	season  *season.Season
	run     *scenario.Runner
}

// New binds the stored bands to their content.
func New(state *State, c *catalog.Catalog, s *season.Season, run *scenario.Runner) *Rosters {
	return &Rosters{state, c, s, run}
}

// Bands lists every band, the broken ones too.
func (r *Rosters) Bands() []Band {
	bands := make([]Band, len(r.state.Bands))
	for i := range bands {
		bands[i] = Band{&r.state.Bands[i], r}
	}
	return bands
}

// BandByID reports whether there is such a band.
func (r *Rosters) BandByID(id string) (Band, bool) {
	if at := slices.IndexFunc(r.state.Bands, func(b BandState) bool { return b.ID == id }); at >= 0 {
		return Band{&r.state.Bands[at], r}, true
	}
	return Band{}, false
}

// FirstOf is the first band that has one of the ids, or else an empty one.
func (r *Rosters) FirstOf(ids []string) Band {
	for _, b := range r.Bands() {
		if slices.Contains(ids, b.ID) {
			return b
		}
	}
	return Band{&BandState{}, r}
}

// Band finds a band by its id or its name.
func (r *Rosters) Band(key string) (Band, error) {
	key = strings.TrimSpace(key)
	if b, found := r.BandByID(strings.ToLower(key)); found {
		return b, nil
	}
	for _, same := range nameMatches {
		if at := slices.IndexFunc(r.state.Bands, func(b BandState) bool { return same(b.Name, key) }); at >= 0 {
			return Band{&r.state.Bands[at], r}, nil
		}
	}
	return Band{}, cmp.Or(r.season.Chosen(), fmt.Errorf("there is no %s called %.60q", r.catalog.Band, key))
}

// nameMatches tries the spelling as typed first, since older campaigns can hold names that look alike.
var nameMatches = []func(a, b string) bool{strings.EqualFold, text.Alike}

func (r *Rosters) find(fits func(*ModelState) bool) (Member, bool) {
	for i, b := range r.state.Bands {
		for j := range b.Models {
			if fits(&b.Models[j]) {
				return Member{r.Model(&b.Models[j]), Band{&r.state.Bands[i], r}}, true
			}
		}
	}
	return Member{}, false
}

// MemberByID reports whether a roster has such a model. It also takes the id of one of its figures.
func (r *Rosters) MemberByID(id string) (Member, bool) {
	return r.find(func(m *ModelState) bool { return strings.EqualFold(m.ID, ModelID(id)) })
}

// Member finds a model on a roster by its id, or else by the name that a player gave it.
func (r *Rosters) Member(key string) (Member, error) {
	key = strings.TrimSpace(key)
	if m, found := r.MemberByID(key); found && ModelID(key) == key {
		return m, nil
	}
	for _, same := range nameMatches {
		if m, found := r.find(func(m *ModelState) bool { return m.Name != "" && same(m.Name, key) }); found {
			return m, nil
		}
	}
	return Member{}, cmp.Or(r.season.Chosen(), fmt.Errorf("no roster has a model called %.60q", key))
}

func (r *Rosters) modelID(name string) string {
	return text.FreshSlug(name, func(id string) bool { _, err := r.Member(id); return err == nil })
}

// buying says why models cannot be bought just now.
func (r *Rosters) buying() error {
	if !r.catalog.Style.Buys {
		return fmt.Errorf("the app has no points for %s: enter your own figures", r.catalog.Name)
	}
	return r.season.Between()
}

// record writes a change of roster in the journal, and hands back its label.
// Such a change can win a campaign.
func (r *Rosters) record(label string) (string, error) {
	r.run.Journal.Tell(sheet.LinePlain, label+".")
	r.checkGoals()
	return label, nil
}

// correct changes a number by hand, if a new one is given, and says so in the journal.
func (r *Rosters) correct(owner, what string, from int, to *int, change func(by int)) error {
	if to == nil || *to == from {
		return nil
	}
	change(*to - from)
	r.run.Journal.Tellf(sheet.LineByHand, "%s: %s corrected from %d to %d.", owner, what, from, *to)
	return text.Within(what, *to, 0, MaxNumber)
}

func setNotes(notes, to *string) error {
	if to != nil {
		*notes = strings.TrimSpace(*to)
	}
	return text.Fits("notes", *notes, scenario.MaxText)
}

func cleanName(owner, name string) (string, error) {
	return text.Name("a "+owner+"'s name", name, scenario.MaxLabel)
}
