package warband_test

import (
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

// hunt begins a battle at normal strength between two bands of the rebellion.
func (g game) hunt(rebels, order string) {
	g.t.Helper()
	g.Do(command.BeginBattle{})
	g.plan("flowering", rebels, order, 3, 1)
	g.plan("faithful", "keeneyes-band", "search-and-destroy", 4, 1)
}

func (g game) slay(band, model string) {
	g.t.Helper()
	g.hunt(band, "hold")
	g.debrief("Flowering: who was killed="+model, "lost for good="+model)
}

func TestTheFloweringsLeadersAreFreeAndTheFaithfulPayForTheirs(t *testing.T) {
	g := splintered(t, "the-flowering")
	for band, points := range map[string]int{"riixs-band": 0, "firfoots-band": 0, "braces-band": 144, "riverriders-band": 90 + 52, "tasseltails": 56 + 78} {
		equal(t, band, g.spent(band), points)
		equal(t, band+"'s limit", g.limit(band), 300)
	}
	g.enlist("todds-band", "wolverine", 1)
	g.enlist("todds-band", "the-torpedo", 1)
	equal(t, "with Wolverine and the Torpedo", g.spent("todds-band"), 122+128)
}

func TestAnIllegalRosterIsRefusedWithItsReason(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.enlist("todds-band", "wolverine", 1)
	for reason, c := range map[string]command.Enlist{
		"takes 13 points, with 1 left":       {Band: "riixs-band", Profile: "rat-warrior", Count: 24},
		"may not recruit a Personality":      {Band: "riixs-band", Profile: "rat-shaman"},
		"cannot recruit from The Faithful":   {Band: "riixs-band", Profile: "badger"},
		"is Unique, and is with Todd's Band": {Band: "riixs-band", Profile: "wolverine"},
		"no profile called":                  {Band: "riixs-band", Profile: "dragon"},
		"no warband called":                  {Band: "nobody", Profile: "badger"},
		"must be from 1 to 150":              {Band: "riixs-band", Profile: "rat-warrior", Count: -1},
	} {
		g.Refused(c, reason)
	}
	g.Refused(command.FoundBand{Name: "Fifth", Side: "flowering"}, "only the warbands that the campaign gives")
	g.Refused(command.Discharge{Model: "redtail"}, "places Redtail with")
	g.Do(command.FoundBand{Name: "Volunteers", Side: "faithful"}, command.Enlist{Band: "volunteers", Profile: "mouse-sage", Count: 3})
}

func TestEachReplacementOfARareModelCostsAFifthMore(t *testing.T) {
	g := splintered(t, "the-flowering")
	for _, cost := range []int{50, 60, 70} {
		g.enlist("todds-band", "armored-wolverine", 1)
		equal(t, "the wolverine", g.spent("todds-band"), cost)
		g.slay("todds-band", "armored-wolverine-1")
	}
	g.enlist("todds-band", "armored-wolverine", 1)
	g.Do(command.Discharge{Model: "armored-wolverine-1"})
	g.enlist("todds-band", "armored-wolverine", 2)
	equal(t, "a third replacement, dismissed and bought again, and a new one", g.spent("todds-band"), 80+50)
}

func TestVariableStrengthScalesTheEarnedStrengthAndThenReverts(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.Do(command.EditBand{Band: "todds-band", VP: new(20)}, command.SpendVP{Band: "todds-band", VP: 20})
	g.enlist("todds-band", "rat-warrior", 26)
	g.Do(command.BeginBattle{}, command.SizeUp{Side: "flowering", Band: "todds-band", Dice: []int{6, 1}})
	equal(t, "340 points at 110%", g.Warband().Battle.Secrets("flowering").Allowance, 374)
	g.Refused(command.GiveOrders{Side: "flowering", Order: "hold", Hire: []string{"fox-veteran-warrior"}}, "come to 382 points, and you may field 374")
	g.Refused(command.GiveOrders{Side: "flowering", Order: "hold", Bench: []string{"todd-tokala"}}, "always fights")
	g.Refused(command.GiveOrders{Side: "flowering", Order: "ambush"}, "not open to The Flowering")
	g.Do(command.GiveOrders{Side: "flowering", Order: "hold", Hire: []string{"fox-warrior"}})
	g.plan("faithful", "keeneyes-band", "probe", 3)
	g.debrief("objective held=Held")
	equal(t, "10 VP at 90%", g.vp("todds-band"), 9)
	equal(t, "the roster afterwards", g.spent("todds-band"), 338)
	equal(t, "its normal strength", g.limit("todds-band"), 340)
}

func TestEveryRollOfTheStrengthTable(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.Do(command.BeginBattle{})
	want := map[int]string{2: "150@200 240@120 240@120 270@110 270@110 270@110", 4: strings.Repeat("300@100 ", 5) + "300@100", 5: "330@90 330@90 330@90 360@80 360@80 450@50"}
	for first, row := range want {
		var got []string
		for second := 1; second <= 6; second++ {
			next, _, err := g.Apply(command.SizeUp{Side: "faithful", Band: "tasseltails", Dice: []int{first, second}})
			if err != nil {
				t.Fatal(err)
			}
			secrets := next.Warband().Battle.Secrets("faithful")
			_, counts, _ := strings.Cut(strings.TrimSuffix(secrets.Strength, "%."), "victory points count ")
			got = append(got, fmt.Sprint(secrets.Allowance, "@", counts))
		}
		equal(t, fmt.Sprint("first die ", first), strings.Join(got, " "), row)
	}
	g.Refused(command.SizeUp{Side: "faithful", Band: "tasseltails", Dice: []int{7, 1}}, "1 to 6, not 7")
	g.Refused(command.SizeUp{Side: "faithful", Band: "tasseltails", Dice: []int{1}}, "second die")
	g.Refused(command.SizeUp{Side: "faithful", Band: "todds-band"}, "other side")
	g.Do(command.SizeUp{Side: "faithful", Band: "tasseltails", Table: "steady", Dice: []int{2, 1}})
	equal(t, "a 2 on the steadier table", g.Warband().Battle.Secrets("faithful").Allowance, 300)
}

func TestNothingPublicDependsOnASecretUntilItIsRevealed(t *testing.T) {
	public := func(band, order string, dice []int, hire ...string) (game, string) {
		g := splintered(t, "the-flowering")
		g.Do(command.BeginBattle{}, command.SizeUp{Side: "flowering", Band: band, Dice: dice},
			command.GiveOrders{Side: "flowering", Order: order, Objective: order, Hire: hire})
		g.plan("faithful", "tasseltails", "hold", 3)
		brief, _ := g.View().NextBrief()
		return g, jsonOf(t, g.Lines) + jsonOf(t, g.View().Bands()) + jsonOf(t, brief) + jsonOf(t, g.View().Articles()) + jsonOf(t, g.Warband().Battle.Parties()) +
			jsonOf(t, g.Warband().Campaign.Overview()) + jsonOf(t, g.Runner().Game) + jsonOf(t, g.Runner().Actions().Things())
	}
	_, one := public("todds-band", "scout", []int{1, 1})
	g, other := public("riixs-band", "probe", []int{6, 6}, "wolverine")
	equal(t, "the same public views", one == other, true)

	g.Do(command.Reveal{Side: "flowering"})
	equal(t, "strength told", g.Told("Riix's Band, at 150% of 300 points: 450"), true)
	equal(t, "mission told too soon", g.Told("Probe"), false)
	g.Do(command.Reveal{Side: "flowering", Mission: true})
	equal(t, "mission told", g.Told("the mission is Probe"), true)
}

func TestEachMissionScoresAsTheBookSays(t *testing.T) {
	// Against Keeneye (75) and three badgers (46 each).
	for order, c := range map[string]struct {
		answers []string
		vp, xp  int
	}{
		"scout":              {[]string{"Faithful: who was killed=badger-1,badger-2", "by its own edge=todd-tokala", "taken alive=badger-2", "scouts learn=Every"}, 10 + 2 + 4, 1},
		"probe":              {[]string{"Faithful: who was killed=badger-1", "still a marker=todd-tokala", "plain sight=rat-warrior-1"}, 2 + 2 + 1, 2},
		"search-and-destroy": {[]string{"Faithful: who was killed=badger-1,captain-keeneye", "Faithful: who fled=all"}, 10 + 6, 1},
		"hold":               {[]string{"Faithful: who was killed=badger-1", "objective held=It is empty"}, 2, 1},
	} {
		g := splintered(t, "the-flowering")
		g.enlist("keeneyes-band", "badger", 3)
		g.enlist("todds-band", "rat-warrior", 1)
		g.hunt("todds-band", order)
		g.debrief(c.answers...)
		equal(t, order+" VP", g.vp("todds-band"), c.vp)
		equal(t, order+" experience", g.model("todd-tokala").XP, c.xp)
	}
}

func TestADeadLeadersBandBreaksUpAndItsSurvivorsCanBeRecruited(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.enlist("riixs-band", "rat-warrior", 1)
	g.Refused(command.Transfer{Model: "rat-warrior-1", To: "todds-band"}, "while its leader lives")
	g.slay("riixs-band", "riix-ratlord")
	g.Refused(command.Enlist{Band: "todds-band", Profile: "riix-ratlord"}, "Unique and dead")
	g.Refused(command.Enlist{Band: "riixs-band", Profile: "rat-warrior"}, "broke up")
	g.Refused(command.Transfer{Model: "redtail", To: "tasseltails"}, "same side")
	g.Do(command.Transfer{Model: "redtail", To: "todds-band"}, command.Transfer{Model: "rat-warrior-1", To: "todds-band"})
	equal(t, "Redtail and a rat", g.spent("todds-band"), 40+13)
	g.Do(command.BeginBattle{})
	g.Refused(command.SizeUp{Side: "flowering", Band: "riixs-band"}, "broke up")
}

func TestWolverineFightsWithAnyBandAndDiesOnce(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.enlist("todds-band", "wolverine", 1)
	g.Do(command.BeginBattle{}, command.SizeUp{Side: "flowering", Band: "riixs-band", Dice: []int{3}},
		command.GiveOrders{Side: "flowering", Order: "hold", Hire: []string{"wolverine", "the-torpedo"}})
	g.plan("faithful", "keeneyes-band", "hold", 3)
	g.debrief("Flowering: who was killed=Wolverine,The Torpedo", "lost for good=all")
	equal(t, "250 points killed", g.vp("keeneyes-band"), 12)
	g.Refused(command.Enlist{Band: "todds-band", Profile: "wolverine"}, "Unique and dead")
	g.Refused(command.Enlist{Band: "todds-band", Profile: "the-torpedo"}, "Unique and dead")
}

func TestTheFaithfulWinWhenThreeLeadersAreDead(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.slay("riixs-band", "riix-ratlord")
	g.slay("todds-band", "todd-tokala")
	g.ending("")
	g.slay("firfoots-band", "firfoot")
	g.ending("The Faithful win")
	g.Refused(command.BeginBattle{}, "campaign is over")
}

func TestTheFloweringWinsWithTwoBandsOf500WithoutTheSix(t *testing.T) {
	g := splintered(t, "the-flowering")
	for _, band := range []string{"todds-band", "riixs-band"} {
		g.Do(command.EditBand{Band: band, VP: new(200)}, command.SpendVP{Band: band, VP: 200})
		g.enlist(band, "armored-wolverine", 9)
	}
	g.enlist("todds-band", "armored-wolverine", 1)
	g.enlist("riixs-band", "wolverine", 1)
	g.ending("")
	g.enlist("riixs-band", "armored-wolverine", 1)
	g.ending("The Flowering wins")
}

func TestAWoundWorsensQualityForOneBattle(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.hunt("todds-band", "hold")
	g.debrief("Flowering: who was killed=todd-tokala", "carries a wound=todd-tokala")
	equal(t, "wounded", g.stat("todd-tokala", "quality"), "3+/4+")
	g.hunt("todds-band", "hold")
	g.Do(command.Reveal{Side: "flowering"})
	equal(t, "on the table", g.Runner().Host.Stat(g.Figure("todd-tokala"), "quality"), 4)
	g.Try("battle-over", "")
	g.debrief()
	equal(t, "healed", g.stat("todd-tokala", "quality"), "3+")
}

func TestAdvancesAndOptionalRulesKeepToTheirLimits(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.enlist("sugars-band", "mole-miner", 1)
	g.enlist("sugars-band", "shrew", 1)
	g.Do(command.EditModel{Model: "mole-warrior-1", XP: new(5)})
	g.Refused(command.Advance{Model: "mole-warrior-1", Trait: "Shooter: Long", XP: 1}, "may never be given")
	g.Refused(command.Advance{Model: "mole-warrior-1", Stat: "combat", XP: 6}, "has 5")
	g.Refused(command.Advance{Model: "mole-warrior-1", Stat: "combat"}, "price from your rulebook")
	g.Refused(command.Advance{Model: "abbot-sugar", Stat: "quality", VP: 1}, "Quality must be from 2")
	g.Refused(command.MarkModel{Model: "mole-warrior-1", Trait: "bodyguard"}, "needs Quality 3+ or better")
	g.Refused(command.MarkModel{Model: "shrew-1", Trait: "bodyguard"}, "does not go with Shooter")
	g.Do(command.Advance{Model: "mole-warrior-1", Stat: "quality", XP: 4, Points: 7}, command.MarkModel{Model: "mole-warrior-1", Trait: "bodyguard"})
	equal(t, "Quality", g.stat("mole-warrior-1", "quality"), "3+")
	equal(t, "experience left", g.model("mole-warrior-1").XP, 1)
	equal(t, "points", g.spent("sugars-band"), 68+2*50+24+7+16)
}

func TestACampaignsOwnProfileReplacesTheRosters(t *testing.T) {
	for campaign, want := range map[string]string{"the-flowering": "3+", "open-war": "4+"} {
		g := splintered(t, campaign)
		g.Do(command.FoundBand{Name: "Ours", Side: g.Warband().Rosters.Sides()[1].ID})
		g.enlist("ours", "squirrel-archer", 1)
		equal(t, campaign, g.stat("squirrel-archer-1", "quality"), want)
	}
}

func TestOpenWarTakesAnyListAndThePlayersOwnProfiles(t *testing.T) {
	g := splintered(t, "open-war")
	g.Do(command.FoundBand{Name: "Motley", Side: "west", Strength: 500},
		command.AddProfile{Name: "Old Toad", Cost: 40, Stats: map[string]int{"quality": 3, "combat": 1}, Traits: []string{"Unique", "Terror"}})
	g.Refused(command.Enlist{Band: "motley", Profile: "redtail"}, "comes only with Riix")
	for _, profile := range []string{"old-toad", "riix-ratlord", "ogre"} {
		g.enlist("motley", profile, 1)
	}
	equal(t, "points", g.spent("motley"), 40+153+51)
	g.Refused(command.Enlist{Band: "motley", Profile: "old-toad"}, "is Unique")
	g.Refused(command.AddProfile{Name: "Ogre", Cost: 1, Stats: map[string]int{"quality": 3, "combat": 1}}, "already")
	g.Refused(command.AddProfile{Name: "Blob", Cost: 1, Stats: map[string]int{"quality": 3}}, "needs its Combat")
	g.Refused(command.BeginBattle{}, "The East must first muster 1 warband")
	g.Refused(table.EndTurn{}, "no game")
	g.Do(command.Conclude{Ending: "Peace broke out."})
	g.ending("Peace")
}

func TestTheFloweringGainsNoLeadersHeroesOrMagicByAdvances(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.enlist("riixs-band", "rat-warrior", 1)
	g.Do(command.EditModel{Model: "rat-warrior-1", XP: new(9)})
	for _, trait := range []string{"Leader", "Hero", "Magic-User"} {
		g.Refused(command.Advance{Model: "rat-warrior-1", Trait: trait, XP: 1}, "The Flowering may not gain a "+trait)
	}
	g.Do(command.Advance{Model: "rat-warrior-1", Trait: "Savage", XP: 1})
}

func TestUnspentVictoryPointsAreRemarkedOn(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.Do(command.EditBand{Band: "riixs-band", VP: new(14)})
	equal(t, "the remark", g.Warband().Campaign.Overview().Remark, "Riix's Band has 14 VP to spend.")
}

func TestABandOfAnyListIsOfferedItsOwnKindFirst(t *testing.T) {
	g := splintered(t, "open-war")
	g.Do(command.FoundBand{Name: "Brutes", Side: "west"})
	g.enlist("brutes", "ogre", 1)
	equal(t, "the first list", g.Warband().Rosters.Recruits("brutes")[0].Name, "Bugbears and Ogres")
}
