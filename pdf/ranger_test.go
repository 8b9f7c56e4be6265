package pdf_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/pdf"
)

func TestAnOrdinaryCompanyTakesOnePage(t *testing.T) {
	for _, paper := range papers {
		if out := printAndRead(t, sheets(ordinaryBand()), paper); len(out.pages) != 1 {
			t.Errorf("%s: %d pages", paper, len(out.pages))
		}
	}
}

func TestTheSheetShowsSplitStatsAndWhy(t *testing.T) {
	printAndRead(t, sheets(ordinaryBand()), pdf.A4).mustSay(t, "Fight +4/+3", "Fight: base +4, Crushed Arm -1")
}

func TestTheSheetHasABoxForEachHealthPointAndUse(t *testing.T) {
	out := printAndRead(t, sheets(ordinaryBand()), pdf.A4)
	if got := out.count(8, 8); got != 19 {
		t.Errorf("%d Health boxes, want 19", got)
	}
	if got := out.count(3, 3); got != 3+2+5 {
		t.Errorf("%d tick boxes, want three abilities, two castings and five charges", got)
	}
}

func TestEachRangerOfAPartyStartsAPage(t *testing.T) {
	second := ordinaryBand()
	second.Leader.Name = "Corin"
	out := printAndRead(t, sheets(ordinaryBand(), second), pdf.A4)
	if len(out.pages) != 2 || out.pages[1].runs[0].text != "Corin" {
		t.Errorf("%d pages; the last opens with %q", len(out.pages), out.pages[len(out.pages)-1].runs[0].text)
	}
}

func TestAVeteranOutgrowsThePageAndLosesNothing(t *testing.T) {
	band := veteranBand()
	for _, paper := range papers {
		out := printAndRead(t, sheet.Document{Title: longName(1), Bands: []sheet.Band{band}}, paper)
		out.mustBeTidy(t)
		out.mustSay(t, band.Leader.Name, "Level 60")
		for _, e := range slices.Concat(band.Leader.Abilities, band.Leader.Spells) {
			out.mustSay(t, e.Name)
		}
		if got := strings.Count(out.text(), "thirty"); got != 80 {
			t.Errorf("%d of the notes' 80 sentences", got)
		}
		for _, f := range band.Followers {
			out.mustHavePanel(t, f.Name, f.Notes, "Ring of Embers", "100: An ability")
		}
	}
}

func TestACompanionTallerThanAPageRunsOn(t *testing.T) {
	band := ordinaryBand()
	band.Followers[0].Notes = strings.Repeat("Tam remembers everything. ", 400)
	out := printAndRead(t, sheets(band), pdf.Letter)
	out.mustBeTidy(t)
	out.mustSay(t, "Tam, continued")
	if got := strings.Count(out.text(), "remembers"); got != 400 {
		t.Errorf("%d of 400 sentences", got)
	}
}

func TestCardsArePlayingCardSize(t *testing.T) {
	for _, paper := range papers {
		out := printAndRead(t, sheet.Document{Cards: []sheet.Band{ordinaryBand()}}, paper)
		if got := out.count(63, 88); got != 1+3+3+1+4 || len(out.pages) != 2 {
			t.Errorf("%d cards on %d pages, want a ranger, three companions, three abilities, a spell and four items on two", got, len(out.pages))
		}
		out.mustHavePanel(t, "Spell", "Heal", "regains up to 5 Health", "Mira Ashdown", "p. 14")
		out.mustHavePanel(t, "Companion", "Tam", "Stealth +3", "13 of 100")
	}
}

func TestASheetGivesTheRulesOfCompanionsGearOnce(t *testing.T) {
	band := ordinaryBand()
	band.Followers = band.Followers[:2]
	for _, f := range band.Followers {
		f.Gear[2].Text = "A point less damage."
	}
	if got := strings.Count(printAndRead(t, sheets(band), pdf.A4).text(), squeeze("Dagger. A point less damage.")); got != 1 {
		t.Errorf("printed %d times", got)
	}
}

func TestAVeteransCardsAreWhole(t *testing.T) {
	band := veteranBand()
	out := printAndRead(t, sheet.Document{Cards: []sheet.Band{band}}, pdf.Letter)
	out.mustBeTidy(t)
	for _, e := range band.Leader.Abilities {
		out.mustHavePanel(t, e.Name, e.Text)
	}
}

func TestARosterListsModelsAndEachRuleOnce(t *testing.T) {
	out := printAndRead(t, sheets(warband()), pdf.A4)
	out.mustSay(t, "The Thornwood Host", "118 of 300", "Model Combat Quality Points", "Never to rest under a roof", "3 3+ 76 Sly, Leader")
	if got := strings.Count(out.text(), squeeze("Slips away")); got != 1 {
		t.Errorf("the rule is printed %d times", got)
	}
}

func TestALongRosterRepeatsItsHeader(t *testing.T) {
	band := warband()
	band.Followers = slices.Repeat(band.Followers, 15)
	out := printAndRead(t, sheets(band), pdf.A4)
	out.mustBeTidy(t)
	if got := fmt.Sprint(out.pages[1].runs[0].text, strings.Count(out.text(), "Sorrel")); got != "Model15" {
		t.Errorf("got %q", got)
	}
}
