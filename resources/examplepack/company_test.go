package examplepack_test

import (
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	. "rangerbook/persistence/shelftest"
)

func TestCompanionsHaveTheirOwnSlotsAbilitiesAndCaps(t *testing.T) {
	p := start(t, mira())
	p.Do(camp.Recruit{Type: "pack-goat", Name: "Nan"}, camp.Recruit{Type: "guard-goose", Name: "Hiss"}, give("Nan", "rope"), give("Nan", "rope"), give("Nan", "potion-of-healing"))
	p.Refused(give("Nan", "rope"), "3 of 3 item slots")
	p.Refused(give("Hiss", "rope"), "cannot carry items")
	p.face("ogre")
	p.Refused(play.Use{Hero: "Nan", What: "potion-of-healing"}, "nothing called")
	Same(t, "a peck of 19 + 1 against Armour 12", p.deals("Hiss", "ogre-1", 19, 1), 3)
	p.Do(play.Use{Hero: "Hiss", What: "distraction"})
	p.Settle()
	p.Refused(play.Use{Hero: "Hiss", What: "distraction"}, "already in this game")
}

func TestAConjurorPreparesOnlyWhatHisLimitsAllow(t *testing.T) {
	p := startWith(t, "[[companion]]\nid = 'leech'\nname = 'Leech'\nstats = { health = 8 }\nspell_picks = 2\nlimits.spells = { any = 0, heal = 1, smoke = 2 }", mira())
	p.Refused(camp.Recruit{Type: "leech", Spells: ids{"heal", "heal"}}, "Leech allows Heal only once.")
	p.Refused(camp.Recruit{Type: "conjuror", Spells: ids{"passing-bell"}}, "kept for certain kinds of hero")
	p.Do(camp.Recruit{Type: "leech"}, play.Begin{GameChoice: play.GameChoice{Title: "Skirmish"}})
	Same(t, "spells on offer, and casts of Heal", [2]int{len(p.Runner().Prompt().Options), p.option("heal").Limit}, [2]int{2, 1})
}

func TestASpadeBitesOnlyTheUndead(t *testing.T) {
	p := start(t, catalog.Build{Name: "Mira"})
	p.Do(give("Mira", "sextons-spade"))
	p.face("drowned-miller", "ogre")
	Same(t, "14 + 2 against the dead man's Armour 12", p.deals("Mira", "drowned-miller-1", 14, 1), 6)
	Same(t, "the same against an ogre's", p.deals("Mira", "ogre-1", 14, 1), 4)
}

func TestATuningForkImprovesItsSpell(t *testing.T) {
	for fork, health := range map[bool]int{false: 14, true: 10} {
		p := start(t, keeper("passing-bell"))
		if fork {
			p.Do(give("Tenor", "tuning-fork"))
		}
		p.face("drowned-miller")
		p.Do(play.Use{Hero: "Tenor", What: "passing-bell"})
		p.Answer("13") // with Will +2, enough for 14 and not for 16
		Same(t, "the miller's Health", p.Figure("drowned-miller-1").Health, health)
	}
}

func TestABellIsUnlockedForOneGame(t *testing.T) {
	p := start(t, mira(), keeper())
	p.Do(give("Mira", "tongueless-bell"), give("Tenor", "tongueless-bell"))
	p.face()
	p.shows("Mira", "will", 4)
	p.Do(play.Unlock{Hero: "Mira", Item: "tongueless-bell"})
	p.Answer("12")
	p.shows("Mira", "will", 6)
	p.Do(play.Unlock{Hero: "Tenor", Item: "tongueless-bell"})
	p.Answer("5")
	p.shows("Tenor", "will", 6)
	p.Refused(play.Unlock{Hero: "Tenor", Item: "tongueless-bell"}, "already in this game")
	p.Do(command(`{"do":"end-game"}`))
	p.Settle()
	p.shows("Mira", "will", 4)
}

func TestAnUnlockThatLastsOpensAnItemsUses(t *testing.T) {
	p := start(t, mira())
	p.Do(command(`{"do":"define","item":{"name":"Horn","uses":2,"unlock":{"test":{"will":10},"lasts":true}}}`), give("Mira", "Horn"))
	p.face()
	p.Refused(play.Use{Hero: "Mira", What: "custom-horn"}, "nothing called")
	p.Do(play.Unlock{Hero: "Mira", Item: "custom-horn"})
	p.Answer("6")
	p.Do(command(`{"do":"end-game"}`))
	p.Settle()
	p.face()
	p.Do(play.Use{Hero: "Mira", What: "custom-horn"})
	Same(t, "on the sheet", p.card("Mira").Items[1].Name, "Horn (unlocked)")
}

// onLoan has Mira's archer, who costs 20 of a ranger's 40 points, with Sedge.
func onLoan(t *testing.T) party {
	p := start(t, mira(), warden())
	p.Do(camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Tam", Option: "bow", Skill: "swim"}, camp.Lend{Hero: "Tam", To: "Sedge"})
	return p
}

func (p party) wantHome(companion, ranger string) {
	p.t.Helper()
	h := p.hero(companion)
	Same(p.t, companion+"'s place", [3]string{h.Ranger, h.Lender, string(h.Standing)}, [3]string{p.hero(ranger).ID, "", string(company.Reserve)})
}

func TestALentCompanionIsPaidForByTheBorrowerAndComesBack(t *testing.T) {
	p := onLoan(t)
	Same(t, "points spent", [2]int{p.budget("Mira").Spent, p.budget("Sedge").Spent}, [2]int{0, 20})
	Same(t, "his card", p.card("Tam").Standing, "Lent by Mira")
	p.Refused(camp.Dismiss{Hero: "Tam"}, "on loan from Mira")
	p.Refused(camp.SendToReserve{Hero: "Tam"}, "on loan from Mira")
	p.Refused(camp.Lend{Hero: "Mira", To: "Sedge"}, "Only a hired companion")
	p.Do(camp.Recruit{Ranger: "Mira", Type: "knight", Name: "Bors"})
	p.Refused(camp.Lend{Hero: "Bors", To: "Sedge"}, "costs 35 recruitment points, and Sedge has 20 left")
	p.face()
	Same(t, "his side", p.Figure("Tam").Side, p.hero("Sedge").ID)
	p.Do(command(`{"do":"end-game"}`))
	p.Settle()
	p.Refused(camp.Lend{Hero: "Tam", To: "Mira"}, "on a mission")
	p.Do(command(`{"do":"abandon-mission"}`))
	p.wantHome("Tam", "Mira")
	Same(t, "his progression", p.hero("Tam").Progress, 1)
}

func TestALoanOutlivesNeitherRanger(t *testing.T) {
	p := onLoan(t)
	p.Do(camp.Dismiss{Hero: "Sedge"})
	p.wantHome("Tam", "Mira")

	for _, fallen := range (ids{"Sedge", "Mira"}) {
		p = onLoan(t)
		game := onPaper(0)
		game.Downed = ids{fallen}
		p.Do(game)
		p.Answer("1")
		p.Settle()
		Same(t, fallen+"'s fate", p.hero(fallen).Standing, company.Dead)
		p.wantHome("Tam", "Mira")
	}

	p = onLoan(t)
	p.Do(camp.Lend{Hero: "Tam", To: "Mira"})
	Same(t, "points spent once he is given back", [2]int{p.budget("Mira").Spent, p.budget("Sedge").Spent}, [2]int{20, 0})
}
