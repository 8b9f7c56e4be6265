package burninglight_test

import (
	"cmp"
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/script"
)

func TestEachNotePaysWhatTheBookSays(t *testing.T) {
	pays := map[int]int{
		107: 5, 112: 8, 151: 3, 172: 5, 199: 8, 214: 8, 222: 10, 229: 3, 238: 6, 273: 10, 286: 3, 309: 5, 315: 2, 355: 5,
		378: 10, 398: 3, 412: 5, 444: 2, 463: 9, 472: 5, 499: 5, 502: 8, 518: 5, 533: 100, 567: 12, 574: 7, 622: 3, 649: 6,
		661: 50, 675: 5, 696: 5, 702: 6, 718: 2, 759: 75, 777: 10, 781: 3, 803: 15, 822: 5, 846: 15, 851: 150, 901: 5,
		937: 10, 945: 3, 963: 5, 975: 3, 989: 12,
	}
	for _, note := range newParty(t).Game.Library.Mission(mission).Notes {
		got := 0
		script.Block{Effects: note.Do}.Walk(func(_ string, e script.Effect) {
			if xp, ok := e.(*script.XP); ok {
				got += xp.Points
			}
		})
		if got != pays[note.Number] {
			t.Errorf("note %d pays %d XP, want %d", note.Number, got, pays[note.Number])
		}
	}
}

func TestEachPointOfInterestAsksForTheBooksRoll(t *testing.T) {
	lock := func(pick, force string) string { return "Pick Lock " + pick + "+ or Strength " + force + "+, again" }
	const cocoon = "Strength 8+, again"
	for id, want := range map[string][]string{
		gatehouse: {"Perception 12+", "Survival 18+", "Perception 8+", lock("10", "14")},
		chapel:    {"", "Ancient Lore 10+", "Acrobatics 12+ or Climb 8+, again", "Will 8+"},
		courtyard: {"Perception 6+", "Strength 12+, again", lock("8", "15"), lock("8", "15"), "Read Runes 15+, again"},
		library:   {"Navigation 8+", "Read Runes 8+", "Ancient Lore 12+", "Ancient Lore 10+ or Read Runes 10+", lock("6", "8"), lock("6", "8")},
		herbStore: {"", lock("10", "16"), "Perception 12+", lock("10", "16"), ""},
		hospital:  {lock("10", "15"), lock("10", "15"), cocoon, cocoon, cocoon, cocoon, cocoon, cocoon},
		quarters:  {"", "Perception 12+", "Climb 12+, again", "", lock("12", "18")},
		dormitory: {lock("7", "10"), "", "", lock("7", "10")},
	} {
		for _, action := range newParty(t).Game.Library.Scenarios[id].Actions {
			if action.Mark == "" {
				continue
			}
			last := cmp.Or(script.FirstTest(action.Do[len(action.Do)-1:]), &script.Test{})
			got := last.Name()
			if last.Retry {
				got += ", again"
			}
			if want := want[action.Mark[0]-'A']; got != want {
				t.Errorf("%s, point %s: %q, want %q", id, action.Mark, got, want)
			}
		}
	}
}

func TestEveryClueSurvivesItsRetelling(t *testing.T) {
	content := newParty(t).Game.Library
	keeps := func(what, text, clues string) {
		for clue := range strings.SplitSeq(clues, ", ") {
			if !strings.Contains(strings.ToLower(text), clue) {
				t.Errorf("%s has lost %q", what, clue)
			}
		}
	}
	keeps("the Herb Store", content.Scenarios[herbStore].Briefing, "dirt floor, rosemary, thyme")
	for number, clues := range map[int]string{
		172: "plinth, nothing on it", 199: "north-east", 214: "herbs, flowers", 222: "herb", 315: "library", 378: "points east",
		412: "dried leaf", 502: "this place, buried", 567: "herbs, rosemary, thyme", 649: "it was moved", 702: "library, jeweller's hammer",
		777: "rosemary", 846: "this place, buried, in a corner", 901: "flowers", 963: "soft earth", 989: "library, hammer, opposite",
	} {
		text := content.Mission(mission).Note(number).Text
		keeps(text, text, clues)
	}
}

func TestADarkPulseStrengthensEnemiesForTheNextTurnOnly(t *testing.T) {
	p := newParty(t)
	p.pass(gatehouse)
	p.begin(chapel)
	fight := func() float64 { return p.Runner().Host.Stat(p.Figure("Ghoul 1"), "fight") }
	p.EndTurn("clubs-3")
	during := fight()
	p.EndTurn("red-5")
	if after := fight(); during != 3 || after != 2 {
		t.Errorf("a ghoul fights at %+g and then %+g, want +3 and +2", during, after)
	}
}

func TestTheVisionOfTheDecanterHealsAndCures(t *testing.T) {
	p := newParty(t)
	p.Do(play.Record{GameChoice: play.GameChoice{Scenario: courtyard}, Diseased: []string{"Mira"}})
	p.decline()
	p.begin(herbStore)
	p.draw("red-3", "Mira", "Will=9")
	if mira := p.Figure("Mira"); mira.Health != 18 || mira.Has("diseased") {
		t.Errorf("Mira has Health %d and %v", mira.Health, mira.Statuses)
	}
}

func TestACompanionLeftAtHomeGainsNothingFromTheEnding(t *testing.T) {
	p := newParty(t)
	p.Do(camp.SendToReserve{Hero: "Bran"})
	p.pass(courtyard)
	p.Do(play.Search{Room: courtyard})
	p.pass(showdown)
	if tam, bran := p.hero("Tam").Progress, p.hero("Bran").Progress; tam != 2+1 || bran != 0 {
		t.Errorf("Tam has %d Progression Points and Bran %d, want 3 and 0", tam, bran)
	}
}

func TestAQuiverHoldsOneEnchantedArrowForNoSlot(t *testing.T) {
	p := newParty(t)
	p.pass(courtyard)
	p.record(hospital, 107)
	p.Answer("Bow=Mira", "Quiver=Mira", "Arrow=Mira", "Arrow=Mira")
	if got := p.Rangers().Roster.Kit(p.hero("Mira")).SlotsUsed(); got != 2+3 {
		t.Errorf("%d slots are full, want 5", got)
	}
	p.wantFinds("Mira", "enchanted-arrow enchanted-arrow")
}
