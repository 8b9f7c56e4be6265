package pdf_test

import (
	"maps"
	"slices"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/resources"
)

// played is a Rangers campaign after some games, with its chronicle.
func played(t *testing.T, rangers, games int) (*campaign.Campaign, sheet.Chronicle) {
	t.Helper()
	content, err := resources.Content()
	if err != nil {
		t.Fatal(err)
	}
	c, err := campaign.Bind(campaign.New(pack.Rangers, 1), content)
	if err != nil {
		t.Fatal(err)
	}
	var lines []sheet.Line
	var reports []sheet.Report
	c, err = bot.New(1, rangers).PlayUntil(c, func(m bot.Move) bool {
		lines, reports = append(lines, m.Step.Lines...), append(reports, m.Step.Reports...)
		return len(reports) >= games
	})
	if err != nil {
		t.Fatal(err)
	}
	return c, sheet.NewChronicle(lines, reports)
}

func TestEveryBuiltInScenarioFitsOneSheetWithNoStandIns(t *testing.T) {
	c, _ := played(t, 1, 0)
	scenarios := c.Runner().Library.Scenarios
	for _, id := range slices.Sorted(maps.Keys(scenarios)) {
		t.Run(id, func(t *testing.T) {
			for _, paper := range papers {
				out := printAndRead(t, sheet.Document{Brief: new(c.Rangers().Brief(scenarios[id]))}, paper)
				out.mustBeTidy(t)
				if len(out.pages) > 2 || len(out.replaced) > 0 {
					t.Errorf("%s: %d pages, stand-ins for %q", paper, len(out.pages), string(out.replaced))
				}
			}
		})
	}
}

func TestTheBlankSheetIsOnePageWithNoValues(t *testing.T) {
	c, _ := played(t, 1, 0)
	for _, paper := range papers {
		out := printAndRead(t, sheets(c.Rangers().BlankSheet()), paper)
		out.mustBeTidy(t)
		out.mustSay(t, "Move Fight Shoot Armour Will Health 1 2 3", "Acrobatics", "Abilities and spells", "Name and kind")
		if len(out.pages) != 1 {
			t.Errorf("%s: %d pages", paper, len(out.pages))
		}
	}
}

func TestAPlayedCampaignPrintsTidily(t *testing.T) {
	c, story := played(t, 2, 2)
	out := printAndRead(t, sheet.Document{Bands: c.Bands(), Cards: c.Bands(), Chronicle: &story}, papers[1])
	out.mustBeTidy(t)
	out.mustSay(t, "The Deserted Village Game 1", "The Infected Trees Game 2")
	if len(out.replaced) > 0 {
		t.Errorf("stand-ins for %q", string(out.replaced))
	}
}
