package ui

import (
	"testing"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

func TestADeathHasItsMomentOnlyOnce(t *testing.T) {
	folder := inCamp.and(`{"do":"add-item","to":"Tam","item":"sunfire-pendant"}`,
		`{"do":"record","title":"The Ford","downed":["Tam"],"ends_mission":true}`).folder(t)
	s := sit(t, folder)
	shelftest.OK(t, s.Do(table.Answer{Frame: s.View().Prompt().Frame, Dice: []int{1}}))
	s.Sees("Tam is dead", "Died of wounds in The Ford.", "Lost with Tam: Sunfire Pendant.", "can be filled between missions")
	s.Shot("moment-death")
	s.undo()
	s.SeesNo("Tam is dead")
	s.redo()
	s.SeesNo("Tam is dead")
	sit(t, folder).SeesNo("Tam is dead")
}

func TestTheDecanterAndTheMissionsEndHaveTheirMoments(t *testing.T) {
	s := sit(t, inCamp.and(`{"do":"record","scenario":"the-courtyard"}`, "answer", `{"do":"record","scenario":"the-herb-store"}`, "answer").folder(t))
	s.Tap("Missions")
	shelftest.OK(t, s.Do(play.Search{Room: "the-herb-store"}))
	s.Sees("The Decanter is found", "It is worth 100 XP. Next comes The Final Showdown.")
	s.Shot("moment-discovery")
	s.Tap("Put the moment away")
	s.SeesNo("The Decanter is found")
	shelftest.OK(t, s.Do(aftermath.AbandonMission{}))
	s.Sees("is left unfinished", "It took 2 games.")
	s.Tap("Company")
	s.SeesNo("is left unfinished")
}

func TestALevelHasItsMomentOnceItsBonusIsTaken(t *testing.T) {
	s := sit(t, inCamp.and(`{"do":"record","title":"The Ford","kills":{"ogre":25},"ends_mission":true}`).folder(t))
	shelftest.OK(t, s.Do(table.Answer{Frame: s.View().Prompt().Frame, Choice: "buy"}))
	shelftest.Same(t, "moments before the bonus", len(s.ledger.Moments()), 0)
	shelftest.OK(t, s.Do(table.Answer{Frame: s.View().Prompt().Frame, Amounts: map[string]int{"climb": 2, "swim": 2, "track": 1}}))
	s.Sees("A NEW LEVEL", "Climb +2, Swim +2, Track +1. 25 XP is left to spend.")
}

func TestAMomentOutlastsItsStepsOwnChangeOfScreenButNotThePlayers(t *testing.T) {
	s := sit(t, inCamp.and(`{"do":"record","title":"The Ford","downed":["Tam"],"ends_mission":true}`).folder(t))
	shelftest.OK(t, s.Do(table.Answer{Frame: s.View().Prompt().Frame, Dice: []int{1}}))
	s.LeadOn(screen.Route{Page: screen.After})
	s.Sees("Tam is dead")
	s.Tap("Reorganise")
	s.SeesNo("Tam is dead")
}

func TestGivingUpAMissionShowsItsMomentOverItsLog(t *testing.T) {
	s := sit(t, inCamp.and(`{"do":"record","scenario":"the-deserted-village"}`, "answer").folder(t))
	s.Tap("Missions", "Abandon", "Abandon it")
	s.Sees("is left unfinished")
}
