package burninglight_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/resources"
)

func TestThereAre76NotesAnd41PointsOfInterestEachOnItsDiagram(t *testing.T) {
	content := newParty(t).Game.Library
	if got := len(content.Mission(mission).Notes); got != 76 {
		t.Errorf("%d notes", got)
	}
	for i, points := range []int{4, 4, 5, 6, 5, 8, 5, 4} {
		def, tried, drawn := content.Scenarios[rooms[i]], "", ""
		for _, action := range def.Actions {
			tried += action.Mark
		}
		for _, shape := range def.Diagram.Shapes {
			if shape.Kind == "marker" {
				drawn += shape.Mark
			}
		}
		if want := "ABCDEFGH"[:points]; tried != want || drawn != want {
			t.Errorf("%s has points %q and draws %q, want %q", def.Title, tried, drawn, want)
		}
	}
}

func TestThePackCheckListsTheNineTitlesInOrder(t *testing.T) {
	content, err := resources.Content()
	if err != nil {
		t.Fatal(err)
	}
	listings, err := content.Check()
	want := "The Gatehouse, The Ruined Chapel, The Courtyard, The Library, The Herb Store, The Hospital, The Abbess' Quarters, The Dormitory, The Final Showdown"
	if err != nil || !slices.ContainsFunc(listings, func(l pack.Listing) bool { return strings.Contains(strings.Join(l.Scenarios, ", "), want) }) {
		t.Errorf("listed %v, %v", listings, err)
	}
}

func TestBlackCardsFollowTheNumberOfGamesAndTheFinaleHasNone(t *testing.T) {
	p := newParty(t)
	deck := func(id string) (cards []string) {
		for _, card := range p.Runner().Missions().Cards(p.Game.Library.Scenarios[id]) {
			cards = append(cards, card.ID)
		}
		return cards
	}
	red := []string{"red-ace", "red-2", "red-3", "red-4", "red-5", "red-6"}
	black := []string{
		"clubs-ace", "clubs-2", "clubs-3", "clubs-4", "clubs-5", "clubs-6", "clubs-7", "clubs-8", "clubs-9", "clubs-10",
		"spades-ace", "spades-2", "spades-3", "spades-4", "spades-5", "spades-6",
	}
	for i, id := range []string{courtyard, hospital, dormitory, chapel, library, quarters, gatehouse, herbStore} {
		if got, want := deck(id), slices.Concat(red, black[2*i:2*i+2]); !slices.Equal(got, want) {
			t.Errorf("game %d has %q, want %q", i+1, got, want)
		}
		p.pass(id)
	}
	if got := deck(showdown); !slices.Equal(got, append(red, "red-7", "red-8")) {
		t.Errorf("the finale has %q", got)
	}
}

func TestARoomOutOfReachSaysWhichRoomLeadsThere(t *testing.T) {
	p := newParty(t)
	enter := func(id string) play.Begin { return play.Begin{GameChoice: play.GameChoice{Scenario: id}} }
	p.Refused(enter(library), "only through The Courtyard")
	p.pass(courtyard, library)
	p.Refused(enter(dormitory), "only through The Hospital")
	p.Refused(enter(library), "has been played")
	if got := p.Runner().Missions().Open(p.Runner().Missions().Current()); !slices.Equal(got, []string{gatehouse, chapel, herbStore, hospital}) {
		t.Errorf("from the Library, %q are open", got)
	}
}

func TestOnlyTheBestResultIsReadAndThereIsOneTry(t *testing.T) {
	for die, notes := range map[string][]int{"1": nil, "5": nil, "6": {315}, "10": {702}, "15": {702}, "16": {989}} {
		p := newParty(t)
		p.begin(courtyard)
		p.Try("statue", "Mira", die)
		p.wantRead(notes...)
		p.Refused(table.Attempt{Action: "statue", Figure: "Tam"}, "not there")
	}
}

func TestTheBestHerbsNeedMoreThanANatural20(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.begin(herbStore)
	p.Try("far-cupboard", "Mira", "20", "20")
	p.wantRead(884, 574)
}

func TestAnAnimalCannotTryAPointOfInterest(t *testing.T) {
	p := newParty(t)
	p.Do(camp.Recruit{Type: "hound", Name: "Fen", Skill: "perception"})
	p.begin(chapel)
	p.Refused(table.Attempt{Action: "little-room", Figure: "Fen"}, "cannot")
}

func TestTheLibrarysAlarmDoesNotCostTheSecondRoll(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.begin(library)
	p.Try("tall-bookcase", "Mira", "Traps=11", "10")
	p.wantRead(499, 927)
	p.Figure("Blood Bat 5")
}

func TestTheIllusoryKnightPaysOnlyIfShotBeforeContact(t *testing.T) {
	arrive := func() party {
		p := newParty(t)
		p.pass(gatehouse, courtyard, library)
		p.begin(chapel)
		p.draw("clubs-7", "auto")
		p.wantRead()
		return p
	}
	shot := arrive()
	shot.Put(sheet.Down, "Shadow Knight 1")
	shot.end()
	shot.wantXP("Mira", 10)

	met := arrive()
	met.Do(play.Attack{Attacker: "Mira", Target: "Shadow Knight 1"})
	met.wantRead(435)
	met.end()
	met.wantXP("Mira", 0)
}

func TestTheAshCloudTestsEveryHeroForTwoTurns(t *testing.T) {
	p := newParty(t)
	p.pass(gatehouse, chapel, courtyard, library)
	p.begin(hospital)
	p.EndTurn("clubs-9", "Will=7", "20", "20")
	if !p.Figure("Mira").Has("choking-on-ash") {
		t.Error("11 should have left Mira choking")
	}
	p.EndTurn("red-ace", "Will=8", "20", "20")
	p.EndTurn("red-2")
	if p.Runner().Prompt() != nil || p.Figure("Mira").Has("choking-on-ash") || len(p.Runner().Lasting()) != 1 {
		t.Errorf("only the webs should be left: %v", p.Runner().Lasting())
	}
}

func TestAFailedClimbArrivesOnTurnTwo(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard, hospital)
	p.begin(dormitory, "7", "8", "8")
	if p.Figure("Mira").Place != sheet.Waiting {
		t.Error("Mira should still be climbing")
	}
	p.EndTurn("red-4")
	if p.Figure("Mira").Place != sheet.OnTable {
		t.Error("Mira should have arrived")
	}
}

func TestTheShrineCuresPermanentInjuries(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.begin(hospital)
	p.Put(sheet.Down, "Tam")
	p.end("survive=3", "1")
	if len(p.hero("Tam").Injuries) != 1 {
		t.Fatal("Tam should be injured")
	}
	p.begin(quarters)
	p.Try("locked-door", "Mira", "20")
	p.Try("shrine", "Mira", "Will=4", "Tam")
	if len(p.hero("Tam").Injuries) != 0 || p.Figure("Tam").Health != 10 {
		t.Errorf("Tam has %v and Health %d", p.hero("Tam").Injuries, p.Figure("Tam").Health)
	}
}

func TestStDoneeraNeverRollsForSurvival(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard, hospital)
	p.record(dormitory, 378)
	p.decline()
	p.begin(library)
	p.Put(sheet.Down, "St. Doneera")
	p.end()
	p.wantHealth(health{"Mira": 18, "Tam": 10, "Bran": 12})
	if p.Told("survival roll") {
		t.Error("a survival roll was made")
	}
}

func TestHealingComesBeforeTheNextGamesPenalties(t *testing.T) {
	p := newParty(t)
	p.Do(play.Record{GameChoice: play.GameChoice{Scenario: chapel}, Downed: []string{"Mira"}, Diseased: []string{"Mira"}})
	p.Answer("survive=5", "treated=Mira", "Tam", "Survival=12")
	p.decline()
	p.wantHealth(health{"Mira": 9 + 2 - 5 - 3, "Tam": 10, "Bran": 12})
	p.Refused(camp.Recruit{Type: "recruit"}, "mission")
}

func TestRoomsOnPaperCarryOverAsOnTheTable(t *testing.T) {
	p := newParty(t)
	p.record(courtyard, 989, 151, 238, 649)
	p.Answer("Somebody keeps", "Potion of Healing=Tam", "hound=Yes")
	p.decline()
	p.wantXP("Mira", 12+3+6+6)
	p.record(library, 269, 499, 609, 992, 172)
	p.Answer("Navigation Manual=Mira", "Traps=Passed", "Red 5=Yes")
	p.decline()
	p.wantXP("Mira", 27+5+5+4)
	p.wantHealth(health{"Mira": 18, "Tam": 10, "Bran": 12, "Convent Hound": 6, "The Initiate": 12})
	p.wantFinds("Mira", "navigation-manual")
	p.wantFinds("Tam", "potion-of-healing")
}

func TestAPaperGameCannotReadAnotherRoomsNote(t *testing.T) {
	p := newParty(t)
	for _, note := range []int{533, 846, 851} {
		p.Refused(play.Record{GameChoice: play.GameChoice{Scenario: gatehouse}, Notes: []int{note}}, "note")
	}
}
