package campaign

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// PastMission is a mission that is over. It is kept beside the state, as reports are.
type PastMission struct {
	scenario.Ended
	// Revises is the number of an earlier record that this one replaces.
	Revises int `json:"revises,omitempty"`
}

// Logs shows the missions that are over, oldest first, and then the one under
// way if it has a map or any clues.
func (c *Campaign) Logs(past []PastMission, reports []sheet.Report) (logs []sheet.MissionLog) {
	missions := c.runner.Missions()
	for i, mission := range past {
		logs = append(logs, missions.PastLog(mission.Ended, reports))
		logs[i].Number = i + 1
	}
	if present := missions.Log(reports); present.Plan != nil || len(present.Clues) > 0 {
		logs = append(logs, present)
	}
	return logs
}

// AnnotatePast is table.Annotate for a mission that is over. Those are numbered from 1.
type AnnotatePast struct {
	Mission int `json:"mission"`
	table.Annotate
}

// Verb implements Command.
func (AnnotatePast) Verb() string { return "annotate-past" }

func (a AnnotatePast) apply(c *Campaign) (string, error) { //nolint:unparam // an ownCommand
	c.annotation = &a
	return "Mark a note", nil // the ledger says how, once it has found the note
}

// Revise gives the record that replaces the annotated mission's, and the step's label.
func (a AnnotatePast) Revise(past []PastMission) (PastMission, string, error) {
	if a.Mission < 1 || a.Mission > len(past) {
		return PastMission{}, "", fmt.Errorf("there is no past mission %d", a.Mission)
	}
	revised := past[a.Mission-1]
	revised.Revises, revised.Readings = a.Mission, slices.Clone(revised.Readings)
	label, err := a.WriteIn(&revised.Progress)
	return revised, label, err
}
