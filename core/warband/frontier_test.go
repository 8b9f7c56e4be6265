package warband_test

import (
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/core/warband/command"
)

func frontier(t *testing.T) game {
	g := splintered(t, "dark-and-bloody-ground")
	g.horde("Wolves")
	g.horde("Weasels")
	return g
}

func (g game) horde(name string) {
	g.t.Helper()
	g.Do(command.FoundBand{Name: name, Side: "moonglade"})
	g.enlist(name, "werewolf", 1)
}

func (g game) assault(answers ...string) {
	g.t.Helper()
	g.Do(command.BeginBattle{})
	g.debrief(answers...)
}

func (g game) toGameFour() game {
	g.t.Helper()
	g.assault()
	g.horde("Ogres")
	g.assault()
	g.assault()
	g.next("the-blockhouse")
	return g
}

func bondi(count int) string {
	var ids []string
	for n := 1; n <= count; n++ {
		ids = append(ids, fmt.Sprint("dwarven-bondi-", n))
	}
	return strings.Join(ids, ",")
}

func TestTheAllianceStartsWithTheGivenWarbands(t *testing.T) {
	g := frontier(t)
	equal(t, "the Construction Crew", g.spent("construction-crew"), 50+368+80)
	equal(t, "the Blackbirds", g.spent("blackbirds"), 62+124+138+200)
	g.Refused(command.Discharge{Model: "bear-1"}, "the campaign places")
	equal(t, "16 bondi share a line", g.roster("construction-crew").Lines[1].Name, "Dwarven Bondi × 16")
}

func TestMoongladesForcesGrowGameByGame(t *testing.T) {
	g := frontier(t)
	equal(t, "Game One", g.limit("wolves"), 550)
	g.Refused(command.FoundBand{Name: "Third", Side: "moonglade"}, "only 2 warbands")
	g.Refused(command.Enlist{Band: "wolves", Profile: "ogre"}, "cannot recruit from Bugbears and Ogres")
	g.assault()
	g.Refused(command.BeginBattle{}, "Moonglade must first muster 3 warbands")
	g.horde("Ogres")
	g.Refused(command.Enlist{Band: "ogres", Profile: "werebat"}, "cannot recruit from Bat Clan")
	for _, total := range []int{1500, 1800, 2000} {
		equal(t, "what two werewolves leave", g.limit("ogres"), total-100)
		g.assault()
	}
}

func TestTheWoodlandersArriveAndGrow(t *testing.T) {
	g := frontier(t)
	g.assault()
	equal(t, "Game Two", g.limit("woodlanders"), 300)
	g.Refused(command.Discharge{Model: "faun-piper"}, "the campaign places")
	g.Refused(command.Enlist{Band: "woodlanders", Profile: "badger"}, "cannot recruit from")
	g.horde("Ogres")
	g.assault()
	equal(t, "Game Three", g.limit("woodlanders"), 500)
	equal(t, "the apprentice", g.stat("druids-apprentice", "quality")+g.stat("druids-apprentice", "combat"), "3+1")
}

func TestTheAlliancesVictoryPointsBuyWhatTheBookSays(t *testing.T) {
	g := frontier(t)
	g.assault()
	equal(t, "after Game One", g.vp("construction-crew"), 20)
	g.Do(command.SpendVP{Band: "construction-crew", VP: 20})
	g.enlist("construction-crew", "mole-miner", 2)
	g.horde("Ogres")
	g.assault()
	g.Do(command.SpendVP{Band: "woodlanders", VP: 30})
	g.assault()
	g.Refused(command.SpendVP{Band: "blackbirds", VP: 46}, "has 45")
	g.Do(command.SpendVP{Band: "blackbirds", VP: 45})
	equal(t, "reinforcements for Game Four", g.limit("blackbirds")-g.spent("blackbirds"), 90)
}

func TestMoongladeScoresByWhatItKills(t *testing.T) {
	g := frontier(t)
	g.assault("Alliance: who was killed=the-foreman,bear-1,wolfsbane-1,"+bondi(2), "Withdrew=werewolf-1")
	equal(t, "Game One", g.vp("wolves"), 3*5+2)
	equal(t, "a raider who withdrew", g.model("werewolf-1").XP, 1)
	g.horde("Ogres")
	g.enlist("woodlanders", "minotaur", 1)
	g.assault("Alliance: who was killed=faun-piper,minotaur-1")
	equal(t, "Game Two", g.vp("ogres"), 17+2*3)
}

func TestADefenderWhoFleesIsKilled(t *testing.T) {
	g := frontier(t)
	g.Do(command.BeginBattle{})
	g.Put(sheet.Gone, "bear-1")
	g.debrief()
	equal(t, "Moonglade's VP", g.vp("wolves"), 5)
}

func TestTheBalloonboatReplacesTenBondiOrHuscarls(t *testing.T) {
	g := frontier(t)
	g.assault("Alliance: who was killed=wolfsbane-1,"+bondi(12), "lost for good=wolfsbane-1,"+bondi(11), "carries a wound=all")
	g.Refused(command.Enlist{Band: "blackbirds", Profile: "wolfsbane"}, "with 0 left")
	equal(t, "the reminder", g.Warband().Campaign.Overview().Remark,
		"The Alliance has 20 VP to spend. The Construction Crew can have replacements flown in. Moonglade has 17 VP to spend.")
	g.Refused(command.Evacuate{Model: "dwarven-bondi-13"}, "not wounded")
	g.Do(command.Evacuate{Model: "dwarven-bondi-12"})
	equal(t, "the fresh one", g.stat("dwarven-bondi-12", "quality"), "4+")
	g.enlist("construction-crew", "dwarven-bondi", 9)
	g.Refused(command.Enlist{Band: "construction-crew", Profile: "dwarven-bondi"}, "takes 23 points")
}

func TestABearIsReplacedOnceForNothingAndThenCostsExtra(t *testing.T) {
	g := frontier(t)
	g.assault("Alliance: who was killed=bear-1", "lost for good=all")
	g.enlist("blackbirds", "bear", 1)
	g.horde("Ogres")
	g.assault("Alliance: who was killed=bear-1", "lost for good=all")
	g.Refused(command.Enlist{Band: "blackbirds", Profile: "bear"}, "takes 12 points")
}

func TestThreeGamesExperienceImprovesAStat(t *testing.T) {
	g := frontier(t).toGameFour()
	g.Refused(command.Advance{Model: "bear-1", Stat: "combat", XP: 1}, "costs 3 experience")
	g.Do(command.Advance{Model: "bear-1", Stat: "combat"})
	equal(t, "Combat", g.stat("bear-1", "combat"), "6")
	g.Refused(command.Advance{Model: "faun-piper", Stat: "quality"}, "has 2")
}

func TestMoongladeWinsAtOnceByKillingEveryDefender(t *testing.T) {
	g := frontier(t)
	g.assault("Alliance: who was killed=all")
	g.ending("settlement is destroyed")
	equal(t, "bands, with no Woodlanders", len(g.State.Warband.Bands), 4)
}

func TestTheFortDecidesTheCampaign(t *testing.T) {
	for answer, ending := range map[string]string{"The Alliance": "The Alliance wins", "Moonglade": "Goblins hold", "The defenders": "blockhouse burns"} {
		g := frontier(t).toGameFour()
		g.assault("holds the fort=" + answer)
		g.ending(ending)
		equal(t, "reports", len(g.Reports), 4)
	}
}
