package ledger

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"rangerbook/core/campaign"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// RecallMissions gives a record to each step that ended a mission without
// keeping one, as those of 1.0.0 did. The step's undo patch still holds it.
func RecallMissions(steps []Step) {
	games := 0
	for i, step := range steps {
		if len(step.Reports) > 0 && step.Reports[0].Revised {
			continue // a correction, which 1.0.0 never made
		} else if len(step.Reports) > 0 {
			games = step.Reports[len(step.Reports)-1].Number
		}
		if len(step.Missions) > 0 || len(step.Reports) == 0 && !bytes.Contains(step.Backward, []byte(missionPath)) {
			continue
		}
		progress, finished := step.missionRemoved(), step.missionFinished()
		// A mission of one game can begin and end in the step that records it.
		if progress.ID = cmp.Or(progress.ID, finished); progress.ID != "" {
			step.playOut(&progress)
			steps[i].Missions = []campaign.PastMission{{Ended: scenario.Ended{Progress: progress, Finished: finished != "", LastGame: games}}}
		}
	}
}

const missionPath = `"/play/mission"`

// missionRemoved is the mission that the step took out of the state, as it stood before.
func (s Step) missionRemoved() (progress scenario.Progress) {
	value := gjson.GetBytes(s.Backward, `#(path==`+missionPath+`).value`)
	_ = json.Unmarshal([]byte(value.Raw), &progress) // most steps have none
	return progress
}

// missionFinished is the mission that the step added to the company's career, if any.
func (s Step) missionFinished() (id string) {
	for _, operation := range gjson.ParseBytes(s.Forward).Array() {
		added := operation.Get("value")
		if path := operation.Get("path").Str; path == "/rangers/career" {
			added = added.Get("missions")
		} else if !strings.HasPrefix(path, "/rangers/career/missions") {
			continue
		}
		for _, mission := range added.Array() {
			id = mission.Str
		}
	}
	return id
}

// playOut adds what the mission's last step itself did, which only its story tells.
func (s Step) playOut(p *scenario.Progress) {
	if len(s.Reports) == 0 || s.Reports[0].Mission == "" {
		return
	}
	game := s.Reports[0]
	if !slices.Equal(p.Played[max(len(p.Played)-1, 0):], []string{game.Scenario}) {
		p.Played = append(p.Played, game.Scenario)
	}
	if !strings.HasSuffix(game.Outcome, " The mission is over.") {
		p.Ending = game.Outcome
	}
	for _, line := range s.Lines {
		var note int
		if _, err := fmt.Sscanf(line.Text, "Note %d", &note); err == nil && line.Kind == sheet.LineHeading && p.Reading(note) == nil {
			p.Readings = append(p.Readings, scenario.Reading{Note: note, Scenario: game.Scenario})
		}
	}
}
