package view_test

import (
	"fmt"
	"slices"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/view"
)

func TestAPaperFormAsksForHealthOnlyWhereHealingIsLimited(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	own := c.PaperForm("")
	rangerstest.Same(t, "for nothing, all and 3", [3]bool{own.AsksHealth(" "), own.AsksHealth("All"), own.AsksHealth("3")}, [3]bool{false, false, true})
}

func TestADownedHeroBringsNeitherTreasureNorHealthFromPaper(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	form := c.PaperForm("")
	for ending, want := range map[view.Ending]string{
		{Treasure: true, Health: 4}:               "0 1 4 <nil>",
		{Treasure: true, Health: 4, Downed: true}: "1 0 0 <nil>",
	} {
		record, err := form.Record(view.PaperEntry{Heal: "3", Endings: map[string]view.Ending{mira.ID: ending}})
		rangerstest.Same(t, "downed, tokens and Health", fmt.Sprint(len(record.Downed), record.Tokens[mira.ID], record.Health[mira.ID], err), want)
	}
}

func village(objectives ...string) play.Record {
	record := play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}, Objectives: map[string]int{}}
	for _, id := range objectives {
		record.Objectives[id] = 1
	}
	return record
}

func withMira(t *testing.T, more ...campaign.Command) *campaigntest.Player {
	p := campaigntest.Start(t, pack.Rangers, 1)
	p.Do(append([]campaign.Command{camp.CreateRanger{Build: catalog.Build{Name: "Mira", Spells: []string{"heal"}}}}, more...)...)
	return p
}

func TestASummaryListsOnlyTheFindsThatWereKept(t *testing.T) {
	p := withMira(t, village("sword", "herbs"))
	p.Answer("Sword=Mira", "3", "Leave it behind")
	report := p.Reports[0]
	rangerstest.Same(t, "finds", fmt.Sprint(report.Finds), "[Aventine's Sword]")
	rangerstest.Same(t, "the herbs are owned up to", slices.Contains(report.Events, "Found, then used or given up: Fireheart Green."), true)
}

func TestASummaryIsHeadedByWhatItsRowsAddUpTo(t *testing.T) {
	record := village("clue")
	record.Tokens = map[string]int{"Mira": 1}
	p := withMira(t, record)
	p.Answer("1", "Mira: 10 XP")
	rangerstest.Same(t, "a clue and gold, alone", p.Reports[0].Worth(), "16 XP")

	p = withMira(t, camp.CreateRanger{Build: catalog.Build{Name: "Corin"}}, record)
	p.Answer("1", "Mira: 10 XP")
	rangerstest.Same(t, "with a friend", p.Reports[0].Worth(), "16 XP, of which all share 6")
}

func TestTheFormsTotalIsARangeWhileAQuestionIsOpen(t *testing.T) {
	forecast, err := withMira(t).View().Forecast(play.Record{GameChoice: play.GameChoice{Scenario: "the-library", Anyway: true}, Notes: []int{337, 502}})
	rangerstest.Same(t, "the scroll, a find to stow, and perhaps the rune", fmt.Sprint(forecast.Worth(), " ", err), "8 to 12 XP <nil>")
}

func TestWhatWasSpentOnPaperIsGone(t *testing.T) {
	p := withMira(t, camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "hand-weapon-magic"}})
	record := village()
	for spent, reason := range map[int]string{99: "can have been spent", -1: "A number of uses"} {
		record.Spent = map[string]map[string]int{"Mira": {"hand-weapon-magic": spent}}
		p.Refused(record, reason)
	}
	record.Spent = map[string]map[string]int{"Mira": {"fireball": 1}}
	p.Refused(record, "nothing called")
	record.Spent = map[string]map[string]int{"Mira": {"hand-weapon-magic": 2, "heal": 1}}
	p.Do(record)
	mira := p.View().Bands()[0].Leader
	rangerstest.Same(t, "charges and spells spent, for the next game", [2]int{mira.Items[0].Spent, mira.Spells[0].Spent}, [2]int{2, 0})
}

func TestASpellCastOnPaperCannotHealAfterwards(t *testing.T) {
	chapel := play.Record{GameChoice: play.GameChoice{Scenario: "the-ruined-chapel"}, Health: map[string]int{"Mira": 4}}
	rangerstest.Same(t, "with Heal in hand", withMira(t, chapel).View().Prompt().Title, "Cast unused healing?")
	chapel.Spent = map[string]map[string]int{"Mira": {"heal": 1}}
	rangerstest.Same(t, "nothing is asked once it is cast", withMira(t, chapel).View().Prompt() == nil, true)
}

func TestAFindOfAPlayersPackComesHomeFromPaper(t *testing.T) {
	p := campaigntest.Start(t, pack.Rangers, 1, pack.Files{
		"pack.toml": "format = 1\nid = \"mill\"\ntitle = \"Mill\"\ngame = \"rangers\"\n",
		"mill.toml": `
[mission]
id = "low-water"
title = "Low Water"
scenarios = ["the-mill"]
[scenario]
id = "the-mill"
title = "The Mill"
[[action]]
id = "sack"
label = "Open the sack"
do = [{ item = "fate-stone" }, { note = 7 }]
[[note]]
number = 7
text = "Under it lies a flask."
do = [{ item = "potion-of-healing" }]
`,
	})
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	form := p.View().Rangers().PaperForm("the-mill")
	rangerstest.Same(t, "the finds that the note does not bring", len(form.Finds), 1)
	record, _ := form.Record(view.PaperEntry{Notes: "7", Found: map[string]int{"potion-of-healing": 1}})
	p.Refused(record, "no find called")
	record.Found = map[string]int{form.Finds[0].ID: 1}
	p.Do(record)
	p.Settle()
	rangerstest.Same(t, "kept", fmt.Sprint(p.Reports[0].Finds), "[Fate Stone Potion of Healing]")
}
