package chronicle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/chronicle"
	"rangerbook/core/pack"
	"rangerbook/core/printout"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/command"
	. "rangerbook/persistence/shelftest"
)

func told(t *testing.T, game string, reports ...sheet.Report) sheet.Annals {
	for i := range reports {
		reports[i].Number = i + 1
	}
	return chronicle.Tell(campaigntest.Start(t, game, 1).View(), sheet.NewChronicle(nil, reports), nil)
}

func TestTheHeadlineIsTheMostTellingThingThatHappened(t *testing.T) {
	mira, tam := sheet.Part{ID: "h1", Name: "Mira"}, sheet.Part{ID: "h2", Name: "Tam", Down: true, By: "Ogre"}
	slayer := sheet.Part{ID: "h1", Name: "Mira", Slew: []string{"Giant Rat", "Troll"}}
	kills := []sheet.Fact{{Label: "Giant Rat killed", Value: "+8", Detail: "4 × 2"}, {Label: "Troll killed", Value: "+8"}}
	lost := []sheet.Fallen{{Name: "Tam", Kind: "Archer", Fate: "Died of wounds in The Ford"}}
	for want, report := range map[string]sheet.Report{
		"Tam falls to an Ogre":               {Outcome: "The last turn has been played.", Cast: []sheet.Part{slayer, tam}, Awards: kills, Fallen: lost},
		"The last stand of Tam":              {Outcome: "Played on paper.", Fallen: lost},
		"Mira brings down a Troll":           {Outcome: "The game was called on turn 6.", Cast: []sheet.Part{slayer, tam}, Awards: kills},
		"Mira brings down Troll":             {Outcome: "The game was called on turn 6.", Cast: []sheet.Part{slayer, tam}, Awards: kills, Named: []string{"Troll"}},
		"Five foes lie slain":                {Outcome: "Played on paper.", Awards: kills},
		"The Decanter of St. Emilia is safe": {Outcome: "The Decanter of St. Emilia is safe.", Fallen: lost},
		"Not one is left standing":           {Outcome: "No hero is left on the table.", Cast: []sheet.Part{{ID: "h1", Name: "Mira", Down: true}, tam}},
		"Tam lives, but is marked for life":  {Cast: []sheet.Part{mira, tam}, Events: []string{"Tam's injury, 2: Lost Toes. -0.5 Move."}},
		"Tam's last fight":                   {Fallen: []sheet.Fallen{{Name: "Tam", Fate: "Retired after an injury in The Ford"}}},
		"A triumph for Moonglade, 9 VP to 2": {Outcome: "Kobolds 2 VP, Moonglade 9 VP."},
		"Honours even, at 3 VP each":         {Outcome: "Kobolds 3 VP, Moonglade 3 VP."},
	} {
		Same(t, "the headline", told(t, pack.Rangers, report).Episodes[0].Headline, want)
	}
}

func TestTheSampleReadsAsAStory(t *testing.T) {
	annals := Must(printout.Build(Must(Folder(t).AddSample()), printout.Chronicle)).Chronicle
	whole := fmt.Sprint(annals)
	for _, bookkeeping := range []string{"Progression", "survival roll", "Red 7", "Rolled", "Place ", "clue marker inside", "Played on paper", "was called"} {
		Same(t, "it says "+bookkeeping, strings.Contains(whole, bookkeeping), false)
	}
	second := annals.Episodes[1]
	Same(t, "the note", strings.HasPrefix(second.Notes[0], "Played the wood on the kitchen table"), true)
	Same(t, "it has its briefing", second.Briefing != "", true)
	Same(t, "what became of Tam", second.Aftermath[0], "Tam came away with a lasting injury: Lost Toes.")
	// The sample's journal has 10, 9 and 8 killed, and pays 88, 91 and 44 XP.
	Same(t, "the totals", fmt.Sprint(annals.Totals[:3]), "[{games 3 } {mission 1 } {foes slain 27 }]")
	Same(t, "Mira's XP", strings.HasSuffix(annals.Company[0].Members[0].Record, " 223 XP."), true)
}

func TestANoteIsToldWholeButForItsInstructions(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	Do(t, l, Must(campaign.DecodeCommand([]byte(`{"do":"record","scenario":"the-ruined-chapel","notes":[567,792]}`))))
	whole := strings.ReplaceAll(fmt.Sprint(Must(printout.Build(l, printout.Chronicle)).Chronicle.Episodes[0].Tale), "\u00a0", " ")
	for _, told := range []string{"in St. Emilia's hands", "rosemary, and thyme", "three rotting ghouls turn round"} {
		Same(t, "it says "+told, strings.Contains(whole, told), true)
	}
}

func TestEachAttemptAtAMissionHasItsHeading(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	village := play.GameChoice{Scenario: "the-deserted-village"}
	for _, c := range []campaign.Command{
		play.Record{GameChoice: village},
		aftermath.AbandonMission{},
		play.Record{GameChoice: village},
		play.Record{GameChoice: play.GameChoice{Scenario: "the-infected-trees"}},
		play.Begin{GameChoice: play.GameChoice{Scenario: "the-bridge-guards"}},
	} {
		Do(t, l, c)
		Settle(t, l)
	}
	headings := slice.Map(Must(printout.Build(l, printout.Chronicle)).Chronicle.Episodes, func(e sheet.Episode) string { return e.Mission })
	Same(t, "the headings", strings.Join(headings, "|"), "The Missing|The Missing||The Beacon Tower")
}

func TestAMissionsLastGameKeepsItsPlaceDuringTheStepsAfterIt(t *testing.T) {
	l := Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	Settle(t, l)
	Do(t, l, play.Record{GameChoice: play.GameChoice{Scenario: "the-infected-trees"}, Downed: []string{"Mira"}})
	Same(t, "its heading", Must(printout.Build(l, printout.Chronicle)).Chronicle.Episodes[1].Mission, "")
}

func TestARenamedHeroKeepsHisDeedsInTheirOrder(t *testing.T) {
	l := Must(Folder(t).AddSample())
	Do(t, l, camp.Rename{Hero: "Tam", Name: "Saladin"})
	his := Must(printout.Build(l, printout.Chronicle)).Chronicle.Company[0].Members[2]
	Same(t, "his record", his.Record, "3 games, 2 foes slain, down once. Once called Tam.")
	Same(t, "his deeds", his.Deeds[0].Value+" "+his.Deeds[1].Value, "Went down in The Infected Trees, and lived. Came away with a lasting injury: Lost Toes.")
}

func TestANamesakeStartsARecordOfHisOwn(t *testing.T) {
	otto := []sheet.Part{{ID: "otto", Name: "Otto", XP: 2}}
	dies := []sheet.Fallen{{Name: "Otto", Kind: "Hero", Fate: "Lost in The Ford"}}
	annals := told(t, "terrors-in-the-mists", sheet.Report{Cast: otto}, sheet.Report{Cast: otto, Fallen: dies}, sheet.Report{Cast: otto, Fallen: dies})
	Same(t, "the first", annals.Fallen[0].Record, "2 games, 4 XP.")
	Same(t, "the second", annals.Fallen[1].Record, "1 game, 2 XP.")
	Same(t, "charts", len(annals.Careers), 0)
}

func TestTheTotalsAgreeWithTheGamesAndTheSheets(t *testing.T) {
	for seed := range uint32(4) {
		p, player := campaigntest.Start(t, pack.Rangers, seed), bot.New(seed, 1+int(seed%2))
		if player.PaperOneIn = 3; seed > 1 {
			player.Mission = "burning-light" // which pays some XP to one ranger alone
		}
		c := Must(player.PlayUntil(p.Campaign, func(move bot.Move) bool {
			p.Record(move.Next, move.Step)
			return len(p.Reports) >= 5
		}))
		annals := chronicle.Tell(c.View(), sheet.NewChronicle(p.Lines, p.Reports), nil)
		slain := 0
		for _, e := range annals.Episodes {
			if count := 0; strings.Contains(e.Score, "slain") {
				Must(fmt.Sscan(e.Score, &count))
				slain += count
			}
		}
		Same(t, "the cover has the sum of the slain", slices.Contains(annals.Totals, sheet.Fact{Label: "foes slain", Value: fmt.Sprint(slain)}), slain > 1)
		for _, troop := range annals.Company {
			if ranger := troop.Members[0]; ranger.Leader && ranger.Record != "" {
				earned := Must(c.Rangers().Company.Find(ranger.Name)).LifetimeXP
				if earned > 0 && !strings.HasSuffix(ranger.Record, fmt.Sprintf(" %d XP.", earned)) {
					t.Errorf("seed %d: %s has earned %d, and his record is %q", seed, ranger.Name, earned, ranger.Record)
				}
			}
		}
	}
}

func TestEachHappeningIsToldApartWithItsTurnAndHero(t *testing.T) {
	heading := func(s string) sheet.Line { return sheet.Line{Kind: sheet.LineHeading, Text: s} }
	story := func(s string) sheet.Line { return sheet.Line{Kind: sheet.LineStory, Text: s} }
	chapter := sheet.Chapter{Report: &sheet.Report{Cast: []sheet.Part{{Name: "Mira"}}}, Lines: []sheet.Line{
		heading("Turn 1"), heading("Red 9: Disease"), story("The dirt is foul. Each hero rolls."),
		heading("Turn 2"), heading("Mira: Search"), story("You know him before you turn him over."), story("His blade shines."),
		heading("Mira: Search"), story("It lasts until the next turn."),
	}}
	tale := chronicle.Tell(Rangers(t).View(), sheet.Chronicle{Chapters: []sheet.Chapter{chapter}}, nil).Episodes[0].Tale
	Same(t, "the tale", fmt.Sprint(tale), "[{Turn 1 The dirt is foul. } {Turn 2 · Mira You know him before you turn him over. His blade shines. }]")
}

func TestABandsNameAfterAModelsIsNoRenaming(t *testing.T) {
	g := campaigntest.Start(t, "lost-colossus", 1)
	g.Do(command.FoundBand{Name: "Gulls"}, command.PasteModels{Band: "gulls", Text: "Ada"})
	report := sheet.Report{Number: 1, Cast: []sheet.Part{{ID: "ada", Name: "Ada (Gulls)", XP: 5}}}
	annals := chronicle.Tell(g.View(), sheet.NewChronicle(nil, []sheet.Report{report}), nil)
	Same(t, "her record", annals.Company[0].Members[0].Record, "1 game, 5 XP.")
}

func TestOneWhoHasLeftKeepsHisDeedsButNotHisPlace(t *testing.T) {
	l := Must(Folder(t).AddSample())
	if l.Campaign().Rangers().Company.OnMission {
		Do(t, l, aftermath.AbandonMission{})
	}
	Do(t, l, camp.Dismiss{Hero: "Tam"})
	annals := Must(printout.Build(l, printout.Chronicle)).Chronicle
	Same(t, "he is with the company or the fallen", strings.Contains(fmt.Sprint(annals.Company, annals.Fallen), "Tam "), false)
	Same(t, "those who left", len(annals.Leavers), 1)
	his := annals.Leavers[0]
	Same(t, "his entry", his.Name+". "+his.Fate+" "+his.Record, "Tam. Left the company; last seen in game 3. 3 games, 2 foes slain, down once.")
}
