package free_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/free"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

type player struct {
	*campaigntest.Player
	t *testing.T
}

// inCamp has Mira, with Fight +2, Armour 10, Will +4 and 18 Health, and an archer called Tam.
func inCamp(t *testing.T, abilities ...string) player {
	p := campaigntest.Start(t, pack.Rangers, 1)
	p.Do(camp.CreateRanger{Build: catalog.Build{Name: "Mira", Abilities: abilities, Items: []string{"hand-weapon"}}},
		camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Tam"})
	return player{p, t}
}

func atTable(t *testing.T, abilities ...string) player {
	p := inCamp(t, abilities...)
	p.begin()
	return p
}

func (p player) begin() {
	p.Do(play.Begin{GameChoice: play.GameChoice{Title: "From the book"}, Enemies: map[string]int{"zombie": 1}})
}

func (p player) finish() {
	p.Do(table.EndGame{})
	p.Answer(sheet.EndNow)
	for p.View().Prompt() != nil {
		if prompt := p.View().Prompt(); strings.Contains(strings.ToLower(prompt.Title), "mission") {
			p.Do(table.Answer{Frame: prompt.Frame, Choice: prompt.Options[slices.IndexFunc(prompt.Options, goesOn)].ID})
		} else {
			p.Do(bot.Plainest(prompt))
		}
	}
}

func goesOn(o sheet.Option) bool { return !strings.Contains(o.ID, "end") }

func (p player) told(phrases ...string) {
	p.t.Helper()
	for _, words := range phrases {
		if !p.Told(words) {
			p.t.Fatalf("the journal lacks %q:\n%v", words, p.Lines[max(len(p.Lines)-8, 0):])
		}
	}
}

func (p player) miraHasWill(want float64) {
	p.t.Helper()
	r := p.Runner()
	hero, _ := p.Rangers().Company.FindLiving("Mira")
	if got := r.Host.Stat(r.Subject(hero.ID), catalog.Will); got != want {
		p.t.Errorf("Mira has Will %g, want %g", got, want)
	}
}

func only(names ...string) free.Whom { return free.Whom{Figures: names} }

func TestAnyDiceShowTheirSum(t *testing.T) {
	p := inCamp(t)
	for _, c := range []struct{ dice, faces, want string }{
		{"2d6+1", "4 3", "Rolled 2d6+1: 4 + 3 + 1 = 8."},
		{" D20 ", "17", "Rolled d20: 17."},
		{"d8 + d6 − 2", "8 1", "Rolled d8+d6-2: 8 + 1 - 2 = 7."},
		{"3+d%", "100", "Rolled d100+3: 100 + 3 = 103."},
	} {
		p.Do(free.RollDice{Dice: c.dice})
		p.Answer(c.faces)
		if recent := p.View().Recent(); recent[len(recent)-1].Text != c.want {
			t.Errorf("%q showed %v, want %q", c.dice, recent, c.want)
		}
	}
}

func TestBadInputIsRefusedWithItsReason(t *testing.T) {
	p := atTable(t)
	huge := strings.Repeat("9", 1<<19)
	for reason, commands := range map[string][]campaign.Command{
		"1 to 20 dice":     {free.RollDice{Dice: "1000000d1000000"}, free.RollDice{Dice: "0d6"}, free.RollDice{Dice: "20d6+d4"}, free.RollDice{Dice: "99999999999999999999d6"}},
		"2 to 1000 sides":  {free.RollDice{Dice: "d1000000"}, free.RollDice{Dice: "d1"}},
		"999 at most":      {free.RollDice{Dice: "d6+1000"}, free.RollDice{Dice: "d6-5-99999999999999999999"}},
		"Write dice as":    {free.RollDice{}, free.RollDice{Dice: "12"}, free.RollDice{Dice: "2d"}, free.RollDice{Dice: "d6 1"}, free.RollDice{Dice: "d20-d6"}},
		"60":               {free.RollDice{Dice: huge}, free.MakeDeck{Name: huge}, free.SetTimer{Name: huge, Turns: 1}, free.LayCondition{Name: huge}},
		"no stat or skill": {free.RollStat{Whom: only("Mira"), Stat: "luck", Target: 9}, free.LayCondition{Name: "x", Modifiers: map[string]int{"luck": 1}}},
		"99": {
			free.RollStat{Whom: only("Mira"), Stat: "will", Target: 100},
			free.RollAttack{Whom: only("Mira"), Bonus: 1e9},
			free.SetTimer{Name: "x", Turns: -1},
			free.LayCondition{Name: "x", Modifiers: map[string]int{"will": 100}},
		},
		"number to reach":   {free.RollStat{Whom: only("Mira"), Stat: "will"}},
		"Nobody in play":    {free.RollAttack{Whom: only("Bob")}},
		"Say whom":          {free.RollAttack{}, free.LayCondition{Name: "x"}},
		"All means":         {free.LayCondition{Name: "x", Whom: free.Whom{All: "rats"}}},
		"named twice":       {free.RollAttack{Whom: only("Mira", "mira")}, free.MakeDeck{Name: "x", Cards: []string{"red", "red 2"}}},
		"is no card":        {free.MakeDeck{Name: "x", Cards: []string{"red 11"}}, free.MakeDeck{Name: "x", Cards: []string{"joker of spades"}}},
		"no treasure table": {free.RollTable{Table: "village-clues"}},
		"no deck":           {free.DrawCard{}, free.SetTimer{Turns: 1, Deck: "x"}},
		"Chance can pick":   {free.Random{What: "tree"}},
	} {
		for _, c := range commands {
			p.Refused(c, reason)
		}
	}
	p.Do(free.RollDice{Dice: "d6"})
	p.Refused(free.RollDice{Dice: "d6"}, "Roll d6")
}

func TestAStatRollOffersPowersAsAScriptedOneDoes(t *testing.T) {
	p := atTable(t, "inner-strength")
	p.Do(free.RollStat{Whom: free.Whom{All: free.Heroes}, Stat: "Will", Target: 12})
	if more := p.View().Prompt().More; more != 1 {
		t.Errorf("%d more rolls follow Mira's, want Tam's", more)
	}
	p.Answer("Mira=5", "Inner Strength", "Tam=1") // 5 + 4 misses, and 5 more passes
	p.told("Will 12 for every hero", "= 14", "passes", "misses")
}

func TestAStatRollIsMadeBetweenGames(t *testing.T) {
	p := inCamp(t, "inner-strength")
	p.Do(free.LayCondition{Whom: only("Mira"), Name: "Weary", Modifiers: map[string]int{"rolls": -1}})
	p.Do(free.RollStat{Whom: only("Mira"), Stat: "will", Target: 12, Bonus: 2})
	p.Answer("6") // 6 + 4 - 1 + 2
	if prompt := p.View().Prompt(); prompt != nil {
		t.Fatalf("abilities belong to a game, but it asks %+v", prompt)
	}
	p.told("= 11", "misses")
}

func TestAnAttackAtAnyBonusWoundsAndOffersPowers(t *testing.T) {
	p := atTable(t, "dive-for-cover")
	p.Do(free.RollAttack{Whom: only("Mira", "Zombie 1"), Bonus: 4, Damage: 1})
	p.Answer("9 2")  // 9 + 4 + 1 - 10
	p.Answer("11 2") // 11 + 4 + 1 - 12
	p.Do(free.RollAttack{Whom: only("Mira"), Bonus: 4, Shooting: true})
	p.Do(table.Answer{Frame: p.View().Prompt().Frame, Dice: []int{13, 6}, Extras: []string{"dive-for-cover"}}) // 17 against 6 + 2 + 10
	if mira, zombie := p.Figure("Mira").Health, p.Figure("Zombie 1").Health; mira != 14 || zombie != 2 {
		t.Errorf("Mira has %d Health and the zombie %d, want 14 and 2", mira, zombie)
	}
}

func TestChancePicksFiguresAndPlaces(t *testing.T) {
	for _, p := range []player{inCamp(t), atTable(t)} {
		for _, c := range [][3]string{{"hero", "Tam", "falls on Tam"}, {"edge", "11", "The bottom edge"}, {"corner", "5", "Top left"}, {"Direction", "9", "9 o'clock"}} {
			p.Do(free.Random{What: c[0]})
			p.Answer(c[1])
			p.told(c[2])
		}
	}
	p := atTable(t)
	p.Do(free.Random{What: "enemy"})
	p.told("falls on Zombie 1")
}

func TestTreasureIsHandedOutInAGameAndBetweenGames(t *testing.T) {
	for _, p := range []player{inCamp(t), atTable(t)} {
		if tables := p.View().Free().Treasure(""); len(tables) != 4 {
			t.Fatalf("the book has four tables, not %v", tables)
		}
		p.Do(free.RollTable{Table: "Treasure"})
		p.Answer("7", "1", "Mira")
		if mira, _ := p.Rangers().Company.FindLiving("Mira"); len(mira.Items) != 2 {
			t.Errorf("Mira has %v", mira.Items)
		}
		p.Do(free.RollTable{Table: "treasure"})
		p.Answer("1", "Mira: 10 XP")
		if p.View().Table() == nil {
			p.begin()
		}
		p.finish()
		p.told("Mira gains 10 XP")
	}
}

func (p player) drawn() []free.Card { return p.View().Free().Decks[0].Drawn }

func (p player) draw(times int) []free.Card {
	for range times {
		p.Do(free.DrawCard{})
		p.Answer("auto")
	}
	return p.drawn()
}

func TestADeckKeepsItsOrderWhateverIsRolledBetween(t *testing.T) {
	p := inCamp(t)
	p.Do(free.MakeDeck{Name: "Events", Cards: []string{"red A-5", "King of Spades", "black joker"}})
	shuffled := p.Campaign
	first := p.draw(7)
	p.Refused(free.DrawCard{}, "no card left")
	p.Campaign = shuffled
	p.Do(free.RollDice{Dice: "3d6"})
	p.Answer("auto")
	if again := p.draw(7); !slices.Equal(again, first) {
		t.Errorf("drew %v, and then %v", first, again)
	}
	p.Do(free.ShuffleDeck{Card: "red 3"})
	if last := p.draw(1)[6]; last != "red-3" {
		t.Errorf("the one card put back came up as %s", last)
	}
	p.Do(free.ShuffleDeck{}, free.DrawCard{})
	p.Answer("King of Spades")
	p.told("Events: King of Spades. 6 cards left.")
}

func TestTimersSpeakAtTheEndOfTheirTurn(t *testing.T) {
	p := atTable(t)
	p.Do(free.MakeDeck{Name: "Events", Cards: []string{"red 2 to 4"}},
		free.SetTimer{Name: "The roof falls", Turns: 3}, free.SetTimer{Deck: "events", Turns: 2, Repeat: true})
	p.EndTurn()
	p.EndTurn("Events=Red 3")
	p.EndTurn("The roof falls=")
	p.EndTurn("Events=Red 2")
	if lasting := p.View().Lasting(); len(lasting) != 1 || !strings.Contains(lasting[0].Text, "turn 6, then every 2") {
		t.Errorf("still running: %v", lasting)
	}
	p.Do(free.DropDeck{})
	if lasting := p.View().Lasting(); len(lasting) != 0 {
		t.Errorf("the deck has gone, and left %v", lasting)
	}
}

func TestAConditionShowsCountsAndExpires(t *testing.T) {
	p := atTable(t)
	p.Do(free.LayCondition{Whom: only("Mira"), Name: "Cursed", Modifiers: map[string]int{"will": -3}, Turns: 2})
	if shown := p.View().Table().Heroes[0].Conditions; len(shown) != 1 || shown[0].Name != "Cursed" || shown[0].Text != "Will -3. Ends with turn 2." {
		t.Errorf("her tile shows %v", shown)
	}
	p.EndTurn()
	p.Do(free.RollStat{Whom: only("Mira"), Stat: "will", Target: 12})
	p.Answer("10")
	p.told("= 11")
	p.EndTurn()
	p.miraHasWill(4)
}

func TestAConditionOnEveryEnemyReachesNewcomers(t *testing.T) {
	p := atTable(t)
	p.Do(free.LayCondition{Whom: free.Whom{All: free.Enemies}, Name: "Dark moon", Modifiers: map[string]int{"Fight": 2}}, table.AddEnemies{Profile: "zombie"})
	fight := func(name string) float64 { return p.Runner().Host.Stat(p.Figure(name), catalog.Fight) }
	if zombie, mira := fight("Zombie 2"), fight("Mira"); zombie != 2 || mira != 2 {
		t.Errorf("the zombie has Fight %g and Mira %g, want 0 + 2 and 2", zombie, mira)
	}
	if p.Do(free.LiftCondition{Name: "dark moon"}); fight("Zombie 2") != 0 {
		t.Error("it was not lifted")
	}
}

func TestConditionsOutlastAGameAsLongAsAsked(t *testing.T) {
	p := inCamp(t)
	p.Do(free.LayCondition{Whom: only("Mira"), Name: "Shaken", Modifiers: map[string]int{"will": -1}})
	p.begin()
	p.Do(free.LayCondition{Whom: only("Mira"), Name: "Marked", Modifiers: map[string]int{"will": -2}, Until: "campaign"},
		free.LayCondition{Whom: only("Mira"), Name: "Blessed", Modifiers: map[string]int{"will": 8}})
	p.miraHasWill(9)
	p.finish()
	p.miraHasWill(2)
	p.Do(free.LiftCondition{Name: "Marked"})
	p.miraHasWill(4)
}

func TestUnusedConditionsMakeWayForNewOnes(t *testing.T) {
	p := inCamp(t)
	p.Do(free.LayCondition{Whom: only("Mira"), Name: "Kept", Modifiers: map[string]int{"will": 1}})
	for n := range 70 {
		p.Do(free.LayCondition{Whom: only("Tam"), Name: "Passing", Modifiers: map[string]int{"move": n + 1}}, free.LiftCondition{Name: "Passing"})
	}
	if p.miraHasWill(5); len(p.State.Play.OwnStatuses) > 60 {
		t.Errorf("%d are kept", len(p.State.Play.OwnStatuses))
	}
}

func TestAConditionTravelsWithItsRanger(t *testing.T) {
	home, away := inCamp(t), player{campaigntest.Start(t, pack.Rangers, 2), t}
	home.Do(free.LayCondition{Whom: only("Tam"), Name: "Private"}, free.LiftCondition{Name: "Private"},
		free.LayCondition{Whom: only("Mira"), Name: "Marked", Modifiers: map[string]int{"will": -2}, Until: "campaign"})
	mira, _ := home.Rangers().Visits.Find("Mira")
	traveller, err := home.Rangers().Visits.Pack(mira, transfer.Record{})
	if err != nil || len(traveller.Conditions) != 1 {
		t.Fatalf("she packed %v, %v", traveller.Conditions, err)
	}
	altered := traveller
	altered.Conditions = []scenario.OwnStatus{traveller.Conditions[0]}
	altered.Conditions[0].Name = "Blessed"
	away.Refused(transfer.Arrive{Traveller: altered}, "altered")
	away.Do(transfer.Arrive{Traveller: traveller})
	away.miraHasWill(2)
}

func TestAConditionCountsInAnotherGame(t *testing.T) {
	p := campaigntest.Start(t, "splintered-lands", 1)
	p.Do(command.ChooseCampaign{Campaign: "kobold-revolt"}, command.FoundBand{Name: "Rebels", Side: "kobolds"},
		command.Enlist{Band: "rebels", Profile: "kobold-agitator"})
	before := p.View().Bands()
	p.Do(free.LayCondition{Whom: free.Whom{All: free.Heroes}, Name: "Hungry", Modifiers: map[string]int{"quality": 1}})
	quality := func(bands []sheet.Band) float64 { return bands[0].Followers[0].Stats[0].Effective() }
	if was, now := quality(before), quality(p.View().Bands()); now != was+1 || !p.State.Play.OwnStatuses[0].Ailment {
		t.Errorf("Quality went from %g to %g, under %+v", was, now, p.State.Play.OwnStatuses)
	}
	p.Refused(free.RollStat{Whom: free.Whom{All: free.Heroes}, Stat: "quality", Target: 3}, "its own rulebook")
}

func TestGoldBetweenGamesCanBeACompanionsPoint(t *testing.T) {
	p := inCamp(t)
	p.Do(camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Una"})
	for range 5 {
		p.Do(free.RollTable{Table: "treasure"})
		p.Answer("3", "2", "Una")
	}
	p.told("Una's reward at 5 points: +1 Health.")
	if p.View().Prompt() != nil || p.Told("Tam's reward") {
		t.Errorf("more came of it: %v", p.Lines)
	}
}

func TestARangersOwnXPFollowsTheSharedTotal(t *testing.T) {
	p := atTable(t)
	p.Do(free.RollTable{Table: "treasure"})
	p.Answer("3", "1")
	p.Put(sheet.Down, "Zombie 1")
	p.Settle()
	if p.Runner().Game != nil {
		p.finish()
	}
	var lines []string
	for _, fact := range p.Reports[0].Awards {
		lines = append(lines, fact.Label+" "+fact.Value)
	}
	if got := strings.Join(lines, "; "); got != "Zombie killed +2; Mira: Gold for the war +10" || p.Reports[0].Worth() != "12 XP" {
		t.Error(got)
	}
}

func TestTheResultOfAFreeRollStandsOut(t *testing.T) {
	p := atTable(t)
	p.Do(free.RollStat{Whom: free.Whom{Figures: []string{"Mira"}}, Stat: "will", Target: 12})
	p.Answer("7")
	if last := p.Lines[len(p.Lines)-1]; last.Kind != sheet.LineAnswer {
		t.Errorf("it is told as %+v", last)
	}
}
