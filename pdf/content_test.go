package pdf_test

import (
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	story "rangerbook/core/chronicle"
	"rangerbook/core/pack"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/sheet"
	"rangerbook/pdf"
	"rangerbook/persistence/shelftest"
)

var games = []string{pack.Rangers, "splintered-lands", "lost-colossus", "terrors-in-the-mists", "lost-in-the-fog"}

// played is a campaign in which the bot has finished some games, with its chronicle.
func played(t *testing.T, game string, count int) (*campaign.Campaign, sheet.Annals) {
	t.Helper()
	p := campaigntest.Start(t, game, 1)
	c, err := bot.New(1, 2).PlayUntil(p.Campaign, func(move bot.Move) bool {
		p.Record(move.Next, move.Step)
		return len(p.Reports) >= count
	})
	if err != nil {
		t.Fatal(err)
	}
	return c, story.Tell(c.View(), sheet.NewChronicle(p.Lines, p.Reports), nil)
}

// Letter is the shorter paper.
func TestEveryScenarioOfTheOtherGamesFitsOneSheetWithNoStandIns(t *testing.T) {
	for _, game := range games[1:] {
		ledger := shelftest.Campaign(t, shelftest.Folder(t), "Test", game)
		for id := range ledger.Campaign().Runner().Library.Scenarios {
			t.Run(id, func(t *testing.T) {
				document, err := printout.Build(ledger, printout.AidFor(id))
				if err != nil {
					t.Fatal(err)
				}
				out := printAndRead(t, document, pdf.Letter)
				out.mustBeTidy(t)
				if len(out.pages) > 2 || len(out.replaced) > 0 {
					t.Errorf("%d pages, stand-ins for %q", len(out.pages), string(out.replaced))
				}
			})
		}
	}
}

// A conjuror picks two spells before each scenario, and has two item slots.
func TestAConjurorsSheetHasALineForEachSpellToCome(t *testing.T) {
	l := shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "conjuror", Name: "Odo"})
	out := printAndRead(t, shelftest.Must(printout.Build(l, printout.Sheet)), pdf.A4)
	out.mustBeTidy(t)
	out.mustSay(t, "scenario. Spell Spell Item Item")
}

func TestTheBlankSheetIsOnePageWithNoValues(t *testing.T) {
	c, _ := played(t, pack.Rangers, 0)
	for _, paper := range papers {
		out := printAndRead(t, sheets(c.Rangers().Sheets.Blank()), paper)
		out.mustBeTidy(t)
		out.mustSay(t, "Move Fight Shoot Armour Will Health 1 2 3", "Acrobatics", "Abilities and spells", "Name and kind")
		if len(out.pages) != 1 {
			t.Errorf("%s: %d pages", paper, len(out.pages))
		}
	}
}

func TestAPlayedCampaignOfEachGamePrintsTidily(t *testing.T) {
	for _, game := range games {
		t.Run(game, func(t *testing.T) {
			c, story := played(t, game, 1)
			out := printAndRead(t, sheet.Document{Bands: c.View().Bands(), Cards: c.View().Bands(), Chronicle: &story}, pdf.A4)
			out.mustBeTidy(t)
			out.mustSay(t, "Game 1 · "+story.Episodes[0].Title, story.Episodes[0].Headline, c.View().Bands()[0].Followers[0].Name)
			if len(out.replaced) > 0 {
				t.Errorf("stand-ins for %q", string(out.replaced))
			}
		})
	}
}
