package burninglight_test

import (
	"strconv"
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
)

func TestTheSearchIsMadeOnceAndInAnExploredRoom(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.Refused(play.Search{Room: herbStore}, "explored")
	p.Do(play.Search{Room: courtyard})
	p.wantRead(383)
	p.Refused(play.Search{Room: courtyard}, "only one")
	p.Refused(play.Begin{GameChoice: play.GameChoice{Scenario: herbStore}}, "no going back")
	p.begin(showdown)
	p.end()
	p.wantXP("Mira", 75)
}

func withTheDecanter(t *testing.T) party {
	p := newParty(t)
	p.pass(courtyard, herbStore)
	p.Do(play.Search{Room: herbStore})
	return p
}

func TestADecanterLeftLyingIsNotBroughtHome(t *testing.T) {
	p := withTheDecanter(t)
	p.begin(showdown, "Tam")
	p.Put(sheet.Down, "Tam")
	p.end("survive=20")
	p.wantXP("Mira", 100+75)
	p.wantFinds("Tam", "")
	if tam, bran := p.hero("Tam").Progress, p.hero("Bran").Progress; tam != 2+1 || bran != 3+1 {
		t.Errorf("Tam has %d Progression Points and Bran %d, want 3 and 4", tam, bran)
	}
}

func TestAMassacreHalvesTheSurvivalDie(t *testing.T) {
	for die, fate := range map[int]string{4: "2: Dead", 11: "6: Badly Wounded", 13: "7: Close Call", 16: "8: Close Call", 17: "9: Full Recovery"} {
		p := withTheDecanter(t)
		p.begin(showdown)
		p.Put(sheet.Down, "Mira", "Tam", "Bran")
		p.end("Mira=20", "Tam="+strconv.Itoa(die), "Bran=20")
		p.wantXP("Mira", 100+50)
		if !p.Told("Tam's survival roll, " + fate) {
			t.Errorf("%d should come to %s", die, fate)
		}
	}
}

func TestAFinaleOnPaperAsksHowItEnded(t *testing.T) {
	p := withTheDecanter(t)
	p.record(showdown)
	p.Answer("bearer=Yes")
	p.decline()
	p.wantXP("Mira", 100+150)
}

func TestTheTerrorWingsCardsDieWithIt(t *testing.T) {
	p := withTheDecanter(t)
	p.begin(showdown)
	p.Put(sheet.Down, "Terror Wing 1")
	for _, card := range []string{"red-ace", "red-2", "red-3", "red-6"} {
		p.EndTurn(card)
	}
	if p.Runner().Prompt() != nil || len(p.Rangers().Roster.Figures.ActivationOrder()) != 6 {
		t.Errorf("something came of them: %v", p.Runner().Recent)
	}
}

func TestEachRangerChoosesHisOwnReward(t *testing.T) {
	p := newParty(t)
	p.addRanger("Oren")
	p.pass(courtyard)
	p.record(herbStore, 866)
	p.Answer("Oren")
	p.decline()
	p.Do(play.Search{Room: courtyard})
	p.record(showdown, 759)
	p.Answer("Mira take=2 Progression", "Tam", "Bran", "Oren take=20 XP")
	p.decline()
	p.wantXP("Mira", 75)
	p.wantXP("Oren", 75+20)
	if got := p.hero("Tam").Progress; got != 3+1+1 {
		t.Errorf("Tam has %d Progression Points, want 5", got)
	}
}

func TestOnlyAnUnusedBookWithALivingBearerIsHandedIn(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.record(library, 927, 337, 269)
	p.Answer("Traps=Failed", "smoke, translate", "Mira", "Tam", "Mira")
	p.decline()
	p.Do(play.Search{Room: library})
	p.begin(showdown)
	p.Do(play.Use{Hero: "Mira", What: p.hero("Mira").Item("red-spellbook").ID + ":smoke"})
	p.Put(sheet.Down, "Tam")
	p.end("survive=1", "manual=Keep")
	p.wantXP("Mira", 75)
	p.wantFinds("Mira", "red-spellbook navigation-manual")
}

func TestAfterTheEighthRoomOnlyTheSearchIsLeft(t *testing.T) {
	p := newParty(t)
	p.pass(rooms...)
	if got, want := p.Rangers().Guide.NextStep().Label, "Choose where to search"; got != want {
		t.Errorf("the next step is %q, want %q", got, want)
	}
}
