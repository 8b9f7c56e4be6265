package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// closeMission brings everyone home.
func (s *Session) closeMission() {
	career := &s.Company.Career
	if s.Run.MissionOver() {
		career.Missions = append(career.Missions, s.Run.Mission.ID)
	}
	career.Staying = nil
	s.Run.CloseMission()
	for _, name := range s.ReturnBorrowedItems() {
		s.Run.Tellf(sheet.LinePlain, "%s is handed back.", name)
	}
	for _, h := range s.Company.Heroes {
		h.Wounds = 0
		h.Conditions = slices.DeleteFunc(h.Conditions, func(id string) bool {
			// A ranger's bad wound follows him to the next mission; a companion sleeps it off.
			def := s.statusDef(id)
			return def == nil || def.Until != script.UntilCampaign && (id != statusBadlyWounded || !h.IsRanger())
		})
	}
	s.ReleaseBudgets()
}

// AbandonMission gives up the mission under way, between two of its games.
type AbandonMission struct{}

// Verb implements Command.
func (AbandonMission) Verb() string { return "abandon-mission" }

// Apply implements Command.
func (AbandonMission) Apply(s *Session) (string, error) {
	if err := cmp.Or(s.betweenGames(), s.Run.Idle()); err != nil {
		return "", err
	}
	if !s.Company.OnMission && s.Run.Mission == nil {
		return "", refuse("No mission is under way.")
	}
	s.Run.Tell(sheet.LinePlain, "The company gives up the mission and goes home.")
	s.dismissGuests(ForMission)
	s.closeMission()
	return "Abandon the mission", nil
}
