package workshop_test

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/workshop"
)

func clues(t failer) author {
	a := begin(t, workshop.Clues)
	a.act("Add a clue table", a.Unchecked().Blocks[0].Actions)
	return a
}

func TestAClueTableReadsTheSameHoweverItWasCopied(t *testing.T) {
	const want = `1–8|Boot|Size 12, 3" deep / 9|Ring|Gold / 10–20|Map|"North," it says`
	tabs := "1-8\tBoot\tSize 12, 3\" deep\n9\tRing\tGold\n10-20\tMap\t\"North,\" it says\n"
	for name, pasted := range map[string]string{
		"tabs":             tabs,
		"Windows":          "\ufeff" + strings.ReplaceAll(tabs, "\n", "\r\n"),
		"old Mac":          strings.ReplaceAll(tabs, "\n", "\r"),
		"title and header": "My clues\t\t\n\t\t\nd20\tName\tResult\n" + tabs + "\t\t\n\n",
		"spare columns":    "\t" + strings.ReplaceAll(tabs, "\n", "\t\t\n\t"),
		"padding":          strings.NewReplacer("\t", " \t\u00a0", "-", " – ").Replace(tabs),
		"quoted":           "1-8\tBoot\t\"Size 12, 3\"\" deep\"\n9\tRing\tGold\n10+\tMap\t\"\"\"North,\"\" it says\"",
		"from and to":      "1\t8\tBoot\tSize 12, 3\" deep\n9\t9\tRing\tGold\n10\t20\tMap\t\"North,\" it says",
		"out of order":     "10 to 20\tMap\t\"North,\" it says\n01-08\tBoot\tSize 12, 3\" deep\n9\tRing\tGold",
		"commas":           "Roll,Title,Text\n1-8,Boot,\"Size 12, 3\"\" deep\"\n9,Ring,Gold\n10-20,Map,\"\"\"North,\"\" it says\"",
		"semicolons":       "\"1-8\";\"Boot\";\"Size 12, 3\"\" deep\"\n9;Ring;Gold\n10-20;Map;\"\"\"North,\"\" it says\"",
		"other columns":    "Text\tDone?\tTitle\tRoll\nSize 12, 3\" deep\tyes\tBoot\t1-8\nGold\t\tRing\t9\n\"North,\" it says\tno\tMap\t10-20",
		"all quoted":       "\"1-8\"\t\"Boot\"\t\"Size 12, 3\"\" deep\"\n9\t\"Ring\"\t\"Gold\"\n\"10-20\"\t\"Map\"\t\"\"\"North,\"\" it says\"",
		"a book's page":    "1–8 Boot: Size 12,\n3\" deep\n9 Ring: Gold\n10–20 Map: \"North,\" it says",
	} {
		a := clues(t)
		if _, err := a.paste(pasted); err != nil || a.rows() != want {
			t.Errorf("%s: %s (%v)", name, a.rows(), err)
		}
	}
}

func TestABadPasteNamesItsCauseAndChangesNothing(t *testing.T) {
	a := clues(t)
	a.add("A boot.")
	for pasted, cause := range map[string]string{
		"1-4\ta\n6-20\tb":              "No pasted row covers 5.",
		"1-5\ta\n5-20\tb":              "Two pasted rows cover 5.",
		"1-4\ta\n5-25\tb":              "run from 1 to 25, and a d20 rolls 1–20",
		"8-1\ta":                       "runs backwards",
		"04-Jan\ta\n08-May\tb":         "turned a range into the date “04-Jan”",
		"1/4/2027\ta":                  "into the date",
		"1-4\ta\nfive\tb":              "“five b” does not begin with",
		"Roll\tText\n":                 "nothing to paste",
		" \n\t\n":                      "nothing to paste",
		strings.Repeat("x\n", 20):      "A d20 has room for 20 rows at most.",
		strings.Repeat("x\n", 201):     "That is 201 lines",
		strings.Repeat("words ", 30e3): "128 kB",
	} {
		if _, err := a.paste(pasted); err == nil || !strings.Contains(err.Error(), cause) || a.rows() != "1–20||A boot." {
			t.Errorf("%.30q gave %v, and left %s", pasted, err, a.rows())
		}
	}
}

func TestRowsAreTypedOneAtATime(t *testing.T) {
	a := clues(t)
	a.add("A boot.", "2 zombies rise.", "Ring: gold", "A map.")
	if got := a.rows(); got != "1–5||A boot. / 6–10||2 zombies rise. / 11–15|Ring|Gold / 16–20||A map." {
		t.Errorf("without ranges they are %s", got)
	}
	a.sound()
	a = clues(t)
	a.add("1-3: A boot.", "4: A ring.", "5-20: A map.")
	if got := a.rows(); got != "1–3||A boot. / 4||A ring. / 5–20||A map." {
		t.Errorf("with ranges they are %s", got)
	}
	a = clues(t)
	if news, _ := a.paste("2-6\tLow\n7\tSeven\n8-12\tHigh"); news != "3 rows pasted. The table now takes a 2d6." {
		t.Errorf("it says %q", news)
	}
}

func TestADeckIsPastedWithOrWithoutItsCards(t *testing.T) {
	a := begin(t, workshop.Deck)
	news, err := a.paste("Card\tEvent\nRED ACE\tRain.\nr2\tWolves\t\"Two of them.\nHungry.\"\nRed Three to Four\tQuiet.\n7 of clubs\tFog.\nK\tThe king.")
	const want = "Red Ace||Rain. / Red 2|Wolves|Two of them.\nHungry. / Red 3||Quiet. / Red 4||Quiet. / 7 of Clubs||Fog. / Red King||The king."
	if err != nil || a.rows() != want || news != "6 cards pasted. Left out as a heading: “Card Event”." {
		t.Fatalf("%s\n%s (%v)", a.rows(), news, err)
	}
	a.act("Duplicate", a.grid().Rows[0].Menu)
	a.add("A Zombie rises.", "Red 2: Bears.", "2 zombies rise.")
	if got := a.rows(); !strings.HasSuffix(got, "Red 5||Rain. / Red 6||A Zombie rises. / Red 7||2 zombies rise.") || !strings.Contains(got, "Red 2||Bears.") {
		t.Errorf("the deck is %s", got)
	}
	a.sound()
	if _, err := a.paste("Red 2\ta\nRed 2\tb"); err == nil {
		t.Error("it took one card twice")
	}
	a = begin(t, workshop.Deck)
	if _, _ = a.paste("A Zombie rises.\nA Wolf howls.\nQuiet."); a.rows() != "Red Ace||A Zombie rises. / Red 2||A Wolf howls. / Red 3||Quiet." {
		t.Errorf("sentences that begin with A make %s", a.rows())
	}
}

func TestXPLinesAndTimedEventsAreReadFromPlainWords(t *testing.T) {
	a := begin(t, workshop.XP)
	a.add("+8 XP for each captive freed.", "The bridge held: 10", "Hole 3 sealed", "The scout dies -5")
	if got := a.rows(); !strings.HasPrefix(got, "Captive freed|") || !strings.Contains(got, "Hole 3 sealed|") {
		t.Errorf("the list is %s", got)
	}
	a.reads("+8 XP, earned 20 times at most", "+10 XP, earned 1 time at most", "+5 XP, earned 1 time at most", "-5 XP, earned 1 time at most")
	a.open("Scenario 1", workshop.Timed)
	a.add("Turn 4: the bridge gives way")
	a.reads("A turn ends", "On turn 4", "Say The bridge gives way and wait")
	a.sound()
}

func TestRangesNeverGapOrOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := clues(t)
		for range 12 {
			grid := a.Unchecked().Blocks[0]
			changes := []func(){func() { grid.Add("A row") }, func() { grid.Add("A row") }, func() {
				grid.Sentences.Lines[0].Pieces[3].Pick.Take(rapid.SampledFrom([]string{"d4", "d20", "2d6", "d100"}).Draw(t, "dice"))
			}, func() {
				grid.Add(strconv.Itoa(rapid.IntRange(1, 9).Draw(t, "from")) + "-" + strconv.Itoa(rapid.IntRange(1, 20).Draw(t, "to")) + ": Typed")
			}}
			for _, row := range grid.Rows {
				changes = append(changes, rapid.SampledFrom(row.Menu).Draw(t, "action").Do)
				if lead := row.Lead.Lines[0].Pieces; len(lead) > 1 {
					changes = append(changes, func() { lead[1].Number.Nudge(float64(rapid.IntRange(-30, 30).Draw(t, "by"))) })
				}
			}
			_ = a.Edit("Edit", changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")])
			table := must(a.Files().Source()).Parts[1].Tables[0]
			next := table.Dice.Min()
			for _, row := range table.Rows {
				if row.From != next || row.To < row.From {
					t.Fatalf("the rows are %+v", table.Rows)
				}
				next = row.To + 1
			}
			if table.Rows != nil && next != table.Dice.Max()+1 {
				t.Fatalf("a %s has the rows %+v", table.Dice, table.Rows)
			}
		}
	})
}

func TestAMissionsCardsAreDrawnInEachOfItsScenarios(t *testing.T) {
	a := begin(t, "")
	a.open(a.Title(), workshop.Mission)
	if page := a.Page(); len(page.Tabs) != 1 {
		t.Fatalf("an empty mission has the tabs %+v", page.Tabs)
	}
	a.act("Cards, events or XP for every scenario", a.Page().Blocks[4].Actions)
	a.add("Rain.")
	a.do(a.AddScenario)
	for _, name := range []string{"Scenario 1", "Scenario 2"} {
		a.open(name, workshop.Deck)
		a.reads("A card is drawn after every turn")
	}
	a.add("Wind.")
	a.open(a.Title(), workshop.Deck)
	a.act("Delete", a.grid().Rows[0].Menu)
	a.sound()
	a.open("Scenario 2", workshop.Deck)
	if a.reads("after every turn"); a.rows() != "Red 2||Wind." {
		t.Errorf("its own deck is %s", a.rows())
	}
}

func TestTextAloneIsEnoughToPlay(t *testing.T) {
	a := clues(t)
	a.add("A boot.")
	a.open("Scenario 1", workshop.Deck)
	a.add("Rain.")
	p := campaigntest.Start(t, pack.Rangers, 1, a.Files())
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, play.Begin{GameChoice: play.GameChoice{Scenario: must(a.Files().Source()).Parts[1].Scenario.ID}})
	p.Try("investigate-a-clue-marker", "Mira", "7")
	p.EndTurn()
	p.Settle()
	for _, words := range []string{"Clues, 7.", "A boot.", "Red Ace", "Rain."} {
		if !p.Told(words) {
			t.Errorf("the journal lacks %q", words)
		}
	}
}
