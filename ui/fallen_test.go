package ui

import (
	"testing"

	"rangerbook/persistence/shelftest"
)

var tamIsDead = inCamp.and(`{"do":"add-item","to":"Tam","item":"sunfire-pendant"}`,
	`{"do":"record","title":"The Ford","downed":["Tam"],"ends_mission":true}`, `{"do":"answer","frame":FRAME,"dice":[1]}`, "answer")

func TestTheRollOfTheFallenBringsAHeroBack(t *testing.T) {
	s := sit(t, tamIsDead.folder(t))
	s.clicks("Journal|Growth and the fallen")
	s.Shot("fallen-roll")
	s.clicks("Bring back Tam|Close Call")
	s.Sees("Tam loses Sunfire Pendant")
	s.Tap("Lost Toes")
	s.SeesNo("Tam loses")
	s.Shot("fallen-revive")
	s.Tap("Put it right")
	s.Sees("Nobody has fallen")
	s.Tap("Company")
	s.Sees("Sunfire Pendant", "Lost Toes")
}

func TestAGameInHandIsGivenAsTheReasonAgainstACorrection(t *testing.T) {
	s := sit(t, tamIsDead.and(`{"do":"begin","title":"The Old Mill"}`, "answer").folder(t))
	s.clicks("Journal|Growth and the fallen|Bring back Tam")
	s.Sees("Finish The Old Mill first")
}

func TestAModelsMissedDeathIsEnteredAndTakenBack(t *testing.T) {
	s := sit(t, misty.and(`{"do":"end-game"}`, "answer").folder(t))
	s.clicks("Warbands|Change|Died in an earlier game")
	s.Shot("fallen-missed")
	s.clicks("Mark as dead|Journal|The fallen")
	s.SeesNo("The chart begins")
	s.Tap("Bring back Otto")
	s.Sees("Otto returns to Reds")
	s.Tap("Put it right")
	shelftest.Same(t, "the Reds", len(s.ledger.View().Bands()[0].Followers), 2)
}

func TestTheCompanyScreenBringsBackItsOnlyRanger(t *testing.T) {
	s := sit(t, tamIsDead.folder(t))
	s.Tap("Company")
	s.Shot("fallen-company")
	s.clicks("More|Died in an earlier game|Mark as dead")
	s.Sees("No ranger stands", "Ranger · dead")
	s.Shot("fallen-nobody")
	s.clicks("Mira|Put it right")
	s.SeesNo("No ranger stands", "Ranger · dead")
	s.Sees("Quiver", "Archer · dead")
}
