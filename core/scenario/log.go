package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Ended is a mission as it stood when the company came home.
type Ended struct {
	Progress
	// Finished is false for a mission that was given up.
	Finished bool `json:"finished,omitempty"`
	// LastGame is how many games the campaign had then seen.
	LastGame int `json:"last_game,omitempty"`
}

// Log shows the mission under way. It picks its games out of the campaign's reports.
func (ms Missions) Log(reports []sheet.Report) sheet.MissionLog {
	p, m := ms.progress, ms.Current()
	if p == nil {
		return sheet.MissionLog{}
	}
	log := sheet.MissionLog{
		ID: p.ID, Title: p.ID, Standing: "Under way", Ending: p.Ending,
		Plan: ms.Plan(m), Searched: ms.titles(p.Searched), Clues: ms.Clues(),
	}
	if m != nil {
		log.Title = m.Title
	}
	for _, id := range slices.Backward(p.Played) {
		for i, report := range slices.Backward(reports) {
			if report.Scenario == id {
				log.Games, reports = slices.Insert(log.Games, 0, report), reports[:i]
				break
			}
		}
	}
	// The mission's pack may have given way to another, as each patrol does.
	if m == nil && len(log.Games) > 0 {
		log.Title = cmp.Or(log.Games[0].Mission, log.Title)
	}
	return log
}

// PastLog is Log for a mission that is over.
func (ms Missions) PastLog(ended Ended, reports []sheet.Report) sheet.MissionLog {
	ms.progress = &ended.Progress
	log := ms.Log(slice.Filter(reports, func(r sheet.Report) bool { return r.Number <= ended.LastGame }))
	log.Finished, log.Standing = ended.Finished, fmt.Sprintf("Cut short after game %d", ended.LastGame)
	if ended.Finished {
		log.Standing = fmt.Sprintf("Finished with game %d", ended.LastGame)
	}
	if log.Plan != nil {
		log.Plan.Close()
	}
	return log
}
