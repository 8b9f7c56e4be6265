package roster

import (
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Grave is a dead model, kept out of sight in case its death is corrected.
type Grave struct {
	// Name and Game find it on the roll of the fallen.
	Name string `json:"name"`
	Game int    `json:"game"`
	// Band is empty, and the model too, once its band is disbanded.
	Band  string     `json:"band,omitempty"`
	Model ModelState `json:"model,omitzero"`
}

// Graves lists them, the oldest first.
func (r *Rosters) Graves() []Grave { return r.state.Graves }

// Dig keeps some graves.
func (r *Rosters) Dig(graves ...Grave) { r.state.Graves = append(r.state.Graves, graves...) }

// OpenGrave takes away the nth grave, from 0, of those with a name and a game.
func (r *Rosters) OpenGrave(name string, game, nth int) (Grave, bool) {
	for i, g := range r.state.Graves {
		if g.Name != name || g.Game != game {
			continue
		}
		if nth--; nth < 0 {
			r.state.Graves = slices.Delete(r.state.Graves, i, i+1)
			return g, true
		}
	}
	return Grave{}, false
}

// Unslay takes back Slay, for the profile with a name.
func (r *Rosters) Unslay(kind string) {
	r.state.Slain = slices.DeleteFunc(r.state.Slain, func(id string) bool { return r.Profile(id).Name == kind })
}

// Restore takes back Bury, and reports whether a band that had broken up is whole again.
func (b Band) Restore(state ModelState) (mended bool, err error) {
	if b.All().Heads() >= MaxModels {
		return false, fmt.Errorf("%s has %d models, which is the most that a roster holds", b.Name, MaxModels)
	}
	r := b.rosters
	if b.rejoin(state) {
		r.run.Journal.Tellf(sheet.LinePlain, "One of %s returns to %s.", state.Name, b.Name)
		return false, nil
	}
	if _, taken := r.MemberByID(state.ID); taken {
		state.ID = ""
	}
	number := state.Number
	free := state.Profile == "" || !slices.ContainsFunc(b.Models, func(m ModelState) bool { return m.Profile == state.Profile && m.Number == number })
	b.add(state)
	m := r.Model(&b.Models[len(b.Models)-1])
	if free {
		m.Number = number
	}
	if i := slices.Index(b.Gaps, Gap{m.Profile, m.Replacement}); i >= 0 {
		b.Gaps = slices.Delete(b.Gaps, i, i+1)
	}
	if b.Party().Airlift != nil {
		b.Growth += Models{m}.Worth()
	}
	r.Unslay(m.Kind())
	if mended = b.Broken && m.Profile != "" && m.Profile == r.season.Charter(b.ID).LedBy; mended {
		b.Broken = false
	}
	r.run.Journal.Tellf(sheet.LinePlain, "%s returns to %s.", m.Called(), b.Name)
	if unfit := b.Fit(); unfit != nil {
		r.run.Journal.Tell(sheet.LinePlain, text.UpperFirst(unfit.Error())+".")
	}
	return mended, nil
}

// ReviewGoals follows a change to the counts. It takes back an ending that a goal
// gave and that no longer holds, and returns it.
func (r *Rosters) ReviewGoals() (withdrawn string) {
	progress := r.season.Progress()
	for _, g := range r.season.Campaign().Goals {
		if g.Counter != "" && g.Ending != "" && g.Ending == progress.Ending && r.Towards(g) < g.Target {
			withdrawn, progress.Ending = g.Ending, ""
			r.run.Journal.Tell(sheet.LinePlain, "The campaign is not over after all.")
		}
	}
	r.checkGoals()
	return withdrawn
}

// HasGrave reports whether any grave has a name and a game.
func (r *Rosters) HasGrave(name string, game int) bool {
	return slices.ContainsFunc(r.state.Graves, func(g Grave) bool { return g.Name == name && g.Game == game })
}
