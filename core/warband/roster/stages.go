package roster

import (
	"cmp"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// ChooseCampaign picks a campaign, and brings in the bands that it gives.
func (r *Rosters) ChooseCampaign(c command.ChooseCampaign) (string, error) {
	if err := r.season.Choose(c.Campaign); err != nil {
		return "", err
	}
	r.enterStage()
	return "Choose " + r.season.Mission().Title, nil
}

// MoveOn follows a game: the campaign ends, or its next stage begins.
func (r *Rosters) MoveOn() {
	r.state.Lifted = 0
	if ending := r.season.Progress().Ending; ending != "" {
		r.season.Finish(ending)
	}
	r.checkGoals()
	r.enterStage()
}

// enterStage brings in the arrivals of a stage that is about to be played for the first time.
func (r *Rosters) enterStage() {
	stage := r.season.Stage()
	if slices.Contains(r.season.Progress().Played, stage.ID) {
		return
	}
	for _, a := range stage.Arrivals {
		if _, known := r.BandByID(a.Band); !known {
			r.state.Bands = append(r.state.Bands, BandState{ID: a.Band, Name: a.Name, Side: a.Side})
		}
		b, _ := r.BandByID(a.Band)
		b.Strength = cmp.Or(a.Strength, b.Strength)
		profiles := a.Profiles()
		for _, id := range profiles {
			m := ModelState{Profile: id, Given: true, Free: slices.Contains(a.Free, id)}
			if slice.Count(profiles, id) == 1 {
				m.Name = r.Profile(id).Name // one of a kind needs no number
			}
			b.add(m)
		}
		r.run.Journal.Tellf(sheet.LinePlain, "%s: %d points, with %s.", b.Name, b.Limit(), text.Count(len(b.Models), "model"))
	}
}

// Towards is the count so far towards a goal.
func (r *Rosters) Towards(g catalog.Goal) int {
	if g.Counter != "" {
		return r.run.Query().Count(g.Counter, scenario.Context{})
	}
	return slice.CountFunc(r.Side(g.Side).Bands(), func(b Band) bool { return b.All().without(g.Without).Worth() >= g.Worth })
}

func (r *Rosters) checkGoals() {
	for _, g := range r.season.Goals() {
		if g.Ending != "" && r.season.Undecided() && r.Towards(g) >= g.Target {
			r.season.Finish(g.Ending)
		}
	}
}

// wellFilled is the percentage of its limit from which a band needs no reminder.
const wellFilled = 90

// Underfilled finds a band that would go into the next game well below its limit.
// A side that sends only one band needs only one that is ready.
func (r *Rosters) Underfilled() (Band, bool) {
	for _, m := range r.season.Stage().Musters {
		bands := r.Side(m.Side).Bands()
		short := slice.Filter(bands, func(b Band) bool { return b.Spent() < catalog.Percent(b.Limit(), wellFilled) })
		if len(short) > 0 && (len(m.Sizings) == 0 || len(short) == len(bands)) {
			return short[0], true
		}
	}
	return Band{}, false
}
